package store

import (
	"os"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/lineup"
)

func folderWith(t testing.TB, text string) Folder {
	t.Helper()
	folder := Folder(t.TempDir())
	if err := os.WriteFile(folder.Path(fileName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return folder
}

func contents(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestMatchOptionsAndNames(t *testing.T) {
	got, warnings := folderWith(t, "Mode = Sprint\r\nsprint_order = DAILY\ntwist = look alikes\np1_name = \" Zoe\u0308   007 \"\np2_name = Wolfeschlegelstein\np2_head_start = 30%").Load()
	want := Defaults()
	want.Mode, want.Order, want.Twist, want.Names[0], want.Handicaps[1].HeadStart = game.SprintMode, Daily, game.LookAlikes, "Zoë 007", 30
	if got != want || len(warnings) != 1 || !strings.Contains(warnings[0], "at most 12 letters") {
		t.Errorf("warnings %q, settings:\n%s", warnings, Encode(got))
	}
}

// The sample is a released format, with every kind of value changed. Never edit it.
func TestVersion1OpensWhole(t *testing.T) {
	want := Settings{
		ReducedMotion: ReduceMotion, Shake: 10, Flash: 20, Particles: 30, Squash: 40, Hitstop: 0,
		Muted: true, Volume: 35, Mono: true, OutputDevice: `Zoë's "USB" #2`,
		Fullscreen: true, FrameCap: 144, LargerText: true, HighContrast: true, Width: 1600, Height: 900,
		Lineup: lineup.Lineup{lineup.Person(input.Pad2), lineup.Bot(bot.Hard)}, Calls: game.Maths, Rounds: 3,
		DeadZone: 25, Bindings: input.DefaultBindings(),
		Music: 80, Bot: bot.Normal, Side: 5, // which it does not have, so the defaults
	}
	want.Bindings.Set(input.Slot{Device: input.Mouse, Verb: input.Press}, input.MouseLeft+1)
	want.Bindings.Set(input.Slot{Device: input.WASD, Verb: input.Up}, 'E', '\\')
	want.Bindings.Set(input.Slot{Device: input.Pad2, Verb: input.Press}, input.PadLeftTrigger)
	if got, warnings := folderWith(t, contents(t, "testdata/settings-v1.toml")).Load(); got != want || warnings != nil {
		t.Errorf("warnings %q, settings:\n%s", warnings, Encode(got))
	}
}

func TestFilesAsPeopleSaveAndTypeThem(t *testing.T) {
	const clean = "reduced_motion = \"on\"\nmuted = true\nvolume = 60\nwasd_press = [\"F\", \"Left Ctrl\"]\n"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(clean)
		return text
	}
	swap := func(from, to string) string { return strings.ReplaceAll(clean, from, to) }
	want := Defaults()
	want.ReducedMotion, want.Muted, want.Volume = ReduceMotion, true, 60
	want.Bindings.Set(input.Slot{Device: input.WASD, Verb: input.Press}, 'F', 341)
	for name, text := range map[string]string{
		"clean": clean, "BOM": "\uFEFF" + clean, "UTF-16 LE": utf16(unicode.LittleEndian), "UTF-16 BE": utf16(unicode.BigEndian),
		"CRLF": swap("\n", "\r\n"), "CR": swap("\n", "\r"), "no last newline": strings.TrimSpace(clean),
		"blank lines and indents": swap("\n", " \n\n\t"), "upper case": strings.ToUpper(clean),
		"Latin-1 comments": swap("\n", " # d\xe9j\xe0\n"), "other comments": "; one\n// two\n" + clean,
		"no quotes": swap(`"`, ""), "single quotes": swap(`"`, "'"), "curly quotes": swap(`"on"`, "“on”"),
		"unclosed quote": swap(`"on"`, `"on`), "quoted number": swap("60", `"60"`), "percent": swap("60", "60 %"), "decimal": swap("60", "60.0"),
		"yes": swap("true", "Yes"), "true for on": swap(`"on"`, "true"), "colons": swap(" =", ":"), "no-break spaces": swap(" = ", "\u00a0=\u00a0"),
		"hyphen": swap("_", "-"), "spaced name": swap("reduced_motion", "Reduced Motion"), "said twice": clean + "volume = 60\n",
		"headings": "[Motion]\n" + swap("muted", "[sound]\nmuted"), "semicolon comment": swap("60", "60 ; quiet"), "bare list": swap(`["F", "Left Ctrl"]`, "f, Control"),
		"pasted": "```toml\n" + swap("Left Ctrl", "Left\u00a0Ctrl") + "```\n", "full width": swap("volume = 60", "ｖｏｌｕｍｅ = ６０"), "full stop": swap("true", "true."),
		"list over lines": swap(`["F", `, "[ # mine\n  \"F\",\n  "),
	} {
		if got, warnings := folderWith(t, text).Load(); got != want || warnings != nil {
			t.Errorf("%s: warnings %q, and these differ: %v", name, warnings, names(settingsFormat.changedFields(got, want)))
		}
	}
}

func names(fields []field[Settings]) (all []string) {
	for _, f := range fields {
		all = append(all, f.name)
	}
	return all
}

func TestOneBadValueCostsOnlyItself(t *testing.T) {
	want := Defaults()
	want.Mono, want.Shake = true, 5
	for _, line := range []string{
		"volume = loud", "volume = 101", "volume = -1", "volume = 0.8", "volume = nan", "volume =", "volume = [1, 2]", "volume = [",
		"volume = {a = 1}", `volume = """`, "volume = 1979-05-27", "volume = 99999999999999999999", "volume = " + strings.Repeat("[", 5000),
		`reduced_motion = "maybe"`, "muted = 2", "frame_cap = 5", "window_width = 0", "p1 = none", "version = two", "volumme = 5",
		"output_device = {a = 1}", `wasd_up = "Banana"`, "wasd_up = []", `wasd_up = "M"`, `pad1_up = "W"`, `wasd_up = "Enter"`, `wasd_up = ["I",`,
	} {
		got, warnings := folderWith(t, "mono = true\n"+line+"\nshake = 5\npad4_up = [\"D-pad up\"]\n").Load()
		if name := strings.Fields(line)[0]; got != want || len(warnings) != 1 || !strings.Contains(warnings[0], name) || len(warnings[0]) > 200 {
			t.Errorf("%.40s: warnings %.300q, and these differ: %v", line, warnings, names(settingsFormat.changedFields(got, want)))
		}
	}
}

func TestAmbiguityIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		"volume = 1\n\nvolume = 2":   "line 3: volume is also set on line 1; the later one counts",
		"[lab]\nvolume = 1":          `line 2: "lab.volume" is ignored; settings go above any [heading]`,
		"p1 = wasd\np2 = wasd":       "line 2: p1 and p2 cannot both be wasd; p2 is arrows",
		"wasd_up = I\narrows_up = I": "gives I to both arrows_up and wasd_up; arrows_up keeps its default",
	} {
		if _, warnings := folderWith(t, text).Load(); len(warnings) != 1 || warnings[0] != "settings.toml "+want {
			t.Errorf("%q gave %q", text, warnings)
		}
	}
}

