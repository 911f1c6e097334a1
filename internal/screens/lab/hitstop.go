package lab

import (
	"math"
	"strconv"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// hitstop is a striker that lunges at a dummy.
type hitstop struct {
	*Lab
	which   int // which of the two holds
	hits    int
	lunge   stopwatch
	lunging bool
	from    float32 // the share of the gap that the striker had crossed as it set off
}

const (
	lungeTime, recoilTime = 110 * ms, 380 * ms
	strikerRadius         = 36
	strikerGap            = 130
	knockback             = 36
)

var (
	dummyRect   = draw.Centered(stageRect.At(0.63, 0.45), 108, 170)
	contact     = dummyRect.At(0, 1).Sub(draw.Vec{Y: strikerRadius})
	dummyColor  = draw.Hex(0x135A86)
	momentNames = words.List{words.LabAWin, words.LabANewTier}
)

func newHitstop(l *Lab) station { return &hitstop{Lab: l} }

func (h *hitstop) hold() effects.Dial { return effects.WinHold + effects.Dial(h.which) }

func (h *hitstop) advance() {
	if h.lunging && h.share(h.lunge, lungeTime) == 1 {
		h.lunging, h.hits = false, h.hits%99+1
		h.trials.Strike(contact, h.hold())
	}
}

func (h *hitstop) try() {
	h.trials.Sound(audio.Tap, 0)
	if !h.lunging {
		h.from, h.lunge, h.lunging = h.crossed(), h.start(), true
	}
}

// crossed is how much of the gap the striker has closed. It speeds up into the blow, and eases back.
func (h *hitstop) crossed() float32 {
	if h.lunging {
		t := h.share(h.lunge, lungeTime)
		return h.from + (1-h.from)*t*t
	}
	return sprung(h.trials.Recoil(recoilTime))
}

func sprung(recoil float32) float32 { return (1 - recoil) * (1 - recoil) * (1 - recoil) }

// knocked is how far the dummy has slid, from 0 to 1: quickly out, and slowly home.
func knocked(recoil float32) float32 {
	return float32(math.Sin(math.Pi * math.Sqrt(float64(recoil))))
}

func (h *hitstop) stage(action input.Action) {
	p := h.ui
	h.beginStage(action, p.Panel)
	p.Group = effects.BoardGroup
	h.floor(dummyRect.Y + dummyRect.H)

	striker, dummy := contact.Sub(draw.Vec{X: strikerRadius + strikerGap}), dummyRect
	if !h.still() {
		striker.X += strikerGap * h.crossed()
		dummy.X += knockback * knocked(h.trials.Recoil(recoilTime))
	}
	pose := h.trials.SquashPose(dummy)
	p.Pose = pose
	// Something this large can be knocked about without flashing only if it is dark.
	p.Raised(dummy, 26, dummyColor, dummyColor.Mix(p.Ink, 0.4))
	h.drawEyes(dummy.At(0.5, 0.27))
	p.Pose = draw.Pose{}
	p.Disc(striker, strikerRadius, p.Accent().Bright)
	p.Emblem(0, striker, 19, p.Ink)
	p.AddParticles(h.effects.Particles())
	p.Pose = pose
	p.Counter(draw.Centered(dummy.At(0.5, 0.66), 84, 48), strconv.Itoa(h.hits), 48, p.Tile)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}

	const frame = time.Second / 60
	h.caption(words.LabHoldFrames(float32(h.trials.Hold(h.hold())) / float32(frame)))
}

// drawEyes screws them shut from the blow until the dummy is nearly home.
func (h *hitstop) drawEyes(center draw.Vec) {
	p := h.ui
	for side, inward := range [...]input.Verb{input.Right, input.Left} {
		eye := center.Add(draw.Vec{X: 44*float32(side) - 22})
		if !h.still() && h.trials.Recoil(recoilTime) < 0.7 {
			p.Chevron(eye, inward, 11, p.Tile)
			continue
		}
		p.Disc(eye, 14, p.Tile)
		p.Disc(eye.Add(draw.Vec{X: -4, Y: 3}), 7, p.Ink)
	}
}

func (h *hitstop) controls(rows *column) {
	rows.toggle(words.LabHitstop.String(), effects.HitstopOn)
	rows.choice(words.LabHoldFor.String(), &h.which, momentNames.Strings())
	rows.dial(words.LabHold.String(), h.hold())

	const length = lungeTime + recoilTime + 150*ms
	plot, now, hold := rows.plot(length), h.share(h.lunge, length), h.trials.Hold(h.hold())
	held := plot.area
	held.X, held.W = held.X+held.W*float32(lungeTime)/float32(length), held.W*float32(hold)/float32(length)
	h.ui.Box(held, 0, h.ui.Track)
	h.ui.Label(draw.Centered(held.At(0.5, 1), 140, 20).Move(0, 18), words.LabHeld(int(hold/ms)), 15, h.ui.Tile, draw.AlignCenter)

	since := func(share float32) time.Duration { return time.Duration(share*float32(length)) - lungeTime }
	recoil := func(share float32) float32 { return min(max(float32(since(share)-hold)/float32(recoilTime), 0), 1) }
	striker, dummy := h.ui.Seats[0].Bright, h.ui.Seats[1].Bright
	plot.playhead(now)
	plot.curve(now, thick, striker, func(share float32) float32 {
		if t := 1 + float32(since(share))/float32(lungeTime); t < 1 {
			return 0.9 * (t*t - 1)
		}
		return 0.9 * (sprung(recoil(share)) - 1)
	})
	plot.curve(now, thin, dummy, func(share float32) float32 { return 0.1 + 0.7*knocked(recoil(share)) })
	plot.name(words.LabStriker.String(), thick, striker)
	plot.name(words.LabDummy.String(), thin, dummy)
}

func (h *hitstop) hindrance() string {
	return h.weakened(h.trials.Strengths().Hitstop, effects.HitstopOn)
}
