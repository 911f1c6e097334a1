// Package station has the Juice Lab's stations. Each tries one technique, on the very effects and mixer that matches use.
package station

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/screens/lab/bench"
	"numberhunt/internal/screens/lab/snippet"
	"numberhunt/internal/text/words"
)

const ms = time.Millisecond

// Station tries one technique.
type Station interface {
	// Advance settles what happens by itself.
	Advance()
	// Try is a press on the stage.
	Try()
	// Stage draws the stage and declares its widgets.
	Stage(input.Action)
	// Controls declares the rows beside the stage, and draws the plot under them.
	Controls(*bench.Column)
	// WhyWeak says what is in the effect's way, if anything.
	WhyWeak() string
	// Subject is what the code on show is about.
	Subject() snippet.Subject
}

// All is every station, in the order of the keys from 1.
var All = [...]struct {
	Name, Why words.Text
	Open      func(*bench.Bench) Station
	IsBare    bool // as effects.Stage means it
}{
	{words.LabCoin, words.LabCoinWhy, newCoin, true},
	{words.LabSquash, words.LabSquashWhy, newSquash, true},
	{words.LabHitstop, words.LabHitstopWhy, newHitstop, true},
	{words.LabShake, words.LabShakeWhy, newShake, true},
	{words.LabParticles, words.LabParticlesWhy, newParticles, true},
	{words.LabSound, words.LabSoundWhy, newSound, true},
	{words.LabWave, words.LabWaveWhy, newWave, false},
	{words.LabHeat, words.LabHeatWhy, newHeat, true},
}
