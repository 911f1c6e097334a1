package station

import (
	"strconv"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// coin is a match with one cell that is always right.
type coin struct {
	*bench.Bench
	streak  game.Streak
	lastTap juice.Trigger
	// paired shows a dry copy too. It follows its switch as soon as the flash budget allows.
	paired, wantsPair bool
	auto              bench.Metronome
}

const streakLife = time.Duration(game.StreakLife) * ms

var (
	coinRect = draw.Centered(bench.Stage.Center(), 100, 105)
	// Side by side, each copy has half of the stage.
	dryHalf   = draw.Rect{X: bench.Stage.X, Y: bench.Stage.Y, W: bench.Stage.W/2 - 4, H: bench.Stage.H}
	juicyHalf = dryHalf.Move(dryHalf.W+8, 0)
)

func coinIn(half draw.Rect) draw.Rect { return draw.Centered(half.Center(), coinRect.W, coinRect.H) }

func newCoin(b *bench.Bench) Station {
	b.Cells[0] = coinRect
	return &coin{Bench: b}
}

func (c *coin) Advance() {
	if c.paired != c.wantsPair && c.Trials.AffordNewPage() {
		c.paired, c.Cells[0] = c.wantsPair, coinRect
		if c.paired {
			c.Cells[0] = coinIn(juicyHalf)
		}
	}
	if c.streak > 0 && bench.Share(c.lastTap, streakLife) == 1 {
		c.Effects.React(game.Event{Kind: game.StreakLost, Streak: c.streak})
		c.streak = 0
	}
	if c.Due(&c.auto, bench.Beat) {
		c.Try()
	}
}

func (c *coin) Try() {
	c.streak, c.lastTap = c.streak+1, c.Start()
	c.Effects.React(game.Event{Kind: game.Marked, Streak: c.streak})
}

func (c *coin) Stage(action input.Action) {
	if c.paired {
		c.drawPair()
	} else {
		const aside = 230
		c.drawJuicy(bench.Stage)
		c.drawStreak(coinRect.Center().Sub(draw.Vec{X: aside}))
		c.drawLadder(draw.Centered(coinRect.Center(), 10, 200).Move(aside, 0))
	}
	c.TakePress(action)
}

// drawStreak is the count, in a ring that empties as the streak's time runs out.
func (c *coin) drawStreak(center draw.Vec) {
	const radius, stroke = 70, 9
	p, count := c.UI, draw.Centered(center, 104, 40).Move(0, -9)
	p.Ring(center, radius, stroke, p.Track)
	p.Arc(center, radius, stroke, c.Effects.Gauge(1-bench.Share(c.lastTap, streakLife)), p.Accent().Bright)
	p.Counter(count, words.Count(c.streak), 44, p.Tile)
	p.Label(count.Grow(-10).Move(0, 37), words.Tier(c.streak.Tier()), 15, p.Tile, draw.AlignCenter)
}

// drawPair shows the same streak twice. The dry copy is drawn last, so that no debris crosses it.
func (c *coin) drawPair() {
	p := c.UI
	c.drawJuicy(juicyHalf)
	c.drawCaptions(juicyHalf, words.LabJuicy, c.Effects.Panels.ScorePose(0, countIn(juicyHalf)))

	p.Card(dryHalf, bench.StageRadius, p.Panel)
	c.drawDish(dryHalf)
	c.drawCoin(coinIn(dryHalf), 0)
	p.Emblem(0, ui.Face(coinIn(dryHalf)).Center(), 24, p.Ink)
	c.drawCaptions(dryHalf, words.LabDry, draw.Pose{})
}

func countIn(half draw.Rect) draw.Rect { return draw.Centered(half.At(0.5, 0.88), 220, 40) }

func (c *coin) drawCaptions(half draw.Rect, name words.Text, bump draw.Pose) {
	p := c.UI
	if c.WhyWeak() == "" && !c.Dry { // or a notice has that place
		p.Label(draw.Centered(half.At(0.5, 0.13), half.W-40, 40), name.String(), 36, p.Tile, draw.AlignCenter)
	}
	p.Pose = bump
	p.Counter(countIn(half), words.LabStreakOf(int(c.streak)), 30, p.Tile)
	p.Pose = draw.Pose{}
}

// drawJuicy is the coin on a card that stands in for the player's panel, and for the board once that is what
// shakes. What is drawn over it stays still, since bright edges flash as they move.
func (c *coin) drawJuicy(card draw.Rect) {
	p, r := c.UI, c.Cells[0]
	p.Group = c.Effects.ShakenGroup(0)
	p.Box(card, bench.StageRadius, c.Effects.Panels.Color(0, p.Panel))
	c.drawDish(card)
	p.Pose = c.Effects.Board.Pose(0)
	c.drawCoin(r, c.Effects.Board.Light(0))
	p.AddParticles(c.Effects.Particles())
	p.Emblem(0, ui.Face(r).Center(), 24, p.Ink)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
	p.Outline(card, bench.StageRadius, 2, p.Edge)
}

func (c *coin) drawDish(card draw.Rect) {
	if !c.paired {
		c.UI.Disc(card.Center(), 124, c.UI.Ink.Fade(0.3))
	}
	c.UI.Disc(card.Center(), 86, c.UI.Ink.Fade(0.3))
}

func (c *coin) drawCoin(r draw.Rect, light float32) {
	p, gold, face := c.UI, c.UI.Accent(), ui.Face(r)
	p.Disc(face.Center().Add(draw.Vec{Y: ui.LipHeight}), face.W/2, gold.Deep)
	p.Disc(face.Center(), face.W/2, gold.Bright.Mix(p.Tile, 0.15*light))
	p.Ring(face.Center(), face.W/2-7, 3.5, gold.Bright.Mix(gold.Deep, 0.45))
}

// drawLadder fills toward the top tier, past a rung for each.
func (c *coin) drawLadder(track draw.Rect) {
	p, top := c.UI, float32(game.TopTier.Threshold())
	at := func(streak game.Streak) draw.Vec { return track.At(0.5, 1-min(float32(streak)/top, 1)) }
	p.Line(at(0), track.At(0.5, 0), track.W, p.Track)
	p.Line(at(0), at(c.streak), track.W, p.Accent().Bright)
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		rung, fill, text := draw.Centered(at(tier.Threshold()), 60, 30), p.Track, p.Quiet
		if tier <= c.streak.Tier() {
			fill, text = p.Accent().Bright, p.Ink
		}
		if tier == c.streak.Tier() {
			p.Pose = c.Effects.Panels.TierPose(0, rung)
		}
		p.Card(rung, 15, fill)
		p.Label(rung, strconv.Itoa(int(tier.Threshold())), 17, text, draw.AlignCenter)
		p.Pose = draw.Pose{}
	}
}

