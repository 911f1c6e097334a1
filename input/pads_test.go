package input

import (
	"testing"
	"time"
)

func plugAs(j Joystick, id PadID) Event { return Event{Kind: PadAdded, Joystick: j, Pad: id} }

func at(millis time.Duration, event Event) Event {
	event.At = millis * ms
	return event
}

func up(c Control) Event { return Event{Kind: ControlUp, Control: c} }

func TestAPadThatIsPressedTakesTheNumberOfAnEmptyPort(t *testing.T) {
	m := NewMapper()
	feed(m, plug(0), plug(1), plug(2), plug(3), plug(4), plug(5), plug(6), plug(7))
	m.SetSeated(Pad2)
	expect(t, feed(m, Event{Kind: StickMoved, Joystick: 6, X: 0.1}, button(4, PadA)), "pad2 plug 0, pad2 press 0")
	expect(t, feed(m, button(0, PadA), Event{Kind: StickMoved, Joystick: 5, X: 1}), "pad1 press 0, pad3 plug 0, pad3 right 0")
	expect(t, feed(m, button(1, PadA)), "pad4 plug 0, pad4 press 0")
	// All four have been used now, so the next takes the place of one that has no seat.
	expect(t, feed(m, button(7, PadA), button(4, PadA)), "pad1 unplug 0, pad1 plug 0, pad1 press 0, pad2 press 0")
}

func TestAnEmptyPortDoesNotTakeALostSeat(t *testing.T) {
	m := NewMapper()
	feed(m, plug(0), plug(1), plug(2), plug(3), plug(4), button(0, PadA))
	m.SetSeated(Pad1)
	expect(t, feed(m, unplug(0)), "pad1 unplug 0")
	expect(t, feed(m, plug(5)), "pad1 plug 0")
}

func TestPadsComeBackToTheirOwnSeatsInAnyOrder(t *testing.T) {
	for name, c := range map[string]struct{ first, second, secondAgain PadID }{
		"two models":           {PadID{Model: "x"}, PadID{Model: "y"}, PadID{Model: "y"}},
		"two serials":          {PadID{"1", "x", "radio"}, PadID{"2", "x", "radio"}, PadID{"2", "x", "radio"}},
		"two ports":            {PadID{"", "x", "left"}, PadID{"", "x", "right"}, PadID{"", "x", "right"}},
		"clones of one serial": {PadID{"0", "x", "left"}, PadID{"0", "x", "right"}, PadID{"0", "x", "right"}},
		"in the other's port":  {PadID{"", "x", "left"}, PadID{"", "y", "right"}, PadID{"", "y", "left"}},
		"now on a cable":       {PadID{"1", "x", "radio"}, PadID{"2", "x", "radio"}, PadID{"2", "wired x", "left"}},
	} {
		t.Run(name, func(t *testing.T) {
			m := NewMapper()
			m.SetSeated(Pad1, Pad2)
			feed(m, plugAs(0, c.first), plugAs(1, c.second), unplug(0), unplug(1))
			expect(t, feed(m, plugAs(0, c.secondAgain), plugAs(1, c.first), button(0, PadA)), "pad2 plug 0, pad1 plug 0, pad2 press 0")
		})
	}
}

func TestAStandInKeepsALostSeatOnlyOnceItHasBeenUsed(t *testing.T) {
	own, standIn := PadID{Model: "own"}, PadID{Model: "stand-in"}
	m := NewMapper()
	m.SetSeated(Pad1)
	feed(m, plugAs(0, own), unplug(0))
	expect(t, feed(m, plugAs(0, standIn), plugAs(1, own), button(1, PadA)), "pad1 plug 0, pad1 plug 0, pad2 plug 0, pad1 press 0")
	feed(m, unplug(0), unplug(1))
	expect(t, feed(m, plugAs(0, PadID{Model: "third"}), button(0, PadA), plugAs(1, own)), "pad1 plug 0, pad1 press 0, pad2 plug 0")
}

func TestAHeldDirectionGoesOnAfterAnotherIsTapped(t *testing.T) {
	for device, events := range map[string][]Event{
		"arrows": {down(KeyRight), at(250, down(KeyDown)), at(320, up(KeyDown))},
		"pad1":   {stick(1, 0), at(250, down(PadDown)), at(320, up(PadDown))},
	} {
		m := NewMapper()
		feed(m, plug(0))
		expect(t, m.Map(400*ms, events), device+" right 0, "+device+" right 230, "+device+" down 250, "+device+" right 395")
	}
}

func TestRollingOverTwoDirectionsAddsNoStep(t *testing.T) {
	quick := []Event{down('D'), at(20, down('S')), at(40, up('S')), at(200, up('D'))}
	expect(t, NewMapper().Map(time.Second, quick), "wasd right 0, wasd down 20")
	together := []Event{down('D'), at(200, down('S')), at(400, up('S')), at(440, up('D'))}
	expect(t, NewMapper().Map(time.Second, together), "wasd right 0, wasd down 200")
}

func TestAStickThatIsLetGoDoesNotStepBackButAThumbDoes(t *testing.T) {
	for name, c := range map[string]struct {
		path [][3]float32 // after a push to the right: milliseconds, x and y
		want string
	}{
		"a swing":            {[][3]float32{{100, 0, 0}, {108, -0.8, 0}, {124, 0, 0}}, ""},
		"between two polls":  {[][3]float32{{100, -0.7, 0}, {130, 0, 0}}, ""},
		"several swings":     {[][3]float32{{100, -0.8, 0}, {120, 0.65, 0}, {140, -0.55, 0}, {160, 0, 0}}, ""},
		"a slanted swing":    {[][3]float32{{50, 0.72, 0.7}, {100, -0.5, -0.6}, {116, 0, 0}}, ""},
		"a full reversal":    {[][3]float32{{100, -0.6, 0}, {108, -1, 0}, {130, 0, 0}}, ", pad1 left 108"},
		"a gentle reversal":  {[][3]float32{{100, -0.6, 0}, {120, -0.7, 0}, {150, -0.6, 0}, {380, 0, 0}}, ", pad1 left 140, pad1 left 370"},
		"a later, brief one": {[][3]float32{{100, 0, 0}, {150, -0.6, 0}, {160, 0, 0}}, ", pad1 left 150"},
		"round the rim":      {[][3]float32{{100, 0.4, 0.8}, {110, 0, 0}}, ", pad1 down 100"},
	} {
		t.Run(name, func(t *testing.T) {
			m, events := NewMapper(), []Event{stick(0.6, 0), at(8, stick(1, 0))}
			feed(m, plug(0))
			for _, point := range c.path {
				events = append(events, at(time.Duration(point[0]), stick(point[1], point[2])))
			}
			expect(t, m.Map(time.Second, events), "pad1 right 0"+c.want)
		})
	}
}