func drawSettings(t *rapid.T) Settings {
	s := Defaults()
	s.Volume = Percent(rapid.IntRange(0, 100).Draw(t, "volume"))
	s.ReducedMotion = Motion(rapid.IntRange(0, 2).Draw(t, "motion"))
	s.Muted = rapid.Bool().Draw(t, "muted")
	s.OutputDevice = rapid.StringN(0, 60, 255).Draw(t, "device")
	slot, control := rapid.SampledFrom(slots()).Draw(t, "slot"), input.Control(rapid.IntRange(32, 516).Draw(t, "control"))
	_, reserved := input.Reserved(control)
	if _, clash := s.Bindings.Rival(slot, control); slot.Device.Has(control) && control.String() != "" && !reserved && !clash {
		s.Bindings.Set(slot, control)
	}
	return s
}

func TestWhatIsWrittenIsTOMLAndReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		before, after := drawSettings(t), drawSettings(t)
		doc, err := parseDocument(Encode(before), 1)
		if err != nil {
			t.Fatal(err)
		}
		edited := settingsFormat.edit(doc, before, after)
		var strict map[string]any
		if _, err := toml.Decode(edited, &strict); err != nil || edited != Encode(after) || strict["output_device"] != after.OutputDevice {
			t.Fatalf("%v in:\n%s", err, edited)
		}
		if doc, err = parseDocument(edited, 1); err != nil {
			t.Fatal(err)
		}
		if got, warnings := settingsFormat.decode(doc); got != after || warnings != nil {
			t.Fatalf("warnings %q, and these differ: %v", warnings, names(settingsFormat.changedFields(got, after)))
		}
	})
}

// Whatever a file holds, it gives usable settings, and saving one change to it changes only that.
func FuzzDocument(f *testing.F) {
	f.Add(contents(f, "testdata/settings-v1.toml"))
	f.Add("volume = [\n1, # x\n]\r\nMUTED: yes\r[table]\nshake = '''a\nb'''")
	f.Add("wasd_up = [\"A\"\nwasd_left = S\nvolume=#")
	f.Fuzz(func(t *testing.T, text string) {
		doc, err := parseDocument(text, 1)
		if err != nil {
			return
		}
		before, _ := settingsFormat.decode(doc)
		clean, _ := parseDocument(Encode(before), 1)
		if again, warnings := settingsFormat.decode(clean); again != before || warnings != nil {
			t.Fatalf("unusable settings: %q", warnings)
		}
		after := before
		after.Volume, after.Mono = (before.Volume+1)%100, !before.Mono
		edited, err := parseDocument(settingsFormat.edit(doc, before, after), 1)
		if err != nil {
			t.Fatal(err)
		}
		if got, _ := settingsFormat.decode(edited); got != after {
			t.Fatalf("these differ: %v in %q", names(settingsFormat.changedFields(got, after)), edited.text)
		}
	})
}
