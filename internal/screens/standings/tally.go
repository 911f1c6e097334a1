package standings

import (
	"slices"
	"time"

	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/internal/ui/figures"
	"numberhunt/render/draw"
)

// A tally is the points of the last game, on their way onto the tracks.
type tally struct {
	shown     [game.MaxSeats]int // by side
	owed      []game.Seat        // a side for each point that is still to come; the game's winner gets theirs last
	given     int
	nextPoint time.Duration
	crowned   [game.MaxSeats]bool
	counted   bool
}

func newTally(party *Party) (t tally) {
	for side := range party.Sides() {
		t.shown[side] = party.Points(side) - party.Gained(side)
		t.owed = append(t.owed, slices.Repeat([]game.Seat{side}, party.Gained(side))...)
	}
	slices.SortStableFunc(t.owed, func(a, b game.Seat) int { return party.Gained(a) - party.Gained(b) })
	t.crowned = t.leaders()
	return t
}

// leaders are the sides that show the most points, once anyone has some.
func (t *tally) leaders() (leads [game.MaxSeats]bool) {
	for side, points := range t.shown {
		leads[side] = points > 0 && points == slices.Max(t.shown[:])
	}
	return leads
}

// count hands out the points that have come due, and then moves the crown.
func (s *standings) count(until time.Duration) {
	for !s.counted && (s.nextPoint < until || !s.ceremony.IsStaged()) {
		s.nextPoint += pointGap
		if s.given == len(s.owed) {
			s.passCrown()
			return
		}
		side := s.owed[s.given]
		if s.ceremony.IsStaged() || s.given == len(s.owed)-1 {
			s.ceremony.Point(side, s.given, s.trackOf(side).slot(float32(s.shown[side])))
		}
		s.shown[side]++
		s.given++
	}
}

func (s *standings) passCrown() {
	leaders := s.leaders()
	for side, leads := range leaders {
		if leads && !s.crowned[side] {
			s.Effects.SoundFrom(game.Seat(side), audio.Lead, 0)
			break
		}
	}
	s.crowned, s.counted = leaders, true
}

var lanesArea = draw.Rect{X: 48, Y: 92, W: 1184, H: 292}

func (s *standings) laneRect(side game.Seat) draw.Rect {
	return ui.Tiled(lanesArea, int(side), 1, int(s.party.Sides()), 8)
}

// A track has a slot for each point that a side could win, and then room for its faces.
type track struct {
	first       draw.Vec
	pitch, size float32
	slots       int
}

func (s *standings) trackOf(side game.Seat) track {
	const left, width = 246, 790
	lane, slots := s.laneRect(side), s.party.MostPoints()
	pitch := width / float32(slots+int(s.party.Seats()/s.party.Sides()))
	return track{lane.At(0, 0.54).Add(draw.Vec{X: left + pitch/2}), pitch, min(0.8*pitch, 0.58*lane.H), slots}
}

func (t track) slot(place float32) draw.Rect {
	return draw.Centered(t.first, t.size, t.size).Move(t.pitch*place, 0)
}

func (s *standings) drawTrack(side game.Seat) {
	p, lane, t := s.UI, s.laneRect(side), s.trackOf(side)
	look := p.Looks[side]
	p.Card(lane, 18, p.Panel.Mix(look.Fire, 0.22))
	if s.crowned[side] {
		figures.PanelGlow(p.List, lane, 18, 1, look)
		p.Outline(lane, 18, 3, look.Color)
	}
	p.Line(t.slot(0).Center(), t.slot(float32(t.slots)).Center(), 4, p.Track)
	for place := range t.slots + 1 {
		r := t.slot(float32(place))
		if place == s.shown[side]-1 {
			p.Pose = s.ceremony.PointPose(side, r)
		}
		switch isNew := place >= s.party.Points(side)-s.party.Gained(side); {
		case place >= s.shown[side]:
			p.Disc(r.Center(), 0.14*t.size, p.Track)
		case isNew:
			p.Claimed(side, r, 0.22*r.W, look.Color, p.Ink)
		default:
			p.Claimed(side, r, 0.22*r.W, look.Claimed, look.Color)
		}
		p.Pose = draw.Pose{}
	}
}

// drawRunners is a side's names, its faces at the head of its track, and its figures.
func (s *standings) drawRunners(side game.Seat) {
	const nameHeight, scoreHeight = 32, 22
	p, lane, t, sides := s.UI, s.laneRect(side), s.trackOf(side), s.party.Sides()
	members := float32(s.party.Seats() / sides)
	line := draw.Rect{X: lane.X + 20, Y: lane.Center().Y - (members*nameHeight+scoreHeight)/2, W: 214, H: nameHeight}
	behind, lift := s.ceremony.Stride(side)
	for seat := side; seat < s.party.Seats(); seat += sides {
		p.Label(line, s.party.name(seat), 24, p.Seats[seat].Bright, draw.AlignLeft)
		line.Y += nameHeight
		r := t.slot(float32(s.shown[side]+int(seat/sides)) - behind)
		s.drawRunner(seat, r.Grow(0.06*r.W).Move(0.08*r.W, -r.H*(lift+s.ceremony.Lift(seat))))
	}
	line.H = scoreHeight
	p.Label(line, words.PartyScored(s.party.latest().match.Rules.SideScore(side)), 15, p.Quiet, draw.AlignLeft)

	total := draw.Centered(lane.At(1, 0.5), 72, lane.H).Move(-46, 0)
	if gain := s.shown[side] - s.party.Points(side) + s.party.Gained(side); gain > 0 {
		p.Pose = s.ceremony.PointPose(side, total)
		figures.Stamp(p.List, draw.Centered(total.Center(), 56, 38).Move(-66, 0), words.Plus(gain), p.Looks[side])
	}
	p.Tell(total, words.Points(s.party.Points(side)), 0)
	defer p.Respeak(p.Unspoken())
	p.Counter(total, words.Count(s.shown[side]), min(0.72*lane.H, 80), p.Tile)
	p.Pose = draw.Pose{}
}

func (s *standings) drawRunner(seat game.Seat, r draw.Rect) {
	p, side := &s.UI.Painter, s.party.Side(seat)
	face := p.FaceOf(seat, s.party.Players[seat])
	switch {
	case s.picked && seat == s.chooser, s.party.latest().match.CameFirst(seat):
		face.Cheer = 1
	case s.party.Gained(seat) == 0:
		face.Sulk = 1
	default:
		face.Grin = 0.5
	}
	face.Crowned = s.crowned[side]
	s.stir.Enliven(s.Kit, face, r.Center()).Draw(p.List, r.Center(), r.W)
}
