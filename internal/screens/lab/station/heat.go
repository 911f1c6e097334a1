package station

import (
	"math"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// heat is a player on fire beside two lamps. A press changes one lamp's colour, which is
// free, and the other's brightness, which the flash budget has to pay for.
type heat struct {
	*bench.Bench
	streak     int
	heatedTo   game.Streak // what the fire was last told
	rate       int         // presses a second, or 0
	auto       bench.Metronome
	hue, light lamp
	history    [24]float32 // the light's latest shares, oldest first
}

type lamp struct {
	on    bool
	rect  draw.Rect
	lit   draw.Color
	share float32 // of its latest change
	last  juice.Trigger
}

const lampSide, lampFade = 140, 260 * ms

var (
	firePanel = draw.Rect{X: bench.Stage.X + 16, Y: bench.Stage.Y + 16, W: 236, H: bench.Stage.H - 32}
	lampColor = draw.Hex(0x1D4FC4)
)

func newHeat(b *bench.Bench) Station {
	at := func(x float32) draw.Rect { return draw.Rect{X: x, Y: 160, W: lampSide, H: lampSide} }
	return &heat{
		Bench: b, streak: 30, heatedTo: 30,
		hue:   lamp{on: true, rect: at(314), lit: draw.Hex(0xB8207E), share: 1},
		light: lamp{on: true, rect: at(514), lit: draw.Hex(0xFFFFFF), share: 1},
	}
}

func (h *heat) beat() time.Duration {
	if h.rate == 0 {
		return bench.Beat
	}
	return (time.Second / time.Duration(h.rate)).Round(ms)
}

func (h *heat) Advance() {
	h.Trials.SetHeat(h.heatedTo, game.Streak(h.streak))
	h.heatedTo, h.auto.On = game.Streak(h.streak), h.rate > 0
	if h.Due(&h.auto, h.beat()) {
		h.Try()
	}
}

// isLit reports whether a press does anything to a lamp.
func (h *heat) isLit(l *lamp) bool { return l.on && h.FeelInForce().Switches[effects.FlashOn] }

func (h *heat) Try() {
	h.Trials.Sound(audio.Pop, game.Streak(h.streak))
	h.flash(&h.hue)
	h.flash(&h.light)
	copy(h.history[:], h.history[1:])
	h.history[len(h.history)-1] = h.light.share
}

func (h *heat) flash(l *lamp) {
	luminance := func(c draw.Color) float32 { return juice.Luminance(c.R, c.G, c.B) }
	l.last = h.Start()
	switch {
	case !h.isLit(l):
		l.share = 0
	case luminance(l.lit)-luminance(lampColor) >= juice.FlashStep:
		l.share = h.Effects.Spend(l.rect, 1)
	default:
		l.share = 1
	}
}

func (h *heat) Stage(action input.Action) {
	p, blaze := h.UI, h.Effects.Heat.Of(0)
	h.BeginStage(action)
	p.Card(firePanel, bench.StageRadius, h.UnderFire(p.Ink))
	h.DrawFire(firePanel)
	face := figures.Face{Look: p.Looks[0], Grin: blaze.Grin, Fired: blaze.Fired, Gaze: draw.Vec{X: h.Effects.Liveliness()}}
	face.Draw(p.List, firePanel.At(0.5, 0.3), 84)
	p.Text(firePanel.At(0.5, 0.58), words.Count(h.streak), figures.Outlined(draw.Style{Size: 50, Color: p.Tile}))
	h.StampTier(firePanel.At(0.5, 0.78), game.Streak(h.streak).Tier())
	h.drawLamp(&h.hue, words.LabHue)
	h.drawLamp(&h.light, words.LabLight)
}

// drawLamp lights a share of the lamp's area. A dimmer light over all of it would still be a flash.
func (h *heat) drawLamp(l *lamp, name words.Text) {
	const radius = 22
	p, strengths := h.UI, h.Effects.Strengths()
	p.Card(l.rect, radius, lampColor)
	if left := 1 - bench.Share(l.last, lampFade); !strengths.Reduced {
		side := lampSide * float32(math.Sqrt(float64(l.share)))
		p.Box(draw.Centered(l.rect.Center(), side, side), radius*side/lampSide, l.lit.Fade(min(2*left, 1)*strengths.Flash))
	}
	line := func(y float32) draw.Rect { return draw.Centered(l.rect.Center(), lampSide+44, 28).Move(0, y) }
	p.Label(line(-lampSide/2-24), name.String(), 23, p.Tile, draw.AlignCenter)
	p.Label(line(lampSide/2+30), words.LabShown(percent(l.share)), 23, h.colorOf(l.share), draw.AlignCenter)
}

func percent(share float32) int { return int(100*share + 0.5) }

// colorOf is green for a change that was shown whole, and amber for one that was cut.
func (h *heat) colorOf(share float32) draw.Color {
	if share == 1 {
		return h.UI.Seats[3].Bright
	}
	return h.UI.Accent().Bright
}

func (h *heat) Controls(rows *bench.Column) {
	const mostPresses = 10
	if rows.OwnToggle(words.LabLightLamp, &h.light.on) {
		h.ApplyAndTry()
	}
	rows.Explain(words.LabBudgetNote)
	if rows.OwnToggle(words.LabHueLamp, &h.hue.on) {
		h.ApplyAndTry()
	}
	rate := words.Off.String()
	if h.rate > 0 {
		rate = words.Count(h.rate)
	}
	rows.Slider(words.LabRate, &h.rate, ui.Scale{High: mostPresses, Step: 1}, rate)
	rows.Explain(words.LabBudgetNote)
	rows.Slider(words.LabStreak, &h.streak, ui.Scale{High: int(game.TopTier.Threshold()), Step: 5}, words.Count(h.streak))
	rows.Explain(words.LabTierNote)
	rows.Dial(words.LabFlames, effects.FlameHeight)
	h.drawMeter(rows.Card().Grow(-20))
}

// drawMeter is the game's real budget around the bright lamp, over what the latest presses got from it.
func (h *heat) drawMeter(area draw.Rect) {
	p, spent := h.UI, h.Effects.Spent(h.light.rect)
	var text [16]byte
	title := draw.Rect{X: area.X, Y: area.Y, W: area.W - 130, H: 34}
	p.Label(title, words.LabBudget.String(), 24, p.Tile, draw.AlignLeft)
	p.Text(draw.Vec{X: area.X + area.W, Y: title.Center().Y}, string(words.AppendPercent(text[:0], percent(spent))),
		draw.Style{Size: 40, Color: p.Tile, Align: draw.AlignRight, Counter: true})

	const notches = 25
	for i := range notches {
		share, color := (float32(i)+0.5)/notches, p.Track
		if share < spent {
			color = p.Seats[3].Bright.Mix(p.Accent().Bright, min(2*share, 1)).Mix(p.Alert, max(3*share-2, 0))
		}
		p.Box(draw.Centered(draw.Vec{X: area.At(share, 0).X, Y: area.Y + 62}, area.W/notches-5, 32), 5, color)
	}

	p.Label(draw.Rect{X: area.X, Y: area.Y + 96, W: area.W, H: 20}, words.LabLightShown.String(), 16, p.Quiet, draw.AlignLeft)
	bars := draw.Rect{X: area.X, Y: area.Y + 130, W: area.W, H: area.H - 132}
	for i, share := range h.history {
		x := (float32(i) + 0.5) / float32(len(h.history))
		p.Line(bars.At(x, 1), bars.At(x, 0), 7, p.Track)
		if share > 0 {
			p.Line(bars.At(x, 1), bars.At(x, 1-share), 7, h.colorOf(share))
		}
	}
}

func (h *heat) Subject() snippet.Subject {
	s := snippet.Subject{Technique: "heat", Streak: h.streak, Lamp: h.light.rect, Rest: lampColor, Beat: h.beat()}
	if h.isLit(&h.hue) {
		s.Hue = h.hue.lit
	}
	if h.isLit(&h.light) {
		s.Light = h.light.lit
	}
	return s
}

func (h *heat) WhyWeak() string {
	if s := h.Effects.Strengths(); !s.Reduced && !h.Feel.Switches[effects.FlashOn] {
		return words.LabLightOff.String()
	}
	return h.Limits(min(h.Effects.Strengths().Flash, h.Effects.Strengths().Particles))
}
