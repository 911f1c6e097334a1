package setting

import (
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

func folderWith(t testing.TB, text string) save.Folder {
	t.Helper()
	folder := save.Folder(t.TempDir())
	if err := os.WriteFile(folder.Path(save.SettingsName), []byte(text), 0o600); err != nil {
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
	got, warnings := load(folderWith(t, "Mode = Sprint\r\nsprint_order = DAILY\ntwist = look alikes\np1_name = \" Zoe\u0308   007 \"\np2_name = Wolfeschlegelstein\np2_head_start = 30%"))
	want := Defaults()
	want.Mode, want.Order, want.Twist, want.Names[0], want.Handicaps[1].HeadStart = game.SprintMode, DailyTable, game.LookAlikes, "Zoë 007", 30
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
		Lineup: seating.Lineup{seating.Person(input.Pad2), seating.Bot(bot.Hard)}, Calls: game.Maths, Rounds: 3,
		DeadZone: 25, Bindings: input.DefaultBindings(),
		Music: 80, Bot: bot.Normal, Side: 5, Numbers: 99, Hop: 700, Powers: true, Trail: expedition.Hike, // which it does not have, so the defaults
	}
	want.Bindings.Set(input.Slot{Device: input.Mouse, Verb: input.Press}, input.MouseLeft+1)
	want.Bindings.Set(input.Slot{Device: input.WASD, Verb: input.Up}, 'E', '\\')
	want.Bindings.Set(input.Slot{Device: input.Pad2, Verb: input.Press}, input.PadLeftTrigger)
	if got, warnings := load(folderWith(t, contents(t, "testdata/settings-v1.toml"))); got != want || warnings != nil {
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
		"dotted names": swap("volume", "sound.volume"), "inline table": swap("muted = true\nvolume = 60", "sound = {muted = true, volume = 60}"),
		"quoted names": swap("volume", `"vol\u0075me"`), "hex": swap("60", "0x3c"), "long strings": swap(`"on"`, "'''\non'''"),
		"apostrophes": swap("60", "60 ; it's [quiet # isn't it"), "loose heading": "[My feel] # mine\n" + clean,
		"comment after such a list": swap(`, "Left Ctrl"]`, ",\n\"Left Ctrl\"] // mine"), "stray quote": swap("60", `60"# mine`),
		"list over lines": swap(`["F", `, "[ # mine\n  \"F\",\n  "),
	} {
		if got, warnings := load(folderWith(t, text)); got != want || warnings != nil {
			t.Errorf("%s: warnings %q, and these differ: %v", name, warnings, differing(got, want))
		}
	}
}

func load(folder save.Folder) (Settings, []string) {
	file := Open(folder)
	return file.Value, words.InEnglish(file.Warnings)
}

func differing(a, b Settings) (names []string) {
	for _, f := range fields {
		if f.Write(&a) != f.Write(&b) {
			names = append(names, f.Name)
		}
	}
	return names
}

func TestOneBadValueCostsOnlyItself(t *testing.T) {
	want := Defaults()
	want.Mono, want.Shake = true, 5
	for _, line := range []string{
		"volume = loud", "volume = 101", "volume = -1", "volume = 0.8", "volume = nan", "volume =", "volume = [1, 2]", "volume = [",
		"volume = {a = 1}", `volume = """`, "volume = 1979-05-27", "volume = 99999999999999999999", "volume = [[[[",
		`reduced_motion = "maybe"`, "muted = 2", "frame_cap = 5", "window_width = 0", "p1 = none", "version = two", "volumme = 5",
		"output_device = {a = 1}", `wasd_up = "Banana"`, "wasd_up = []", `wasd_up = "M"`, `pad1_up = "W"`, `wasd_up = "Enter"`, `wasd_up = ["I",`,
	} {
		got, warnings := load(folderWith(t, "mono = true\n"+line+"\nshake = 5\npad4_up = [\"D-pad up\"]\n"))
		if name := strings.Fields(line)[0]; got != want || len(warnings) != 1 || !strings.Contains(warnings[0], name) || len(warnings[0]) > 200 {
			t.Errorf("%.40s: warnings %.300q, and these differ: %v", line, warnings, differing(got, want))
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
		if _, warnings := load(folderWith(t, text)); len(warnings) != 1 || warnings[0] != "settings.toml "+want {
			t.Errorf("%q gave %q", text, warnings)
		}
	}
}

// The sample has every setting of 0.2.0 changed, as that release printed it. Never edit it.
func TestEverySettingOfTheFirstReleaseOpens(t *testing.T) {
	sample := contents(t, "testdata/settings-0.2.0.toml")
	got, warnings := load(folderWith(t, sample))
	for line := range strings.Lines(sample) {
		if !strings.HasPrefix(line, "#") && !strings.Contains(Encode(got), "\n"+line) {
			t.Errorf("lost %q", line)
		}
	}
	if warnings != nil {
		t.Errorf("warnings %q", warnings)
	}
}

func TestEveryModeCanBeSaved(t *testing.T) {
	for _, mode := range game.Modes() {
		want := Defaults()
		want.Mode = mode
		if got, warnings := load(folderWith(t, Encode(want))); got != want || warnings != nil {
			t.Errorf("%s read as %s, with warnings %q", mode, got.Mode, warnings)
		}
	}
}

func TestEveryTwistCanBeSavedWithPowersOnOrOff(t *testing.T) {
	for _, twist := range append(game.Twists(), game.NoTwist, game.AnyTwist) {
		for _, powers := range []bool{true, false} {
			want := Defaults()
			want.Twist, want.Powers = twist, powers
			got, warnings := load(folderWith(t, Encode(want)))
			if config := got.Match(seating.Plan{}); got != want || warnings != nil || config.Twist != twist || config.Powers != powers {
				t.Errorf("%s with powers %v read as %s, %v, with warnings %q", twist, powers, config.Twist, config.Powers, warnings)
			}
		}
	}
}

func TestANameThatIsNotUTF8IsSaidToBeSo(t *testing.T) {
	const advice = " is ignored, as the file is not UTF-8 text; save it as UTF-8"
	for text, want := range map[string]string{
		"p1_name = \"Zo\xeb\"":           "settings.toml line 1: p1_name" + advice,
		"\uFEFFp1_name = Zo\xeb":         "settings.toml line 1: p1_name" + advice,
		"p2_name = '\xc0\xed\xff'":       "settings.toml line 1: p2_name" + advice,
		"output_device = \"H\xf6rer\"":   "settings.toml line 1: output_device" + advice,
		"lautst\xe4rke = 3":              `settings.toml line 1: "lautst?rke"` + advice,
		"v\x00o\x00l\x00u\x00m\x00e\x00": "settings.toml is unreadable: it is not UTF-8 text; using the defaults",
	} {
		if got, warnings := load(folderWith(t, text)); got != Defaults() || len(warnings) != 1 || warnings[0] != want {
			t.Errorf("%q changed %v, with warnings %q", text, differing(got, Defaults()), warnings)
		}
	}
}

func TestOnlyAMissingFileIsAFirstRun(t *testing.T) {
	if file := Open(save.Folder(t.TempDir())); !file.Missing || file.Value.Mode != game.RaceMode {
		t.Errorf("with no file: %+v", file)
	}
	for _, text := range []string{"", "not a setting"} {
		if Open(folderWith(t, text)).Missing {
			t.Errorf("%q counts as no file", text)
		}
	}
}
