package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"numberhunt/internal/pads"
	"numberhunt/internal/save"
	"numberhunt/internal/save/safefile"
	"numberhunt/internal/text/words"
)

const (
	guid        = "03000000de280000ff11000001000000"
	goodMapping = guid + ",Deck,a:b0,dpup:h0.1,leftx:a0,lefty:-a1~,platform:Linux,\n"
)

func loadMappings(t *testing.T, file, variable string) (string, []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), save.PadMappingsName)
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return loadLines(path, map[string]string{mappingsVariable: variable})
}

func loadLines(path string, env map[string]string) (lines string, warnings []string) {
	config, notices := readPadConfig(path, func(name string) string { return env[name] }, "linux")
	for _, mapping := range config.Mappings {
		lines += mapping.Line("linux") + "\n"
	}
	return lines, words.InEnglish(notices)
}

func TestLinesAsTheyComeGiveTheSameMapping(t *testing.T) {
	line := strings.TrimSuffix(goodMapping, "platform:Linux,\n")
	for name, text := range map[string]string{
		"BOM, CRLF, comments": "\uFEFF# Linux\r\n\r\n  " + line + "platform:Linux,\r\n",
		"upper case":          strings.Replace(strings.ToUpper(line), "DECK", "Deck", 1),
		"spaces":              strings.ReplaceAll(line, ",", " , "),
		"newer fields":        line + "paddle1:b20,crc:1a2b,hint:!SDL_X:=1,misc1:,",
		"checksum in GUID":    "0300a1b2" + line[8:],
		"half a stick":        strings.Replace(line, "dpup", "-lefty", 1),
		"other platforms":     "xinput,X,a:b0,\n" + line + "platform:Mac OS X,\n4c69632050726f20436f6e74,Short,a:b0,platform:Android,\n" + line,
	} {
		if got, warnings := loadMappings(t, text, ""); got != goodMapping || warnings != nil {
			t.Errorf("%s: %q, warnings %q", name, got, warnings)
		}
	}
}

func TestABadLineIsSkippedWithItsNumber(t *testing.T) {
	for _, bad := range []string{"abc", "0300,Short,a:b0", guid, guid + ",Name only,", guid + ",N,a:q7", guid + ",N,a=b0"} {
		got, warnings := loadMappings(t, goodMapping+bad+"\n"+goodMapping, bad)
		if got != goodMapping+goodMapping || len(warnings) != 2 || !strings.HasPrefix(warnings[0], save.PadMappingsName+" line 2") || !strings.HasPrefix(warnings[1], mappingsVariable+" line 1") {
			t.Errorf("%q: %q, warnings %q", bad, got, warnings)
		}
	}
}

func TestTheVariableComesLastAndSurvivesAHugeFile(t *testing.T) {
	other := strings.Replace(goodMapping, "b0", "b9", 1)
	if got, _ := loadMappings(t, goodMapping, other); got != goodMapping+other {
		t.Errorf("got %q", got)
	}
	if got, warnings := loadMappings(t, goodMapping+strings.Repeat("#", 8<<20), other); got != other || len(warnings) != 1 || !strings.Contains(warnings[0], "over 8 MB") {
		t.Errorf("got %q, warnings %q", got, warnings)
	}
}

func TestSavingKeepsWhatTheFileHeldAndWinsOverIt(t *testing.T) {
	learned := strings.Replace(goodMapping, "b0", "b9", 1)
	mapping, _, _ := pads.ParseMapping(learned, "linux")
	for before, after := range map[string]string{
		"":                                 learned,
		"# mine\nnonsense\n" + goodMapping: "# mine\nnonsense\n" + goodMapping + learned,
		"# caf\xe9, with no ending":        "# caf\xe9, with no ending\n" + learned,
		"# Windows\r\n":                    "# Windows\r\n" + strings.TrimSpace(learned) + "\r\n",
	} {
		path := filepath.Join(t.TempDir(), "new folder", save.PadMappingsName)
		if before != "" {
			_ = safefile.Write(path, []byte(before))
		}
		err := saveMapping(path, mapping, "linux")
		saved, _ := os.ReadFile(path)
		lines, _ := loadLines(path, nil)
		if err != nil || string(saved) != after || !strings.HasSuffix(lines, learned) {
			t.Errorf("%q became %q, %v", before, saved, err)
		}
	}
}

func TestAFileThatIsTooLargeOrWouldBeIsLeftAlone(t *testing.T) {
	mapping, _, _ := pads.ParseMapping(goodMapping, "linux")
	for _, size := range []int{8<<20 - 10, 9 << 20} {
		path, huge := filepath.Join(t.TempDir(), save.PadMappingsName), strings.Repeat("#", size)
		_ = safefile.Write(path, []byte(huge))
		err := saveMapping(path, mapping, "linux")
		kept, _ := os.ReadFile(path)
		if err == nil || string(kept) != huge {
			t.Errorf("of %d bytes, %d are left, %v", size, len(kept), err)
		}
	}
}

func TestSteamsVariablesAreReadAlsoFromAFile(t *testing.T) {
	list := filepath.Join(t.TempDir(), "list")
	_ = safefile.Write(list, []byte("0x1/0x2"))
	env := map[string]string{pads.IgnoreVariable: "@" + list, pads.OnlyVariable: "0x3/0x4", pads.AllowVirtualVariable: "1"}
	config, warnings := readPadConfig("none", func(name string) string { return env[name] }, "linux")
	if config.Hidden != (pads.Hidden{Ignore: "0x1/0x2", Only: "0x3/0x4", AllowVirtual: true}) || warnings != nil {
		t.Errorf("%+v, warnings %q", config.Hidden, warnings)
	}
	env[pads.IgnoreVariable] += ".gone"
	if _, warnings := loadLines("none", env); len(warnings) != 1 || !strings.HasPrefix(warnings[0], pads.IgnoreVariable) {
		t.Errorf("warnings %q", warnings)
	}
}

func TestThePlayerIsToldIfALearnedMappingCannotBeSaved(t *testing.T) {
	folder := save.Folder(t.TempDir())
	err := os.Mkdir(folder.Path(save.PadMappingsName), 0o700)
	if err != nil {
		t.Fatal(err)
	}
	var told []string
	hub := pads.NewHub(pads.Config{})
	wait := keepPads(hub, folder, func(warning words.Notice) { told = append(told, warning.Error()) })
	hub.Learned(pads.Mapping{})
	wait()
	if len(told) != 1 || !strings.Contains(told[0], "works until you quit") {
		t.Errorf("the player was told %q", told)
	}
}
