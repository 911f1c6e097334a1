package playtest

import (
	"bytes"
	"maps"
	"time"

	"numberhunt/audio"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/eventlog"
	"numberhunt/internal/pads"
	"numberhunt/internal/platform/speech"
	"numberhunt/internal/platform/system"
	"numberhunt/internal/save/setting"
	"numberhunt/render/draw"
)

// Countdown is long enough for play to open.
const Countdown = 2200 * time.Millisecond

// Desktop is an app.Desktop that a test sets and reads.
type Desktop struct {
	Settings setting.Settings
	Motion   system.Preference
	Layout   input.Layout
	Outputs  []string
	Sounds   []audio.Sound
	Voicing  audio.Voicing // of the latest sound
	Spoken   []speech.Phrase
	Speaking bool // while it is false, each phrase is over at once
	Mood     audio.Mood
	Date     time.Time
	Copied   string // the clipboard
	Network  Network
	hub      *pads.Hub
}

// Apply implements app.Desktop.
func (d *Desktop) Apply(s setting.Settings) { d.Settings = s }

// MotionPreference implements app.Desktop.
func (d *Desktop) MotionPreference() system.Preference { return d.Motion }

// KeyboardLayout implements app.Desktop.
func (d *Desktop) KeyboardLayout() input.Layout { return maps.Clone(d.Layout) }

// SoundDevices implements app.Desktop.
func (d *Desktop) SoundDevices() ([]string, bool) { return d.Outputs, len(d.Outputs) > 0 }

// SetMood implements app.Desktop.
func (d *Desktop) SetMood(mood audio.Mood) { d.Mood = mood }

// Today implements app.Desktop.
func (d *Desktop) Today() time.Time { return d.Date }

// Clipboard implements app.Desktop.
func (d *Desktop) Clipboard() string { return d.Copied }

// SetClipboard implements app.Desktop.
func (d *Desktop) SetClipboard(text string) { d.Copied = text }

// PlayVoiced implements effects.Speaker.
func (d *Desktop) PlayVoiced(sound audio.Sound, voicing audio.Voicing) {
	d.Sounds, d.Voicing = append(d.Sounds, sound), voicing
}

// Scope implements effects.Speaker. It shows silence.
func (*Desktop) Scope(points []audio.ScopePoint, _ time.Duration) { clear(points) }

// Rig is a running game with no window. Its input takes the same path as a player's.
type Rig struct {
	Desktop
	App     *app.App
	Now     time.Duration
	Window  draw.Vec
	List    *draw.List // the latest frame
	OnFrame func()
	// Unwatched saves the time of drawing a match, and leaves List as it was.
	Unwatched bool
	frameGap  time.Duration
	Log       Log
	RawLog    bytes.Buffer
}

// Title starts a game on its title screen. Each option edits the config first.
func Title(options ...func(*app.Config)) *Rig {
	r := &Rig{Desktop: Desktop{Motion: system.FullMotion, Date: time.Date(2026, time.March, 14, 19, 30, 0, 0, time.UTC)}, Window: draw.Vec{X: draw.Width, Y: draw.Height}, frameGap: 16 * time.Millisecond}
	config := app.Config{Desktop: &r.Desktop, Sound: &r.Desktop, Log: eventlog.New(&r.RawLog), Settings: setting.Defaults(), Seed: 7}
	config.Settings.Rounds, config.Settings.Powers, config.Settings.SawTour = 1, false, true
	for _, option := range options {
		option(&config)
	}
	r.Settings, r.App = config.Settings, app.New(config)
	r.Frame(0, nil)
	return r
}

// Powers is the option to leave powers on, as a player has them.
func Powers(c *app.Config) { c.Settings.Powers = true }

// SkipMenus is the option to start on the countdown.
func SkipMenus(c *app.Config) { c.SkipMenus = true }

// Match starts a game and waits for play to open.
func Match(options ...func(*app.Config)) *Rig {
	r := Title(append(options, SkipMenus)...)
	r.Wait(Countdown)
	return r
}

// Frame runs one frame at a time, with events that carry their own times.
func (r *Rig) Frame(now time.Duration, events []input.Event) {
	read := r.RawLog.Len()
	r.Now = now
	r.App.Step(now, events, r.Window)
	r.Log = append(r.Log, ParseLog(r.RawLog.Bytes()[read:])...)
	if !r.Unwatched || r.Log.Screen() != "match" {
		r.List = r.App.Draw()
	}
	if r.OnFrame != nil {
		r.OnFrame()
	}
}

// Wait lets time pass at about 60 frames a second.
func (r *Rig) Wait(d time.Duration) {
	for until := r.Now + d; r.Now < until; {
		r.Frame(min(r.Now+r.frameGap, until), nil)
	}
}

// Send delivers events as one poll, a millisecond from now.
func (r *Rig) Send(events ...input.Event) {
	for i := range events {
		events[i].At = r.Now + time.Millisecond
	}
	r.Frame(r.Now+time.Millisecond, events)
}

// Tap is a control going down and up.
func Tap(down input.Event) []input.Event {
	up := down
	down.Kind, up.Kind = input.ControlDown, input.ControlUp
	return []input.Event{down, up}
}

// Keys taps each key in turn.
func (r *Rig) Keys(keys ...input.Control) { r.Buttons(0, keys...) }

// Buttons taps each of a pad's buttons in turn.
func (r *Rig) Buttons(pad input.Joystick, buttons ...input.Control) {
	for _, button := range buttons {
		r.Send(Tap(input.Event{Control: button, Joystick: pad})...)
	}
}

// Click presses the left button at a point in the window.
func (r *Rig) Click(x, y int) {
	r.Send(Tap(input.Event{Control: input.MouseLeft, X: float32(x), Y: float32(y)})...)
}

// ClickCell clicks a cell by its id.
func (r *Rig) ClickCell(cell int) {
	place := r.Log.Board()[cell]
	r.Click(place.X, place.Y)
}

// Score clicks that many right cells, with a wait before each.
func (r *Rig) Score(cells int, wait time.Duration) {
	for range cells {
		r.Wait(wait)
		r.ClickCell(r.Log.Right()[0])
	}
}

// WalkToRightCell steps a seat's cursor with its up, left, down and right controls.
func (r *Rig) WalkToRightCell(seat int, pad input.Joystick, moves [4]input.Control) {
	right, down := r.Log.Route(seat)
	for direction, steps := range [...]int{-down, -right, down, right} {
		for range steps {
			r.Buttons(pad, moves[direction])
		}
	}
}

// ArrowKeys is for WalkToRightCell.
var ArrowKeys = [4]input.Control{input.KeyUp, input.KeyLeft, input.KeyDown, input.KeyRight}
