package lobby

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/pads"
	"numberhunt/internal/phones"
	"numberhunt/internal/phones/room"
	"numberhunt/internal/prefs"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/feedback"
	"numberhunt/internal/seating"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

type silence struct{ effects.Speaker }

func (silence) PlayVoiced(audio.Sound, audio.Voicing) {}

func open(settings setting.Settings, kept *roster.Kept) *lobby {
	context := &ui.Context{Painter: ui.Painter{List: draw.NewList(), Theme: ui.NewTheme(false, false)}}
	kit := screens.Kit{UI: context, Effects: effects.New(silence{}, 1), Devices: devices.New(&context.Painter, func() *pads.Hub { return pads.NewHub(pads.Config{}) }), Now: func() time.Duration { return 0 }}
	kit.Phones = room.New(func() (room.Server, error) { return nil, phones.ErrNoNetwork }, kit.Now, nil)
	kit.Feedback = feedback.New(kit.Effects)
	context.Feel = kit.Feedback
	kit.Devices.Rebind(settings.Bindings, input.Switch{}, 0.5)
	p := prefs.New(settings)
	p.Announce = func(string) {}
	return New(kit, p, Memory{Roster: kept}).(*lobby)
}

func anySettings(t *rapid.T) setting.Settings {
	s := setting.Defaults()
	s.Mode, s.Sides = rapid.SampledFrom(game.Modes()).Draw(t, "mode"), game.Sides(rapid.IntRange(0, 2).Draw(t, "sides"))
	s.Lineup, s.Names = seating.Lineup{}, [...]seating.Name{"Ann", "", "Cy", ""}
	copy(s.Lineup[:], rapid.SliceOfNDistinct(rapid.SampledFrom(seating.Choices(0)), 1, game.MaxSeats, rapid.ID).Draw(t, "seats"))
	return s
}

// The mouse is left out, as it may work any card, and so is the card that the keyboard types on.
// A namesake may lose their number.
func TestWhateverIsPressedNobodyWhoIsReadyIsDisturbedAndNoSeatPlaysUnheld(t *testing.T) {
	hands := rapid.SampledFrom([]input.Device{input.Arrows, input.WASD, input.Key1, input.Pad1, input.Pad2, input.Pad3})
	verbs := rapid.SampledFrom([]input.Verb{input.Up, input.Up, input.Left, input.Right, input.Down, input.Press, input.Press, input.Next})
	rapid.Check(t, func(t *rapid.T) {
		settings := anySettings(t)
		kept := roster.Keep("", &settings, records.Book{}, nil)
		l, used := open(settings, kept), map[input.Device]bool{}
		for range 120 {
			action := input.Action{Device: hands.Draw(t, "device"), Verb: verbs.Draw(t, "verb"), Control: input.KeyEnter}
			used[action.Device] = used[action.Device] || action.Verb != input.Next
			before, typedOn, wasOpen := l.seats, l.typing.seat, l.openCard() != game.Nobody
			reply, taken := l.Capture(action)
			if !taken {
				reply = l.Handle(action)
			}
			for seat, was := range before {
				if was.pressed && was.wanted == "" && was.Device != action.Device && game.Seat(seat) != typedOn && reply.To == screens.Stay && l.seats[seat] != was {
					t.Fatalf("%v changed seat %d from %+v to %+v", action.Device, seat+1, was, l.seats[seat])
				}
			}
			if reply.To != screens.Stay && reply.To != screens.Title && wasOpen {
				t.Fatalf("%v left the lobby while a card was open", action.Device)
			}
			if reply.To == screens.Match {
				checkMatch(t, l, reply, used)
			}
			if reply.To == screens.Match || reply.To == screens.Title {
				l, used = open(l.prefs.Settings, kept), map[input.Device]bool{}
			}
		}
	})
}

func checkMatch(t *rapid.T, l *lobby, reply screens.Reply, used map[input.Device]bool) {
	players, config := reply.Plan.Players.Playing(), l.prefs.Match(reply.Plan).Settled()
	seats := players.Lineup()
	problem := seating.Check(config.Mode, config.Sides, seats)
	if problem.Cause != seating.Fine || config.Seats != int(seats.Seats()) {
		t.Fatalf("%v started with %+v", seats, problem)
	}
	seen := map[seating.ID]bool{}
	for seat, p := range players[:config.Seats] {
		if !p.IsBot && !used[p.Device] || seen[p.Name.ID()] {
			t.Fatalf("seat %d of %v, %s, is not held or has a namesake", seat+1, seats, p.Name)
		}
		seen[p.Name.ID()] = true
		if sat := l.seatOf(p.Device); sat != game.Nobody && l.seats[sat].Player != p {
			t.Fatalf("%#v plays as %#v", l.seats[sat].Player, p)
		}
	}
}

func TestAOneButtonPlayerIsOfferedEverythingThatIsTheirs(t *testing.T) {
	settings := setting.Defaults()
	l := open(settings, roster.Keep("", &settings, records.Book{}, nil))
	l.Handle(input.Action{Device: input.Key1, Verb: input.Press, OneButton: true})
	offered := map[ui.ID]bool{}
	for range l.UI.Controls() {
		l.Handle(input.Action{Device: input.Key1, Verb: input.Next})
		offered[l.handOf(input.Key1).focus.ID] = true
	}
	for _, c := range l.UI.Controls() {
		isTheirs := c.Card == "" || c.Card == "seat1" && c.Name != "join" || c.Name == "add-bot"
		if isTheirs && !offered[c.ID] {
			t.Errorf("%v is never offered", c.ID)
		}
	}
}
