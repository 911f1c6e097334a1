package app_test

import (
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/save"
	"numberhunt/internal/save/replays"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

// onPhones opens play between Ann and Bo, on a phone each.
func onPhones(options ...playtest.Option) (r *playtest.Rig, ann, bo *playtest.Phone) {
	r = playtest.Title(append(options, seats("phone1", "phone2"), playtest.SkipMenus)...)
	r.Unwatched = true
	ann, bo = r.Join("Ann"), r.Join("Bo")
	r.Wait(playtest.Countdown)
	return r, ann, bo
}

func phoneLog(r *playtest.Rig) (lines []string) {
	for _, line := range r.Log.Of("phone") {
		lines = append(lines, line.State+" "+words.Count(line.Seat))
	}
	return lines
}

func onOffer(p *playtest.Phone) (controls []view.Control) {
	for _, choice := range p.Card().Choices {
		controls = append(controls, choice.Control)
	}
	for _, button := range p.Card().Buttons {
		controls = append(controls, button.Control)
	}
	return slices.DeleteFunc(controls, func(c view.Control) bool { return c == "" })
}

// playOn has a phone do whatever its board or its pick asks for.
func playOn(r *playtest.Rig, p *playtest.Phone) {
	switch board := p.State.Board; {
	case board == nil && len(p.Card().Choices) > 0 && len(onOffer(p)) > 0:
		p.Press(onOffer(p)[0])
	case board == nil || !board.IsOpen:
	case board.IsSheet:
		p.Say(view.Message{Kind: view.Mark, Cell: game.Cell(slices.IndexFunc(board.Tiles, func(t view.Tile) bool { return t.Look == view.Open }))})
	case len(r.Log.Right()) > 0:
		p.Tap(r.Log.Right()[0]) // in the dark, the first tap brings the lamp
	}
}

// playUntil lets the first phone act most often, so that somebody wins.
func playUntil(t *testing.T, r *playtest.Rig, screen string, phones ...*playtest.Phone) {
	t.Helper()
	for turn, limit := 0, r.Now+time.Hour; r.Log.Screen() != screen; turn++ {
		if r.Now > limit {
			t.Fatalf("after an hour the screen is still %s, and the first phone shows %+v", r.Log.Screen(), phones[0].Card())
		}
		for i, p := range phones {
			if turn%(i+1) == 0 && r.Log.Screen() != screen {
				playOn(r, p)
			}
		}
		r.Frame(r.Now+400*ms, nil)
	}
}

func TestNothingListensUntilPhonesAreAskedFor(t *testing.T) {
	r := playtest.Title()
	r.Keys(enter)
	r.StartAsSeated()
	r.Wait(playtest.Countdown)
	r.Keys(esc)
	expect(t, "sockets opened", r.Network.Opened, 0)
	expect(t, "lines about phones", len(r.Log.Of("phones", "phone")), 0)
}

func TestAMatchWithPhonesInItsFlagsWaitsUntilEachIsReady(t *testing.T) {
	r := playtest.Title(seats("phone1", "arrows", "phone2"), playtest.SkipMenus)
	expect(t, "url", r.Log.Last("phones").URL, r.Network.URL())
	ann, bo := r.Join("Ann"), r.Scan()
	r.Wait(5 * time.Second)
	expectScreen(t, r, "phones")
	bo.Go()
	expectScreen(t, r, "match")
	expect(t, "log", phoneLog(r), []string{"joined 1", "joined 3"})
	expect(t, "seats", []game.Seat{ann.State.Seat, bo.State.Seat}, []game.Seat{0, 2})
	r.App.Close()
	expect(t, "still listening", r.Network.IsOpen, false)
}

func TestATapIsJudgedAndAnsweredInTheFrameThatItArrivesIn(t *testing.T) {
	r, ann, bo := onPhones()
	ann.Tap(r.Log.Right()[0])
	r.Wait(6 * ms)
	first, cell := r.Log.Last("mark"), r.Log.Right()[0]
	bo.Tap(cell)
	mark := r.Log.Last("mark")
	expect(t, "seat, cell and milliseconds since the first tap", []int{mark.Seat, mark.Cell, mark.At - first.At}, []int{2, cell, 7})
	for _, p := range []*playtest.Phone{ann, bo} {
		expect(t, "the tile", p.State.Board.Tiles[cell].Look, view.Taken)
	}
}

func TestATapOnANumberThatHasGoneIsNoMiss(t *testing.T) {
	r, ann, _ := onPhones()
	cell := wrongCell(r)
	ann.Say(view.Message{Kind: view.Tap, Cell: game.Cell(cell), Number: ann.State.Board.Tiles[cell].Number%99 + 1})
	expect(t, "misses", len(r.Log.Of("miss")), 0)
	ann.Tap(cell)
	expect(t, "misses with the number that is there", len(r.Log.Of("miss")), 1)
}

func TestPhonesPlayEveryModeAndTwistToARematch(t *testing.T) {
	play := func(t *testing.T, mode game.Mode, twist game.Twist, rounds int) {
		r, ann, bo := onPhones(playtest.Mode(mode), playtest.Powers, func(c *app.Config) { c.Settings.Twist, c.Settings.Rounds = twist, rounds })
		playUntil(t, r, "results", ann, bo)
		if !slices.ContainsFunc(r.Log.Of("mark", "found"), func(l playtest.Line) bool { return l.Seat == 2 }) {
			t.Error("the second phone never scored")
		}
		expect(t, "offers of a twist", len(r.Log.Of("twist_offer")) > 0, rounds > 1)
		winner := r.Log.Last("match_end").Winner
		expect(t, "who is told that they won", []bool{ann.Card().Won, bo.Card().Won}, []bool{winner == 1, winner == 2})
		r.Wait(time.Second)
		bo.Go()
		expectScreen(t, r, "match")
	}
	for _, mode := range game.Modes() {
		t.Run(mode.String(), func(t *testing.T) { play(t, mode, game.NoTwist, 1) })
	}
	for _, twist := range game.Twists() {
		t.Run(twist.String(), func(t *testing.T) { play(t, game.RaceMode, twist, 2) })
	}
}

func TestAPhonesMatchIsKeptUnderItsPlayersNames(t *testing.T) {
	folder := save.Folder(t.TempDir())
	r, ann, bo := onPhones(func(c *app.Config) { c.Folder = folder })
	playUntil(t, r, "results", ann, bo)
	expect(t, "players", whoPlayed(t, r, folder), []string{"Ann: plain", "Bo: plain"})
	files, _ := filepath.Glob(folder.Path("replays/*.json"))
	kept, _ := replays.Load(files[0])
	_, known := roster.Open(folder).Value.Find("Bo")
	expect(t, "in the roster", known, true)
	watched := playtest.Title(func(c *app.Config) { c.Replay = kept })
	watched.Unwatched = true
	expect(t, "the replay's end", watched.Until("match_end"), r.Log.Last("match_end"))
}

func TestAPhoneCanPressOnlyWhatItIsShown(t *testing.T) {
	r, ann, bo := onPhones(playtest.Mode(game.DuelMode))
	tryAll := func(p *playtest.Phone) {
		t.Helper()
		screen, settings := r.Log.Screen(), r.Settings
		for _, control := range r.Controls() {
			if name := view.Control(control.String()); !slices.Contains(onOffer(p), name) && name != view.Pause {
				p.Press(name)
				p.Press(name) // as leaving asks twice
				p.Say(view.Message{Kind: view.Tap, Control: name})
			}
		}
		expectScreen(t, r, screen)
		expect(t, "settings", r.Settings, settings)
		expect(t, "quit", r.App.Done(), false)
	}
	caller, hunter := ann, bo
	if r.Log.Last("offer").Seat == 2 {
		caller, hunter = bo, ann
	}
	hunter.Press(onOffer(caller)[0])
	expect(t, "calls after the hunter's pick", len(r.Log.Of("call")), 0)
	tryAll(hunter)
	hunter.Press(view.Pause)
	r.Wait(time.Second)
	expect(t, "on the pause", onOffer(ann), []view.Control{"resume"})
	tryAll(ann)
	r.ClickOn("settings")
	expect(t, "in Settings", len(onOffer(ann)), 0)
	tryAll(ann)
	r.Keys(esc)
	ann.Go()
	playUntil(t, r, "results", ann, bo)
	r.Wait(time.Second)
	expect(t, "on the results", onOffer(ann), []view.Control{"rematch", "setup"})
	tryAll(ann)
	r.Keys(esc)
	var games []view.Control // which come before the title's other controls
	for _, control := range r.Controls() {
		if control.Name == "lab" {
			break
		}
		games = append(games, view.Control(control.Name))
	}
	expect(t, "on the title", onOffer(ann), games)
	tryAll(ann)
}

func TestAMatchWaitsForASilentPhoneAndGoesOnByItself(t *testing.T) {
	for name, c := range map[string]struct {
		mend func(r *playtest.Rig, ann, bo *playtest.Phone) (player *playtest.Phone)
		log  []string
	}{
		"it wakes":     {func(_ *playtest.Rig, _, bo *playtest.Phone) *playtest.Phone { bo.Wake(); return bo }, []string{"lost 2", "back 2"}},
		"a new scan":   {func(r *playtest.Rig, _, _ *playtest.Phone) *playtest.Phone { return r.Scan() }, []string{"lost 2", "left 2", "joined 2"}},
		"a bot is put": {func(_ *playtest.Rig, ann, _ *playtest.Phone) *playtest.Phone { ann.Press("bot"); return nil }, []string{"lost 2"}},
	} {
		t.Run(name, func(t *testing.T) {
			r, ann, bo := onPhones()
			bo.Sleep()
			r.Wait(time.Second)
			ann.Press("bot") // as a stray tap would
			r.Wait(time.Second)
			ann.Press("resume")
			expectScreen(t, r, "pause")
			expect(t, "what Ann is told", ann.Card().Lines, []string{words.PhoneIsLost("Bo")})
			player := c.mend(r, ann, bo)
			r.Until("play")
			if player != nil {
				player.Tap(r.Log.Right()[0])
			} else {
				r.Until("mark")
			}
			expect(t, "who scored", r.Log.Last("mark").Seat, 2)
			expect(t, "log", phoneLog(r)[2:], c.log)
		})
	}
}

func TestLosingTheFocusPausesOnlyIfSomeoneIsAtTheComputer(t *testing.T) {
	for rival, want := range map[string]string{"bot:easy": "match", "arrows": "pause"} {
		r := playtest.Title(seats("phone1", rival), playtest.SkipMenus)
		r.Join("Ann")
		r.Wait(playtest.Countdown)
		r.Send(input.Event{Kind: input.FocusLost})
		expectScreen(t, r, want)
	}
}

func TestEachPhoneIsSpokenToInItsOwnLanguage(t *testing.T) {
	r := playtest.Title(seats("phone1", "phone2"), playtest.SkipMenus)
	ann, bo := r.Join("Ann", "de-AT", "en"), r.Join("Bo", "tlh")
	ann.Press(view.Pause)
	r.Wait(time.Second)
	expect(t, "labels", []string{ann.Card().Buttons[0].Label, bo.Card().Buttons[0].Label, r.Control("resume").Label}, []string{"Weiter", "Resume", "Resume"})
}

func TestTheGamesReducedMotionStillsEveryPhone(t *testing.T) {
	r, ann, bo := onPhones()
	everyone := []*playtest.Phone{ann, bo, r.Scan("de")}
	r.Wait(3 * time.Second) // so that the card of the one that is joining has settled
	for _, isLively := range []bool{false, true} {
		r.Keys(input.KeyF2)
		for _, p := range everyone {
			var kit view.Kit
			file, _ := art.Open(path.Base(string(p.State.Kit)))
			if err := json.Unmarshal(file, &kit); err != nil {
				t.Fatal(err)
			}
			moves := []bool{kit.IsLively, kit.Motions.Press.Frames != nil, len(kit.Confetti) > 0, kit.Heats[game.TopTier].Flames > 0}
			expect(t, "what moves", moves, slices.Repeat([]bool{isLively}, len(moves)))
		}
	}
}

func TestAPhonesNameIsCleanedAsATypedOneIs(t *testing.T) {
	p := playtest.Title(playtest.UsePhones).Scan()
	for sent, want := range map[string]string{
		" \u202eAnn\x00 \n Lee ":  "Ann Lee",
		"Zoe\u0308":               "Zoë",
		"Abcdefghijk lmn":         "Abcdefghijk",
		strings.Repeat("W", 1000): "WWWWWWWWWWWW",
	} {
		p.Say(view.Message{Kind: view.SetName, Name: sent})
		expect(t, "name", p.Card().Join.Name, want)
	}
	for _, face := range []int{3, -1, 8} {
		p.Say(view.Message{Kind: view.SetFace, Face: face})
		expect(t, "face", p.Card().Join.Face, 3)
	}
}

func TestAPhoneIsSentNothingWhileNothingChanges(t *testing.T) {
	r, ann, _ := onPhones()
	waiting := r.Scan()
	before := []int{ann.States, waiting.States}
	r.Wait(time.Second)
	expect(t, "states in a Race", []int{ann.States, waiting.States}, before)
}
