package app_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/phones"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// invitePhones opens the lobby and chooses Use phones.
func invitePhones(options ...playtest.Option) *playtest.Rig {
	r := playtest.Title(options...)
	r.Unwatched = true
	r.Keys(enter)
	r.ClickOn("seat4/phones")
	r.Wait(400 * ms)
	return r
}

// whoIsReady is the names on a phone's lobby card.
func whoIsReady(p *playtest.Phone) (names []string) {
	for _, row := range p.Card().Ranking {
		names = append(names, row.Name)
	}
	return names
}

func sendAway(r *playtest.Rig, card string) {
	r.ClickOn(card + "/more")
	r.Wait(400 * ms)
	r.ClickOn(card + "/leave")
	r.Wait(400 * ms)
}

func TestOneScanAndReadySeatsAPhoneBesideEveryOtherKindOfPlayer(t *testing.T) {
	r := invitePhones()
	expect(t, "sockets opened", r.Network.Opened, 1)
	expect(t, "url", r.Log.Last("phones").URL, r.Network.URL())
	r.ClickOnNothing()
	plug(r, 0)
	r.PressWith(input.Pad1)
	p := r.Scan()
	expect(t, "its colour before it sits", p.State.Seat, 2)
	p.Say(view.Message{Kind: view.SetFace, Face: 3})
	p.Go()
	r.ClickOn("seat4/add-bot")
	expect(t, "ready", len(whoIsReady(p)), 4)
	p.Go()
	r.Wait(playtest.Countdown)
	cell := r.Log.Right()[0]
	p.Tap(cell)
	expect(t, "seat and cell", []int{r.Log.Last("mark").Seat, r.Log.Last("mark").Cell}, []int{3, cell})
	expect(t, "saved seats have a phone", r.Settings.Lineup.HasPhones(), false)
}

func TestFourPhonesPlayAWholePartyWithNobodyAtTheComputer(t *testing.T) {
	r := invitePhones(playtest.Powers)
	all := []*playtest.Phone{r.Join("Ann"), r.Join("Bo"), r.Join("Cy"), r.Join("Di")}
	all[1].Press("games")
	expectScreen(t, r, "title")
	all[2].Press("party")
	expect(t, "ready", whoIsReady(all[0]), []string{"Ann", "Bo", "Cy", "Di"})
	all[3].Go()
	r.Wait(playtest.Countdown)
	all[1].Press(view.Pause)
	r.Wait(time.Second)
	expectScreen(t, r, "pause")
	all[2].Go()
	playUntil(t, r, "podium", all...)
	expect(t, "games", len(r.Log.Of("party_game")), 5)
	for len(all[0].Card().Buttons) == 0 || len(onOffer(all[0])) == 0 {
		r.Wait(time.Second)
	}
	for seat, p := range all {
		expect(t, "told that they won", p.Card().Won, slices.Contains(r.Log.Last("party_end").Winners, seat+1))
	}
	all[3].Go()
	expect(t, "games after the rematch", len(r.Log.Of("party_game")), 6)
}

func TestFourPhonesTakeTurnsAtADuelAndAllGetTheirSeatsBack(t *testing.T) {
	r := invitePhones()
	ann, bo, cy, di := r.Join("Ann"), r.Join("Bo"), r.Join("Cy"), r.Join("Di")
	ann.Press("games")
	di.Press("duel")
	expect(t, "cards", []string{bo.Card().Name, cy.Card().Name, di.Card().Name}, []string{"lobby", "full", "full"})
	cy.Press("start")
	expectScreen(t, r, "setup")
	bo.Go()
	playUntil(t, r, "results", ann, bo)
	r.Wait(time.Second)
	ann.Press("setup")
	ann.Press("games")
	ann.Press("rush")
	expect(t, "ready", whoIsReady(di), []string{"Ann", "Bo", "Cy", "Di"})
}

