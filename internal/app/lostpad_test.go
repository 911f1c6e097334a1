package app_test

import (
	"testing"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/seating"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

func padsInPlay(options ...playtest.Option) *playtest.Rig {
	r := inLobby(options...)
	r.StartAsSeated()
	r.Wait(playtest.Countdown)
	return r
}

func unplug(r *playtest.Rig, pad input.Joystick) {
	r.Send(input.Event{Kind: input.PadRemoved, Joystick: pad})
	r.Wait(time.Second)
}

func TestEverySeatOfEveryCountCanPauseAndLoseItsPad(t *testing.T) {
	pads, names := []string{"pad1", "pad2", "pad3", "pad4"}, []seating.Name{"Ann", "Bo", "Cy", "Di"}
	for count := 1; count <= game.MaxSeats; count++ {
		for pad := range input.Joystick(count) {
			r := playtest.Title(seats(append(pads[:count:count], "none")[:min(count+1, game.MaxSeats)]...), named(names...), playtest.SkipMenus)
			plug(r, []input.Joystick{0, 1, 2, 3}[:count]...)
			for _, screen := range []string{"match", "pause", "match"} {
				r.Wait(time.Second)
				r.Buttons(pad, input.PadStart)
				expectScreen(t, r, screen)
			}
			unplug(r, pad)
			expectShown(t, r, words.HasNoPad(names[pad].Shown()))
			plug(r, 7)
			r.Buttons(7, input.PadStart)
			r.Wait(playtest.Countdown)
			r.WalkToRightCell(int(pad)+1, 7, dpad)
			r.Buttons(7, padA)
			expect(t, "who the new pad scores for", r.Log.Last("mark").Seat, int(pad)+1)
		}
	}
}

func TestALostPadTakesNobodyElsesDevice(t *testing.T) {
	r := padsInPlay(seats("wasd", "arrows", "pad1"))
	unplug(r, 0)
	r.Keys(enter, space, 'G')
	expectShown(t, r, words.OrUseMouse.String())
	r.ClickOn("use-spare", "resume")
	r.Wait(playtest.Countdown)
	r.Score(1, 0)
	expect(t, "who the mouse scores for", r.Log.Last("mark").Seat, 3)
	r.WalkToRightCell(1, 0, [4]input.Control{'W', 'A', 'S', 'D'})
	r.Keys(space)
	expect(t, "who Space scores for", r.Log.Last("mark").Seat, 1)
}

func TestThreeCarryOnWithoutTheFourthAndPickTheirTwist(t *testing.T) {
	r := padsInPlay(smallTable, seats("mouse", "arrows", "wasd", "pad1"), func(c *app.Config) { c.Settings.Rounds, c.Settings.Twist = 2, game.Tilted })
	unplug(r, 0)
	r.Keys(enter)
	r.Wait(playtest.Countdown)
	r.Take(2)
	r.WalkToRightCell(3, 0, [4]input.Control{'W', 'A', 'S', 'D'})
	r.Keys(space)
	r.Score(7, 0)
	expect(t, "who is to pick", r.Until("twist_offer").Seat, 4)
	r.Wait(time.Second)
	r.Keys(enter)
	expect(t, "rounds begun", len(r.Log.Of("twist")), 2)
}
