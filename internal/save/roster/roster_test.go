package roster

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

func folderWith(t *testing.T, text string) save.Folder {
	folder := save.Folder(t.TempDir())
	err := os.WriteFile(folder.Path(save.RosterName), []byte(text), 0o600)
	if err != nil {
		t.Fatal(err)
	}
	return folder
}

func sample(t *testing.T) string {
	data, err := os.ReadFile("testdata/roster-v1.toml")
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestVersion1OpensHoweverItWasSaved(t *testing.T) {
	want := Roster{
		{Name: "Ann", Face: 1, Seen: "2026-03-14", devices: only(input.Mouse) | only(input.Pad2)},
		{Name: "Grandpa Joe", Face: 5, Help: game.Handicap{HeadStart: 20, ShortLockout: true, HoldToMark: true, Hints: true, OneButton: true}, devices: only(input.Key1)},
	}
	clean := sample(t)
	for name, text := range map[string]string{
		"clean": clean, "a BOM": "\ufeff" + clean, "CRLF": strings.ReplaceAll(clean, "\n", "\r\n"), "blank lines": strings.ReplaceAll(clean, "\n", "\n\n"),
		"capitals": strings.NewReplacer("player", "Player", "glasses", "GLASSES", "mouse", "Mouse", "head_start", "Head_Start").Replace(clean),
	} {
		file := Open(folderWith(t, text))
		if file.Value != want || len(file.Warnings) > 0 {
			t.Errorf("%s: %+v, %q", name, file.Value[:2], file.Warnings)
		}
	}
}

func TestABadLineIsNamedAndLosesNothing(t *testing.T) {
	for cause, line := range map[string]string{
		"wig": `player3 = ["Cy", "wig"]`, "head_start 90": `player3 = ["Cy", "head_start 90"]`, "12": `player3 = ["Wolfeschlegelstein"]`,
	} {
		folder := folderWith(t, strings.Replace(sample(t), `player3 = ""`, line, 1))
		var warnings []string
		kept := Keep(folder, new(setting.Defaults()), records.Book{}, func(warning words.Notice) { warnings = append(warnings, warning.Error()) })
		kept.Remember(seating.Player{Name: "Ann", Face: 2}, "")
		kept.Commit()
		kept.Close()
		saved, _ := os.ReadFile(folder.Path(save.RosterName))
		if len(warnings) != 1 || !strings.Contains(warnings[0], cause) || !strings.Contains(string(saved), line) || !strings.Contains(string(saved), `"Ann", "bow"`) {
			t.Errorf("%s: %q\n%s", line, warnings, saved)
		}
	}
}

func TestARosterThatIsDeletedWhileTheGameRunsComesBack(t *testing.T) {
	folder := folderWith(t, sample(t))
	kept := Keep(folder, new(setting.Defaults()), records.Book{}, func(words.Notice) {})
	err := os.Remove(folder.Path(save.RosterName))
	kept.Close()
	if back := Open(folder).Value; err != nil || back[1].Name != "Grandpa Joe" {
		t.Error(err, back)
	}
}

func TestAnyRosterIsReadAsItWasWritten(t *testing.T) {
	folder := save.Folder(t.TempDir())
	names := rapid.Map(rapid.StringOfN(rapid.RuneFrom([]rune(`aBé Я"'\#[],={}.`)), 1, seating.LongestName, -1), seating.CleanName).Filter(func(name seating.Name) bool { return name != "" })
	rapid.Check(t, func(t *rapid.T) {
		var r Roster
		for _, name := range rapid.SliceOfN(names, 0, 2*Size).Draw(t, "names") {
			help := game.Handicap{HeadStart: game.Percent(rapid.IntRange(0, int(game.LargestHeadStart)).Draw(t, "start")), Hints: rapid.Bool().Draw(t, "hints")}
			face := seating.Face(rapid.IntRange(0, len(seating.FaceNames)-1).Draw(t, "face"))
			r.Remember(seating.Player{Name: name, Face: face, Help: help, Controller: seating.Person(rapid.SampledFrom(input.Devices()).Draw(t, "device"))}, "")
		}
		err := os.WriteFile(folder.Path(save.RosterName), []byte(format.Encode(r)), 0o600)
		if file := Open(folder); err != nil || file.Value != r || len(file.Warnings) > 0 {
			t.Fatalf("%v %q\n%s", err, file.Warnings, format.Encode(r))
		}
	})
}

func TestTheSeventeenthReplacesWhoeverIsAwayAndWasSeenLongestAgo(t *testing.T) {
	var r Roster
	for i := range Size {
		r.Remember(seating.Player{Name: seating.Name(fmt.Sprint("P", i)), Controller: seating.Person(input.Pad1)}, records.Day(fmt.Sprintf("2026-03-%02d", i+1)))
	}
	r.Remember(seating.Player{Name: "New", Controller: seating.Person(input.Mouse)}, "", "p0")
	onPad, _ := r.LastOn(input.Pad1)
	if got := []seating.Name{r[0].Name, r[1].Name, r[2].Name, onPad.Name}; !slices.Equal(got, []seating.Name{"P0", "New", "P2", "P15"}) {
		t.Error(got)
	}
}

func TestTheFirstRosterHasThePeopleOfTheSettingsAndRecordsAndNoBots(t *testing.T) {
	settings := setting.Defaults()
	settings.Names[1] = "Bo"
	book := records.Book{
		Rivalries: []records.Rivalry{{Names: [2]seating.Name{"Old Timer", "Hard bot 2"}}},
		Matches:   []records.Match{{Players: []records.Player{{Name: "Cy"}, {Name: "bo"}}}, {Players: []records.Player{{Name: "Di"}, {Name: "Easy bot", IsBot: true}}}},
	}
	r := First(&settings, &book)
	onArrows, _ := r.LastOn(input.Arrows)
	if got := []seating.Name{r[0].Name, r[1].Name, r[2].Name, r[3].Name, r[4].Name, onArrows.Name}; !slices.Equal(got, []seating.Name{"Bo", "Di", "Cy", "Old Timer", "", "Bo"}) {
		t.Error(got)
	}
}
