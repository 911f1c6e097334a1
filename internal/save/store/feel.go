package store

import (
	"fmt"
	"strings"

	"numberhunt/internal/effects"
)

// FeelSaver saves "my feel".
type FeelSaver = saver[effects.Feel]

// LoadFeel is Load for "my feel". With no file, that is the game's own.
func (f Folder) LoadFeel() (effects.Feel, []string) { return feelFormat.load(f) }

// NewFeelSaver is NewSaver for "my feel".
func NewFeelSaver(folder Folder, initial effects.Feel, warn func(string)) *FeelSaver {
	return feelFormat.newSaver(folder, initial, warn)
}

var feelFormat = format[effects.Feel]{
	fileName: "feel.toml", lockName: ".feel.lock", title: "My feel", version: 1, defaults: effects.GameFeel, savedWhole: true,
	preamble: `# Number Hunt: "my feel", saved by the Juice Lab and used in every match.
# Edit freely: the game keeps your comments, and reads this file when it starts.
# Pixels are those of a 1280x720 window. The strengths in Settings scale these
# numbers, and reduced motion overrules them.
`,
	fields: []field[effects.Feel]{
		feelSwitch("squash", "\n# A pressed tile goes flat, then tall, then settles.", effects.SquashOn),
		feelDial("squash_axes", "Whether it widens as it flattens", effects.SquashAxes),
		feelDial("squash_anchor", "The point that stays put", effects.SquashAnchor),
		feelDial("squash_percent", "How much flatter it gets", effects.SquashDepth),
		feelDial("squash_ms", "How long it takes to settle", effects.SquashLength),

		feelSwitch("hitstop", "\n# A rare tap holds its flattest pose before its burst and shake begin.", effects.HitstopOn),
		feelDial("hitstop_win_ms", "The hold that ends a round", effects.WinHold),
		feelDial("hitstop_tier_ms", "The hold at a new tier, and at a find in Duel", effects.TierHold),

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

		feelSwitch("sound", "\n# Without sound, only menus, the countdown and new calls are heard.", effects.SoundOn),
		feelSwitch("ducking", "# Chimes and fanfares turn everything else down for a moment.", effects.DuckingOn),
		feelDial("pop_wave", "The voice of a good tap", effects.PopWave),
		feelDial("pop_hz", "Its pitch (each step of a streak adds 16, up to 24 steps)", effects.PopPitch),
		feelDial("pop_glide_semitones", "How far it slides as it fades", effects.PopGlide),
		feelDial("pop_ms", "Its length", effects.PopLength),
		feelDial("pop_detune_percent", "The largest random change of its pitch", effects.PopDetune),
	},
}

func feelSwitch(name, help string, s effects.Switch) field[effects.Feel] {
	return field[effects.Feel]{name, help, boolean(func(f *effects.Feel) *bool { return &f.Switches[s] })}
}

// feelDial takes its limits from the dial, so the file allows just what the Lab does.
func feelDial(name, about string, d effects.Dial) field[effects.Feel] {
	r, part := d.Range(), func(f *effects.Feel) *int { return &f.Dials[d] }
	if r.Names == nil {
		return field[effects.Feel]{name, fmt.Sprintf("# %s: %d to %d.", about, r.Low, r.High), withUnit(r.Unit, number(part, r.Low, r.High))}
	}
	names := strings.Fields(strings.ToLower(strings.Join(r.Names, " ")))
	return field[effects.Feel]{name, fmt.Sprintf("# %s: %s.", about, strings.Join(names, ", ")), respelled(choice(part, names...))}
}

// withUnit also reads a number as the Lab shows it, such as 90 ms, or with a typeset minus.
func withUnit(unit string, c codec[effects.Feel]) codec[effects.Feel] {
	spelledOut := strings.NewReplacer("semitones", "semi", "semitone", "semi", "\u2212", "-")
	return rewording(c, func(word string) string { return strings.TrimSuffix(spelledOut.Replace(word), plain(unit)) })
}

func respelled(c codec[effects.Feel]) codec[effects.Feel] {
	return rewording(c, strings.NewReplacer("center", "centre", "sawtooth", "saw").Replace)
}

func rewording(c codec[effects.Feel], reword func(string) string) codec[effects.Feel] {
	read := c.read
	c.read = func(f *effects.Feel, v value) error { return read(f, value{reword(v.word())}) }
	return c
}
