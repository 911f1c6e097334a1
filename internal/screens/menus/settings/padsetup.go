package settings

import (
	"slices"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/pads"
	"numberhunt/internal/screens"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// padSetup is the page that asks for a pad's six controls, and then lets them be tried.
type padSetup struct {
	screens.Menu
	setup *pads.Setup
	ended func() // called once, when the setup has an outcome

	step     pads.Step // the setup's, as last answered with a sound
	refusals int
	learned  bool
	lit      pads.Step // the one being asked for, and afterwards the last one tried
}

var (
	promptRect = draw.Rect{X: screens.MenuLeft, Y: 462, W: screens.MenuWidth, H: 60}
	cancelRect = draw.Rect{X: screens.MenuLeft, Y: screens.FooterTop, W: 164, H: 40}
	doneRect   = draw.Centered(draw.Vec{X: draw.Width / 2, Y: 618}, 280, 56)
)

func newPadSetup(kit screens.Kit, setup *pads.Setup, ended func()) *padSetup {
	s := &padSetup{Menu: screens.Menu{Kit: kit, Dismissible: true}, setup: setup, ended: ended}
	s.Layout = s.layout
	return s
}

// Traits keeps the frames coming, because the pad's presses are not events yet.
func (s *padSetup) Traits() screens.Traits {
	return screens.Traits{Name: "pad_setup", Live: !s.learned}
}

func (s *padSetup) Advance(time.Duration) screens.Reply {
	if s.setup.Step != s.step {
		s.pop(s.step)
		s.lit = s.setup.Step
	} else if s.setup.Refusals != s.refusals {
		s.Feedback.IdlePress(game.Nobody, padKeys[s.setup.Taken].Grow(4))
	}
	s.step, s.refusals = s.setup.Step, s.setup.Refusals
	switch {
	case s.setup.Outcome == pads.Asking || s.learned:
	case s.setup.Outcome == pads.Learned:
		s.learned = true
		s.ended()
	default:
		return screens.Go(screens.Back)
	}
	return screens.Reply{}
}

// pop answers each control with a higher note than the last.
func (s *padSetup) pop(step pads.Step) {
	s.Feedback.Pop(padKeys[step], learnedSeat, game.Streak(1+4*step))
}

func (s *padSetup) Close() {
	if !s.learned {
		s.setup.Cancel()
		s.ended()
	}
	s.Effects.Settle()
}

func (s *padSetup) Handle(action input.Action) screens.Reply {
	if !s.learned || !action.Verb.Moves() {
		return s.Menu.Handle(action)
	}
	s.lit = pads.Step(slices.Index(stepVerbs[:], action.Verb))
	s.pop(s.lit)
	return screens.Reply{Answered: true}
}

func (s *padSetup) layout(input.Action) {
	p := s.UI
	s.Heading(words.PadSetup.String())
	p.Label(draw.Rect{X: draw.Width / 2, Y: 46, W: screens.MenuWidth / 2, H: 56}, s.setup.Name, 22, p.Quiet, draw.AlignRight)
	s.drawPad()

	prompt, note, noteColor := words.PadReady, words.PadTryIt, p.Quiet
	switch asked := words.PadSteps[min(s.step, pads.Pause)]; {
	case s.learned:
	case s.setup.Held:
		prompt, note = words.PadLetGo, asked.Note
	case s.refusals > 0:
		prompt, note, noteColor = asked.Prompt, words.PadSteps[s.setup.Taken].Taken, p.Alert
	default:
		prompt, note = asked.Prompt, asked.Note
	}
	p.Label(promptRect, prompt.String(), 46, p.Tile, draw.AlignCenter)
	p.Label(draw.Rect{X: promptRect.X, Y: promptRect.Y + 66, W: promptRect.W, H: 32}, note.String(), 21, noteColor, draw.AlignCenter)

	if s.learned {
		s.Link("done", doneRect, words.Done.String(), screens.Back)
		return
	}
	if p.HintButton("cancel", cancelRect, input.KeyEscape, words.PadCancel.String()) {
		s.Next = screens.Go(screens.Back)
	}
	giveUp := words.PadGivesUp(int(pads.Patience / time.Second))
	p.Label(draw.Rect{X: draw.Width / 2, Y: screens.FooterTop, W: screens.MenuWidth / 2, H: 40}, giveUp, 17, p.Quiet, draw.AlignRight)
}
