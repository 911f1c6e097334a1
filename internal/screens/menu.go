package screens

import (
	"time"

	"numberhunt/input"
	"numberhunt/internal/prefs"
	"numberhunt/internal/text/words"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// The column that menus are laid out in.
const (
	MenuLeft  = 160
	MenuWidth = 960
	FormWidth = 620
	FooterTop = 656 // a footer is 40 high, and notices go under it
)

// AsideRect is the card beside a form.
var AsideRect = draw.Rect{X: 804, Y: 188, W: 316, H: 448}

// Menu is the base of a screen that is made of widgets.
type Menu struct {
	Kit
	Defaults
	Focus ui.Focus
	// Layout declares the screen's widgets, and acts on those that were used.
	Layout func(input.Action)
	// DeafUntil keeps the mashing from a match off the buttons that follow it.
	DeafUntil time.Duration
	// Dismissible is for a menu over another screen, which Esc, or a pad's B or Start, goes back to.
	Dismissible bool
	// Next is where Layout wants to go.
	Next Reply
	// Hurry follows Focus.
	Hurry Hurry
}

// Draw implements Screen.
func (m *Menu) Draw() { m.UI.Draw(&m.Focus, m.Layout) }

// Handle implements Screen, by giving the action to the widgets.
func (m *Menu) Handle(action input.Action) Reply {
	if m.Dismissible && m.Devices.Leaves(action) {
		return Go(Back)
	}
	if action.At < m.DeafUntil {
		action = ui.Idle
	}
	reply := m.Run(&m.Focus, action)
	m.Hurry.Follow(m.Focus.Name, action.At)
	return reply
}

// Run gives an action to the widgets with any focus, and says where they want to go.
func (m *Menu) Run(focus *ui.Focus, action input.Action) Reply {
	m.Next = Reply{}
	answered := m.UI.Run(focus, action, m.Layout)
	m.Next.Answered = answered
	return m.Next
}

// Heading names the screen, at its top.
func (m *Menu) Heading(text string) {
	m.UI.Label(draw.Rect{X: MenuLeft, Y: 46, W: MenuWidth, H: 56}, text, 48, m.UI.Tile, draw.AlignLeft)
}

// TabbedHeading is a Heading with the screen's tabs under it. It reports a change of tab.
func (m *Menu) TabbedHeading(text string, tab *int, names []string) (changed bool) {
	was := *tab
	m.Heading(text)
	m.UI.Tabs("tabs", draw.Rect{X: MenuLeft, Y: 118, W: MenuWidth, H: 46}, text, tab, names)
	return *tab != was
}

// BackButton names the control that goes back on the device in use.
func (m *Menu) BackButton() {
	if m.UI.HintButton("back", draw.Rect{X: MenuLeft - 12, Y: FooterTop, W: 168, H: 40}, m.Devices.BackControl(m.Devices.Last), words.Back.String()) {
		m.Next = Go(Back)
	}
}

// Link is a button that goes to a place.
func (m *Menu) Link(name ui.Name, r draw.Rect, label string, to Place) {
	if m.UI.Button(name, r, label) {
		m.Next = Go(to)
	}
}

// ComfortButtons puts silence and stillness one press away, side by side around a point.
func (m *Menu) ComfortButtons(center draw.Vec, p *prefs.Prefs) {
	sound := draw.Rect{X: center.X - 290, Y: center.Y - 20, W: 190, H: 40}
	if m.UI.HintButton("mute", sound, m.Devices.MuteKey(), p.SoundState()) {
		p.ToggleMute()
	}
	if m.UI.HintButton("motion", draw.Rect{X: sound.X + 200, Y: sound.Y, W: 380, H: 40}, input.KeyF2, p.MotionState()) {
		p.ToggleMotion()
	}
}

// Form stacks rows down the left of a menu.
type Form struct{ Y, Gap float32 }

// Next is the place for the next row.
func (f *Form) Next(height float32) draw.Rect {
	r := draw.Rect{X: MenuLeft, Y: f.Y, W: FormWidth, H: height}
	f.Y += height + f.Gap
	return r
}

// Row is a line with a label, and taller if it has a note.
func (f *Form) Row(name ui.Name, label, note string) ui.Row {
	height := float32(58)
	if note != "" {
		height = 96
	}
	return ui.Row{Name: name, Rect: f.Next(height), Label: label, Note: note}
}
