package padmap

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	guid = "03000000de280000ff11000001000000"
	good = guid + ",Deck,a:b0,dpup:h0.1,leftx:a0,lefty:-a1~,\n"
)

func load(t *testing.T, file, variable string) (string, []string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), FileName)
	if err := os.WriteFile(path, []byte(file), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(path, variable, "linux")
}

func TestLinesAsTheyComeGiveTheSameMapping(t *testing.T) {
	line := strings.TrimSpace(good)
	for name, text := range map[string]string{
		"BOM, CRLF, comments": "\uFEFF# Linux\r\n\r\n  " + line + "platform:Linux,\r\n",
		"upper case":          strings.Replace(strings.ToUpper(line), "DECK", "Deck", 1),
		"spaces":              strings.ReplaceAll(line, ",", " , "),
		"newer fields":        line + "paddle1:b20,crc:1a2b,hint:!SDL_X:=1,misc1:,",
		"checksum in GUID":    "0300a1b2" + line[8:],
		"half a stick":        strings.Replace(line, "dpup", "-lefty", 1),
		"other platforms":     "xinput,X,a:b0,\n" + line + "platform:Mac OS X,\n4c69632050726f20436f6e74,Short,a:b0,platform:Android,\n" + line,
	} {
		if got, warnings := load(t, text, ""); got != good || warnings != nil {
			t.Errorf("%s: %q, warnings %q", name, got, warnings)
		}
	}
}

func TestABadLineIsSkippedWithItsNumber(t *testing.T) {
	for _, bad := range []string{"abc", "0300,Short,a:b0", guid, guid + ",Name only,", guid + ",N,a:q7", guid + ",N,a=b0"} {
		got, warnings := load(t, good+bad+"\n"+good, bad)
		if got != good+good || len(warnings) != 2 || !strings.HasPrefix(warnings[0], FileName+" line 2") || !strings.HasPrefix(warnings[1], Variable+" line 1") {
			t.Errorf("%q: %q, warnings %q", bad, got, warnings)
		}
	}
}

func TestTheVariableComesLastAndSurvivesAHugeFile(t *testing.T) {
	other := strings.Replace(good, "b0", "b9", 1)
	if got, _ := load(t, good, other); got != good+other {
		t.Errorf("got %q", got)
	}
	if got, warnings := load(t, good+strings.Repeat("#", 8<<20), other); got != other || len(warnings) != 1 || !strings.Contains(warnings[0], "over 8 MB") {
		t.Errorf("got %q, warnings %q", got, warnings)
	}
}

// These are the limits of GLFW's parser.
func FuzzOnlySafeLinesGetThrough(f *testing.F) {
	f.Add(good + guid + "," + strings.Repeat("é", 200) + ",a:b0\r" + guid + ",\x00,+leftx:h0.2")
	safe := regexp.MustCompile(`^[0-9a-f]{32},([^,\x00\r\n]*),([a-z]+:[-+abh0-9.~]+,)+\n$`)
	f.Fuzz(func(t *testing.T, text string) {
		mappings, warnings := parse("fuzz", text, "linux")
		for line := range strings.Lines(mappings) {
			if parts := safe.FindStringSubmatch(line); parts == nil || len(parts[1]) > 127 || len(line) > 1023 {
				t.Fatalf("unsafe line %q", line)
			}
		}
		if len(warnings) > mostWarnings+1 {
			t.Fatalf("%d warnings", len(warnings))
		}
	})
}
