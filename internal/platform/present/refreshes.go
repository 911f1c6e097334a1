package present

import "time"

// refreshes predicts when the screen will next refresh, from the times at which it has shown frames.
type refreshes struct {
	stated time.Duration // the period that the monitor gives, which is rounded
	period time.Duration
	latest time.Duration
	onBeat int // how many in a row have come when they were expected
}

const (
	// With a variable rate, or a wait that returns at once, refreshes never keep the beat for this long.
	steadyAfter = 8
	// Small errors in the period add up, so it is not carried further than this.
	staleAfter = 250 * time.Millisecond
)

// expect starts again if the monitor's rate has changed.
func (r *refreshes) expect(period time.Duration) {
	if period != r.stated {
		*r = refreshes{stated: period, period: period}
	}
}

func (r *refreshes) areKnown(now time.Duration) bool {
	return r.onBeat >= steadyAfter && now-r.latest < staleAfter
}

// after is the first refresh after a time.
func (r *refreshes) after(t time.Duration) time.Duration {
	return r.latest + ((t-r.latest)/r.period+1)*r.period
}

func (r *refreshes) saw(at time.Duration) {
	gap := at - r.latest
	r.latest = at
	if gap > staleAfter {
		return
	}
	beats := max((gap+r.period/2)/r.period, 1)
	if off := gap - beats*r.period; off.Abs() > r.period/16 {
		r.period, r.onBeat = r.stated, 0
	} else {
		r.period += off / beats / 8
		r.onBeat++
	}
}
