package hud

import (
	"math"

	"numberhunt/game"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// face is a seat's expression now. It follows the rules, so it also shows with motion reduced.
func (v *View) face(seat game.Seat, paused bool) figures.Face {
	heat, lively := v.Effects.Heat.Of(seat), v.Effects.Liveliness()
	face := v.UI.FaceOf(seat, v.Match.Players[seat])
	face.Grin, face.Fired = heat.Grin, heat.Fired
	now := v.fireTime(paused)
	switch {
	case v.Match.IsOver() && v.Match.CameFirst(seat) && !v.fellShort():
		face.Cheer, face.Fired = 1, 0
		face.Tilt = 0.14 * lively * float32(math.Sin(7*now.Seconds()))
	case v.Match.IsOver() && len(v.Match.Firsts()) > 0:
		face.Sulk, face.Grin, face.Fired = 1, 0, 0
	case v.lockLeft(seat) > 0:
		face.Wince, face.Grin, face.Fired = 1, 0, 0
	}
	if lively > 0 {
		face.Blink = figures.Blinking(now, face.Look)
	}
	if cursor := v.Match.Cursor(seat); cursor != game.NoCell && !v.Match.IsOver() {
		way := v.CellRect(cursor).Center().Sub(v.look.panelLayout(seat).face.Center())
		face.Gaze = way.Mul(lively / way.Len())
	}
	v.react(seat, &face)
	if v.rules.IsFrozen(seat) {
		face.Tilt = 0.035 * lively * float32(math.Sin(50*now.Seconds())) // a shiver
	}
	return face
}

func (v *View) drawFace(seat game.Seat, paused bool) {
	p, r, face := v.UI, v.look.panelLayout(seat).face, v.face(seat, paused)
	leads := v.rules.AreAllies(seat, v.Match.Lead().Side)
	if v.Match.IsDrawn() {
		leads = v.Match.CameFirst(seat)
	}
	face.Crowned = leads && !v.crownIsHopping()
	p.Pose = v.Effects.Panels.TierPose(seat, r)
	if leads && p.Pose == (draw.Pose{}) {
		p.Pose = v.Effects.Moments.CrownPose(r)
	}
	if jump := v.Effects.Powers.FacePose(seat, r); jump != (draw.Pose{}) {
		p.Pose = jump
	}
	face.Draw(p.List, r.Center(), r.W)
	if v.frost(seat) > 0 {
		figures.IceCube(p.List, r, v.Effects.Powers.Knocks(seat))
	}
	p.Pose = draw.Pose{}
}

func (v *View) crownIsHopping() bool {
	return v.Match.Lead().Before != game.Nobody && v.Effects.Moments.CrownHop() < 1
}

// drawHoppingCrown throws it off one side of the screen and in from the other, so that it crosses no number, clock or call.
func (v *View) drawHoppingCrown() {
	if !v.crownIsHopping() {
		return
	}
	from, to, done := v.look.panelLayout(v.Match.Lead().Before).face, v.look.panelLayout(v.Match.Lead().Side).face, v.Effects.Moments.CrownHop()
	start, end := figures.CrownBase(from.Center(), from.W), figures.CrownBase(to.Center(), to.W)
	base, sine := start.Add(end.Sub(start).Mul(done)), func(turns float32) float32 { return float32(math.Sin(math.Pi * float64(turns))) }
	away := min(2*sine(done), 1)
	if from.X == to.X { // on one side of the screen, it only has to leap out and back
		figures.Crown(v.UI.List, base.Add(draw.Vec{X: 0.09 * (draw.Width/2 - base.X) * sine(done)}), 0.7*to.W*(1+0.6*away), -0.12+0.4*sine(2*done))
		return
	}
	way := end.X - start.X
	base.X = start.X + done*(way-float32(math.Copysign(draw.Width, float64(way))))
	base.X = float32(math.Mod(float64(base.X+draw.Width), draw.Width))
	base.Y -= 24 * sine(done)
	figures.Crown(v.UI.List, base, 0.7*to.W*(1+0.3*away), -0.12+0.6*sine(4*done))
}
