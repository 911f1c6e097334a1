package replay

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io"
	"time"

	"numberhunt/game"
)

const formatVersion = 1

// ErrNewer is a file of a later format, or from later rules, than this build's.
var ErrNewer = refuse("it is from a newer Number Hunt")

// file is a Replay as JSON. The checksum is taken over this struct's own
// encoding, so a new field must be left out when it is empty, and any other
// change needs a new struct and a new version.
type file struct {
	Version  int          `json:"version"`
	Rules    game.Version `json:"rules"`
	Played   time.Time    `json:"played"`
	Seed     game.Seed    `json:"seed,string"` // as text, which no JSON tool rounds
	Options  options      `json:"options"`
	Seats    []fileSeat   `json:"seats"`
	Rounds   []fileRound  `json:"rounds"`
	Events   string       `json:"events"`
	Checksum string       `json:"checksum"`
}

type options struct {
	Mode        string      `json:"mode"`
	RoundsToWin int         `json:"rounds_to_win"`
	Calls       string      `json:"calls"`
	Side        int         `json:"side"`
	Reverse     bool        `json:"reverse"`
	Twist       string      `json:"twist"`
	Sides       string      `json:"sides,omitempty"`
	Numbers     game.Number `json:"numbers,omitempty"`
	Hop         game.Millis `json:"hop_ms,omitempty"`
	Powers      bool        `json:"powers,omitempty"`
	MayDraw     bool        `json:"may_draw,omitempty"`
	Goal        int         `json:"goal,omitempty"`
	Perks       []string    `json:"perks,omitempty"`
}

type fileSeat struct {
	Name         string       `json:"name"`
	Controller   string       `json:"controller"`
	HeadStart    game.Percent `json:"head_start"`
	ShortLockout bool         `json:"short_lockout"`
	HoldToMark   bool         `json:"hold_to_mark"`
	Hints        bool         `json:"hints,omitempty"`
	OneButton    bool         `json:"one_button,omitempty"`
	Face         uint8        `json:"face,omitempty"`
}

type fileRound struct {
	Twist    string      `json:"twist"`
	Ends     game.Millis `json:"ends"`
	Commands []string    `json:"commands"` // "time seat verb cell", with seats from 1
}

// Encode writes the replay as JSON.
func (r *Replay) Encode() []byte {
	f := r.toFile()
	f.Checksum = f.checksum()
	data, _ := json.MarshalIndent(f, "", " ") // plain values always encode
	return append(data, '\n')
}

// checksum tells an edit from a harmless change of spacing or line ends. It is no signature.
func (f file) checksum() string {
	f.Checksum = ""
	data, _ := json.Marshal(f)
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:])
}

// Decode reads what Encode wrote. Its error says, for a player, why a file is refused.
func Decode(data []byte) (*Replay, error) {
	if !json.Valid(data) {
		return nil, whyNotJSON(data)
	}
	var head struct{ Version, Rules int }
	err := json.Unmarshal(data, &head)
	switch {
	case err == nil && (head.Version > formatVersion || head.Rules > game.RulesVersion):
		return nil, ErrNewer
	case head.Version < 1 || head.Rules < 1:
		return nil, refuse("it is not a replay")
	case hasTooManyValues(data):
		return nil, errTooLong
	}
	var f file
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err = decoder.Decode(&f)
	switch {
	case f.isTooLong():
		return nil, errTooLong
	case len(f.Seats) > game.MaxSeats:
		return nil, refuse("it holds too many players")
	case err != nil || f.checksum() != f.Checksum:
		return nil, refuse("it has been edited since it was saved")
	}
	return f.toReplay()
}

func whyNotJSON(data []byte) error {
	switch err := json.NewDecoder(bytes.NewReader(data)).Decode(&struct{}{}); {
	case errors.Is(err, io.EOF):
		return refuse("it is empty")
	case errors.Is(err, io.ErrUnexpectedEOF):
		return refuse("it is cut short")
	default:
		return refuse("it is damaged, or is not a replay")
	}
}
