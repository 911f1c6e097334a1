package standings

import (
	"numberhunt/game"
	"numberhunt/internal/screens/hud"
	"numberhunt/internal/text/words"
	"numberhunt/internal/tournament"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/internal/ui/miniature"
	"numberhunt/render/draw"
)

var (
	promptLine  = draw.Rect{X: 48, Y: 394, W: 1184, H: 42}
	pauseButton = draw.Rect{X: 48, Y: 664, W: 200, H: 32}
)

var cardNames = ui.Numbered("game", tournament.LargestOffer)

func (s *standings) cardRect(place int) draw.Rect {
	const pitch = 402
	left := 48 + pitch*float32(tournament.LargestOffer-len(s.offer))/2
	return draw.Rect{X: left + pitch*float32(place), Y: 444, W: 380, H: 210}
}

func (s *standings) drawPicture() {
	p := s.UI
	for side := range s.party.Sides() {
		s.drawTrack(side)
	}
	p.AddParticles(s.Effects.Particles())
	s.drawHeader()
	for side := range s.party.Sides() {
		s.drawRunners(side)
	}
	p.Label(promptLine, s.prompt(), 28, p.Seats[s.chooser].Bright, draw.AlignCenter)
	for place := range s.offer {
		if s.shows(place) {
			s.drawCard(place)
		}
	}
	s.drawFooter()
}

func (s *standings) prompt() string {
	if s.picked {
		return words.PartyPicked(s.party.name(s.chooser), kindName(s.offer[s.highlighted()]))
	}
	return words.PartyChooser(s.party.name(s.chooser), s.isTiedForLast(), s.party.latest().match.Rules.Config().Sides == game.Pairs)
}

// isTiedForLast reports whether a coin chose among sides, and not only between the two of a pair.
func (s *standings) isTiedForLast() bool {
	for side := range s.party.Sides() {
		if side != s.party.Side(s.chooser) && s.party.Points(side) == s.party.Points(s.chooser) {
			return true
		}
	}
	return false
}

// drawHeader shows how far the party has got, with the winner of each game so far.
func (s *standings) drawHeader() {
	p := &s.UI.Painter
	p.Label(draw.Rect{X: lanesArea.X, Y: 20, W: 480, H: 56}, words.PartyAfter(s.party.Played(), tournament.Games), 42, p.Tile, draw.AlignLeft)
	defer p.Respeak(p.Unspoken())
	for i := range tournament.Games {
		chip := draw.Rect{X: 550 + 138*float32(i), Y: 28, W: 130, H: 42}
		if i < len(s.party.games) {
			p.Card(chip, 14, p.Track)
			s.party.games[i].drawSummary(p, chip, p.Tile)
		} else {
			p.Outline(chip, 14, 2, p.Track)
			p.Label(chip, words.Count(i+1), 18, p.Quiet, draw.AlignCenter)
		}
		if s.party.IsDouble(i) {
			drawDoubleMark(p, chip)
		}
	}
}

// pictureOf shows what is most different about a game, and names that picture.
func (s *standings) pictureOf(g tournament.Game) (name string, paint func(*ui.Painter, draw.Rect)) {
	switch {
	case g.Twist == game.LightsOut:
		return g.Twist.String(), miniature.LightsOut
	case s.party.ConfigOf(g).Powers:
		return "powers", miniature.Powers
	default:
		return g.Mode.String(), miniature.Of(g.Mode)
	}
}

func (s *standings) drawCard(place int) {
	p, card, offered := &s.UI.Painter, s.cardRect(place), s.offer[place]
	colors := p.Seats[s.chooser]
	p.Pose = s.Feedback.TapPose(card)
	fill := p.Panel
	if place == s.highlighted() {
		fill = p.Panel.Mix(colors.Deep, 0.45)
		p.Outline(card.Grow(5), 25, 5, colors.Bright)
	}
	p.Card(card, 20, fill)
	picture, title := draw.Rect{X: card.X + 12, Y: card.Y + 12, W: 156, H: 74}, draw.Rect{X: card.X + 180, Y: card.Y + 12, W: 184, H: 74}
	_, paint := s.pictureOf(offered)
	paint(p, picture)
	titleSize := float32(46)
	if s.party.IsDouble(s.party.Played()) {
		title.Y, title.H, titleSize = card.Y+4, 44, 36
		figures.Stamp(p.List, draw.Rect{X: title.X + 2, Y: card.Y + 54, W: title.W, H: 29}, words.PartyCountsDouble.String(), figures.Golden)
	}
	mode := words.Modes[offered.Mode]
	p.Label(title, mode.Name.String(), titleSize, p.Tile, draw.AlignCenter)
	p.Couplet(ui.Strip(card, card.Y+104, 22), mode.Blurb.String(), 17, p.Tile)
	s.drawTwist(draw.Rect{X: card.X + 12, Y: card.Y + 144, W: card.W - 24, H: 56}, offered.Twist)
	if place == s.highlighted() {
		p.Disc(card.At(1, 0), 19, p.Ink)
		p.Badge(s.chooser, card.At(1, 0), 16)
	}
	p.Pose = draw.Pose{}
}

func (s *standings) drawTwist(plate draw.Rect, twist game.Twist) {
	p := &s.UI.Painter
	p.Box(plate, 12, p.Ink)
	if twist == game.NoTwist {
		p.Label(plate.Grow(-12), words.PartyNoTwist.String(), 19, p.Quiet, draw.AlignCenter)
		return
	}
	line := draw.Rect{X: plate.X + 72, Y: plate.Y + 5, W: plate.W - 80, H: 24}
	p.Label(line, words.Twists[twist].Name.String(), 19, p.Seats[s.chooser].Bright, draw.AlignLeft)
	p.Label(line.Move(0, 23), words.Twists[twist].Note.String(), 15, p.Quiet, draw.AlignLeft)
	pose := p.Pose
	hud.DrawTwistSample(p, draw.Rect{X: plate.X + 7, Y: plate.Y + 5, W: 56, H: 47}, twist)
	p.Pose = pose
}

func (s *standings) drawFooter() {
	p, middle := s.UI, draw.Vec{X: draw.Width / 2, Y: pauseButton.Center().Y}
	key := s.Devices.PauseControl(s.Devices.Last)
	p.Hint(pauseButton.At(0, 0.5), key, words.Pause.String())
	if record := s.party.latest().record; record != "" {
		middle.X = 440
		p.Tell(draw.Rect{X: 772}, record, 0)
		figures.Stamp(p.List, draw.Rect{X: 772, Y: 666, W: 460, H: 28}, record, figures.Look{Color: p.Tile, Claimed: p.Lip})
	}
	switch {
	case s.picked:
	case s.botChooses():
		p.Label(draw.Centered(middle, 440, 28), words.PartyToHurry.String(), 17, p.Quiet, draw.AlignCenter)
	default:
		s.Devices.DrawPressHint(s.party.Players[s.chooser].Device, draw.Centered(middle, 440, 28), words.PartyToPick.String())
	}
}
