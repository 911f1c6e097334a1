package menus

import (
	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// A mascot is a seat's face beside the logo.
type mascot struct {
	rect       draw.Rect
	tilt, grin float32
}

var mascots = [game.MaxSeats]mascot{
	{draw.Rect{X: 134, Y: 52, W: 66, H: 66}, -0.1, 0.9},
	{draw.Rect{X: 1080, Y: 52, W: 66, H: 66}, 0.1, 0.6},
	{draw.Rect{X: 54, Y: 42, W: 56, H: 56}, 0.08, 0.1},
	{draw.Rect{X: 1170, Y: 42, W: 56, H: 56}, -0.12, 0.4},
}

// faces cheer when they are clicked, and sulk at the thought of Quit.
func (t *title) faces(action input.Action) {
	p := t.UI
	// The lights come up just after launch, so that the first picture need not wait for their shader.
	lit := min(max(float32(t.Now().Seconds())-0.05, 0)/0.15, 1) * t.Effects.Liveliness()
	for seat, m := range mascots {
		figures.Spotlight(p.List, m.rect.Center(), 1.35*m.rect.W, 0.8*lit, p.Looks[seat])
	}
	for seat, m := range mascots {
		if ui.Clicks(action, m.rect) {
			t.Feedback.Pop(m.rect, game.Seat(seat), game.Streak(6*seat))
			p.Answer()
		}
		face := figures.Face{Look: p.Looks[seat], Tilt: m.tilt, Grin: m.grin}
		p.Pose = t.Feedback.TapPose(m.rect)
		switch lively := t.Effects.Liveliness(); {
		case p.Pose != draw.Pose{}:
			face.Cheer = lively
		case t.Focus.Name == "quit":
			face.Sulk = lively
		}
		t.stir.Enliven(t.Kit, face, m.rect.Center()).Draw(p.List, m.rect.Center(), m.rect.W)
	}
	p.Pose = draw.Pose{}
}

const logoLetters = words.LogoTop + words.LogoBottom

var logoTilts = [...]float32{-0.06, 0.05, -0.02, -0.035, 0.025, -0.01, -0.025, 0.035, 0.04, -0.015}

func logoTile(index int) draw.Rect {
	r := draw.Rect{X: 228 + 80*float32(index), Y: 43 + 3*float32(index%2), W: 74, H: 76}
	if index >= len(words.LogoTop) {
		r.X += 30
	}
	return r
}

// logo is ten tiles, which pop when clicked as the game's own do.
func (t *title) logo(action input.Action) {
	p := t.UI
	defer p.Respeak(p.Unspoken())
	pose := func(i int) draw.Pose {
		pose := t.Feedback.TapPose(logoTile(i))
		pose.Anchor, pose.Turn = logoTile(i).At(0.5, 1), logoTilts[i]
		return pose
	}
	for i := range logoLetters {
		seat, colors := game.Seat((i+len(words.LogoTop))%len(p.Seats)), ui.Accent{Bright: p.Tile, Deep: p.Lip}
		if i >= len(words.LogoTop) {
			colors = p.Seats[seat]
		}
		if ui.Clicks(action, logoTile(i)) {
			t.Feedback.Pop(logoTile(i), seat, game.Streak(i*5/2))
			p.Answer()
		}
		p.Pose = pose(i)
		p.Raised(logoTile(i), 16, colors.Bright, colors.Deep)
	}
	p.AddParticles(t.Effects.Particles())
	for i := range logoLetters {
		p.Pose = pose(i)
		p.Label(ui.Face(logoTile(i)), logoLetters[i:i+1], 50, p.Ink, draw.AlignCenter)
	}
	p.Pose = draw.Pose{}
}
