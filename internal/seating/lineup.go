package seating

import (
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
)

// Controller is what sends a seat's commands: a person's device, or a bot. The zero Controller is an empty seat.
type Controller struct {
	Device input.Device
	IsBot  bool
	Level  bot.Level
}

// Person is someone playing on the device.
func Person(device input.Device) Controller { return Controller{Device: device} }

// Bot is a computer player.
func Bot(level bot.Level) Controller { return Controller{IsBot: true, Level: level} }

// IsEmpty reports whether nobody plays the seat.
func (c Controller) IsEmpty() bool { return c == Controller{} }

// IsPerson reports whether someone plays the seat, and not a bot.
func (c Controller) IsPerson() bool { return c.Device != input.NoDevice }

// String is the controller's name in flags and files.
func (c Controller) String() string {
	if c.IsBot {
		return [...]string{"bot:easy", "bot:normal", "bot:hard"}[c.Level]
	}
	return c.Device.String()
}

// Choices lists who can take the seat. Only the first must be filled.
func Choices(seat game.Seat) (all []Controller) {
	for _, device := range input.Devices() {
		all = append(all, Person(device))
	}
	all = append(all, Bot(bot.Easy), Bot(bot.Normal), Bot(bot.Hard))
	if seat > 0 {
		all = append(all, Controller{})
	}
	return all
}

// Parse finds one of the seat's choices by name.
func Parse(seat game.Seat, name string) (Controller, bool) {
	choices := Choices(seat)
	if i := slices.IndexFunc(choices, func(c Controller) bool { return strings.EqualFold(c.String(), name) }); i >= 0 {
		return choices[i], true
	}
	return Controller{}, false
}

// ParseWithPhones is Parse for a flag or a replay. No file seats a phone, as phones are off at each launch.
func ParseWithPhones(seat game.Seat, name string) (Controller, bool) {
	for phone := input.Phone1; phone.IsPhone(); phone++ {
		if strings.EqualFold(phone.String(), name) {
			return Person(phone), true
		}
	}
	return Parse(seat, name)
}

// Lineup is a controller for each seat, as flags and settings give them.
type Lineup [game.MaxSeats]Controller

// Default is a mouse against the arrow keys.
func Default() Lineup { return Lineup{Person(input.Mouse), Person(input.Arrows)} }

// Players has no names, faces or help yet.
func (l Lineup) Players() (players Players) {
	for seat, c := range l {
		players[seat].Controller = c
	}
	return players
}

// Seats counts the seats up to the first empty one. The first seat always counts.
func (l Lineup) Seats() game.Seat {
	count := game.Seat(1)
	for count < game.MaxSeats && !l[count].IsEmpty() {
		count++
	}
	return count
}

// SeatOf is the seat played on the device, or game.Nobody.
func (l Lineup) SeatOf(device input.Device) game.Seat {
	if device == input.NoDevice {
		return game.Nobody
	}
	return game.Seat(slices.Index(l[:], Person(device)))
}

// HasPhones reports whether any seat is played on a phone.
func (l Lineup) HasPhones() bool {
	return slices.ContainsFunc(l[:], func(c Controller) bool { return c.Device.IsPhone() })
}

// IsRemote reports whether there are phones, and nobody plays at the computer.
func (l Lineup) IsRemote() bool {
	return l.HasPhones() && !slices.ContainsFunc(l[:], func(c Controller) bool { return c.IsPerson() && !c.Device.IsPhone() })
}

// With seats a controller. Whoever had its device moves to a free one.
func (l Lineup) With(seat game.Seat, c Controller) Lineup {
	displaced := l.SeatOf(c.Device)
	l[seat] = c
	if displaced != game.Nobody && displaced != seat {
		l[displaced] = Person(l.FreeDevice())
	}
	return l
}

// FreeKeys is a half of the keyboard that no seat uses, if there is one.
func (l Lineup) FreeKeys() input.Device {
	if l.SeatOf(input.Arrows) == game.Nobody {
		return input.Arrows
	}
	return input.WASD
}

// FreeDevice is one that no seat uses: a half of the keyboard, if there is one. There are more devices than seats.
func (l Lineup) FreeDevice() input.Device {
	devices := append([]input.Device{l.FreeKeys()}, input.Devices()...)
	return devices[slices.IndexFunc(devices, func(d input.Device) bool { return l.SeatOf(d) == game.Nobody })]
}
