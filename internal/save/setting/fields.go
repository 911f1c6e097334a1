package setting

import (
	"fmt"
	"slices"
	"strings"

	"numberhunt/game"
	"numberhunt/game/bot"
	"numberhunt/input"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save"
	"numberhunt/internal/save/tomlfile"
	"numberhunt/internal/text/words"
)

// Saver saves the settings while the game runs.
type Saver = tomlfile.Saver[Settings]

// Open reads the settings and changes nothing on disk.
func Open(folder save.Folder) *tomlfile.File[Settings] { return format.Open(folder) }

// Encode writes the settings as a complete, commented TOML file.
func Encode(s Settings) string { return format.Encode(s) }

var format = tomlfile.Format[Settings]{
	Name: save.SettingsName, Version: 1, Preamble: preamble, Fields: fields, Defaults: Defaults, Unsaved: words.FileSettingsUnsaved,
	Reconcile: func(s *Settings, lines map[string]int) []words.Notice {
		return append(separateSeats(s, lines), separateBindings(&s.Bindings)...)
	},
}

type field = tomlfile.Field[Settings]

func named(name, help string, c codec) field { return field{Name: name, Help: help, Codec: c} }

// Every setting is top-level, so a line works wherever in the file someone adds it.
const preamble = `# Number Hunt settings. Edit freely: the game keeps your comments, and reads
# this file when it starts. "numberhunt settings" shows what it understood.
`

var fields = slices.Concat([]field{
	named("reduced_motion", "\n# \"on\" stops all shake, flash, particles, squash and hitstop. \"off\" allows them.\n# \"system\" follows your desktop's setting.",
		tomlfile.Choice(func(s *Settings) *Motion { return &s.ReducedMotion }, MotionNames...)),
	named("shake", "# The strength of each effect while motion is not reduced, from 0 to 100.",
		percent(func(s *Settings) *Percent { return &s.Shake })),
	named("flash", "", percent(func(s *Settings) *Percent { return &s.Flash })),
	named("particles", "", percent(func(s *Settings) *Percent { return &s.Particles })),
	named("squash", "", percent(func(s *Settings) *Percent { return &s.Squash })),
	named("hitstop", "", percent(func(s *Settings) *Percent { return &s.Hitstop })),

	named("muted", "\n# Sound. The volumes run from 0 to 100.", tomlfile.Boolean(func(s *Settings) *bool { return &s.Muted })),
	named("volume", "", percent(func(s *Settings) *Percent { return &s.Volume })),
	named("music_volume", "", percent(func(s *Settings) *Percent { return &s.Music })),
	named("mono", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.Mono })),
	named("output_device", "# A name from the Sound tab, or \"\" for the system's default.",
		tomlfile.Text(func(s *Settings) *string { return &s.OutputDevice })),
	named("speech", "# What the game says aloud: \"off\", \"calls\", or \"all\" for the menus too.",
		tomlfile.Choice(func(s *Settings) *Speech { return &s.Speech }, SpeechNames...)),

	named("language", "\n# One of \""+strings.Join(words.LanguageCodes(), `", "`)+`".`, language()),

	named("fullscreen", "\n# Display.", tomlfile.Boolean(func(s *Settings) *bool { return &s.Fullscreen })),
	named("monitor", "# Where fullscreen was last, or \"\" for the main monitor.", tomlfile.Text(func(s *Settings) *string { return &s.Monitor })),
	named("vsync", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.VSync })),
	named("larger_text", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.LargerText })),
	named("high_contrast", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.HighContrast })),
	named("window_width", "", tomlfile.Number(func(s *Settings) *Pixels { return &s.Width }, MinWidth, MaxSide)),
	named("window_height", "", tomlfile.Number(func(s *Settings) *Pixels { return &s.Height }, MinHeight, MaxSide)),
	named("frame_cap", "# Frames a second, from 20 to 500, or \"screen\" for the monitor's rate.", frameCap()),
	named("saw_lab_tour", "# Until this is true, the title's Juice Lab opens on its tour.", tomlfile.Boolean(func(s *Settings) *bool { return &s.SawTour })),
}, eachSeat("\n# The last match. A seat is mouse, wasd, arrows, key1, key2, pad1 to pad4, bot:easy,\n# bot:normal or bot:hard; all but p1 can also be none.", controllerField), []field{
	named("sides", "# \"all\" for everyone against everyone, \"pairs\" for p1 and p3 against p2 and p4, or \"together\".",
		tomlfile.Choice(func(s *Settings) *game.Sides { return &s.Sides }, game.SidesNames()...)),
	named("numbers", "# The highest number on the board of Race and Rush: "+strings.Join(NumberNames(), ", ")+".", numbers()),
	named("calls", "# \"easy\", \"mixed\" or \"maths\".", tomlfile.Choice(func(s *Settings) *game.CallSet { return &s.Calls }, game.CallSetNames()...)),
	named("rounds", "# The round wins that take a match, from 1 to 9.", tomlfile.Number(func(s *Settings) *int { return &s.Rounds }, 1, MaxRounds)),
	named("mode", "# One of \""+strings.Join(ModeNames(), `", "`)+`".`, mode()),
	named("trail", "# An Expedition's: \"stroll\", \"hike\" or \"summit\".", tomlfile.Choice(func(s *Settings) *expedition.Trail { return &s.Trail }, TrailNames()...)),
	named("bot", "# The level that setup offers a match against: \"easy\", \"normal\" or \"hard\".",
		tomlfile.Choice(func(s *Settings) *bot.Level { return &s.Bot }, "easy", "normal", "hard")),
	named("sprint_size", "# The side of Sprint's table, from 3 to 10.",
		tomlfile.Number(func(s *Settings) *int { return &s.Side }, game.SmallestSide, game.LargestSide)),
	named("sprint_order", "# \"forward\", \"reverse\" or \"daily\".",
		tomlfile.Choice(func(s *Settings) *Order { return &s.Order }, "forward", "reverse", "daily")),
	named("daily_board", "# Whether Rush uses the board that everyone has today.", tomlfile.Boolean(func(s *Settings) *bool { return &s.Daily })),
	named("twist", "# The first round's: \"off\", \"tilted\", \"lookalikes\", \"sums\", \"reshuffle\", \"lights_out\" or \"any\".",
		tomlfile.Choice(func(s *Settings) *game.Twist { return &s.Twist }, TwistNames()...)),
	named("powers", "# Whether Rush between rivals has the bomb, ice and the magnet.", tomlfile.Boolean(func(s *Settings) *bool { return &s.Powers })),
}, eachSeat("\n# A name has up to 12 letters. A head start is a percentage of the board or sheet, up to 50.", playerFields), []field{
	named("hop_ms", "\n# How long a one-button cursor rests on each number, from 300 to 2000 milliseconds.",
		tomlfile.Number(func(s *Settings) *game.Millis { return &s.Hop }, game.ShortestHop, game.LongestHop)),
	named("dead_zone", "\n# How far a stick leans before it moves a cursor, from 10 to 90.",
		tomlfile.Number(func(s *Settings) *Percent { return &s.DeadZone }, MinDeadZone, MaxDeadZone)),
	named("one_button", "# \"off\", or the device and button that work the whole game, such as \"pad1:A\".\n# Holding any button on the title sets it.", onlyButton()),
}, bindingFields())

