package hud

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/expedition"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// expeditionBoard is a Rush for one team of any size. The team has the left panel (expedition_team.go), and the goal and
// the perks have the right one (expedition_trail.go). What taps and tiles are worth is in expedition_points.go.
//
// It goes by the match's Config alone, so that a replay looks the same. Only the hearts are missing there.
type expeditionBoard struct {
	rush
	goal   int
	perks  []game.Perk
	ledger ledger
}

func newExpeditionBoard(usual sharedBoard) look {
	config := usual.rules.Config().Expedition
	b := &expeditionBoard{rush: rush{usual}, goal: config.Goal}
	for perk := range config.Perks.All {
		if len(b.perks) < effects.MostPerks { // a replay from elsewhere may hold more than a run can
			b.perks = append(b.perks, perk)
		}
	}
	return b
}

// board follows from the perks, as each board that is passed gives one.
func (b *expeditionBoard) board() expedition.Board { return expedition.Board(len(b.perks)) }

func (b *expeditionBoard) isLast() bool { return b.board() == expedition.Boards-1 }

func (b *expeditionBoard) isPassed() bool { return b.totalScore() >= b.goal }

// fellShort reports a board of an Expedition that has ended under its goal.
func (v *View) fellShort() bool {
	return v.Match.IsOver() && v.totalScore() < v.rules.Config().Expedition.Goal
}

func (b *expeditionBoard) layBoard() {
	b.rush.layBoard()
	b.ledger = ledger{}
}

func (b *expeditionBoard) note(event game.Event) { b.ledger.note(event) }

func (b *expeditionBoard) stage(stage *effects.Stage) {
	for slot, perk := range b.perks {
		stage.Perks[slot] = effects.PerkPlace{Perk: perk, At: perkIcon(b.perkRow(slot)).Center()}
	}
}

func (b *expeditionBoard) heading() string { return words.GoalIs(b.goal) }

func (b *expeditionBoard) verdict() string {
	switch {
	case b.isPassed() && b.board().IsBoss():
		return words.BossBeaten(b.isLast())
	case b.isPassed():
		return words.GoalReached.String()
	case b.totalScore()*5 >= b.goal*4:
		return words.TrailSoClose.String()
	default:
		return words.TrailShort.String()
	}
}

// passedGreen is the colour of a goal that has been reached. A word always goes with it.
var passedGreen = draw.Hex(0x7DF0B4)

const goalRibbonTime game.Millis = 2600

func (b *expeditionBoard) stakes() stakes {
	switch {
	case b.Match.IsOver():
	case b.isPassed() && b.rules.Now()-b.ledger.passedAt < goalRibbonTime:
		return stakes{words.KeepScoring(b.verdict()), passedGreen}
	case b.rules.IsDoubled() && b.lastSecondsCount() == 4:
		return stakes{words.QuadruplePoints.String(), gold}
	}
	return b.rush.stakes()
}

func (b *expeditionBoard) lastSecondsCount() int {
	if b.rules.Config().Expedition.Perks.Has(game.Finale) {
		return words.Perks[game.Finale].Figure
	}
	return 2
}

// shownScore counts up, but is true once the board has ended.
func (b *expeditionBoard) shownScore() int {
	if b.Match.IsOver() {
		return b.totalScore()
	}
	return b.Effects.Expedition.Counted(b.totalScore())
}

func (b *expeditionBoard) drawPanelSurfaces(now time.Duration) {
	b.UI.Group = effects.PanelGroup(0)
	b.drawHotPanel(b.PanelRect(0), 0, now)
	b.UI.Group = effects.StillGroup
	b.drawHotPanel(b.PanelRect(1), 0, now)
}

func (b *expeditionBoard) drawPanels(paused bool) {
	b.UI.Group = effects.PanelGroup(0)
	b.drawTeamPanel(paused)
	b.UI.Group = effects.StillGroup
	b.drawTrailPanel()
	b.UI.Group = effects.WindowGroup
}

// drawStanding keeps the multiplier under the clock, as hauls take the ribbon's place.
func (b *expeditionBoard) drawStanding() {
	b.drawClock()
	b.drawGoalBar(shareBar)
	if b.rules.IsDoubled() && !b.Match.IsOver() {
		b.UI.Label(totalRect(0).Move(0, 2), words.Times(b.lastSecondsCount()), 24, gold, draw.AlignCenter)
	}
}

func (b *expeditionBoard) drawGoalBar(bar draw.Rect) {
	p, color := b.UI, gold
	if b.isPassed() {
		color = passedGreen
	}
	p.Box(bar.Grow(2), bar.H, p.Ink)
	p.Box(bar, bar.H, p.Track)
	bar.W *= b.progress()
	p.Box(bar, bar.H, color)
}

// progress is the share of the goal that the score has counted up to.
func (b *expeditionBoard) progress() float32 {
	if b.isPassed() {
		return 1
	}
	return float32(b.shownScore()) / float32(b.goal)
}

// drawWinner puts the score over the team, where others have stars.
func (b *expeditionBoard) drawWinner() {
	b.rush.drawWinner()
	p, line := b.UI, ui.Strip(boardRect, boardRect.Y+62, 100)
	p.Pose, p.Outlined = b.Effects.Finale.WinnerPose(line), true
	p.Counter(line, words.Count(b.totalScore()), 104, gold)
	p.Pose, p.Outlined = draw.Pose{}, false
}

// drawShortfall covers numbers only once they no longer matter.
func (b *expeditionBoard) drawShortfall() {
	p, card := b.UI, draw.Centered(boardRect.Center(), 480, 250)
	p.Pose = b.Effects.Expedition.VerdictPose(card)
	p.Card(card.Grow(5), 28, p.Ink)
	p.Outline(card, 24, 3, p.Quiet)
	figures.Heart(p.List, card.At(0.5, 0.26), 42, true)
	p.Label(ui.Strip(card, card.Y+152, 56), b.verdict(), 50, p.Tile, draw.AlignCenter)
	p.Label(ui.Strip(card, card.Y+208, 32), words.TrailScored(b.totalScore(), b.goal), 26, p.Quiet, draw.AlignCenter)
	p.Pose = draw.Pose{}
}