func TestPhonesPlayAnExpeditionWithNobodyAtTheComputer(t *testing.T) {
	r := invitePhones()
	ann, bo := r.Join("Ann"), r.Join("Bo")
	ann.Press("games")
	bo.Press("expedition")
	ann.Go()
	pickers := map[*playtest.Phone]bool{}
	for range 2 {
		playUntil(t, r, "perks", ann, bo)
		r.Until("perk_offer")
		r.Wait(time.Second)
		picker, other := ann, bo
		if len(onOffer(ann)) == 0 {
			picker, other = bo, ann
		}
		expect(t, "what each may pick", []int{len(onOffer(picker)), len(onOffer(other))}, []int{3, 0})
		picker.Press(onOffer(picker)[2])
		r.UntilScreen("match")
		expect(t, "the perk", r.Log.Last("perk").Name, r.Log.Last("perk_offer").Names[2])
		pickers[picker] = true
	}
	expect(t, "phones that picked", len(pickers), 2)
	for _, card := range []string{"camp", "summary"} { // each costs a heart
		r.FinishGame()
		r.Wait(2 * time.Second)
		expect(t, "the card", bo.Card().Name, card)
		bo.Go()
	}
	expect(t, "boards passed, and the next run's board", []int{r.Log.Last("expedition_end").Boards, r.Log.Last("goal").Board}, []int{2, 1})
}

func TestPhonesPlayLittleHuntersWithNobodyAtTheComputer(t *testing.T) {
	r := invitePhones()
	ann, bo := r.Join("Ann"), r.Join("Bo")
	ann.Press("games")
	ann.Press("little")
	r.Wait(time.Second)
	bo.Go() // which joins in
	playUntil(t, r, "results", ann, bo)
	marks := r.Log.Of("mark")
	expect(t, "finds, and who made the first two", []int{len(marks), marks[0].Seat + marks[1].Seat}, []int{game.LittleFinds, 1 + 2})
	r.Wait(time.Second)
	bo.Press("harder")
	expect(t, "tiles on each phone", []int{len(ann.State.Board.Tiles), len(bo.State.Board.Tiles)}, []int{20, 20})
}

func TestAPhoneOnItsOwnPlaysSoloOrABot(t *testing.T) {
	for control, seats := range map[view.Control]int{"solo": 1, "versus": 2} {
		r := invitePhones(playtest.Mode(game.RushMode))
		r.Join("Ann").Press(control)
		expect(t, "seats", len(r.Until("round_end").Scores), seats)
	}
}

func TestLeaveRevokesAPhoneAndAFifthGetsTheSeat(t *testing.T) {
	for name, leave := range map[string]func(*playtest.Rig, *playtest.Phone){
		"by mouse":  func(r *playtest.Rig, _ *playtest.Phone) { sendAway(r, "seat2") },
		"by itself": func(_ *playtest.Rig, bo *playtest.Phone) { bo.Press("leave") },
		"by keys": func(r *playtest.Rig, _ *playtest.Phone) {
			r.Keys(up)
			for range 3 {
				if r.Focused() != "seat2/more" {
					r.Keys(left)
				}
			}
			r.Keys(enter, down, down, down, enter)
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := invitePhones()
			ann, bo, _, _, eve := r.Join("Ann"), r.Join("Bo"), r.Join("Cy"), r.Join("Di"), r.Scan()
			expect(t, "the fifth's card", eve.Card().Name, "full")
			leave(r, bo)
			r.Wait(20 * ms)
			expect(t, "removed", bo.IsRemoved, true)
			eve.Say(view.Message{Kind: view.SetName, Name: "Eve"})
			eve.Go()
			expect(t, "ready", whoIsReady(ann), []string{"Ann", "Eve", "Cy", "Di"})
			expect(t, "log", phoneLog(r)[5:], []string{"left 2"})
		})
	}
}

