package tour

import (
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// A button is the one that the tour brings to life, among dark tiles that show a shake and a wave.
type button struct {
	*bench.Bench
	step    step
	presses int
	streak  game.Streak
	last    juice.Trigger
}

const tileColumns, tileRows, tilePitch = 11, 7, 53

var (
	stageRect  = draw.Rect{X: bench.Left, Y: 80, W: 606, H: 396}
	buttonRect = draw.Centered(stageRect.Center(), 132, 132)
	// waveColor is as dark as the tiles, so the wave is no flash.
	waveColor = draw.Hex(0x9A1C6C)
)

func tileRect(cell game.Cell) draw.Rect {
	column, row := float32(cell%tileColumns-tileColumns/2), float32(cell/tileColumns-tileRows/2)
	return draw.Centered(stageRect.Center(), tilePitch-6, tilePitch-6).Move(tilePitch*column, tilePitch*row)
}

func (b *button) advance() {
	if b.streak == 0 || bench.Share(b.last, time.Duration(game.StreakLife)*ms) < 1 {
		return
	}
	if b.step >= heat {
		b.Effects.React(game.Event{Kind: game.StreakLost, Streak: b.streak})
	}
	b.streak = 0
}

// press asks for everything. The step's feel decides what comes.
func (b *button) press() {
	before, trials := b.streak, b.Trials
	b.presses, b.streak, b.last = b.presses%99+1, b.streak+1, b.Start()
	if b.step >= heat {
		b.streak = before + 5
		trials.SetHeat(before, b.streak)
	}
	trials.Sound(audio.Pop, b.streak)
	trials.Squash(buttonRect)
	trials.Hold(effects.WinHold)
	b.Effects.ShakeSample(buttonRect, 0, effects.MediumShake)
	trials.Burst(buttonRect.Center(), 0, uint64(b.presses))
	b.Effects.Board.StartWave(0, buttonRect.Center(), b.Effects.Figures().Wave)
}

func (b *button) draw() {
	p := b.UI
	p.Card(stageRect, bench.StageRadius, b.UnderFire(p.Panel))
	p.Group = effects.BoardGroup
	for cell := range game.Cell(tileColumns * tileRows) {
		if r := tileRect(cell); !buttonRect.Contains(r.Center()) {
			p.Box(r, 10, p.Track.Mix(waveColor, b.Effects.Board.WashAt(cell)[0]))
		}
	}
	p.Group = effects.WindowGroup // bright flames that shook would flash
	b.DrawFire(stageRect)
	p.AddParticles(b.Effects.Particles())
	if b.step >= heat {
		b.StampTier(stageRect.At(0.5, 0.14), b.streak.Tier())
	}

	p.Group, p.Pose = effects.BoardGroup, b.Trials.SquashPose(buttonRect)
	p.Raised(buttonRect, 26, p.Tile, p.Lip)
	p.Counter(ui.Face(buttonRect), words.Count(b.presses), 72, p.Ink)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}
}
