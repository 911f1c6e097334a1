package play

import (
	"math/rand/v2"

	"numberhunt/game"
	"numberhunt/game/bot"
)

const (
	hopperStream = 400 // clear of the rules', the bots', the effects' and the layout's
	// powerChances makes a power this many times as likely a hop as another tile, as its player cannot steer to one.
	powerChances = 2
	// latePress is how long after a hop a press can still be meant for the number before.
	latePress game.Millis = 150
)

// A right number comes up about this often, whatever the hop, so that a slower hop is easier and not a handicap.
// It is never more often than on every second hop, which would leave nothing to decide.
const rightEvery game.Millis = 1500

// longestGap is in hops. It is under the five that a streak lasts, so a streak is never lost to bad luck.
const longestGap = 4

// A hopper is the Agent that moves the cursor of a one-button seat, and knows what a press means there.
type hopper struct {
	seat   game.Seat
	length game.Millis
	random *rand.Rand

	now, before rest
	next        game.Cell
	untilRight  int // hops, counting the next
}

// A rest is the cursor's stay on one cell.
type rest struct {
	cell    game.Cell
	since   game.Millis
	pressed bool
	missed  bool // it is over, and was a fair chance at a right number that the player did not take
}

func newHopper(config game.Config, seat game.Seat) *hopper {
	return &hopper{seat: seat, length: config.Hop, random: rand.New(rand.NewPCG(uint64(config.Seed), hopperStream+uint64(seat)))}
}

// deal starts a round.
func (h *hopper) deal(match *game.Match) {
	h.next, h.untilRight = game.NoCell, h.drawGap()
	h.restart(match.Now(), match.Config().Start(h.seat))
}

func (h *hopper) restart(at game.Millis, cursor game.Cell) {
	h.now, h.before = rest{cell: cursor, since: at}, rest{}
}

// Due implements Agent.
func (h *hopper) Due() game.Millis { return h.now.since + h.length }

// Command implements Agent. For a caller who is picking, a hop points at the next offer.
func (h *hopper) Command(match *game.Match, _ game.Cell) (game.Command, bool) {
	if h.isHunting(match) {
		h.hop(match)
		return game.Command{Seat: h.seat, Verb: game.Move, Cell: h.now.cell}, true
	}
	h.restart(match.Now(), h.now.cell)
	turn := match.Turn()
	return game.Command{Seat: h.seat, Verb: game.Highlight, Cell: (turn.Highlighted + 1) % game.Cell(len(turn.Offer))}, match.Role(h.seat) == game.Picks
}

func (h *hopper) hop(match *game.Match) {
	if h.next == game.NoCell { // a child may begin to hunt with no event, as another's turn runs out
		h.plan(match)
	}
	h.before = h.now
	// Without the last two conditions, a press on every hop would get two chances, and beat a careful player.
	h.before.missed = match.IsRight(h.now.cell) && !h.now.pressed && match.Player(h.seat).LockedUntil <= h.now.since
	h.now = rest{cell: h.next, since: match.Now()}
	h.untilRight--
	if match.Call().Cells.Has(h.now.cell) {
		h.untilRight = h.drawGap()
	}
	h.plan(match)
}

// follow keeps the next hop true to the board after an event.
func (h *hopper) follow(match *game.Match, event game.Event) {
	if beginsPartOfTurn(event) {
		h.restart(event.At, h.now.cell) // each part of a turn begins with a whole hop
	}
	stale := h.next == game.NoCell || match.Owner(h.next) != game.Nobody || event.Kind == game.Called && !match.Config().Mode.UsesCalls()
	if stale && (event.Kind == game.Called || event.Kind == game.Marked) && h.isHunting(match) {
		h.plan(match)
	}
}

// plan chooses the next hop among the other open cells. With none, the cursor stays.
func (h *hopper) plan(match *game.Match) {
	var found [2]int // wrong cells, and right ones
	drawn := [...]game.Cell{h.now.cell, h.now.cell}
	const wrong, right = 0, 1
	fits := match.Call().Cells
	for cell := range match.Config().Grid().Cells() {
		if cell == h.now.cell || match.Owner(cell) != game.Nobody {
			continue
		}
		kind, chances := wrong, 1
		if fits.Has(cell) {
			kind = right
		}
		if match.Power(cell) != game.NoPower {
			chances = powerChances
		}
		found[kind] += chances
		if h.random.IntN(found[kind]) < chances {
			drawn[kind] = cell
		}
	}
	h.next = drawn[wrong]
	if found[wrong] == 0 || found[right] > 0 && h.wantsRight(match) {
		h.next = drawn[right]
	}
}

// wantsRight brings up a single answer by chance, about as soon as a normal bot would find it, and at most on every second hop.
func (h *hopper) wantsRight(match *game.Match) bool {
	if match.Config().Mode.UsesCalls() {
		return h.untilRight <= 1
	}
	return game.Millis(h.random.Int64N(int64(max(bot.UsualFind(match), 2*h.length)))) < h.length
}

// drawGap is how many hops lead to the next right number. It varies by a hop either way, so that no rhythm can replace looking.
func (h *hopper) drawGap() int {
	usual := max(rightEvery, 2*h.length) + game.Millis(h.random.Int64N(int64(h.length)))
	return min(int(usual/h.length), longestGap-1) + h.random.IntN(3) - 1
}

// press is the command that the button gives at a time.
func (h *hopper) press(match *game.Match, at game.Millis) game.Command {
	h.now.pressed = true
	switch role := match.Role(h.seat); {
	case role == game.Picks:
		return game.Command{Seat: h.seat, Verb: game.Pick}
	case role == game.Marks:
		return game.Command{Seat: h.seat, Verb: game.Mark, Cell: game.NoCell}
	case h.before.missed && at-h.now.since <= latePress:
		return game.Command{Seat: h.seat, Verb: game.Tap, Cell: h.before.cell}
	default:
		return game.Command{Seat: h.seat, Verb: game.Tap, Cell: h.now.cell}
	}
}

func (h *hopper) isHunting(match *game.Match) bool { return match.Role(h.seat) == game.Hunts }