// SeatName is how files and flags spell a seat: p1 for the first.
func SeatName(seat game.Seat) string { return fmt.Sprintf("p%d", seat+1) }

// eachSeat puts the help above the first seat's fields.
func eachSeat(help string, fieldsOf func(game.Seat) []field) (all []field) {
	for seat := range game.Seat(game.MaxSeats) {
		all = append(all, fieldsOf(seat)...)
	}
	all[0].Help = help
	return all
}

func controllerField(seat game.Seat) []field {
	return []field{named(SeatName(seat), "", controller(seat))}
}

func playerFields(seat game.Seat) []field {
	prefix := SeatName(seat) + "_"
	return []field{
		named(prefix+"name", "", playerName(seat)),
		named(prefix+"head_start", "", tomlfile.Number(func(s *Settings) *game.Percent { return &s.Handicaps[seat].HeadStart }, 0, game.LargestHeadStart)),
		named(prefix+"short_lockout", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.Handicaps[seat].ShortLockout })),
		named(prefix+"hold_to_mark", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.Handicaps[seat].HoldToMark })),
		named(prefix+"hints", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.Handicaps[seat].Hints })),
		named(prefix+"one_button", "", tomlfile.Boolean(func(s *Settings) *bool { return &s.Handicaps[seat].OneButton })),
	}
}

// The names that stand for Settings.Party and Settings.Expedition where files and flags name a mode.
const (
	PartyName      = "party"
	ExpeditionName = "expedition"
)

// ModeNames are the modes as files and flags spell them, and then those two.
func ModeNames() (all []string) {
	for _, mode := range game.Modes() {
		all = append(all, mode.String())
	}
	return append(all, game.LittleMode.String(), PartyName, ExpeditionName)
}

// TrailNames are the trails as files and flags spell them, in the order of their values.
func TrailNames() (all []string) {
	for _, trail := range expedition.Trails() {
		all = append(all, trail.String())
	}
	return all
}

// NumberNames are the choices of Settings.Numbers as files and flags spell them.
func NumberNames() (all []string) {
	for _, highest := range game.NumberChoices() {
		all = append(all, highest.Text())
	}
	return all
}

// TwistNames are the choices of Settings.Twist as files and flags spell them, in the order of their values.
func TwistNames() (all []string) {
	for twist := range max(game.AnyTwist, slices.Max(game.Twists())) + 1 {
		all = append(all, twist.String())
	}
	return all
}

var bindingHelp = map[input.Slot]string{
	{Device: input.Mouse, Verb: input.Press}: "\n# Controls: one name, or a list of up to four.",
	{Device: input.WASD, Verb: input.Up}:     "# A key is a position, named as on a US keyboard: \"W\" is Z on a French one.",
	{Device: input.Key1, Verb: input.Press}:  "# The two one-key seats. They move off G and P if another line takes that key.",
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

func bindingFields() (all []field) {
	for _, slot := range slots() {
		all = append(all, named(slotName(slot), bindingHelp[slot], binding(slot)))
	}
	return all
}
