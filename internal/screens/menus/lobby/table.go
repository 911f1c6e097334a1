package lobby

import (
	"cmp"
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/lineup"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/text/words"
)

// A sitter is whoever has a seat: a person, a bot or nobody.
type sitter struct {
	lineup.Controller
	player  roster.Player // has a name if a person sits here, or if one is expected
	pressed bool          // their device has been used here; until then the seat is an invitation
	// expected means that the player was put here by hand, for whichever device comes to take the seat.
	expected bool
	// lent is who was invited here until another seat stepped to them. They come back if it steps on.
	lent roster.Player
}

func (s *sitter) isPerson() bool { return s.Device != input.NoDevice }
func (s *sitter) isReady() bool  { return s.IsBot || s.pressed }

// A table is the rules of who sits where. Unlike the settings, it can have
// gaps, so that nobody's card moves or changes colour when a neighbour leaves.
type table struct {
	seats  [game.MaxSeats]sitter
	roster *roster.Roster
	book   records.Book
	today  records.Day
}

// fill invites everyone who sat here last. The settings have the last word on their names and help.
func (t *table) fill(s *setting.Settings) {
	for seat := range game.Seat(game.MaxSeats) {
		next, name := sitter{Controller: s.Lineup[seat]}, s.Names[seat]
		if next.isPerson() {
			name = cmp.Or(name, words.DefaultName(seat))
		}
		next.player, _ = t.roster.Find(name)
		next.player.Name, next.player.Help = name, s.Handicaps[seat]
		next.expected = next.IsEmpty() && name != ""
		t.seats[seat] = next
	}
}

// store writes the seats into the settings with any gaps closed, and their players into the roster.
func (t *table) store(s *setting.Settings) {
	for _, sitter := range t.seats {
		_, known := t.roster.Find(sitter.player.Name)
		if sitter.pressed {
			sitter.player.Seen = t.today
		}
		if !sitter.IsBot && sitter.player.Name != "" && (known || sitter.pressed || !isGuest(sitter.player)) {
			t.roster.Remember(sitter.player, sitter.Device, t.names()...)
		}
	}
	closed := t.seats
	slices.SortStableFunc(closed[:], func(a, b sitter) int { return rank(a) - rank(b) })
	for seat, sitter := range closed {
		s.Lineup[seat], s.Names[seat], s.Handicaps[seat] = sitter.Controller, sitter.player.Name, sitter.player.Help
		if sitter.player.Name == words.DefaultName(game.Seat(seat)) {
			s.Names[seat] = ""
		}
	}
	if closed[0].IsEmpty() { // the settings cannot say that nobody plays
		s.Lineup = lineup.Default()
	}
}

func rank(s sitter) int {
	if s.IsEmpty() {
		return 1
	}
	return 0
}

// isGuest reports a player who has given nothing of their own: no name, face or help.
func isGuest(p roster.Player) bool {
	unnamed := slices.Contains(words.Nicknames[:], p.Name)
	for seat := range game.Seat(game.MaxSeats) {
		unnamed = unnamed || p.Name == words.DefaultName(seat)
	}
	return unnamed && p.Face == 0 && p.Help == game.Handicap{}
}

func (t *table) find(fits func(*sitter) bool) game.Seat {
	for seat := range game.Seat(game.MaxSeats) {
		if fits(&t.seats[seat]) {
			return seat
		}
	}
	return game.Nobody
}

func (t *table) seatOf(device input.Device) game.Seat {
	return t.find(func(s *sitter) bool { return s.isPerson() && s.Device == device })
}

func (t *table) isReady(device input.Device) bool {
	seat := t.seatOf(device)
	return seat != game.Nobody && t.seats[seat].pressed
}

func (t *table) firstOpen() game.Seat { return t.find(func(s *sitter) bool { return !s.isReady() }) }

// elsewhere is another seat that has a player of this name, or game.Nobody.
func (t *table) elsewhere(seat game.Seat, name string) game.Seat {
	return t.find(func(s *sitter) bool { return s != &t.seats[seat] && !s.IsBot && s.player.IsCalled(name) })
}

// lineup is who would play, with no gaps.
func (t *table) lineup(onlyReady bool) (l lineup.Lineup, count int) {
	for _, s := range t.seats {
		if !s.IsEmpty() && (s.isReady() || !onlyReady) {
			l[count] = s.Controller
			count++
		}
	}
	return l, count
}

// newcomer is who a device brings to a seat: whoever used it last, unless they are playing already.
func (t *table) newcomer(device input.Device, seat game.Seat) roster.Player {
	last, known := t.roster.LastOn(device)
	other := t.elsewhere(seat, last.Name)
	known = known && (other == game.Nobody || !t.seats[other].isReady())
	switch {
	case t.seats[seat].expected && (!known || isGuest(last)):
		return t.seats[seat].player
	case known:
		return last
	}
	return t.guest(seat)
}

