package pads

import "time"

// Steam, DS4Windows and their like copy a pad to a virtual one, and do not always hide the
// original. Only the way they move together gives such twins away. A copy lags by less than this.
const longestLag = 60 * time.Millisecond

// A pair is two devices that may be one pad. Once they disagree they are two, for good.
type pair struct {
	first, second *pad
	echo          *pad // the one that follows, once they have moved together
	agreed        held
	together      int // changes that both have made

	differing bool
	since     time.Duration
	follower  *pad
}

// mayBeTwins is false for two pads of one kind, whose players may well press at the same time.
func mayBeTwins(a, b *pad) bool {
	isSecondInterface := a.GUID == b.GUID && !a.Raw.sameShape(b.Raw)
	return isSecondInterface || !a.GUID.sameModel(b.GUID) && (a.GUID.mayBeVirtual() || b.GUID.mayBeVirtual())
}

// evidence leaves out the triggers, which a copy may press at another depth. It counts
// the face buttons as one, because a copy may swap them.
func (p *pad) evidence() held {
	const faces, switches = held(1)<<(buttonY+1) - 1, held(1)<<leftTrigger - 1
	return p.now.held&switches&^faces | min(p.now.held&faces, 1)
}

// compare reports false once the two have shown that they are different pads.
func (t *pair) compare(now time.Duration) bool {
	first, second := t.first.evidence(), t.second.evidence()
	if !t.differing {
		t.since, t.follower = now, t.second
		if first == t.agreed && second != t.agreed {
			t.follower = t.first
		}
	}
	t.differing = first != second
	if !t.differing && first != t.agreed {
		if t.echo == nil {
			t.echo = t.follower
		}
		t.agreed = first
		t.together++
	}
	return !t.differing || now-t.since <= longestLag
}

// isProven takes a release as well as a press, so that two people who happen
// to press together lose that one press at worst, and not a seat.
func (t *pair) isProven() bool { return t.together >= 2 }
