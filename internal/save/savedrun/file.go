// Package savedrun keeps the Expedition that is under way, in a file of its own.
package savedrun

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/records"
	"numberhunt/internal/save/textfile"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/words"
)

const formatVersion = 1

// Run is an Expedition, and who is on it.
type Run struct {
	expedition.Run
	ID      records.RunID
	Players seating.Players
	// InBoard is set while play is open, so that a kill counts as leaving.
	InBoard bool
}

// EndsOnLeaving reports whether leaving the board in play would cost the last heart.
func (r *Run) EndsOnLeaving() bool {
	left := r.Run
	left.Leave()
	return r.InBoard && left.IsOver()
}

// clone shares nothing with the run.
func (r Run) clone() *Run {
	r.Scores, r.Perks = slices.Clone(r.Scores), slices.Clone(r.Perks)
	return &r
}

type file struct {
	Version int      `json:"version"`
	Run     *runText `json:"run"` // null once it is over
}

type runText struct {
	ID      records.RunID `json:"id"`
	Trail   string        `json:"trail"`
	Seed    game.Seed     `json:"seed"`
	Scores  []int         `json:"scores"`
	Perks   []string      `json:"perks"`
	Lost    int           `json:"hearts_lost"`
	Deals   int           `json:"deals"`
	HasLeft bool          `json:"has_left"`
	InBoard bool          `json:"in_board"`
	Players []playerText  `json:"players"`
}

type playerText struct {
	Name         string `json:"name"`
	Face         string `json:"face"`
	Device       string `json:"device"`
	Hints        bool   `json:"hints,omitempty"`
	ShortLockout bool   `json:"short_lockout,omitempty"`
	OneButton    bool   `json:"one_button,omitempty"`
}

// Encode writes a run, or nil for none, as JSON.
func Encode(r *Run) []byte {
	f := file{Version: formatVersion}
	if r != nil {
		f.Run = &runText{
			ID: r.ID, Trail: r.Trail.String(), Seed: r.Seed, Scores: append([]int{}, r.Scores...), Perks: r.PerkNames(),
			Lost: r.Lost, Deals: r.Deals, HasLeft: r.HasLeft, InBoard: r.InBoard,
		}
		for _, p := range r.Players[:r.Players.Lineup().Seats()] {
			f.Run.Players = append(f.Run.Players, playerText{string(p.Name), seating.FaceNames[p.Face], p.String(), p.Help.Hints, p.Help.ShortLockout, p.Help.OneButton})
		}
	}
	text, _ := json.MarshalIndent(f, "", " ") // plain structs always encode
	return append(text, '\n')
}

// PerkNames are the perks as files spell them.
func (r *Run) PerkNames() []string {
	names := []string{}
	for _, perk := range r.Perks {
		names = append(names, perk.String())
	}
	return names
}

// Decode is nil for a file that holds no run. Its error is words.FileNewer, or Damage.
func Decode(text string) (*Run, error) {
	if strings.TrimSpace(text) == "" {
		return nil, nil
	}
	var f file
	err := json.Unmarshal([]byte(text), &f)
	switch _, broken := errors.AsType[*json.SyntaxError](err); {
	case broken:
		return nil, textfile.Damage(words.FileNotJSON)
	case f.Version < 1:
		return nil, textfile.Damage(words.FileNoVersion)
	case f.Version > formatVersion:
		return nil, words.FileNewer
	case err == nil && f.Run == nil:
		return nil, nil
	case err == nil:
		if r, ok := f.Run.parse(); ok {
			return r, nil
		}
	}
	return nil, textfile.Damage(words.FileNoSuchRun)
}

// No board comes near this, and eight of them cannot overflow a total.
const highestScore = 100_000_000

func (t *runText) parse() (_ *Run, ok bool) {
	trail, ok := expedition.TrailNamed(strings.ToLower(t.Trail))
	if !ok || len(t.Players) == 0 || len(t.Players) > game.MaxSeats || slices.ContainsFunc(t.Scores, func(score int) bool { return score > highestScore }) {
		return nil, false
	}
	r := &Run{ID: cmp.Or(t.ID, "unnamed"), InBoard: t.InBoard}
	r.Run = expedition.Run{Trail: trail, Seed: t.Seed, Scores: t.Scores, Lost: t.Lost, Deals: t.Deals, HasLeft: t.HasLeft}
	for _, name := range t.Perks {
		perk, known := game.PerkNamed(strings.ToLower(name))
		r.Perks, ok = append(r.Perks, perk), ok && known
	}
	for seat, p := range t.Players {
		controller, known := seating.ParseWithPhones(0, p.Device) // as for the first seat, so that none is empty
		face := max(slices.Index(seating.FaceNames, strings.ToLower(p.Face)), 0)
		help := game.Handicap{Hints: p.Hints, ShortLockout: p.ShortLockout, OneButton: p.OneButton}
		r.Players[seat], ok = seating.Player{Name: seating.CleanName(p.Name), Face: seating.Face(face), Help: help, Controller: controller}, ok && known
	}
	isSeated := seating.Check(game.RushMode, game.EachAlone, r.Players.Lineup()).Cause == seating.Fine
	r.Players = r.Players.Playing()
	return r, ok && isSeated && r.IsSound() && (!r.InBoard || !r.IsOver() && !r.IsPicking())
}