func TestAPhoneBringsSomeoneFromTheRosterAndNamesakesAreNumbered(t *testing.T) {
	r := invitePhones(playtest.Named("Ann", "Bo"), func(c *app.Config) { c.Settings.Handicaps[1].Hints = true })
	bo := r.Scan()
	bo.Press(room.CallUp("Bo"))
	bo.Go()
	expect(t, "the seat that he was invited to", bo.State.Seat, 1)
	other := r.Scan()
	expect(t, "Bo is on offer", slices.ContainsFunc(other.Card().Join.Roster, func(c view.Choice) bool { return c.Label == "Bo" }), false)
	other.Say(view.Message{Kind: view.SetName, Name: "bo"})
	other.Go()
	expect(t, "ready", whoIsReady(bo), []string{"bo 2", "Bo"})
	other.Press("change")
	other.Say(view.Message{Kind: view.SetName, Name: "Cy"})
	other.Go()
	expect(t, "ready", whoIsReady(bo), []string{"Cy", "Bo"})
	r.Keys(input.KeyF5)
	r.Type("Cleo")
	r.Keys(enter)
	bo.Press("games")
	bo.Press("race")
	expect(t, "ready after a name was typed at the computer", whoIsReady(bo), []string{"Cleo", "Bo"})
	r.ClickOn("seat2/more", "seat2/assists")
	expect(t, "his hints", r.Control("seat2/hints").Value, words.On.String())
}

func TestAPhoneThatLocksInTheLobbyKeepsItsSeat(t *testing.T) {
	for name, comeBack := range map[string]func(*playtest.Rig, *playtest.Phone){
		"it wakes":                func(_ *playtest.Rig, ann *playtest.Phone) { ann.Wake() },
		"a new scan with no room": func(r *playtest.Rig, _ *playtest.Phone) { r.ClickOn("seat4/add-bot"); r.Scan() },
		"a new scan by her name":  func(r *playtest.Rig, _ *playtest.Phone) { r.Join("Ann") },
	} {
		t.Run(name, func(t *testing.T) {
			r := invitePhones()
			ann := r.Join("Ann")
			ann.Sleep()
			bo := r.Join("Bo")
			r.Keys(space)
			expect(t, "ready", len(whoIsReady(bo)), 2)
			comeBack(r, ann)
			expect(t, "the first two", whoIsReady(bo)[:2], []string{"Ann", "Bo"})
		})
	}
}

func TestTurningPhonesOffFreesTheirSeats(t *testing.T) {
	r := invitePhones()
	r.Join("Ann")
	r.ClickOn("seat4/phones")
	r.ClickOn("off")
	expectScreen(t, r, "setup")
	expect(t, "still listening", r.Network.IsOpen, false)
	expect(t, "log", phoneLog(r), []string{"joined 0", "left 1"})
	expect(t, "the first card", r.Control("seat1/join").Label, words.JoinIn.String())
	expect(t, "the last card", r.Control("seat4/phones").Label, words.UsePhones.String())
}

func TestPhonesAreOnOfferWhenEveryCardIsAnInvitation(t *testing.T) {
	r := playtest.Title(seats("mouse", "arrows", "wasd", "pad1"))
	r.Keys(enter)
	r.ClickOn("phones")
	expect(t, "the last card", r.Control("seat4/phones").Label, words.PhonesOptions.String())
	expect(t, "seat", r.Join("Ann").State.Seat, 0)
}

func TestTheLobbySaysWhatKeepsPhonesOut(t *testing.T) {
	for cause, want := range map[error]words.Trouble{
		phones.ErrNoNetwork: words.PhonesNoNetwork, phones.ErrPortInUse: words.PhonesPortInUse,
		phones.ErrNotAllowed: words.PhonesBlocked, errors.New("anything else"): words.PhonesBlocked,
	} {
		r := playtest.Title(reduced)
		r.Network.Trouble = cause
		r.Keys(enter)
		r.ClickOn("seat4/phones")
		expectToRead(t, r, want.What, want.Remedy)
		r.Network.Trouble = nil
		r.ClickOn("retry")
		r.Join("Ann")
		expectScreen(t, r, "setup")
	}

	r := invitePhones(reduced)
	r.Wait(19 * time.Second)
	expectToRead(t, r, words.PhonesFirewall)
	r.Wait(time.Second)
	expectToRead(t, r, words.PhonesUnheard.What, words.PhonesUnheard.Remedy)
	r.ClickOn("seat4/address")
	expect(t, "url", r.Log.Last("phones").URL, "http://172.17.0.1:7199/k7mwq2xd")
	expectToRead(t, r, "172.17.0.1:7199/k7mwq2xd")
}

