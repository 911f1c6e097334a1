package pads

import (
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/input"
)

func beginOn(t reporter, d Device) (*table, *Setup, Reading) {
	b := newTable(t, Hidden{})
	b.plug(0, d)
	s := b.SetUpUnknown()
	b.wait(pollEvery)
	return b, s, d.Raw
}

func tapHat(b *table, r Reading) {
	for _, bit := range []byte{1, 4, 8, 2} {
		tap(b, &r.Hats[0], bit)
	}
}

func (b *table) expectLearned(layout string) {
	b.t.Helper()
	wanted := oddGUID + ",Odd," + layout + ",platform:Linux,"
	if len(b.learned) != 1 {
		b.t.Fatalf("%d mappings were learned; the setup is at %+v", len(b.learned), b.setup)
	}
	if got := b.learned[0].Line("linux"); got != wanted {
		b.t.Fatalf("it learned\n%s, not\n%s", got, wanted)
	}
}

const hatLayout = "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8"

// A control is one way of answering a step.
type control struct {
	switched *byte
	bits     byte
	axis     *float32
	to       float32
}

func (c control) tap(b *table) {
	if c.axis != nil {
		tap(b, c.axis, c.to)
	} else {
		tap(b, c.switched, c.bits)
	}
}

func TestAnySixControlsWorkAtOnceAndAfterARestart(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rests := rapid.SliceOfN(rapid.SampledFrom([]float32{0, 0, 0.1, -1, 1}), 2, 6).Draw(t, "axes at rest")
		d := device("Odd", oddGUID, rapid.IntRange(6, 12).Draw(t, "buttons"), rapid.IntRange(0, 2).Draw(t, "hats"), rests...)
		var controls []control
		for i, rest := range rests {
			for _, end := range []float32{-1, 1} {
				if end != rest {
					controls = append(controls, control{axis: &rests[i], to: end})
				}
			}
		}
		for i := range 4 * len(d.Raw.Hats) {
			controls = append(controls, control{switched: &d.Raw.Hats[i/4], bits: 1 << (i % 4)})
		}
		for i := range d.Raw.Buttons {
			controls = append(controls, control{switched: &d.Raw.Buttons[i], bits: 1})
		}
		chosen := rapid.Permutation(controls).Draw(t, "controls")[:StepCount]

		b, s, _ := beginOn(t, d)
		for _, c := range chosen {
			c.tap(b)
			b.wait(pullTime)
		}
		b.expect("0 added")
		if s.Outcome != Learned {
			t.Fatalf("the setup is at %+v", s)
		}
		restarted := newTable(t, Hidden{}, b.learned[0].Line("linux"))
		restarted.plug(0, d)
		for _, b := range []*table{b, restarted} {
			expectVerbs(b, chosen)
		}
	})
}

// expectVerbs checks what each control means by the time that it reaches a screen.
func expectVerbs(b *table, chosen []control) {
	mapper := input.NewMapper()
	mapper.Map(0, []input.Event{{Kind: input.PadAdded}})
	for step, wanted := range []input.Verb{input.Up, input.Down, input.Left, input.Right, input.Press, input.Start} {
		b.events = nil
		chosen[step].tap(b)
		actions := mapper.Map(0, b.events)
		if len(actions) != 1 || actions[0].Verb != wanted {
			b.t.Fatalf("the answer to step %d gives %+v", step, actions)
		}
	}
	b.expectWarnings()
}

func TestAStickIsLearnedAsAStickThoughItSlantsAndSwingsBack(t *testing.T) {
	b, _, r := beginOn(t, xboxLike("Odd", oddGUID))
	for _, push := range [][2]float32{{-0.65, 0.8}, {0, -1}, {-1, 0.62}, {1, 0}} {
		r.Axes[3], r.Axes[4] = push[0], push[1]
		b.wait(100 * time.Millisecond)
		r.Axes[3], r.Axes[4] = -0.7*push[0], -0.7*push[1]
		b.wait(2 * pollEvery)
		r.Axes[3], r.Axes[4] = 0, 0
		b.wait(100 * time.Millisecond)
	}
	tap(b, &r.Axes[5], 1)
	tap(b, &r.Buttons[9], 1)
	b.expectLearned("a:a5,start:b9,leftx:a3,lefty:a4~")
}

func TestATriggerThatReadsZeroUntilItIsTouchedIsLearnedAsATrigger(t *testing.T) {
	for _, pull := range [][]float32{{-0.9, -0.2, 0.3, 1, 1, 0, -1}, {1, -1}} {
		b, _, r := beginOn(t, device("Odd", oddGUID, 2, 1, 0))
		tapHat(b, r)
		for _, r.Axes[0] = range pull {
			b.wait(2 * pollEvery)
		}
		b.wait(100 * time.Millisecond)
		tap(b, &r.Buttons[1], 1)
		b.expectLearned("a:a0,start:b1," + hatLayout)
	}
}

