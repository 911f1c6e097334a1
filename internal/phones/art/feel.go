package art

import (
	"fmt"
	"math/rand/v2"
	"time"

	"numberhunt/internal/effects"
	"numberhunt/internal/phones/view"
	"numberhunt/render/juice"
)

// tileWidth is the canvas pixels that the tuning's bursts are made for. A phone scales them to its own tiles.
const tileWidth = 63

// feel is the part of a kit that moves.
func feel(e *effects.Effects) view.Kit {
	moves, figures, random := e.Moves(), e.Figures(), rand.New(rand.NewPCG(0, 0))
	kit := view.Kit{
		Motions: view.Motions{
			Press: squash(moves.Press), Bump: squash(moves.Bump), Arrive: squash(moves.Arrive), Stamp: squash(moves.Stamp),
			Comeback: squash(moves.Comeback), Bonus: squash(moves.Bonus),
			Glow: fade(moves.Glow, moves.GlowFade), Jolt: shake(moves.Jolt), Shake: shake(moves.Shake),
		},
		Confetti: pieces(moves.Confetti, random), IsLively: moves.Liveliness > 0,
		LinkShare: moves.LinkShare,
		ChainGap:  figures.ChainGap.Milliseconds(), LongestChain: figures.LongestChain.Milliseconds(),
	}
	for tier, blaze := range figures.Blazes {
		kit.Bursts = append(kit.Bursts, pieces(moves.Bursts[tier], random))
		kit.Heats = append(kit.Heats, view.Heat{Tint: blaze.Tint, Frame: blaze.Frame, Flames: blaze.Flames, Embers: blaze.Embers, Rays: blaze.Rays})
	}
	return kit
}

func squash(s juice.Squash) view.Motion {
	var frames []view.Frame
	moves, easing := false, fmt.Sprintf("cubic-bezier(%g,%g,%g,%g)", s.Easing.X1, s.Easing.Y1, s.Easing.X2, s.Easing.Y2)
	for _, key := range s.Keys {
		moves = moves || key.Width != 1 || key.Height != 1
		frames = append(frames, view.Frame{Offset: key.At, Transform: fmt.Sprintf("scale(%.3g,%.3g)", key.Width, key.Height), Opacity: 1 - key.Fade, Easing: easing})
	}
	return motion(s.Length, frames, moves)
}

func shake(s juice.Shake) view.Motion {
	const steps = 10
	var frames []view.Frame
	for step := range time.Duration(steps + 1) {
		slide, degrees := s.At(s.Length * step / steps)
		frames = append(frames, view.Frame{Offset: float32(step) / steps, Transform: fmt.Sprintf("translateX(%.2fpx) rotate(%.2fdeg)", slide, degrees), Opacity: 1})
	}
	return motion(s.Length, frames, s.Slide > 0)
}

func fade(from float32, length time.Duration) view.Motion {
	return motion(length, []view.Frame{{Transform: "none", Opacity: from, Easing: "ease-in"}, {Offset: 1, Transform: "none"}}, from > 0)
}

func motion(length time.Duration, frames []view.Frame, shows bool) view.Motion {
	if !shows {
		frames = nil
	}
	return view.Motion{Millis: length.Milliseconds(), Frames: frames}
}

func pieces(burst juice.Burst, random *rand.Rand) []view.Piece {
	all := make([]view.Piece, burst.Count())
	inTiles := func(pixels float32) float32 { return float32(int(100*pixels/tileWidth)) / 100 }
	for i := range all {
		p := burst.Piece(i, random)
		all[i] = view.Piece{X: inTiles(p.X), Y: inTiles(p.Y), Fall: inTiles(p.Fall), Size: inTiles(p.Size), Spin: p.Spin, Round: p.Round, Millis: p.Life.Milliseconds()}
	}
	return all
}