// expectToRead looks for each text's glyphs, in order, among those that are drawn.
func expectToRead(t *testing.T, r *playtest.Rig, texts ...words.Text) {
	t.Helper()
	drawn := glyphsOf(r.App.Draw())
	for _, text := range texts {
		list := draw.NewList()
		list.Text(draw.Vec{}, string(text), draw.Style{Size: 20, Color: draw.Hex(0)})
		if !strings.Contains(drawn, glyphsOf(list)) {
			t.Fatalf("the %s screen does not say %q", r.Log.Screen(), text)
		}
	}
}

func glyphsOf(list *draw.List) string {
	var places strings.Builder
	for _, q := range list.Quads {
		if isGlyph(q) {
			fmt.Fprint(&places, q.Detail)
		}
	}
	return places.String()
}

// Phones come, go and send anything, on whichever screens that leads to.
func TestWhateverPhonesSendTheyActOnlyForTheirOwnSeats(t *testing.T) {
	kinds := rapid.SampledFrom([]view.Kind{view.Tap, view.Aim, view.Mark, view.Press, view.SetName, view.SetFace, "", "quit"})
	controls := rapid.SampledFrom([]view.Control{"", "settings", "quit", "records", "lab", "options", "off", "leave", "seat1/leave", "mute", "watch", view.Pause})
	rapid.Check(t, func(t *rapid.T) {
		r := invitePhones(playtest.Mode(rapid.SampledFrom(game.Modes()).Draw(t, "mode")))
		r.ClickOnNothing()
		all, botsPlay := []*playtest.Phone{r.Join("Ann")}, false
		for range 50 {
			p, logged := rapid.SampledFrom(all).Draw(t, "phone"), len(r.Log)
			seat := int(p.State.Seat) + 1
			switch move := rapid.IntRange(0, 9).Draw(t, "move"); {
			case move == 0 && len(all) < 6:
				all = append(all, r.Scan())
			case move == 1:
				p.Sleep()
			case move == 2:
				p.Wake()
			case move == 3:
				r.Frame(r.Now+400*ms, nil)
			case move < 7 && len(onOffer(p)) > 0:
				control := rapid.SampledFrom(onOffer(p)).Draw(t, "offered")
				botsPlay = botsPlay || control == "bot" || control == "versus" || control == "start" && len(whoIsReady(p)) == 0
				p.Press(control)
			case move < 7 && p.State.Board != nil:
				for range 6 {
					r.Frame(r.Now+400*ms, nil)
				}
				logged = len(r.Log)
				playOn(r, p)
			default:
				p.Say(view.Message{
					Kind: kinds.Draw(t, "kind"), Control: controls.Draw(t, "control"), Name: rapid.String().Draw(t, "name"), Face: rapid.Int().Draw(t, "face"),
					Cell: game.Cell(rapid.IntRange(-200, 200).Draw(t, "cell")), Number: game.Number(rapid.IntRange(-1, 100).Draw(t, "number")),
				})
			}
			for _, line := range r.Log[logged:].Of("mark", "miss", "found") {
				if line.Seat != seat && !botsPlay {
					t.Fatalf("the phone in seat %d caused %+v", seat, line)
				}
			}
			if screen := r.Log.Screen(); r.App.Done() || !slices.Contains([]string{"title", "setup", "match", "pause", "results", "standings"}, screen) {
				t.Fatalf("phones quit, or reached the %s screen", screen)
			}
		}
	})
}
