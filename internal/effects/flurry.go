package effects

import (
	"time"

	"numberhunt/render/juice"
)

// A pulse is the latest taps that each took much: a chain or a power. Their scores, signs and calls change
// without asking the flash budget, so while such taps come in a flurry, the largest effects stand back.
type pulse [4]juice.Trigger // oldest first, in real time

func (k *kit) beatPulse() {
	if k.pulse[len(k.pulse)-1].Age() > 0 {
		copy(k.pulse[:], k.pulse[1:])
		k.pulse[len(k.pulse)-1] = k.Fire(MenuClock)
	}
}

func (k *kit) isFlurry() bool { return k.pulse[0].Age() < time.Second }
