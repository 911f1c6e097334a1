package trail

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

var (
	pauseButton = draw.Rect{X: 16, Y: 576, W: 156, H: 36}
	hintLine    = draw.Rect{X: 420, Y: 588, W: 440, H: 28}
)

// A card springs up as it is dealt. From any further down, its bright tiles would flash.
var dealing = juice.Squash{Length: 420 * time.Millisecond, Easing: juice.Press.Easing, Keys: []juice.Key{
	{At: 0, Width: 1.04, Height: 0.92},
	{At: 1, Width: 1, Height: 1},
}}

func cardRect(place int) draw.Rect {
	fromMiddle := float32(place - 1)
	return draw.Rect{X: 494 + 312*fromMiddle, Y: 266 + 10*fromMiddle*fromMiddle, W: 292, H: 318}
}

func (s *picking) feel(seat game.Seat, face figures.Face) figures.Face {
	switch {
	case s.picked:
		face.Cheer = 1
	case seat == s.picker:
		face.Fired = 1
	default:
		face.Grin = 0.7
	}
	return face
}

func (s *picking) heading() string {
	switch {
	case s.picked:
		return words.PerkPicked(s.offer[s.highlighted()])
	case s.trek.Seats() > 1:
		return words.PerkPicker(s.trek.Players[s.picker].Name.Shown())
	}
	return words.PerkPick.String()
}

func (s *picking) drawPicture() {
	p, trek := s.UI, s.trek
	s.drawLand(p.Looks[s.picker])
	p.AddParticles(s.Effects.Particles())
	s.drawMap(false)
	color := p.Tile
	if trek.Seats() > 1 {
		color = p.Seats[s.picker].Bright
	}
	p.Label(headingLine, s.heading(), 42, color, draw.AlignCenter)
	s.drawNext(noteLine)
	for place := range offered {
		if s.isOnOffer(place) && (place < s.dealt || !s.isStaged()) {
			s.drawCard(place)
		}
	}
	total := trek.Total()
	if trek.Latest.Ending == Passed {
		total -= int((1 - s.Feedback.CountUp()) * float32(trek.Latest.Score))
		p.Label(draw.Rect{X: 1122, Y: 582, W: 110, H: 32}, words.Plus(trek.Latest.Score), 26, ui.Gold, draw.AlignRight)
	}
	s.drawPack(total)
	p.HintIn(pauseButton, s.Devices.PauseControl(s.Devices.Last), words.Pause.String())
	switch {
	case s.picked, !s.isOpen && s.isStaged():
	case s.botPicks():
		p.Label(hintLine, words.PartyToHurry.String(), 17, p.Quiet, draw.AlignCenter)
	default:
		s.Devices.DrawPressHint(trek.Players[s.picker].Device, hintLine, words.PerkToTake.String())
	}
}

func (s *picking) drawCard(place int) {
	const fan = 0.04 // radians
	p, r, perk := &s.UI.Painter, cardRect(place), s.offer[place]
	if p.Pose = s.Feedback.TapPose(r); p.Pose == (draw.Pose{}) {
		p.Pose = s.Effects.Squashed(dealing, r.At(0.5, 1), s.deals[place])
	}
	p.Pose.Anchor, p.Pose.Turn = r.At(0.5, 1), fan*float32(place-1)
	heading, text := p.Tile, p.Quiet
	colors, isHighlighted := p.Seats[s.picker], place == s.highlighted()
	if isHighlighted && !s.Hurry.IsOn(s.Now()) {
		p.Raised(r, 24, colors.Bright, colors.Deep)
		heading, text = p.Ink, p.Ink
	} else {
		p.Raised(r, 24, p.Panel.Mix(p.Track, 0.35), p.Ink.Mix(ui.Night, 0.5))
		p.Outline(ui.Face(r), 24, 2, p.Edge)
		if isHighlighted {
			p.Outline(ui.Face(r), 24, 6, colors.Bright)
		}
	}
	miniature.Perk(p, draw.Rect{X: r.X + 14, Y: r.Y + 14, W: r.W - 28, H: 164}, perk)

	const icon, nameSize = 38, 29
	name := words.PerkName(perk)
	line := draw.Centered(r.At(0.5, 0), min(p.Font.Width(name, p.TextSize(nameSize)), r.W-icon-36), 38).Move(icon/2+4, 206)
	figures.Perk(perk).Icon(p.List, line.At(0, 0.5).Sub(draw.Vec{X: icon/2 + 8}), icon)
	p.Label(line, name, nameSize, heading, draw.AlignCenter)
	drawFitted(p, draw.Rect{X: r.X + 14, Y: r.Y + 228, W: r.W - 28, H: 80}, words.PerkBlurb(perk), 19, text)

	if s.isNew[place] {
		figures.Stamp(p.List, draw.Rect{X: r.X - 8, Y: r.Y - 8, W: 84, H: 30}, words.PerkIsNew.String(), figures.Look{Color: p.Tile, Claimed: p.Lip})
	}
	if isHighlighted {
		p.Disc(r.At(0.98, 0.02), 19, p.Ink)
		p.Badge(s.picker, r.At(0.98, 0.02), 16)
	}
	p.Pose = draw.Pose{}
}

// drawFitted centres a paragraph in a box, in the largest letters up to a size at which it fits.
func drawFitted(p *ui.Painter, box draw.Rect, text string, size float32, color draw.Color) {
	size = p.SizeToFit(box.W, box.H, text, size)
	box.Y += (box.H - p.ParagraphHeight(box.W, text, size)) / 2
	p.Paragraph(box, text, size, color, draw.AlignCenter)
}
