package hud

import (
	"strings"

	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// A sign says on a player's own panel what a power has just done for them, or to them.
type sign struct {
	power game.Power
	text  string    // one line, or two
	by    game.Seat // whose colour it has
	turn  turn
}

var boasts = [len(words.Powers)]words.Text{game.Bomb: words.Boom, game.Ice: words.Freeze, game.Magnet: words.Steal}

// signOf has no power if there is nothing to say. A victim's sign is in the colour of who did it.
func (v *View) signOf(seat game.Seat) sign {
	switch d, player := v.deedAbout(seat), v.rules.Player(seat); {
	case v.rules.IsFrozen(seat):
		return sign{game.Ice, words.FrozenSign(v.nameOnSign(player.FrozenBy)), player.FrozenBy, turn{from: player.FrozenUntil - game.FreezeTime}}
	case d == nil:
		return sign{}
	case d.seat != seat:
		return sign{d.power, words.RobbedSign(v.nameOnSign(d.seat)), d.seat, d.signs[seat]}
	case d.fizzled():
		return sign{d.power, words.NoTarget.String(), seat, d.signs[seat]}
	default:
		return sign{d.power, boasts[d.power].String(), seat, d.signs[seat]}
	}
}

// shortName is how many letters a name keeps where it has to be cut.
const shortName = 7

// nameOnSign is whole unless it would have to shrink past reading.
func (v *View) nameOnSign(seat game.Seat) string {
	const size, widest = 14, 100
	if name := v.name(seat); v.UI.Font.Width(name, size) <= widest {
		return name
	}
	return words.Shorten(v.name(seat), shortName)
}

// drawSign stamps a sign over the place of the tier's word. It leans the other way, so that the two differ at a glance.
func (v *View) drawSign(seat game.Seat, s sign, tier draw.Rect) {
	p, first := v.UI, len(v.UI.Quads)
	plate := draw.Centered(tier.Center(), v.PanelRect(seat).W-14, 1.42*tier.H)
	p.Pose = v.turnPose(plate.Center(), s.turn)
	p.Box(plate.Grow(3), 15, p.Ink)
	p.Box(plate, 12, p.Seats[s.by].Bright)
	line := draw.Rect{X: plate.X + 50, Y: plate.Y, W: plate.W - 58, H: plate.H}
	if upper, lower, isTwo := strings.Cut(s.text, "\n"); isTwo {
		p.Box(plate.Grow(-3), 9, figures.Power(s.power).Colors().Pale)
		p.Text(line.At(0.5, 0.32), upper, draw.Style{Size: 0.44 * line.H, Color: p.Ink, Fit: line.W})
		p.Text(line.At(0.5, 0.72), lower, draw.Style{Size: 0.34 * line.H, Color: p.Ink, Fit: line.W})
		figures.Token(p.List, plate.At(1, 0).Sub(draw.Vec{X: 7}), 13, p.Looks[s.by])
	} else {
		p.Text(line.Center(), s.text, draw.Style{Size: 0.56 * line.H, Color: p.Ink, Fit: line.W})
	}
	figures.Power(s.power).Badge(p.List, plate.At(0, 0.5).Add(draw.Vec{X: 27}), 21)
	figures.Tilt(p.Quads[first:], plate.Center(), 0.04)
	p.Pose = draw.Pose{}
}

// drawSwing stands beside a score that a magnet has just moved.
func (v *View) drawSwing(seat game.Seat, at panelLayout) {
	p, now := v.UI, v.rules.Now()
	d := v.lastDeed(func(d *deed) bool {
		return d.power == game.Magnet && d.signs[seat].holds(now) && (d.paid[seat] > 0 || d.seat == seat && d.points > 0)
	})
	if d == nil {
		return
	}
	text, color := words.Plus(d.points), gold
	if d.seat != seat {
		text, color = words.Minus(d.paid[seat]), p.Alert.Mix(white, 0.25)
	}
	place := draw.Centered(draw.Vec{X: at.ring.X + 70, Y: at.ring.Y - 76*at.scale}, 68, 0)
	p.Pose = v.turnPose(place.Center(), d.signs[seat])
	p.Label(place, text, max(50*at.scale, 36), color, draw.AlignCenter)
	p.Pose = draw.Pose{}
}

// drawCornersSign stays for as long as a player's chains cross corners. A crowded panel has room only for its picture.
func (v *View) drawCornersSign(seat game.Seat, at panelLayout) {
	if !v.rules.CrossesCorners(seat) || v.Match.IsOver() {
		return
	}
	p, panel := v.UI, v.PanelRect(seat)
	if v.isCrowded() {
		figures.Corners(p.List, draw.Vec{X: panel.X + 31, Y: at.ring.Y}, 16, p.Looks[seat])
		return
	}
	line := ui.Strip(panel, at.coins.Center().Y+38, 40)
	p.Box(line, 12, p.Ink)
	figures.Corners(p.List, line.At(0, 0.5).Add(draw.Vec{X: 21}), 14, p.Looks[seat])
	p.Caption(draw.Rect{X: line.X + 42, Y: line.Y, W: line.W - 48, H: line.H}, words.CrossCorners.String(), 17, p.Tile)
}

// react gives a face its feeling about a power. A victim stares at who did it.
func (v *View) react(seat game.Seat, face *figures.Face) {
	s := v.signOf(seat)
	switch {
	case s.power == game.NoPower:
	case s.by != seat:
		face.Gasp, face.Wince = 1, 0
		if v.rules.IsFrozen(seat) {
			face.Wince = 1
		}
		way := v.look.panelLayout(s.by).face.Center().Sub(v.look.panelLayout(seat).face.Center())
		face.Gaze = way.Mul(1 / way.Len())
	case v.deedAbout(seat).fizzled():
		face.Sulk = 0.55
	default:
		face.Cheer = 1
	}
}