// guest is a player who needs no typing. They take the seat's usual name unless
// that is somebody's, as the records would then count two people as one.
func (t *table) guest(seat game.Seat) roster.Player {
	usual, _ := t.roster.Find(words.DefaultName(seat))
	if !usual.HasDevice() && t.elsewhere(seat, usual.Name) == game.Nobody {
		return usual
	}
	return t.stranger(seat)
}

func (t *table) stranger(seat game.Seat) roster.Player {
	free := slices.IndexFunc(words.Nicknames[:], func(name string) bool {
		_, known := t.roster.Find(name)
		return !known && t.elsewhere(seat, name) == game.Nobody
	})
	return roster.Player{Name: words.Nicknames[free]}
}

// join gives a device a seat that is not ready.
func (t *table) join(device input.Device, seat game.Seat) {
	player := t.newcomer(device, seat)
	invited := t.elsewhere(seat, player.Name)
	if invited != game.Nobody && !t.seats[invited].isReady() {
		t.seats[invited] = sitter{}
	}
	t.seats[seat] = sitter{Controller: lineup.Person(device), player: player, pressed: true}
}

func (t *table) leave(seat game.Seat) {
	t.forgetIfPassing(seat, isGuest(t.seats[seat].player))
	t.seats[seat] = sitter{}
}

// forgetIfPassing keeps typing mistakes and guests who never played from filling the roster.
func (t *table) forgetIfPassing(seat game.Seat, passing bool) {
	name := t.seats[seat].player.Name
	if passing && !t.book.CareerOf(name).HasPlayed && t.elsewhere(seat, name) == game.Nobody {
		t.roster.Forget(name)
	}
}

// stepPlayer gives the seat to the next player of the roster who is not ready in another, or to somebody new.
func (t *table) stepPlayer(seat game.Seat, step int) {
	s := &t.seats[seat]
	t.giveBack(s.player)
	choices := slices.DeleteFunc(slices.Clone(t.roster[:]), func(p roster.Player) bool {
		other := t.elsewhere(seat, p.Name)
		return p.Name == "" || other != game.Nobody && (t.seats[other].pressed || isGuest(p))
	})
	isSitting := func(p roster.Player) bool { return p.IsCalled(s.player.Name) }
	if !slices.ContainsFunc(choices, isSitting) {
		choices = append(choices, s.player)
	}
	isNew := isGuest(s.player) && !t.book.CareerOf(s.player.Name).HasPlayed
	if !isNew || len(choices) == 1 {
		choices = append(choices, t.stranger(seat))
	}
	next := choices[(slices.IndexFunc(choices, isSitting)+step+len(choices))%len(choices)]
	t.forgetIfPassing(seat, isNew)
	s.player, s.expected, s.lent = next, !s.pressed, roster.Player{}
	t.borrow(seat)
}

// borrow leaves a guest in any invitation of the seat's player, who has come on another device.
func (t *table) borrow(seat game.Seat) {
	other := t.elsewhere(seat, t.seats[seat].player.Name)
	if other == game.Nobody || t.seats[other].pressed {
		return
	}
	invitation := &t.seats[other]
	invitation.lent, invitation.player, invitation.expected = invitation.player, roster.Player{}, false
	if invitation.isPerson() {
		invitation.player = t.guest(other)
	}
}

func (t *table) giveBack(player roster.Player) {
	seat := t.find(func(s *sitter) bool { return !s.isReady() && s.lent.IsCalled(player.Name) })
	if seat != game.Nobody {
		s := &t.seats[seat]
		s.player, s.expected, s.lent = player, s.IsEmpty(), roster.Player{}
	}
}

// rename calls up a player whom the roster knows. Any other name keeps the seat's face and help.
func (t *table) rename(seat game.Seat, name string) {
	s := &t.seats[seat]
	if name == "" && s.isPerson() {
		name = words.DefaultName(seat)
	}
	other, known := t.roster.Find(name)
	switch {
	case s.player.IsCalled(name):
	case known:
		t.forgetIfPassing(seat, isGuest(s.player))
		s.player = other
	default:
		t.forgetIfPassing(seat, true)
	}
	s.player.Name, s.expected, s.lent = name, name != "" && !s.pressed, roster.Player{}
}

// visitor is who plays a quick start on a device with no seat.
func (t *table) visitor(device input.Device) roster.Player {
	player, known := t.roster.LastOn(device)
	if !known {
		player = t.guest(0)
	}
	player.Seen = t.today
	t.roster.Remember(player, device, t.names()...)
	return player
}

func (t *table) names() (names []string) {
	for _, s := range t.seats {
		names = append(names, s.player.Name)
	}
	return names
}
