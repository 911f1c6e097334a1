package system

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestTheScreenIsHeldOnceAndLetGoWhenThePlayersLeave(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var holds, releases atomic.Int32
		signals := make(chan struct{})
		defer close(signals)
		go stayAwakeAfter(signals, func() func() {
			holds.Add(1)
			return func() { releases.Add(1) }
		})
		for visit := range int32(2) {
			for range 5 {
				signals <- struct{}{}
				time.Sleep(awakeFor - time.Second)
			}
			during := releases.Load()
			time.Sleep(2 * time.Second)
			if holds.Load() != visit+1 || during != visit || releases.Load() != visit+1 {
				t.Fatalf("after visit %d: %d holds; %d releases during it, and %d after", visit, holds.Load(), during, releases.Load())
			}
		}
	})
}
