package roster

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

const today records.Day = "2026-03-14"

func running(t *testing.T, folder save.Folder) *Kept {
	book := records.Book{Rivalries: []records.Rivalry{{Names: [2]seating.Name{"Old", "Older"}}}}
	return Keep(folder, new(setting.Defaults()), book, func(warning words.Notice) { t.Error(warning) })
}

func sitAndQuit(k *Kept, name seating.Name) {
	entry, _ := k.Find(name)
	player := entry.Player()
	player.Controller = seating.Person(input.Mouse)
	k.Remember(player, today)
	k.Commit()
	k.Close()
}

func editByHand(t *testing.T, folder save.Folder, text string) {
	if err := os.WriteFile(folder.Path(save.RosterName), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func expectSaved(t *testing.T, folder save.Folder, want ...Entry) {
	t.Helper()
	saved := Open(folder).Value
	if got := slices.DeleteFunc(saved[:], func(e Entry) bool { return e.Name == "" }); !slices.Equal(got, want) {
		t.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func TestWhatIsWrittenByHandWhileTheGameRunsIsKept(t *testing.T) {
	const ann, joe = "player1 = [\"Ann\"]\n", "player2 = [\"Grandpa Joe\", \"hints\"]\n"
	hints, onMouse := game.Handicap{Hints: true}, only(input.Mouse)
	for name, c := range map[string]struct {
		edited string
		sits   seating.Name
		want   []Entry
	}{
		"a newcomer's line":  {ann + joe, "Bo", []Entry{{Name: "Ann"}, {Name: "Grandpa Joe", Help: hints}, {Name: "Bo", Seen: today, devices: onMouse}}},
		"he sits himself":    {ann + joe, "GRANDPA JOE", []Entry{{Name: "Ann"}, {Name: "Grandpa Joe", Help: hints, Seen: today, devices: onMouse}}},
		"her face":           {`player1 = ["Ann", "bow"]`, "Ann", []Entry{{Name: "Ann", Face: 2, Seen: today, devices: onMouse}}},
		"her line has moved": {"player1 = \"Cy\"\nplayer5 = \"Ann\"", "Ann", []Entry{{Name: "Cy"}, {Name: "Ann", Seen: today, devices: onMouse}}},
		"her line is empty":  {`player1 = ""`, "Bo", []Entry{{Name: "Bo", Seen: today, devices: onMouse}}},
	} {
		t.Run(name, func(t *testing.T) {
			folder := folderWith(t, ann)
			kept := running(t, folder)
			editByHand(t, folder, c.edited)
			sitAndQuit(kept, c.sits)
			expectSaved(t, folder, c.want...)
		})
	}
}

func TestTwoRunningCopiesKeepEachOthersPlayers(t *testing.T) {
	folder := folderWith(t, "player1 = \"Ann\"\nplayer2 = \"Typo\"")
	first, second := running(t, folder), running(t, folder)
	first.Remember(seating.Player{Name: "Ann", Face: 1}, "")
	sitAndQuit(first, "Bo")
	second.Forget("Ann")
	second.Forget("Typo")
	second.Remember(seating.Player{Name: "Di"}, "")
	sitAndQuit(second, "Cy")
	expectSaved(t, folder, Entry{Name: "Ann", Face: 1}, Entry{Name: "Di"}, Entry{Name: "Bo", Seen: today}, Entry{Name: "Cy", Seen: today, devices: only(input.Mouse)})
}

func TestAFullRosterDoesNotMakeRoomWithTheLineThatWasJustAdded(t *testing.T) {
	var text strings.Builder
	for place := 1; place < Size; place++ {
		fmt.Fprintf(&text, "player%d = [\"P%[1]d\", \"2026-01-%02[1]d\"]\n", place)
	}
	folder := folderWith(t, text.String())
	kept := running(t, folder)
	editByHand(t, folder, text.String()+`player16 = "Grandpa Joe"`)
	sitAndQuit(kept, "Bo")
	if saved := Open(folder).Value; saved[0].Name != "Bo" || saved[Size-1].Name != "Grandpa Joe" {
		t.Error(saved)
	}
}

func TestTwoLinesOfOnePersonBecomeOneAndAComment(t *testing.T) {
	const older = `player1 = ["STRAUSS", "cap", "2026-01-01"]`
	folder := folderWith(t, older+"\n"+`player2 = ["Strauß", "bow", "2026-02-02"]`)
	sitAndQuit(running(t, folder), "strauss")
	expectSaved(t, folder, Entry{Name: "Strauß", Face: 2, Seen: today, devices: only(input.Mouse)})
	if saved, _ := os.ReadFile(folder.Path(save.RosterName)); !strings.Contains(string(saved), "# "+older) {
		t.Errorf("%s", saved)
	}
}

func TestOnlyAMissingRosterIsFilledFromTheRecords(t *testing.T) {
	for _, emptied := range []string{"", "# nobody\n", format.Encode(Roster{})} {
		kept := running(t, folderWith(t, emptied))
		if kept.Close(); kept.Roster != (Roster{}) {
			t.Errorf("%q became %v", emptied, kept.Roster)
		}
	}
	kept := running(t, save.Folder(t.TempDir()))
	if kept.Close(); kept.Roster[1].Name != "Old" {
		t.Error(kept.Roster)
	}
}
