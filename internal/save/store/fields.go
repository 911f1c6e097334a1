package store

import (
	"fmt"
	"slices"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
)

const fileName = "settings.toml"

var settingsFormat = format[Settings]{
	fileName: fileName, lockName: ".settings.lock", title: "Settings", version: 1,
	preamble: preamble, fields: fields, defaults: Defaults,
	// The seats go as a pair, or the one that a flag had set could clash with the other.
	savedTogether: []string{"p1", "p2"},
	reconcile: func(s *Settings, lines map[string]int) []string {
		return append(separateSeats(s, lines), separateBindings(&s.Bindings)...)
	},
}

// Every setting is top-level, so a line works wherever in the file someone adds it.
const preamble = `# Number Hunt settings. Edit freely: the game keeps your comments, and reads
# this file when it starts. "numberhunt settings" shows what it understood.
`

var fields = slices.Concat([]field[Settings]{
	{"reduced_motion", "\n# \"on\" stops all shake, flash, particles, squash and hitstop. \"off\" allows them.\n# \"system\" follows your desktop's setting.",
		choice(func(s *Settings) *Motion { return &s.ReducedMotion }, MotionNames...)},
	{"shake", "# The strength of each effect while motion is not reduced, from 0 to 100.",
		percent(func(s *Settings) *Percent { return &s.Shake })},
	{"flash", "", percent(func(s *Settings) *Percent { return &s.Flash })},
	{"particles", "", percent(func(s *Settings) *Percent { return &s.Particles })},
	{"squash", "", percent(func(s *Settings) *Percent { return &s.Squash })},
	{"hitstop", "", percent(func(s *Settings) *Percent { return &s.Hitstop })},

	{"muted", "\n# Sound. The volumes run from 0 to 100.", boolean(func(s *Settings) *bool { return &s.Muted })},
	{"volume", "", percent(func(s *Settings) *Percent { return &s.Volume })},
	{"music_volume", "", percent(func(s *Settings) *Percent { return &s.Music })},
	{"mono", "", boolean(func(s *Settings) *bool { return &s.Mono })},
	{"output_device", "# A name from the Sound tab, or \"\" for the system's default.",
		text(func(s *Settings) *string { return &s.OutputDevice })},

	{"fullscreen", "\n# Display.", boolean(func(s *Settings) *bool { return &s.Fullscreen })},
	{"vsync", "", boolean(func(s *Settings) *bool { return &s.VSync })},
	{"larger_text", "", boolean(func(s *Settings) *bool { return &s.LargerText })},
	{"high_contrast", "", boolean(func(s *Settings) *bool { return &s.HighContrast })},
	{"window_width", "", number(func(s *Settings) *Pixels { return &s.Width }, MinWidth, MaxSide)},
	{"window_height", "", number(func(s *Settings) *Pixels { return &s.Height }, MinHeight, MaxSide)},
	{"frame_cap", "# Frames a second, from 20 to 500, or \"screen\" for the monitor's rate.", frameCap()},

	{"p1", "\n# The last match. A seat is mouse, wasd, arrows, pad1 to pad4, bot:easy, bot:normal\n# or bot:hard; p2 can also be none.", controller(0)},
	{"p2", "", controller(1)},
	{"calls", "# \"easy\", \"mixed\" or \"maths\".", choice(func(s *Settings) *game.CallSet { return &s.Calls }, game.CallSetNames()...)},
	{"rounds", "# The round wins that take a match, from 1 to 9.", number(func(s *Settings) *int { return &s.Rounds }, 1, MaxRounds)},
	{"mode", "# \"race\", \"duel\" or \"sprint\".", choice(func(s *Settings) *game.Mode { return &s.Mode }, spellings(game.SprintMode)...)},
	{"bot", "# The level that setup offers a match against: \"easy\", \"normal\" or \"hard\".",
		choice(func(s *Settings) *bot.Level { return &s.Bot }, "easy", "normal", "hard")},
	{"sprint_size", "# The side of Sprint's table, from 3 to 10.",
		number(func(s *Settings) *int { return &s.Side }, game.SmallestSide, game.LargestSide)},
	{"sprint_order", "# \"forward\", \"reverse\" or \"daily\".",
		choice(func(s *Settings) *Order { return &s.Order }, "forward", "reverse", "daily")},
	{"twist", "# The first round's: \"off\", \"tilted\", \"lookalikes\", \"sums\", \"reshuffle\" or \"any\".",
		choice(func(s *Settings) *game.Twist { return &s.Twist }, spellings(game.AnyTwist)...)},
}, seatFields(0, "\n# A name has up to 12 letters. A head start is a percentage of the board or sheet, up to 50."), seatFields(1, ""), []field[Settings]{
	{"dead_zone", "\n# How far a stick leans before it moves a cursor, from 10 to 90.",
		number(func(s *Settings) *Percent { return &s.DeadZone }, MinDeadZone, MaxDeadZone)},
}, bindingFields())

func seatFields(seat game.Seat, help string) []field[Settings] {
	prefix := fmt.Sprintf("p%d_", seat+1)
	return []field[Settings]{
		{prefix + "name", help, playerName(seat)},
		{prefix + "head_start", "", number(func(s *Settings) *game.Percent { return &s.Handicaps[seat].HeadStart }, 0, game.LargestHeadStart)},
		{prefix + "short_lockout", "", boolean(func(s *Settings) *bool { return &s.Handicaps[seat].ShortLockout })},
		{prefix + "hold_to_mark", "", boolean(func(s *Settings) *bool { return &s.Handicaps[seat].HoldToMark })},
	}
}

// spellings names every value up to last.
func spellings[T interface {
	~int
	fmt.Stringer
}](last T) (all []string) {
	for value := range last + 1 {
		all = append(all, value.String())
	}
	return all
}

var bindingHelp = map[input.Slot]string{
	{Device: input.Mouse, Verb: input.Press}: "\n# Controls: one name, or a list of up to four.",
	{Device: input.WASD, Verb: input.Up}:     "# A key is a position, named as on a US keyboard: \"W\" is Z on a French one.",
	{Device: input.Pad1, Verb: input.Up}:     "# Pad buttons: A, B, X, Y, LB, RB, LT, RT, L3, R3, Back, D-pad up and so on.",
}

func slots() (all []input.Slot) {
	for _, device := range input.Devices() {
		for _, verb := range device.Verbs() {
			all = append(all, input.Slot{Device: device, Verb: verb})
		}
	}
	return all
}

func slotName(slot input.Slot) string {
	return slot.Device.String() + [...]string{"_up", "_left", "_down", "_right", "_press"}[slot.Verb]
}

func bindingFields() (all []field[Settings]) {
	for _, slot := range slots() {
		all = append(all, field[Settings]{slotName(slot), bindingHelp[slot], binding(slot)})
	}
	return all
}
