package store

import (
	"fmt"
	"strings"

	"numberhunt/internal/juice"
)

// FeelSaver saves "my feel".
type FeelSaver = saver[juice.Feel]

// LoadFeel is Load for "my feel". With no file, that is the game's own.
func (f Folder) LoadFeel() (juice.Feel, []string) { return feelFormat.load(f) }

// NewFeelSaver is NewSaver for "my feel".
func NewFeelSaver(folder Folder, initial juice.Feel, warn func(string)) *FeelSaver {
	return feelFormat.newSaver(folder, initial, warn)
}

var feelFormat = format[juice.Feel]{
	fileName: "feel.toml", lockName: ".feel.lock", title: "My feel", version: 1, defaults: juice.GameFeel, savedWhole: true,
	preamble: `# Number Hunt: "my feel", saved by the Juice Lab and used in every match.
# Edit freely: the game keeps your comments, and reads this file when it starts.
# Pixels are those of a 1280x720 window. The strengths in Settings scale these
# numbers, and reduced motion overrules them.
`,
	fields: []field[juice.Feel]{
		feelSwitch("squash", "\n# A pressed tile goes flat, then tall, then settles.", juice.SquashOn),
		feelDial("squash_axes", "Whether it widens as it flattens", juice.SquashAxes),
		feelDial("squash_anchor", "The point that stays put", juice.SquashAnchor),
		feelDial("squash_percent", "How much flatter it gets", juice.SquashDepth),
		feelDial("squash_ms", "How long it takes to settle", juice.SquashLength),

		feelSwitch("hitstop", "\n# A rare tap holds its flattest pose before its burst and shake begin.", juice.HitstopOn),
		feelDial("hitstop_win_ms", "The hold that ends a round", juice.WinHold),
		feelDial("hitstop_tier_ms", "The hold at a new tier, and at a find in Duel", juice.TierHold),

		feelSwitch("shake", "\n# A shake swings to 100%, 60%, 30% and 12% of its size, on alternate sides.", juice.ShakeOn),
		feelSwitch("shake_rotation", "# Medium and large shakes also turn, by about 0.06 degrees for each pixel.", juice.RotationOn),
		feelDial("shake_small_px", "A player's panel, for 300 ms, at each good tap that shakes nothing larger", juice.SmallShake),
		feelDial("shake_medium_px", "The board, for 400 ms, from a streak of 30", juice.MediumShake),
		feelDial("shake_large_px", "The window, for 550 ms, on reaching 50", juice.LargeShake),

		feelSwitch("particles", "\n# Each good tap throws a burst.", juice.ParticlesOn),
		feelDial("particle_pattern", "Even angles with a little jitter, or pure chance", juice.BurstPattern),
		feelDial("particle_count", "Pieces in a burst (each tier adds 5)", juice.BurstPieces),
		feelDial("particle_spread_px", "The furthest they fly (each tier adds 35)", juice.BurstSpread),
		feelDial("particle_size_px", "A middling piece", juice.PieceSize),

		feelSwitch("flash", "\n# Light: a flash at each good tap, and a tint that warms with each tier.", juice.FlashOn),
		feelSwitch("tint", "", juice.TintOn),

		feelSwitch("sound", "\n# Without sound, only menus, the countdown and new calls are heard.", juice.SoundOn),
		feelSwitch("ducking", "# Chimes and fanfares turn everything else down for a moment.", juice.DuckingOn),
		feelDial("pop_wave", "The voice of a good tap", juice.PopWave),
		feelDial("pop_hz", "Its pitch (each step of a streak adds 16, up to 24 steps)", juice.PopPitch),
		feelDial("pop_glide_semitones", "How far it slides as it fades", juice.PopGlide),
		feelDial("pop_ms", "Its length", juice.PopLength),
		feelDial("pop_detune_percent", "The largest random change of its pitch", juice.PopDetune),
	},
}

func feelSwitch(name, help string, s juice.Switch) field[juice.Feel] {
	return field[juice.Feel]{name, help, boolean(func(f *juice.Feel) *bool { return &f.Switches[s] })}
}

// feelDial takes its limits from the dial, so the file allows just what the Lab does.
func feelDial(name, about string, d juice.Dial) field[juice.Feel] {
	r, part := d.Range(), func(f *juice.Feel) *int { return &f.Dials[d] }
	if r.Names == nil {
		return field[juice.Feel]{name, fmt.Sprintf("# %s: %d to %d.", about, r.Low, r.High), withUnit(r.Unit, number(part, r.Low, r.High))}
	}
	names := strings.Fields(strings.ToLower(strings.Join(r.Names, " ")))
	return field[juice.Feel]{name, fmt.Sprintf("# %s: %s.", about, strings.Join(names, ", ")), respelled(choice(part, names...))}
}

// withUnit also reads a number as the Lab shows it, such as 90 ms, or with a typeset minus.
func withUnit(unit string, c codec[juice.Feel]) codec[juice.Feel] {
	spelledOut := strings.NewReplacer("semitones", "semi", "semitone", "semi", "\u2212", "-")
	return rewording(c, func(word string) string { return strings.TrimSuffix(spelledOut.Replace(word), plain(unit)) })
}

func respelled(c codec[juice.Feel]) codec[juice.Feel] {
	return rewording(c, strings.NewReplacer("center", "centre", "sawtooth", "saw").Replace)
}

func rewording(c codec[juice.Feel], reword func(string) string) codec[juice.Feel] {
	read := c.read
	c.read = func(f *juice.Feel, v value) error { return read(f, value{reword(v.word())}) }
	return c
}
