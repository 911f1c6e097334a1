package draw

import "testing"

func TestAFullRingKeepsItsNewestParticles(t *testing.T) {
	for capacity, ring := range map[int]*Particles{MaxParticles: {}, 3: NewParticles(3), 20_000: NewParticles(20_000)} {
		for n := range capacity + 2 {
			ring.Add(Particle{Size: float32(n), Life: 10})
		}
		ring.Retire()
		if oldest := ring.Slots()[ring.Retired%uint64(capacity)]; ring.Born-ring.Retired != uint64(capacity) || oldest.Size != 2 {
			t.Errorf("a ring of %d holds %d, the oldest being number %v", capacity, ring.Born-ring.Retired, oldest.Size)
		}
		ring.Now[0] = 10
		if ring.Retire(); ring.Retired != ring.Born {
			t.Errorf("a ring of %d kept %d dead particles", capacity, ring.Born-ring.Retired)
		}
	}
}

func TestTheZeroRingFillsItsRingField(t *testing.T) {
	var ring Particles
	if ring.Add(Particle{Size: 7}); ring.Ring[0].Size != 7 || ring == (Particles{}) {
		t.Errorf("Ring[0] is %+v", ring.Ring[0])
	}
}
