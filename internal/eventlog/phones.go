package eventlog

import "numberhunt/game"

type phonesLine struct {
	Type string `json:"type"`
	URL  string `json:"url"`
}

type phoneLine struct {
	Type  string    `json:"type"`
	State string    `json:"state"`
	Seat  game.Seat `json:"seat,omitempty"`
}

// Phones logs the address at which phones can now join.
func (l *Log) Phones(url string) { write(l, phonesLine{"phones", url}) }

// Phone logs what became of a phone. The seat may be game.Nobody.
func (l *Log) Phone(state string, seat game.Seat) { write(l, phoneLine{"phone", state, seat + 1}) }
