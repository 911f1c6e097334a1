package station

import (
	"strconv"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/effects"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// hitstop is a striker that lunges at a dummy.
type hitstop struct {
	*bench.Bench
	which   int // which of the two holds
	hits    int
	lunge   juice.Trigger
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
	dummyRect   = draw.Centered(bench.Stage.At(0.63, 0.53), 108, 170)
	contact     = dummyRect.At(0, 1).Sub(draw.Vec{Y: strikerRadius})
	dummyColor  = draw.Hex(0x135A86)
	momentNames = words.List{words.LabAWin, words.LabANewTier}
)

func newHitstop(b *bench.Bench) Station { return &hitstop{Bench: b} }

func (h *hitstop) hold() effects.Dial { return effects.WinHold + effects.Dial(h.which) }

func (h *hitstop) Advance() {
	if h.lunging && bench.Share(h.lunge, lungeTime) == 1 {
		h.lunging, h.hits = false, h.hits%99+1
		h.Trials.Strike(contact, h.hold())
	}
}

func (h *hitstop) Try() {
	h.Trials.Sound(audio.Tap, 0)
	if !h.lunging {
		h.from, h.lunge, h.lunging = h.crossed(), h.Start(), true
	}
}

// crossed is how much of the gap the striker has closed. It speeds up into the blow, and eases back.
func (h *hitstop) crossed() float32 {
	if h.lunging {
		t := bench.Share(h.lunge, lungeTime)
		return h.from + (1-h.from)*t*t
	}
	return strikerReturn(h.Trials.Recoil(recoilTime))
}

// strikerReturn is how much of its lunge the striker has still to come back from.
func strikerReturn(recoil float32) float32 { return (1 - recoil) * (1 - recoil) * (1 - recoil) }

func (h *hitstop) Stage(action input.Action) {
	p := h.UI
	h.BeginStage(action)
	p.Group = effects.BoardGroup
	h.Floor(dummyRect.Y + dummyRect.H)

	striker, dummy := contact.Sub(draw.Vec{X: strikerRadius + strikerGap}), dummyRect
	if !h.IsMotionReduced() {
		striker.X += strikerGap * h.crossed()
		dummy.X += knockback * effects.OutAndBack(h.Trials.Recoil(recoilTime))
	}
	pose := h.Trials.SquashPose(dummy)
	p.Pose = pose
	// Something this large can be knocked about without flashing only if it is dark.
	p.Raised(dummy, 26, dummyColor, dummyColor.Mix(p.Ink, 0.4))
	h.drawEyes(dummy.At(0.5, 0.27))
	p.Pose = draw.Pose{}
	p.Disc(striker, strikerRadius, p.Accent().Bright)
	p.Emblem(0, striker, 19, p.Ink)
	p.AddParticles(h.Effects.Particles())
	p.Pose = pose
	p.Counter(draw.Centered(dummy.At(0.5, 0.66), 84, 48), strconv.Itoa(h.hits), 48, p.Tile)
	p.Group, p.Pose = effects.WindowGroup, draw.Pose{}

	const frame = time.Second / 60
	h.Caption(words.LabHoldFrames(float32(h.Trials.Figures().HoldFor(h.hold())) / float32(frame)))
}

// drawEyes screws them shut from the blow until the dummy is nearly home.
func (h *hitstop) drawEyes(center draw.Vec) {
	p := h.UI
	for side, inward := range [...]input.Verb{input.Right, input.Left} {
		eye := center.Add(draw.Vec{X: 44*float32(side) - 22})
		if !h.IsMotionReduced() && h.Trials.Recoil(recoilTime) < 0.7 {
			p.Chevron(eye, inward, 11, p.Tile)
			continue
		}
		p.Disc(eye, 14, p.Tile)
		p.Disc(eye.Add(draw.Vec{X: -4, Y: 3}), 7, p.Ink)
	}
}

func (h *hitstop) Controls(rows *bench.Column) {
	rows.Toggle(words.LabFreeze, effects.HitstopOn)
	rows.Choice(words.LabHoldFor, &h.which, momentNames)
	rows.Dial(words.LabHold, h.hold())
	rows.Explain(words.LabHoldNote)

	hold := h.Trials.Figures().HoldFor(h.hold())
	length := lungeTime + recoilTime + max(150*ms, hold)
	plot := rows.Plot(h.lunge, length)
	held := plot.Area
	held.X, held.W = held.X+held.W*float32(lungeTime)/float32(length), held.W*float32(hold)/float32(length)
	h.UI.Box(held, 0, h.UI.Track)
	h.UI.Label(draw.Centered(held.At(0.5, 1), 140, 20).Move(0, 17), words.LabHeld(int(hold/ms)), 15, h.UI.Tile, draw.AlignCenter)

	since := func(share float32) time.Duration { return time.Duration(share*float32(length)) - lungeTime }
	recoil := func(share float32) float32 { return min(max(float32(since(share)-hold)/float32(recoilTime), 0), 1) }
	plot.Curve(words.LabStriker.String(), func(share float32) float32 {
		if t := 1 + float32(since(share))/float32(lungeTime); t < 1 {
			return 0.9 * (t*t - 1)
		}
		return 0.9 * (strikerReturn(recoil(share)) - 1)
	})
	plot.Curve(words.LabDummy.String(), func(share float32) float32 { return 0.1 + 0.7*effects.OutAndBack(recoil(share)) })
}

func (h *hitstop) Subject() snippet.Subject {
	return snippet.Subject{Technique: "hitstop", Hold: h.Trials.Figures().HoldFor(h.hold())}
}

func (h *hitstop) WhyWeak() string {
	return h.Limits(h.Effects.Strengths().Hitstop, effects.HitstopOn)
}
