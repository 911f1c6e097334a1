package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/render/draw"
)

// A Follower is the play.Watcher that gives one match its effects and its music.
type Follower struct {
	fx    *Effects
	match *play.Match

	lastPoint   draw.Vec // where the latest tap scored
	secondsLeft int
}

// Follow ends the last match's effects and watches another, which must not have been dealt yet.
func (e *Effects) Follow(match *play.Match) *Follower {
	e.Clear()
	f := &Follower{fx: e, match: match}
	match.Watch(f)
	return f
}

// Dealt implements play.Watcher.
func (f *Follower) Dealt() {
	f.fx.deal()
	if _, contenders := f.match.AtMatchPoint(); contenders > 0 {
		f.fx.Moments.raiseStakes(audio.MatchPoint)
	}
}

// Staged implements play.Watcher.
func (f *Follower) Staged(stage play.Stage) {
	switch stage {
	case play.Counting, play.Choosing:
		f.fx.Heat.restartFlames()
		f.fx.Banner.countDown()
	case play.Playing:
		f.fx.Banner.open()
	case play.Revealing:
		f.fx.Board.reveal(f.match.Rules.Turn().Target)
	case play.Celebrating, play.Finished:
	}
}

// Moved implements play.Watcher.
func (f *Follower) Moved(_ game.Millis, seat game.Seat, to game.Cell) {
	f.fx.Board.moveCursor(seat, to)
}

// Decided implements play.Watcher. It adds to React what depends on how the match stands.
func (f *Follower) Decided(event game.Event) {
	fx, rules := f.fx, f.match.Rules
	switch {
	case event.Kind == game.RoundEnded && rules.SideScore(0) < rules.Config().Expedition.Goal:
		fx.fallShort()
	case event.Kind == game.GoalPassed:
		fx.passGoal(f.lastPoint)
	case event.Kind == game.RoundEnded && rules.Phase() == game.MatchOver:
		fx.endMatch(f.match.Firsts(), f.lastPoint)
	case rules.Config().Mode == game.LittleMode:
		f.reactForLittleHunters(event)
	default:
		fx.React(event)
	}
	switch {
	case event.Kind == game.RoundEnded && rules.Config().Mode.TimeLimit() > 0 && !rules.IsSuddenDeath():
		fx.Banner.timeUp()
	case event.Kind == game.Thawed:
		fx.Powers.thaw(event.Seat, f.match.Cursor(event.Seat))
	case event.Kind == game.Marked:
		if lead := f.match.Lead(); lead.JustTaken {
			fx.Moments.passCrown(lead.Side)
		}
		if event.Chain.Place == 0 {
			f.lastPoint = fx.stage.placeOf(event).Center()
		}
		if rules.Config().IsExpedition() {
			fx.Expedition.mark(event, rules.SideScore(0))
		}
	}
}

// TickClock sounds a timed round's last seconds, which are no event of the rules. Call it after the match has Run.
func (f *Follower) TickClock() {
	seconds := f.match.SecondsLeft()
	if seconds < f.secondsLeft && seconds > 0 && seconds <= f.fx.tuning.tickingSeconds {
		f.fx.Banner.tickSecond(seconds)
	}
	f.secondsLeft = seconds
}

// Mood is what the music should be doing: a layer for each tier of the hottest
// streak, and tighter as the round runs out.
func (f *Follower) Mood() (mood audio.Mood) {
	m, rules, config := f.match, f.match.Rules, f.match.Rules.Config()
	mood.Playing = m.Stage() != play.Finished
	if m.Stage() != play.Playing {
		return mood
	}
	for seat := range rules.Seats() {
		mood.Layers = max(mood.Layers, int(rules.Player(seat).Streak.Tier()))
	}
	switch _, contenders := m.AtMatchPoint(); {
	case rules.IsSuddenDeath(), rules.IsDoubled():
		mood.Stakes = audio.InLastSeconds
	case rules.IsVictoryLap(), config.IsExpedition() && rules.SideScore(0) >= config.Expedition.Goal:
		mood.Stakes = audio.OnVictoryLap
	case contenders > 0, config.IsExpedition() && config.Twist != game.NoTwist: // a boss
		mood.Stakes = audio.AtMatchPoint
	}
	mood.Urgency = f.fx.Tension(m.Progress())
	return mood
}
