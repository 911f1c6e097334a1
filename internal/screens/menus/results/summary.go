package results

import (
	"slices"

	"numberhunt/game"
	"numberhunt/internal/play"
	"numberhunt/internal/save/records"
	"numberhunt/internal/text/words"
)

// A summary is a finished match in words.
type summary struct {
	headline, margin, closeness, running, record string
	ownFigure, goal                              string // of a solo game
	powers                                       powerStory
}

func (r *results) summarise() (s summary) {
	switch {
	case r.match.HasRivals():
		s = r.rivalsSummary()
	case !r.match.IsSolo():
		s = r.teamSummary()
	default:
		s = r.soloSummary()
	}
	s.powers = r.tellPowers()
	s.record = r.outcome.BrokenRecord(r.match)
	return s
}

// BrokenRecord says whose record a match set, if it set one.
func (o *Outcome) BrokenRecord(m *play.Match) string {
	switch seat := game.Seat(slices.Index(o.Broken.Streak[:], true)); {
	case o.Broken.Time, o.Broken.Score:
		return words.NewRecord(m.Players[0].Name.Shown())
	case seat != game.Nobody:
		return words.NewBestStreak(m.Players[seat].Name.Shown(), m.Rules.Player(seat).BestStreak)
	}
	return ""
}

func (r *results) teamSummary() summary {
	m, stars := r.match, int(r.match.Stars())
	s := summary{headline: words.ClearedIn(m.Rules.Now()), closeness: words.TeamStars[stars].String()}
	if m.Rules.Config().Mode.TimeLimit() > 0 {
		s.headline = words.Points(m.Rules.SideScore(0))
	}
	if goals := m.Goals(); stars < len(goals) {
		s.running = words.NextStar(goals[stars].Score, goals[stars].Time)
	}
	return s
}

// fellShort reports whether someone playing alone did worse than the run that was there to beat.
func (r *results) fellShort() bool {
	return r.view.ToBeat.Pace != nil && r.match.LeadOver(r.view.ToBeat.Result()) < 0
}

func (r *results) soloSummary() summary {
	s := r.timeSummary()
	if r.outcome.Course.IsScored() {
		s = r.scoreSummary()
	}
	s.ownFigure = r.figure(r.result())
	if r.isGraded {
		s.goal = r.nextGoal()
	}
	switch daily := r.outcome.Ever.Daily(r.outcome.Replay.Played); {
	case r.outcome.IsChallenge:
		s.headline, s.running = r.challengeVerdict().String(), words.NoRecordChallenge.String()
		s.closeness = words.AgainstFriend(s.ownFigure, r.figure(r.view.ToBeat.Result()))
	case !records.IsPlain(r.match.Rules.Config()):
		s.running = words.NoRecordTwisted.String()
	case r.match.WasPaused() && r.outcome.Course.IsScored():
		s.running = words.NoBestScorePaused.String()
	case r.match.WasPaused():
		s.running = words.NoBestPaused.String()
	case r.outcome.Course.Day != "" && r.outcome.Course.IsScored() && daily.InARow > 0:
		s.running = words.ComeBack(daily.InARow)
	}
	return s
}

func (r *results) challengeVerdict() words.Text {
	switch lead := r.match.LeadOver(r.view.ToBeat.Result()); {
	case lead > 0:
		return words.ChallengeWon
	case lead < 0:
		return words.ChallengeLost
	}
	return words.ChallengeTied
}

func (r *results) scoreSummary() summary {
	player := r.match.Rules.Player(0)
	s := summary{headline: words.Points(player.Score), margin: r.gameName()}
	if best := r.view.ToBeat; best.Pace != nil {
		s.closeness = words.AgainstBestScore(player.Score, best.Result().Points, best.Holder.Shown())
	}
	if best, ok := r.outcome.Tonight.BestScore(r.outcome.Course); ok {
		s.running = words.BestTonight(words.Points(best.Score))
	}
	return s
}

func (r *results) timeSummary() summary {
	took, config := r.match.Rules.Now(), r.match.Rules.Config()
	s := summary{
		headline: words.ClearedIn(took),
		margin:   words.CellRate(r.gameName(), 1000*float64(config.Stake())/float64(max(took, 1))),
	}
	if best := r.view.ToBeat; best.Pace != nil {
		s.closeness = words.AgainstBestTime(took, best.Result().At)
	}
	if best, ok := r.outcome.Tonight.BestTime(r.outcome.Course); ok {
		s.running = words.BestTonight(words.Seconds(best.Time()))
	}
	return s
}

// rivalsSummary measures the winning side against the runner-up.
func (r *results) rivalsSummary() summary {
	m, winner := r.match, r.match.Winner()
	last, won, rounds := m.History.Latest(), m.Rules.Player(winner).RoundsWon, []int{}
	for side := range m.Rules.Sides() {
		rounds = append(rounds, m.Rules.Player(side).RoundsWon)
	}
	slices.SortFunc(rounds, func(a, b int) int { return b - a })
	margin, wentTheDistance := last.Lead(winner), rounds[1] > 0 && rounds[1] == won-1
	stake := m.Rules.Config().Stake()
	if m.Rules.Config().Mode.TimeLimit() > 0 { // there is no limit to the points, so compare with the two scores
		stake = max(2*last.Score(winner)-margin, 1)
	}
	s := summary{
		headline:  r.view.Verdict(),
		margin:    words.Margin(last.Score(winner), last.Score(winner)-margin),
		closeness: words.Story(closeness(margin, stake, wentTheDistance), m.LeadChanges()),
	}
	if m.Rules.RoundsToWin() > 1 {
		s.margin = words.WonInRounds(rounds)
	}
	if m.Rules.Seats() == 2 {
		s.running = words.Tallies(r.outcome.Tonight.Wins(m.Players[0].Name, m.Players[1].Name), r.outcome.Ever.Wins(m.Players[0].Name, m.Players[1].Name))
	} else {
		names := m.Players.Names()
		wins := r.outcome.Tonight.Standing(names)
		s.running = words.Standing(names, wins[:])
	}
	return s
}

// closeness judges the last round's margin against the points that a round has.
func closeness(margin, stake int, wentTheDistance bool) string {
	switch percent := 100 * margin / stake; {
	case margin == 1 || percent <= 3:
		return words.PhotoFinish.String()
	case wentTheDistance:
		return words.WentTheDistance.String()
	case percent <= 12:
		return words.CloseOne.String()
	case percent <= 35:
		return words.ClearWin.String()
	}
	return words.Runaway.String()
}
