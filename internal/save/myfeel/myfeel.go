// Package myfeel says how feel.toml spells "my feel", the tuning that a player saves in the Lab.
package myfeel

import (
	"fmt"
	"strings"

	"numberhunt/internal/effects"
	"numberhunt/internal/save"
	"numberhunt/internal/save/tomlfile"
	"numberhunt/internal/text/words"
)

// Saver saves the feel while the game runs.
type Saver = tomlfile.Saver[effects.Feel]

// Open reads the feel and changes nothing on disk. With no file, it is the game's own.
func Open(folder save.Folder) *tomlfile.File[effects.Feel] { return format.Open(folder) }

type (
	field = tomlfile.Field[effects.Feel]
	codec = tomlfile.Codec[effects.Feel]
)

var format = tomlfile.Format[effects.Feel]{
	Name: save.FeelName, Version: 1, Defaults: effects.GameFeel, OnRequest: true, Unsaved: words.FileFeelUnsaved,
	Preamble: `# Number Hunt: "my feel", saved by the Juice Lab and used in every match.
# Edit freely: the game keeps your comments, and reads this file when it starts.
# Pixels are those of a 1280x720 window. The strengths in Settings scale these
# numbers, and reduced motion overrules them.
`,
	Fields: []field{
		feelSwitch("squash", "\n# A pressed tile goes flat, then tall, then settles.", effects.SquashOn),
		feelDial("squash_axes", "Whether it widens as it flattens", effects.SquashAxes),
		feelDial("squash_anchor", "The point that stays put", effects.SquashAnchor),
		feelDial("squash_percent", "How much flatter it gets", effects.SquashDepth),
		feelDial("squash_ms", "How long it takes to settle", effects.SquashLength),

		feelSwitch("hitstop", "\n# A rare tap holds its flattest pose before its burst and shake begin.", effects.HitstopOn),
		feelDial("hitstop_win_ms", "The hold that ends a round", effects.WinHold),
		feelDial("hitstop_tier_ms", "The hold at a new tier, and (up to 130) when a hunted number is found", effects.TierHold),

		feelSwitch("shake", "\n# A shake swings to 100%, 60%, 30% and 12% of its size, on alternate sides.", effects.ShakeOn),
		feelSwitch("shake_rotation", "# Medium and large shakes also turn, by about 0.06 degrees for each pixel.", effects.RotationOn),
		feelDial("shake_small_px", "A player's panel, for 300 ms, at each good tap that shakes nothing larger", effects.SmallShake),
		feelDial("shake_medium_px", "The board, for 400 ms, from a streak of 30", effects.MediumShake),
		feelDial("shake_large_px", "The window, for 550 ms, on reaching 50", effects.LargeShake),

		feelSwitch("particles", "\n# Each good tap throws a burst.", effects.ParticlesOn),
		feelDial("particle_pattern", "Even angles with a little jitter, or pure chance", effects.BurstPattern),
		feelDial("particle_count", "Pieces in a burst (each tier adds 5)", effects.BurstPieces),
		feelDial("particle_spread_px", "The furthest they fly (each tier adds 35)", effects.BurstSpread),
		feelDial("particle_size_px", "A middling piece", effects.PieceSize),

		feelSwitch("flash", "\n# Light: a flash at each good tap, and a tint that warms with each tier.", effects.FlashOn),
		feelSwitch("tint", "", effects.TintOn),
		feelDial("wave_reach_px", "How far a tap's colour spreads over the board (each tier adds 60)", effects.WaveReach),
		feelDial("wave_speed", "How fast it spreads, in pixels a second", effects.WaveSpeed),
		feelDial("wave_fade_ms", "How long a tile keeps the colour", effects.WaveFade),
		feelDial("chain_gap_ms", "The time between a chain's pops (a whole chain takes at most 900 ms)", effects.ChainGap),
		feelDial("flame_percent", "The height of a streak's flames, which never leave their panel", effects.FlameHeight),

		feelSwitch("sound", "\n# Without sound, only menus, the countdown and new calls are heard.", effects.SoundOn),
		feelSwitch("ducking", "# Chimes and fanfares turn everything else down for a moment.", effects.DuckingOn),
		feelDial("pop_wave", "The voice of a good tap", effects.PopWave),
		feelDial("pop_hz", "Its pitch (each step of a streak adds 16, up to 24 steps)", effects.PopPitch),
		feelDial("pop_glide_semitones", "How far it slides as it fades", effects.PopGlide),
		feelDial("pop_ms", "Its length", effects.PopLength),
		feelDial("pop_detune_percent", "The largest random change of its pitch", effects.PopDetune),
	},
}

func feelSwitch(name, help string, s effects.Switch) field {
	return field{Name: name, Help: help, Codec: tomlfile.Boolean(func(f *effects.Feel) *bool { return &f.Switches[s] })}
}

// feelDial takes its limits from the dial, so the file allows just what the Lab does.
func feelDial(name, about string, d effects.Dial) field {
	r, part := d.Range(), func(f *effects.Feel) *int { return &f.Dials[d] }
	if r.Names == nil {
		return field{Name: name, Help: fmt.Sprintf("# %s: %d to %d.", about, r.Low, r.High), Codec: withUnit(r.Unit, tomlfile.Number(part, r.Low, r.High))}
	}
	names := strings.Fields(strings.ToLower(strings.Join(r.Names, " ")))
	return field{Name: name, Help: fmt.Sprintf("# %s: %s.", about, strings.Join(names, ", ")), Codec: rewording(tomlfile.Choice(part, names...), respell)}
}

var respell = strings.NewReplacer("center", "centre", "sawtooth", "saw").Replace

// withUnit also reads a number as the Lab shows it, such as 90 ms, or with a typeset minus.
func withUnit(unit string, c codec) codec {
	spelledOut := strings.NewReplacer("semitones", "semi", "semitone", "semi", "\u2212", "-")
	return rewording(c, func(word string) string { return strings.TrimSuffix(spelledOut.Replace(word), tomlfile.Plain(unit)) })
}

func rewording(c codec, reword func(string) string) codec {
	read := c.Read
	c.Read = func(f *effects.Feel, v tomlfile.Value, at words.FileLine) words.Notice {
		return read(f, tomlfile.Value{reword(v.Word())}, at)
	}
	return c
}