func TestAControlThatIsReportedTwiceAnswersOnce(t *testing.T) {
	b, _, r := beginOn(t, xboxLike("Odd", oddGUID))
	for i, bit := range []byte{1, 4, 8, 2} {
		r.Hats[0], r.Buttons[4+i] = bit, 1
		b.wait(100 * time.Millisecond)
		r.Hats[0] = 0
		b.wait(pollEvery)
		r.Buttons[4+i] = 0
		b.wait(100 * time.Millisecond)
	}
	tap(b, &r.Buttons[0], 1)
	tap(b, &r.Buttons[1], 1)
	b.expectLearned("a:b0,start:b1," + hatLayout)
}

func TestWhatIsHeldAtTheStartOrGetsStuckIsNoAnswer(t *testing.T) {
	d := xboxLike("Odd", oddGUID)
	d.Raw.Buttons[3], d.Raw.Buttons[0], d.Raw.Axes[1] = 1, 1, -1
	b, s, r := beginOn(t, d)
	r.Buttons[0], r.Axes[1], r.Buttons[4] = 0, 0, 1
	b.wait(time.Second)
	if !s.Held {
		t.Error("it does not show that a button is down")
	}
	b.wait(stuckTime)
	tap(b, &r.Hats[0], 3) // a slant
	for _, push := range []control{{axis: &r.Axes[1], to: -1}, {axis: &r.Axes[1], to: 1}, {axis: &r.Axes[0], to: -1}, {axis: &r.Axes[0], to: 1}} {
		push.tap(b)
	}
	tap(b, &r.Buttons[0], 1)
	tap(b, &r.Buttons[1], 1)
	b.expectLearned("a:b0,start:b1,leftx:a0,lefty:a1")
}

func TestOneControlCannotAnswerTwoSteps(t *testing.T) {
	b, s, r := beginOn(t, xboxLike("Odd", oddGUID))
	tapHat(b, r)
	tap(b, &r.Hats[0], 8)
	if s.Step != Tap || s.Refusals != 1 || s.Taken != Left {
		t.Errorf("the setup is at %+v", s)
	}
}

func TestAJoystickWithOneButtonIsNotAskedForPause(t *testing.T) {
	b, _, r := beginOn(t, device("Odd", oddGUID, 1, 1))
	tapHat(b, r)
	tap(b, &r.Buttons[0], 1)
	b.expectLearned("a:b0," + hatLayout)
}

func TestTheFirstPadToAnswerIsSetUpAndItsLikesWithIt(t *testing.T) {
	b := newTable(t, Hidden{})
	other := b.plug(0, xboxLike("Other", "03000000edfe00000200000001000000"))
	b.plug(1, xboxLike("Odd", oddGUID))
	r := b.plug(2, xboxLike("Odd", oddGUID))
	b.SetUpUnknown()
	b.wait(pollEvery)
	tapHat(b, r)
	tap(b, &other.Buttons[7], 1)
	tap(b, &r.Buttons[0], 1)
	tap(b, &r.Buttons[1], 1)
	b.expectLearned("a:b0,start:b1," + hatLayout)
	b.expect("1 added", "2 added")
	if name, _ := b.Unknown(); name != "Other" {
		t.Errorf("the unknown pad is %q", name)
	}
}

func TestASetupThatEndsEarlyLeavesThePadAsItWas(t *testing.T) {
	for name, c := range map[string]struct {
		end     func(*table, *Setup)
		outcome Outcome
		heard   []string
	}{
		"cancelled":  {func(_ *table, s *Setup) { s.Cancel() }, Cancelled, []string{"0 A"}},
		"left alone": {func(b *table, _ *Setup) { b.wait(Patience) }, Cancelled, []string{"0 A"}},
		"unplugged":  {func(b *table, _ *Setup) { b.Disconnect(0) }, Unplugged, []string{"0 removed"}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t, Hidden{})
			r := b.plug(0, sony())
			s := b.SetUpAgain(0)
			b.wait(pollEvery)
			tapHat(b, r)
			tap(b, &r.Buttons[3], 1)
			b.expect("0 added")
			c.end(b, s)
			b.wait(pollEvery)
			tap(b, &r.Buttons[0], 1)
			b.expect(c.heard...)
			if s.Outcome != c.outcome || len(b.learned) != 0 {
				t.Errorf("the setup is at %+v", s)
			}
		})
	}
}

func TestAButtonPressedWhileATriggerSettlesIsTheNextAnswer(t *testing.T) {
	b, _, r := beginOn(t, xboxLike("Odd", oddGUID))
	tapHat(b, r)
	for _, r.Axes[2] = range []float32{1, -1} {
		b.wait(pollEvery)
	}
	for _, r.Buttons[3] = range []byte{1, 0} {
		b.wait(pollEvery)
	}
	b.expectLearned("a:a2,start:b3," + hatLayout)
}
