package effects

import (
	"numberhunt/audio"
	"numberhunt/game"
	"numberhunt/render/draw"
	"numberhunt/render/juice"
)

// Sheet is where a duellist's panel and squares rest.
type Sheet struct {
	Panel   draw.Rect
	Squares [game.Squares]draw.Rect
}

// Squares is the effects on the sheets. Each stays on its player's side: while
// the hunter searches, the field never shakes or flashes, and gets no debris.
type Squares struct {
	*kit
	sheets [game.MaxSeats]sheet
	stop   juice.Trigger
	last   game.Cell // the latest square that was marked
}

type sheet struct {
	squares   [game.Squares]tile
	heart     juice.Trigger
	sinceBeat int // marks
}

func (s *Squares) deal() {
	for seat := range s.sheets {
		clear(s.sheets[seat].squares[:])
	}
}

func (e *Effects) markSquare(event game.Event) {
	e.Panels.bumpScore(event.Seat, e.Fire(ClockOf(event.Seat)))
	e.Squares.mark(event)
	e.Squares.beatHeart(event.Seat, event.Score)
	e.camera.shakeSheet(event.Seat, event.Streak)
}

// shakeSheet shakes only the marker's panel. At six marks a second only a new tier
// gets the larger sizes, or the panel would never rest.
func (c *camera) shakeSheet(seat game.Seat, streak game.Streak) {
	size, last := smallShake, &c.panels[seat]
	switch {
	case streak == game.TopTier.Threshold():
		size = largeShake
	case beginsTier(streak):
		size = mediumShake
	}
	if size < last.size && last.at.Age() < c.tuning.shakes[last.size].Length {
		return
	}
	if size == smallShake {
		c.knockPanel(seat)
		return
	}
	*last = knock{c.Fire(ClockOf(seat)), size, 1}
}

func (s *Squares) mark(event game.Event) {
	seat, t := event.Seat, &s.tuning
	now, square, r := s.Fire(ClockOf(seat)), &s.sheets[seat].squares[event.Cell], s.stage.Sheets[seat].Squares[event.Cell]
	square.squash, square.glow = now, now
	square.held = 1 - s.Spend(r, t.squashPrice())
	s.last = event.Cell

	burst := s.BurstFrom(r.Center(), ClockOf(seat), event.Streak.Tier())
	burst.Spread, burst.Size, burst.Fence = burst.Spread*t.squareSpread, burst.Size*t.squareSize, s.side(seat)
	s.Emit(burst, seat)
	if beginsTier(event.Streak) {
		s.Hitstop(&square.squash, seat, t.tierHitstop)
	}
}

// beatHeart sounds on every fifth mark of a nearly full sheet, and on every second by its end.
func (s *Squares) beatHeart(seat game.Seat, marked int) {
	tension, own := s.Tension(float32(marked)/game.Squares), &s.sheets[seat]
	own.sinceBeat++
	if tension > 0 && float32(own.sinceBeat) >= juice.Lerp(5, 1.5, tension) {
		own.sinceBeat, own.heart = 0, s.Fire(ClockOf(seat))
		s.SoundFrom(game.Nobody, audio.Heartbeat, game.Streak(10*tension))
	}
}

// find stops the marker dead.
func (s *Squares) find(hunter game.Seat) {
	marker := 1 - hunter
	s.stop = s.Fire(ClockOf(marker))
	s.Hitstop(&s.stop, marker, s.tuning.tierHitstop)
}

// win holds the last mark, and sends a ripple from it across the sheet.
func (s *Squares) win(winner game.Seat) {
	place, squares := &s.stage.Sheets[winner].Squares, &s.sheets[winner].squares
	s.Hitstop(&squares[s.last].squash, winner, s.tuning.winHitstop)
	for square := range game.Cell(game.Squares) {
		squares[square].ripple = s.rippleAt(winner, place[s.last], place[square])
	}
}

// side is as far as a player's debris may go.
func (s *Squares) side(seat game.Seat) draw.Rect { return s.stage.Sheets[seat].Panel.Grow(16) }

// Pose is a square's squash.
func (s *Squares) Pose(seat game.Seat, square game.Cell) draw.Pose {
	return s.tilePose(s.stage.Sheets[seat].Squares[square], &s.sheets[seat].squares[square])
}

// Glow is how lit a marked square still is, from 1 to 0.
func (s *Squares) Glow(seat game.Seat, square game.Cell) float32 {
	return s.tileGlow(&s.sheets[seat].squares[square])
}

// StopPose squashes the stamp that a find puts on the marker's sheet.
func (s *Squares) StopPose(r draw.Rect) draw.Pose { return s.Pressed(r, s.stop, s.tuning.textDepth) }

// HeartPose bumps with each heartbeat of a nearly full sheet.
func (s *Squares) HeartPose(seat game.Seat, r draw.Rect) draw.Pose {
	return s.Pressed(r, s.sheets[seat].heart, s.tuning.textDepth)
}
