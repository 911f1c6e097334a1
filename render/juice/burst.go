package juice

import (
	"math"
	"math/rand/v2"
	"time"
)

// Debris is a small burst for a good press.
var Debris = Burst{
	Pieces: 8, Spread: 80, Size: 10, Rise: 30,
	ShortestLife: 550 * time.Millisecond, LongestLife: 950 * time.Millisecond,
}

// How much the pieces of one burst differ.
const (
	jitter            = 0.6        // radians past a piece's place in the ring
	nearest           = 0.45       // of the spread
	smallest, largest = 0.55, 1.35 // of the size
	fastestSpin       = 5          // radians in a life
	finalSize         = 0.2        // of a piece's own size
)

// A Burst is a ring of debris. It marks a hit after the eye has moved on.
type Burst struct {
	Pieces                    float32 // may be a fraction, so that a strength can scale it
	Spread                    float32 // the furthest that a piece flies
	Size                      float32 // of a middling piece
	Rise                      float32 // how far the whole ring drifts up
	Fall                      float32 // how far gravity has pulled a piece by its end
	ShortestLife, LongestLife time.Duration
	Random                    bool // every angle by chance, which leaves clumps and holes
}

// Count is how many pieces to throw.
func (b Burst) Count() int { return int(math.Ceil(float64(b.Pieces))) }

// Piece makes one of the burst's pieces, numbered from 0. They are spaced evenly and
// then jittered, because pure chance looks lumpy and a perfect ring looks machined.
func (b Burst) Piece(number int, random *rand.Rand) Piece {
	between := func(low, high float32) float32 { return Lerp(low, high, random.Float32()) }
	stray := float32(jitter)
	if b.Random {
		stray = 2 * math.Pi
	}
	sin, cos := math.Sincos(2*math.Pi*float64(number)/float64(b.Count()) + float64(between(0, stray)))
	distance := b.Spread * between(nearest, 1)
	return Piece{
		X: float32(cos) * distance, Y: float32(sin)*distance - b.Rise,
		Fall:  b.Fall,
		Size:  b.Size * between(smallest, largest),
		Spin:  between(-fastestSpin, fastestSpin),
		Round: random.IntN(2) == 1,
		Life:  b.ShortestLife + scaled(b.LongestLife-b.ShortestLife, between(0, 1)),
	}
}

// A Piece never changes after it is thrown: where it is follows from its age.
// So you can also upload it once, and do the work of [Piece.At] in a vertex shader.
type Piece struct {
	X, Y  float32 // its whole flight, from the middle of the burst
	Fall  float32
	Size  float32
	Spin  float32 // the radians that it turns through in its life
	Round bool    // a disc, and not a square
	Life  time.Duration
}

// At is where the piece is at an age, from the middle of the burst. It flies out fast
// and slows, shrinking and fading. At age 0 it is clear, so that it waits unseen during hitstop.
func (p Piece) At(age time.Duration) (x, y, size, opacity float32) {
	done := Progress(age, p.Life)
	if age > 0 {
		opacity = 1 - done*done*done
	}
	flown := 1 - (1-done)*(1-done)*(1-done)
	return p.X * flown, p.Y*flown + p.Fall*done*done, p.Size * Lerp(1, finalSize, done), opacity
}
