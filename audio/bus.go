package audio

// A bus is a stretch of stereo sound that voices add to.
type bus struct{ left, right []float32 }

func newBus(length samples) bus { return bus{make([]float32, length), make([]float32, length)} }

func (b bus) length() samples { return samples(len(b.left)) }

// take splits off the start of the bus, up to a countdown, and counts that down.
func (b *bus) take(countdown *samples) bus {
	n := min(*countdown, b.length())
	start := bus{b.left[:n], b.right[:n]}
	b.left, b.right, *countdown = b.left[n:], b.right[n:], *countdown-n
	return start
}

// A block is the memory behind a bus.
type block [2][blockFrames]float32

func (b *block) bus(frames int) bus { return bus{b[0][:frames], b[1][:frames]} }