// switchLabels name each effect that All juice covers.
var switchLabels = [...]words.Text{
	effects.SquashOn: words.LabSquash, effects.ShakeOn: words.LabShake, effects.ParticlesOn: words.LabParticles, effects.FlashOn: words.LabFlash,
	effects.TintOn: words.LabTint, effects.HitstopOn: words.LabFreeze, effects.SoundOn: words.LabSound,
}

func (c *coin) Controls(rows *bench.Column) {
	rows.OwnToggle(words.LabSideBySide, &c.wantsPair)
	rows.Explain(words.LabSideBySideNote)
	juiced := c.Feel.Juiced()
	if rows.OwnToggle(words.LabAllJuice, &juiced) {
		c.Feel.SetJuiced(juiced)
		c.ApplyAndTry()
	}
	for s, label := range switchLabels {
		rows.Toggle(label, effects.Switch(s))
	}
	rows.OwnToggle(words.LabTapForMe, &c.auto.On)
}

func (c *coin) Subject() snippet.Subject {
	return snippet.Subject{Technique: "coin", Streak: max(int(c.streak), 1)}
}

func (c *coin) WhyWeak() string {
	if s := c.Effects.Strengths(); !s.Reduced && min(s.Squash, s.Shake, s.Particles, s.Flash, s.Hitstop) < 1 {
		return words.LabSomeHeldBack.String()
	}
	return c.Limits(1)
}
