package lab

import (
	"strconv"
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// coin is a match with one cell that is always right.
type coin struct {
	*Lab
	streak  game.Streak
	lastTap stopwatch
	auto    metronome
}

const streakLife = time.Duration(game.StreakLife) * ms

var (
	coinRect = draw.Centered(stageRect.At(0.5, 0.5), 100, 105)
)

func coinCell(game.Cell) draw.Rect { return coinRect }

func newCoin(l *Lab) station { return &coin{Lab: l} }

func (c *coin) advance() {
	if c.streak > 0 && c.share(c.lastTap, streakLife) == 1 {
		c.effects.React(game.Event{Kind: game.StreakLost, Streak: c.streak})
		c.streak = 0
	}
	if c.due(&c.auto) {
		c.try()
	}
}

func (c *coin) try() {
	c.streak, c.lastTap = c.streak+1, c.start()
	c.effects.React(game.Event{Kind: game.Marked, Streak: c.streak})
}

func (c *coin) stage(action input.Action) {
	p := c.ui
	// The stage stands in for the player's panel, and for the board once that is what shakes.
	p.Group = c.trials.ShakenGroup()
	c.beginStage(action, c.effects.Panels.Color(0, p.Panel))

	const aside = 244
	p.Disc(coinRect.Center(), 124, p.Ink.Fade(0.3))
	p.Disc(coinRect.Center(), 88, p.Ink.Fade(0.3))
	c.drawCoin()
	c.drawStreak(coinRect.Center().Sub(draw.Vec{X: aside}))
	c.drawLadder(draw.Centered(coinRect.Center(), 10, 220).Move(aside, 0))
}

// drawStreak is the count, in a ring that empties as the streak's time runs out.
func (c *coin) drawStreak(center draw.Vec) {
	const radius, stroke = 70, 9
	p, count := c.ui, draw.Centered(center, 104, 40).Move(0, -9)
	p.Ring(center, radius, stroke, p.Track)
	p.Arc(center, radius, stroke, c.effects.Gauge(1-c.share(c.lastTap, streakLife)), p.Accent().Bright)
	p.Counter(count, words.LabStreakOf(int(c.streak)), 44, p.Tile)
	p.Label(count.Grow(-10).Move(0, 37), words.Tier(c.streak.Tier()), 15, p.Tile, draw.AlignCenter)
}

func (c *coin) drawCoin() {
	p, gold, face := c.ui, c.ui.Accent(), ui.Face(coinRect)
	p.Pose = c.effects.Board.Pose(0)
	p.Disc(face.Center().Add(draw.Vec{Y: ui.LipHeight}), face.W/2, gold.Deep)
	p.Disc(face.Center(), face.W/2, gold.Bright.Mix(p.Tile, 0.15*c.effects.Board.Light(0)))
	p.Ring(face.Center(), face.W/2-7, 3.5, gold.Bright.Mix(gold.Deep, 0.45))
	p.AddParticles(c.effects.Particles())
	p.Emblem(0, face.Center(), 24, p.Ink)
	p.Pose = draw.Pose{}
}

// drawLadder fills toward the top tier, past a rung for each.
func (c *coin) drawLadder(track draw.Rect) {
	p, top := c.ui, float32(game.TopTier.Threshold())
	at := func(streak game.Streak) draw.Vec { return track.At(0.5, 1-min(float32(streak)/top, 1)) }
	p.Line(at(0), track.At(0.5, 0), track.W, p.Track)
	p.Line(at(0), at(c.streak), track.W, p.Accent().Bright)
	for tier := game.Tier(1); tier <= game.TopTier; tier++ {
		rung, fill, text := draw.Centered(at(tier.Threshold()), 60, 30), p.Track, p.Quiet
		if tier <= c.streak.Tier() {
			fill, text = p.Accent().Bright, p.Ink
		}
		if tier == c.streak.Tier() {
			p.Pose = c.effects.Panels.TierPose(0, rung)
		}
		p.Card(rung, 15, fill)
		p.Label(rung, strconv.Itoa(int(tier.Threshold())), 17, text, draw.AlignCenter)
		p.Pose = draw.Pose{}
	}
}

func (c *coin) controls(rows *column) {
	if juiced := c.Feel.Juiced(); rows.flip(words.LabAllJuice.String(), &juiced) {
		c.Feel.SetJuiced(juiced)
		c.tune()
	}
	for s, label := range [...]string{
		effects.SquashOn: words.LabSquash.String(), effects.ShakeOn: words.LabShake.String(), effects.ParticlesOn: words.LabParticles.String(), effects.FlashOn: words.LabFlash.String(),
		effects.TintOn: words.LabTint.String(), effects.HitstopOn: words.LabHitstop.String(), effects.SoundOn: words.LabSound.String(),
	} {
		rows.toggle(label, effects.Switch(s))
	}
	rows.flip(words.LabTapForMe.String(), &c.auto.on)
}

func (c *coin) hindrance() string {
	if s := c.trials.Strengths(); !s.Reduced && min(s.Squash, s.Shake, s.Particles, s.Flash, s.Hitstop) < 1 {
		return words.LabSomeHeldBack.String()
	}
	return c.weakened(1)
}
