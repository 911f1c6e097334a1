package hud

import (
	"numberhunt/game"
	"numberhunt/internal/effects"
	"numberhunt/internal/text/words"
	"numberhunt/render/draw"
)

// A deed is a power that a player has used, or their chains beginning to cross corners. Deeds are kept in match
// time and not among the effects, so they read the same with any settings, in a pause, and after a jump in a replay.
type deed struct {
	at      game.Millis
	seat    game.Seat
	power   game.Power // none for the corners
	targets game.SeatSet
	points  int                // all that a bomb's tap took, or that a magnet drew
	paid    [game.MaxSeats]int // to a magnet
	bombs   int
	// Its turn over the board, and on each panel that it concerns.
	headline turn
	signs    [game.MaxSeats]turn
}

// A turn is when some words take their place. Bright plates that followed each other any faster would flash.
type turn struct {
	from    game.Millis
	hurried bool // the words before had only just come, so these arrive without a bounce
}

// next is the turn after this one, for words that are due now. Past the longest wait, they take this turn over.
func (t turn) next(now, longestWait game.Millis) turn {
	if from := max(now, t.from+shortestTurn); from <= now+longestWait {
		return turn{from, now < t.from+2*shortestTurn}
	}
	return t
}

func (t turn) holds(now game.Millis) bool { return t.from <= now && now < t.from+deedTime }

// turnPose slams words down as their turn comes.
func (v *View) turnPose(anchor draw.Vec, t turn) draw.Pose {
	if t.hurried {
		return draw.Pose{}
	}
	return v.Effects.Powers.SignPose(anchor, v.rules.Now()-t.from)
}

const (
	deedTime     game.Millis = 2200
	shortestTurn game.Millis = 700
	longestWait  game.Millis = 1500
)

func (d *deed) fizzled() bool {
	return d.power != game.NoPower && d.power != game.Bomb && d.targets.IsEmpty()
}

// concerns reports whether a seat used the power, or was robbed by it.
func (d *deed) concerns(seat game.Seat) bool {
	return d.seat == seat && d.power != game.NoPower || d.paid[seat] > 0
}

// deeds are a round's latest, oldest first.
type deeds struct {
	latest    [64]deed
	count     int
	scores    [game.MaxSeats]int // as of the event being noted, which the rules are already past
	tapPoints [game.MaxSeats]int
}

func newDeeds(rules *game.Match) (d deeds) {
	for seat := range rules.Seats() {
		d.scores[seat] = rules.Player(seat).Score
	}
	return d
}

func (d *deeds) noteMark(mark game.Event, hasPowers bool) {
	d.scores[mark.Seat] = mark.Score
	if mark.Chain.Place == 0 {
		d.tapPoints[mark.Seat] = effects.TapPoints(mark)
	}
	if hasPowers && mark.Streak == game.CornersTier.Threshold() {
		d.add(deed{at: mark.At, seat: mark.Seat})
	}
}

func (d *deeds) notePower(use game.Event) {
	done := deed{at: use.At, seat: use.Seat, power: use.Power, targets: use.Targets, points: use.Drawn}
	switch use.Power {
	case game.Bomb:
		if first := d.of(use); first != nil {
			first.bombs++
			return
		}
		done.points, done.bombs = d.tapPoints[use.Seat], 1
	case game.Magnet:
		for seat, score := range use.Scores {
			done.paid[seat] = max(d.scores[seat]-score, 0)
		}
		d.scores = use.Scores
	default:
	}
	d.add(done)
}

// add lets a power's headline have its turn before the next one. That of the corners is cut short at once.
func (d *deeds) add(done deed) {
	done.headline = turn{from: done.at}
	if before := d.last(done.at, func(e *deed) bool { return e.power != game.NoPower }); before != nil {
		done.headline = before.headline.next(done.at, longestWait)
	}
	for seat := range game.Seat(game.MaxSeats) {
		done.signs[seat] = turn{from: done.at}
		if before := d.last(done.at, func(e *deed) bool { return e.concerns(seat) }); before != nil {
			done.signs[seat] = before.signs[seat].next(done.at, shortestTurn)
		}
	}
	if d.count == len(d.latest) {
		d.count = copy(d.latest[:], d.latest[1:])
	}
	d.latest[d.count] = done
	d.count++
}

// last is the latest deed that still shows and that fits, or nil.
func (d *deeds) last(now game.Millis, fits func(*deed) bool) *deed {
	for i := d.count - 1; i >= 0; i-- {
		if done := &d.latest[i]; now < done.headline.from+deedTime && fits(done) {
			return done
		}
	}
	return nil
}

// of is the deed of a PowerUsed event, or nil. All the bombs of one tap share one.
func (d *deeds) of(use game.Event) *deed {
	return d.last(use.At, func(e *deed) bool { return e.at == use.At && e.seat == use.Seat && e.power == use.Power })
}

// lastDeed is nil once the round is over, as match time then stands still.
func (v *View) lastDeed(fits func(*deed) bool) *deed {
	if v.Match.IsOver() {
		return nil
	}
	return v.deeds.last(v.rules.Now(), fits)
}

// headlinedDeed puts a power before the corners, unless the power has had its time.
func (v *View) headlinedDeed() *deed {
	now := v.rules.Now()
	if power := v.lastDeed(func(d *deed) bool {
		return d.power != game.NoPower && d.headline.from <= now && now < d.headline.from+2*shortestTurn
	}); power != nil {
		return power
	}
	return v.lastDeed(func(d *deed) bool { return d.headline.holds(now) })
}

// deedAbout is the one whose turn it is on a seat's panel.
func (v *View) deedAbout(seat game.Seat) *deed {
	return v.lastDeed(func(d *deed) bool { return d.concerns(seat) && d.signs[seat].holds(v.rules.Now()) })
}

// victimsName is the player or the pair that a deed hit.
func (d *deed) victimsName(nameOf func(game.Seat) string) (name string) {
	for seat := range game.Seat(game.MaxSeats) {
		switch {
		case d.targets.Has(seat) && name != "":
			return words.PairOf(name, nameOf(seat))
		case d.targets.Has(seat):
			name = nameOf(seat)
		}
	}
	return name
}
