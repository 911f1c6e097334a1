package store

import (
	"numberhunt/game"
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

var fields = append([]field[Settings]{
	{"reduced_motion", "\n# \"on\" stops all shake, flash, particles, squash and hitstop. \"off\" allows them.\n# \"system\" follows your desktop's setting.",
		choice(func(s *Settings) *Motion { return &s.ReducedMotion }, MotionNames...)},
	{"shake", "# The strength of each effect while motion is not reduced, from 0 to 100.",
		percent(func(s *Settings) *Percent { return &s.Shake })},
	{"flash", "", percent(func(s *Settings) *Percent { return &s.Flash })},
	{"particles", "", percent(func(s *Settings) *Percent { return &s.Particles })},
	{"squash", "", percent(func(s *Settings) *Percent { return &s.Squash })},
	{"hitstop", "", percent(func(s *Settings) *Percent { return &s.Hitstop })},

	{"muted", "\n# Sound. The volume runs from 0 to 100.", boolean(func(s *Settings) *bool { return &s.Muted })},
	{"volume", "", percent(func(s *Settings) *Percent { return &s.Volume })},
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
	{"calls", "# \"easy\", \"mixed\" or \"maths\".", choice(func(s *Settings) *game.CallSet { return &s.Calls }, "easy", "mixed", "maths")},
	{"rounds", "# The round wins that take a match, from 1 to 9.", number(func(s *Settings) *int { return &s.Rounds }, 1, MaxRounds)},

	{"dead_zone", "\n# How far a stick leans before it moves a cursor, from 10 to 90.",
		number(func(s *Settings) *Percent { return &s.DeadZone }, MinDeadZone, MaxDeadZone)},
}, bindingFields()...)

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
