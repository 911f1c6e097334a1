package lobby

import (
	"slices"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/roster"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

// A sitter is whoever has a seat: a person, a bot or nobody.
type sitter struct {
	seating.Player      // has a name if a person sits here, or if one is expected
	pressed        bool // their device has been used here; until then the seat is an invitation
	// expected means that the player was put here by hand, for whichever device comes to take the seat.
	expected bool
	// movedAway is who was invited here until another seat chose them. They come back if it chooses again.
	movedAway seating.Name
	// wanted is the name of a namesake, who goes by a number while another seat has it.
	wanted seating.Name
	// replaced is who sat here until a typed name called up someone else, which may have been a slip.
	replaced *seating.Player
}

func (s *sitter) isReady() bool { return s.IsBot || s.pressed }
func (s *sitter) isTaken() bool { return !s.IsEmpty() }

// give hands the seat to another person, on the controller that it has.
func (s *sitter) give(p seating.Player) {
	p.Controller = s.Controller
	*s = sitter{Player: p, pressed: s.pressed, expected: !s.pressed && p.Name != ""}
}

// A table is the rules of who sits where. No two of its seats have one name. Unlike the
// settings, it can have gaps, so that nobody's card moves or changes colour when a neighbour leaves.
type table struct {
	seats  [game.MaxSeats]sitter
	roster *roster.Roster
	book   records.Book
	today  records.Day
}

// fill invites everyone who sat here last.
func (t *table) fill(s *setting.Settings) {
	for seat, p := range t.roster.Seated(s) {
		t.seats[seat] = sitter{Player: p, expected: p.IsEmpty() && p.Name != ""}
		if p.Name != s.Names[seat] {
			t.seats[seat].wanted = s.Names[seat]
		}
	}
}

// store writes the seats into the settings with any gaps closed, and their players into the roster.
func (t *table) store(s *setting.Settings) {
	var taken, empty []seating.Player
	for _, sitter := range t.seats {
		_, known := t.roster.Find(sitter.Name)
		switch {
		case sitter.IsBot || sitter.Name == "":
		case sitter.pressed:
			t.roster.Remember(sitter.Player, t.today, t.names()...)
		case known || !isGuest(sitter.Player):
			t.roster.Remember(sitter.Player, "", t.names()...)
		}
		if sitter.IsEmpty() {
			empty = append(empty, sitter.Player)
		} else {
			taken = append(taken, sitter.Player)
		}
	}
	for seat, p := range append(taken, empty...) {
		s.Lineup[seat], s.Names[seat], s.Handicaps[seat] = p.Controller, p.Name, p.Help
		if p.Name == seating.DefaultName(game.Seat(seat)) {
			s.Names[seat] = ""
		}
	}
	if taken == nil { // the settings cannot say that nobody plays
		s.Lineup = seating.Default()
	}
}

// isGuest reports a player who has given nothing of their own: no name, face or help.
func isGuest(p seating.Player) bool {
	unnamed := words.IsNickname(string(p.Name))
	for seat := range game.Seat(game.MaxSeats) {
		unnamed = unnamed || p.Name == seating.DefaultName(seat)
	}
	return unnamed && p.Face == 0 && p.Help == game.Handicap{}
}

func (t *table) names() (names []seating.Name) {
	for _, s := range t.seats {
		names = append(names, s.Name)
	}
	return names
}

func (t *table) find(fits func(*sitter) bool) game.Seat {
	for seat := range game.Seat(game.MaxSeats) {
		if fits(&t.seats[seat]) {
			return seat
		}
	}
	return game.Nobody
}

func (t *table) has(fits func(*sitter) bool) bool { return t.find(fits) != game.Nobody }

// anyoneIsHere leaves out bots, and those who are only invited.
func (t *table) anyoneIsHere() bool { return t.has(func(s *sitter) bool { return s.pressed }) }

func (t *table) seatOf(device input.Device) game.Seat {
	return t.find(func(s *sitter) bool { return s.IsPerson() && s.Device == device })
}

func (t *table) isReady(device input.Device) bool {
	seat := t.seatOf(device)
	return seat != game.Nobody && t.seats[seat].pressed
}

// firstOpen spares the seat of a phone that has dozed off, while there is another.
func (t *table) firstOpen() game.Seat {
	if seat := t.find(func(s *sitter) bool { return !s.isReady() && !s.Device.IsPhone() }); seat != game.Nobody {
		return seat
	}
	return t.find(func(s *sitter) bool { return !s.isReady() })
}

// elsewhere is another seat that has a player of this name, or game.Nobody.
func (t *table) elsewhere(seat game.Seat, name seating.Name) game.Seat {
	return t.find(func(s *sitter) bool {
		return s != &t.seats[seat] && !s.IsBot && s.Name.Is(name)
	})
}

// players is those of the seats that fit, with no gaps.
func (t *table) players(fits func(*sitter) bool) (players seating.Players, count int) {
	for seat := range t.seats {
		if fits(&t.seats[seat]) {
			players[count] = t.seats[seat].Player
			count++
		}
	}
	return players, count
}

func (t *table) readyCount() int {
	_, count := t.players((*sitter).isReady)
	return count
}

// newcomer is who a device brings to a seat: whoever used it last, unless they are playing already.
func (t *table) newcomer(device input.Device, seat game.Seat) seating.Player {
	last, known := t.roster.LastOn(device)
	other := t.elsewhere(seat, last.Name)
	known = known && (other == game.Nobody || !t.seats[other].isReady())
	switch {
	case t.seats[seat].expected && (!known || isGuest(last)):
		return t.seats[seat].Player
	case known:
		return last
	}
	return t.guest(seat)
}

// guest is a player who needs no typing. They take the seat's usual name unless
// that is somebody's, as the records would then count two people as one.
func (t *table) guest(seat game.Seat) seating.Player {
	usual, _ := t.roster.Find(seating.DefaultName(seat))
	if !usual.HasDevice() && t.elsewhere(seat, usual.Name) == game.Nobody {
		return usual.Player()
	}
	return t.stranger(seat)
}

func (t *table) stranger(seat game.Seat) seating.Player {
	nicknames := words.Nicknames()
	free := slices.IndexFunc(nicknames, func(name string) bool {
		_, known := t.roster.Find(seating.Name(name))
		return !known && t.elsewhere(seat, seating.Name(name)) == game.Nobody
	})
	return seating.Player{Name: seating.Name(nicknames[free])}
}

// join gives a device a seat that is not ready.
func (t *table) join(device input.Device, seat game.Seat) {
	player := t.newcomer(device, seat)
	invited := t.elsewhere(seat, player.Name)
	if invited != game.Nobody && !t.seats[invited].isReady() {
		t.seats[invited] = sitter{}
	}
	player.Controller = seating.Person(device)
	t.seats[seat] = sitter{Player: player, pressed: true}
}

func (t *table) leave(seat game.Seat) {
	if isGuest(t.seats[seat].Player) {
		t.forget(seat)
	}
	t.seats[seat] = sitter{}
}

func (t *table) dropInvitations() {
	for seat, s := range t.seats {
		if !s.isReady() {
			t.seats[seat] = sitter{}
		}
	}
	t.dropNumbers()
}

// forget keeps typing mistakes and guests from filling the roster. It spares whoever has played, or is wanted in another seat.
func (t *table) forget(seat game.Seat) {
	name := t.seats[seat].Name
	isWanted := t.has(func(s *sitter) bool { return s.wanted.Is(name) })
	if !isWanted && !t.book.CareerOf(name).HasPlayed && t.elsewhere(seat, name) == game.Nobody {
		t.roster.Forget(name)
	}
}
