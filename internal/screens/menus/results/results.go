// Package results is the screen after a match.
package results

import (
	"time"

	"numberhunt/game"
	"numberhunt/game/replay"
	"numberhunt/input"
	"numberhunt/internal/challenge"
	"numberhunt/internal/effects"
	"numberhunt/internal/play"
	"numberhunt/internal/save/records"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/devices"
	"numberhunt/render/draw"
)

const deafness = 700 * time.Millisecond

// Outcome is what a finished match left behind.
type Outcome struct {
	Course records.Course
	Replay *replay.Replay
	Broken records.Broken
	// IsChallenge is a run against a friend's code, which sets no record.
	IsChallenge bool
	// Tonight and Ever include this match, and Before does not.
	Tonight, Ever, Before records.Book
}

type results struct {
	screens.Menu
	view    *hud.View
	match   *play.Match
	outcome Outcome
	summary

	feats      []feats // by seat
	medals     [game.MaxSeats]medal
	pinned     game.Seat // how many medals show
	nextMedal  time.Duration
	celebrated bool // a new record, once the figures have counted up

	// The rest is for a solo Rush, Race or Sprint.
	isGraded  bool
	grade     grade
	challenge challenge.Challenge
	heat      [play.Checkpoints]game.Tier
	copied    bool
}

var (
	rematchButton = draw.Rect{X: 316, Y: 606, W: 648, H: 78}
	recordBadge   = draw.Rect{X: 420, Y: 176 - 19, W: 440, H: 38}
)

const cardRadius = 24

// New returns the results of the match that a view showed, which finished at a time.
func New(view *hud.View, outcome Outcome, at time.Duration) screens.Screen {
	r := &results{Menu: screens.Menu{Kit: view.Kit, Focus: ui.FocusOn("rematch"), DeafUntil: at + deafness}, view: view, match: view.Match, outcome: outcome}
	if r.challenge, r.isGraded = challenge.Of(r.match, outcome.Course.Day != ""); r.isGraded {
		r.heat = r.match.Heat()
	}
	r.Layout, r.summary = r.layout, r.summarise()
	r.awardMedals()
	r.Effects.Clear()
	if !r.fellShort() {
		r.confetti()
	}
	r.Feedback.StartCount()
	return r
}

// confetti goes up on both sides of the headline, and not across it.
func (r *results) confetti() {
	wing := draw.Rect{X: -20, W: 330, H: 340}
	r.Effects.Confetti(r.match.Winner(), wing, wing.Move(draw.Width-290, 0))
}

func (*results) Traits() screens.Traits { return screens.Traits{Name: "results"} }

// Stage keeps the sound where it was in the match.
func (r *results) Stage(stage *effects.Stage) { stage.Solo = r.match.IsSolo() }

func (r *results) Advance(until time.Duration) screens.Reply {
	if r.isGraded && !r.awardStars(until) {
		return screens.Reply{}
	}
	r.pinMedals(until)
	if !r.celebrated && r.record != "" && r.Feedback.CountUp() == 1 {
		r.celebrated = true
		r.Feedback.Record(r.recordRect())
		r.confetti()
	}
	return screens.Reply{}
}

func (r *results) Handle(action input.Action) screens.Reply {
	switch {
	case action.At < r.DeafUntil:
		return screens.Reply{}
	case action.Verb == input.Back:
		return screens.Go(screens.Title)
	case action.Verb == input.Start:
		return screens.Play(r.match.Plan())
	}
	return r.Menu.Handle(action)
}

func (r *results) chartRect() draw.Rect {
	chart := draw.Rect{X: 316, Y: 176, W: 648, H: 346}
	switch seats := r.match.Rules.Seats(); {
	case r.isGraded:
		return soloChart
	case seats == 1:
		chart.W = 888
	case seats > 2:
		chart.X, chart.W = 412, 456+196*float32(game.MaxSeats-seats)
	}
	return chart
}

func (r *results) recordRect() draw.Rect {
	return recordBadge.Move(r.chartRect().Center().X-draw.Width/2, 0)
}

func (r *results) layout(action input.Action) {
	p, m, shown := r.UI, r.match, r.Feedback.CountUp()
	chart := r.chartRect()
	p.AddParticles(r.Effects.Particles()) // behind the cards, where no figure is
	p.Card(chart, cardRadius, p.Panel)
	for seat := range m.Rules.Seats() {
		p.Card(r.statCard(seat), cardRadius, p.Panel)
	}

	window := draw.Rect{X: 300, W: draw.Width - 600}
	if m.Rules.Seats() > 2 {
		window = draw.Rect{X: 384, W: draw.Width - 768}
	}
	p.Label(ui.Strip(window, 70, 70), r.headline, 68, p.Seats[m.Winner()].Bright, draw.AlignCenter)
	if r.isGraded {
		r.drawGrade()
	}
	if !r.isGraded && m.Goals() != (play.Goals{}) {
		p.Tell(ui.Strip(window, 136, 0), words.StarsWon(int(m.Stars())), 0)
		hud.DrawStars(&p.Painter, ui.Strip(window, 136, 0).Center(), 24, play.Stars(shown*float32(m.Stars())))
	} else {
		p.Label(ui.Strip(window, 128, 30), r.margin, 24, p.Tile, draw.AlignCenter)
	}
	for seat := range m.Rules.Seats() {
		r.drawStats(seat, shown)
	}
	r.drawChart(chart, shown)
	p.Label(ui.Strip(rematchButton, 549, 26), r.closeness, 21, p.Tile, draw.AlignCenter)
	p.Label(ui.Strip(rematchButton, 580, 24), r.running, 19, p.Quiet, draw.AlignCenter)
	if r.celebrated {
		r.drawRecord(r.recordRect())
	}
	r.buttons(action)
}

// buttons keeps all but Rematch clear of the board and the sheets, where the pointer will have been left.
func (r *results) buttons(action input.Action) {
	p, m := r.UI, r.match
	left, right := draw.Rect{X: 76, Y: 540, W: 182, H: 56}, draw.Rect{X: 1022, Y: 540, W: 182, H: 56}
	if r.isGraded {
		r.offerToSend(action)
	}
	r.Link("records", left, words.Records.String(), screens.Records)
	if p.Button("replay", right, words.WatchReplay.String()) {
		r.Next = screens.Reply{To: screens.Watch, Replay: r.outcome.Replay}
	}
	left.Y, left.H, right.Y, right.H = rematchButton.Y, rematchButton.H, rematchButton.Y, rematchButton.H
	r.Link("setup", left, words.ChangeSetup.String(), screens.Setup)
	var rematch bool
	if r.isGraded {
		rematch = r.keyedButton(action, "rematch", rematchButton, words.Again(false), devices.AgainLetter)
	} else {
		rematch = p.Button("rematch", rematchButton, words.Again(m.HasRivals()))
	}
	r.Link("title", right, words.TitleScreen.String(), screens.Title)
	// One press is a rematch for a mouse player too, without aiming.
	if rematch || p.Unused() && action.Verb == input.Press && m.Players.SeatOf(action.Device) != game.Nobody {
		r.Next = screens.Play(m.Plan())
	}
}

func (r *results) drawRecord(badge draw.Rect) {
	p := r.UI
	p.Pose = r.Feedback.TapPose(badge)
	p.Box(badge, 19, p.Tile)
	p.Label(badge.Grow(-12), r.record, 19, p.Ink, draw.AlignCenter)
	p.Pose = draw.Pose{}
}
