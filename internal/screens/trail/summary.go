package trail

import (
	"strings"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

const (
	firstFeat, featGap = 1000 * time.Millisecond, 500 * time.Millisecond
	volleys, volleyGap = 7, 720 * time.Millisecond
	revelryTime        = 8 * time.Second
)

var (
	totalCard    = draw.Rect{X: 100, Y: 250, W: 420, H: 356}
	summaryPerks = draw.Rect{X: 540, Y: 250, W: 640, H: 356}
	buttonRow    = draw.Rect{X: 100, Y: 630, W: 1080, H: 62}
)

// summary ends a run.
type summary struct {
	scenery
	best   records.TrailBest // with this run in it
	feats  []words.Text
	shown  int // of the feats
	won    juice.Trigger
	thrown int // volleys of confetti
	copied bool
}

// NewSummary takes the records with the run already in them.
func NewSummary(kit screens.Kit, trek *Trek, book records.Book) screens.Screen {
	s := &summary{scenery: newScenery(kit, trek, "again"), best: book.BestOn(trek.Trail.String()), thrown: volleys}
	s.Layout, s.feeling = s.layout, s.feel
	if s.best.Total.Run == trek.ID {
		s.feats = append(s.feats, words.TrailBestTotal)
	}
	switch {
	case s.best.Passed.Run != trek.ID:
	case trek.IsFinished() && trek.Trail == expedition.Hike:
		s.feats = append(s.feats, words.TrailSummitOpens)
	default:
		s.feats = append(s.feats, words.TrailFurthest)
	}
	s.Feedback.StartCount()
	if trek.IsFinished() {
		s.won, s.stamp, s.thrown = s.fire(), s.fire(), 0
		s.Effects.Sound(audio.Podium)
	} else {
		s.Effects.Sound(audio.Lost)
	}
	return s
}

func (s *summary) Traits() screens.Traits {
	return screens.Traits{Name: "summary", Live: s.shown < len(s.feats) || s.thrown < volleys && s.isStaged()}
}

func (s *summary) Advance(until time.Duration) screens.Reply {
	for ; s.shown < len(s.feats) && s.opened+firstFeat+featGap*time.Duration(s.shown) < until; s.shown++ {
		s.Feedback.Burst(s.featRect(s.shown).Center(), 0)
		if s.shown == 0 && !s.trek.IsFinished() { // or the anthem is playing
			s.Feedback.Record(s.featRect(0))
		} else {
			s.Feedback.Bend(s.featRect(s.shown))
			s.Effects.SoundFrom(game.Nobody, audio.Medal, game.Streak(s.shown+1))
		}
	}
	if s.thrown < volleys && s.won.Age() >= volleyGap*time.Duration(s.thrown) {
		everyone := [...]game.Seat{0, 1, 2, 3}
		s.Effects.Volley(s.thrown, effects.MenuClock, everyone[:s.trek.Seats()]...)
		s.thrown++
	}
	return screens.Reply{}
}

func (s *summary) again() screens.Reply { return screens.Play(seating.Plan{Players: s.trek.Players}) }

func (s *summary) Handle(action input.Action) screens.Reply {
	switch {
	case action.Verb == input.Press && s.ignoresPress(action.At):
		return screens.Reply{}
	case s.Devices.GoesBack(action):
		return screens.Go(screens.Title)
	case action.Verb == input.Start && action.At >= s.DeafUntil:
		return s.again()
	case s.Devices.PressesLetter(action, devices.CopyLetter):
		s.Feedback.Tap(copyButton)
		s.copy()
		return screens.Reply{Answered: true}
	}
	reply := s.Menu.Handle(action)
	s.stir.Touch(s.Now(), s.Focus.Rect().Center())
	return reply
}

// copy has a square for each board: passed, a boss beaten, the one that ended the run, or never reached.
func (s *summary) copy() {
	var strip strings.Builder
	for board := range expedition.Boards {
		switch reached := s.trek.Board(); {
		case board > reached:
			strip.WriteString("⬜")
		case board == reached:
			strip.WriteString("💔")
		case board.IsBoss():
			strip.WriteString("🟪")
		default:
			strip.WriteString("🟧")
		}
	}
	s.Clipboard.SetClipboard(words.TrailShared(Name(s.trek.Trail), strip.String(), int(s.trek.Board()), int(expedition.Boards), s.trek.Total()))
	s.copied = true
	s.Feedback.Burst(copyButton.Center(), 0)
	s.Narrator.Say(words.ResultCopied.String())
}

func (s *summary) feel(_ game.Seat, face figures.Face) figures.Face {
	switch {
	case s.trek.IsFinished():
		face.Cheer = 1
	case len(s.feats) > 0:
		face.Grin = 0.7
	default:
		face.Sulk = 0.55
	}
	return face
}

func (s *summary) heading() string {
	if s.trek.IsFinished() {
		return words.TrailFinished.String()
	}
	return words.TrailEnded.String()
}

func (s *summary) passed() string {
	return words.TrailPassed(int(s.trek.Board()), int(expedition.Boards))
}

func (s *summary) featRect(index int) draw.Rect {
	return draw.Centered(totalCard.At(0.5, 0), 340, 42).Move(0, 262+54*float32(index))
}

var copyButton = draw.Rect{X: 720, Y: buttonRow.Y, W: 256, H: buttonRow.H}

func (s *summary) layout(input.Action) {
	p, trek := s.UI, s.trek
	if trek.IsFinished() { // they slow to a stop, so that a summary that is left alone draws no new frames
		done := juice.Progress(s.won.Age(), revelryTime)
		turned := time.Duration(float32(revelryTime) * (done - done*done*done/3) * s.Effects.Liveliness())
		figures.Rays(p.List, headingLine.Center(), 0, s.Effects.Heat.RaysSince(s.won), p.Looks[0], p.Looks[trek.Seats()-1], turned)
		p.Box(draw.Rect{X: 76, Y: 8, W: 1128, H: 172}, 24, p.Ink)
	}
	s.drawLand(p.Looks[0])
	drawPanel(&p.Painter, totalCard)
	drawPanel(&p.Painter, summaryPerks)
	p.AddParticles(s.Effects.Particles())
	s.drawMap(true)
	p.Outlined = true
	p.Label(headingLine.Move(0, 16), s.heading(), 54, p.Tile, draw.AlignCenter)
	p.Outlined = false
	s.drawTotal()
	drawPerkList(&p.Painter, summaryPerks, trek.Perks)

	s.Link("setup", draw.Rect{X: buttonRow.X, Y: buttonRow.Y, W: 236, H: buttonRow.H}, words.ChangeSetup.String(), screens.Setup)
	if p.Button("again", draw.Rect{X: 348, Y: buttonRow.Y, W: 360, H: buttonRow.H}, words.TrailAgain.String()) {
		s.Next = s.again()
	}
	label := words.CopyResult
	if s.copied {
		label = words.ResultCopied
	}
	if p.KeyedButton("copy", copyButton, s.Devices.LetterHint(devices.CopyLetter), label.String()) {
		s.copy()
	}
	s.Link("title", draw.Rect{X: 988, Y: buttonRow.Y, W: 192, H: buttonRow.H}, words.TitleScreen.String(), screens.Title)
}

func (s *summary) drawTotal() {
	p, trek := s.UI, s.trek
	line := func(y, height float32) draw.Rect { return ui.Strip(totalCard, totalCard.Y+y, height) }
	p.Label(line(34, 34), Name(trek.Trail), 28, p.Tile, draw.AlignCenter)
	p.Tell(line(106, 90), words.TrailTotalIs(trek.Total()), 0)
	script := p.Unspoken()
	p.Counter(line(106, 90), words.Count(int(s.Feedback.CountUp()*float32(trek.Total())+0.5)), 96, p.Accent().Bright)
	p.Respeak(script)
	p.Label(line(176, 28), s.passed(), 22, p.Tile, draw.AlignCenter)
	if latest := trek.Latest; latest.Ending == FellShort {
		p.Label(line(208, 24), words.TrailScored(latest.Score, latest.Goal), 17, p.Quiet, draw.AlignCenter)
	} else if latest.Ending == LeftAtCost {
		p.Caption(line(210, 40), words.TrailLeftCost.String(), 18, p.Quiet)
	}
	for i, feat := range s.feats {
		if r := s.featRect(i); i < s.shown || !s.isStaged() {
			p.Pose = s.Feedback.TapPose(r)
			p.Tell(r, feat.String(), 0)
			figures.Stamp(p.List, r, feat.String(), figures.Golden)
			p.Pose = draw.Pose{}
		}
	}
	next := len(s.feats)
	if s.best.Total.Value > 0 && s.best.Total.Run != trek.ID {
		p.Label(s.featRect(next), words.TrailBest(s.best.Total.Value), 21, p.Quiet, draw.AlignCenter)
		next++
	}
	if s.best.Passed.Value > int(trek.Board()) {
		p.Label(s.featRect(next), Furthest(s.best), 21, p.Quiet, draw.AlignCenter)
	}
}

// Furthest is the record for how far a trail has been taken.
func Furthest(best records.TrailBest) string {
	if best.Passed.Value >= int(expedition.Boards) {
		return words.TrailAllTheWay.String()
	}
	return words.TrailReached(best.Passed.Value + 1)
}
