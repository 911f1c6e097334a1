package menus

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/setting"
	"numberhunt/internal/screens"
	"numberhunt/internal/screens/prefs"
	"numberhunt/internal/ui"
	"numberhunt/internal/words"
	"numberhunt/render/draw"
)

// playerPage is the part of setup where one seat gets a name and handicaps.
type playerPage struct {
	screens.Menu
	prefs  *prefs.Prefs
	seat   game.Seat
	typed  string // the name, with any space that is waiting for its next word
	opener input.Action
	typing bool // the last letter came from the keyboard, so Enter means Done wherever the pointer rests
}

// The button that opens this page lies over its letters.
const doubleClick = 300 * time.Millisecond

var (
	nameField  = draw.Rect{X: screens.MenuLeft, Y: 116, W: screens.FormWidth, H: 62}
	doneButton = draw.Rect{X: screens.MenuLeft, Y: 574, W: screens.FormWidth, H: 68}
)

func newPlayerPage(kit screens.Kit, prefs *prefs.Prefs, seat game.Seat, opener input.Action) *playerPage {
	p := &playerPage{Menu: screens.Menu{Kit: kit, Focus: doneButton, DeafUntil: opener.At + doubleClick}, prefs: prefs, seat: seat, typed: prefs.Names[seat], opener: opener}
	p.Layout = p.layout
	return p
}

// TakesText tells the app that a name is being typed.
func (*playerPage) TakesText() bool { return true }

func (p *playerPage) Name() string { return "setup" }

// Capture takes the keys that type, so that here W is a letter and M does not mute.
func (p *playerPage) Capture(action input.Action) (reply screens.Reply, taken bool) {
	switch {
	case action.Verb == input.Type:
		if action.At != p.opener.At { // the Space that opened this page is not part of the name
			p.add(action.Rune)
			p.typing, p.Focus = true, doneButton
		}
	case action.Control == input.KeyBackspace:
		p.erase()
	case action.Control == input.KeySpace, utf8.RuneCountInString(action.Control.String()) == 1 && !action.Device.IsPad():
		p.Devices.StopRepeats()
	default:
		return reply, false
	}
	return screens.Reply{Answered: true}, true // a key's letter is still to come
}

func (p *playerPage) add(letter rune) {
	switch name := setting.TidyName(p.typed + string(letter)); {
	case !unicode.IsPrint(letter) || !p.UI.Font.Has(string(letter)):
		p.prefs.Announce(words.LetterMissing.String())
		p.Effects.Menu.Shrug(game.Nobody, nameField)
	case utf8.RuneCountInString(name) > setting.LongestName:
		p.prefs.Announce(words.NameTooLong(setting.LongestName))
		p.Effects.Menu.Shrug(game.Nobody, nameField)
	case letter == ' ' && name != "":
		p.rename(name + " ")
	default:
		p.rename(name)
	}
}

func (p *playerPage) erase() {
	_, last := utf8.DecodeLastRuneInString(p.typed)
	p.rename(p.typed[:len(p.typed)-last])
}

func (p *playerPage) rename(typed string) {
	p.typed, p.prefs.Names[p.seat] = typed, setting.TidyName(typed)
	p.Effects.Menu.Tap(nameField)
}

func (p *playerPage) Handle(action input.Action) screens.Reply {
	entered := action.Control == input.KeyEnter || action.Control == input.KeyKeypadEnter
	p.typing = p.typing && !action.Verb.Moves()
	if p.Devices.Leaves(action) || p.typing && entered {
		return screens.Go(screens.Back)
	}
	return p.Menu.Handle(action)
}

func (p *playerPage) layout(input.Action) {
	c, help := p.UI, &p.prefs.Handicaps[p.seat]
	p.Heading(words.Player(p.seat))
	p.drawName()
	p.letterKeys()

	rows, steps := screens.Form{Y: 366, Gap: 10}, int(help.HeadStart+5)/10
	row := rows.Row(words.HeadStart.String(), "")
	row.Wide = true
	if c.Choice(row, &steps, words.HeadStarts.Strings()) {
		help.HeadStart = game.Percent(10 * steps)
	}
	c.Toggle(rows.Row(words.ShorterLockout.String(), ""), &help.ShortLockout)
	c.Toggle(rows.Row(words.HoldToMark.String(), ""), &help.HoldToMark)
	p.Link(doneButton, words.Done.String(), screens.Back)
	p.BackButton(screens.Back)

	card := draw.Rect{X: screens.AsideRect.X, Y: nameField.Y, W: screens.AsideRect.W, H: 526}
	c.Card(card, 18, c.Panel)
	p.UI.Badge(p.seat, card.At(0.5, 0.12), 34)
	text := draw.Rect{X: card.X + 24, Y: card.Y + 122, W: card.W - 48}
	for _, line := range words.PlayerNotes {
		text.Y += c.Paragraph(text, line.String(), 19, c.Quiet, draw.AlignLeft) + 22
	}
}

func (p *playerPage) drawName() {
	c, text := p.UI, nameField.Grow(-20)
	c.Pose = p.Effects.Menu.TapPose(nameField)
	c.Raised(nameField, 16, c.Tile, c.Lip)
	text.Y -= ui.LipHeight / 2
	c.Label(text, p.typed, 30, c.Ink, draw.AlignLeft)
	c.Box(draw.Centered(text.At(0, 0.5), 3, 34).Move(min(c.Font.Width(p.typed, c.TextSize(30)), text.W)+4, 0), 1.5, c.Ink)
	if p.typed == "" {
		c.Label(text.Move(16, 0), words.TypeAName.String(), 21, c.Track, draw.AlignLeft)
	}
	c.Pose = draw.Pose{}
}

// letterKeys lets a mouse or a pad spell a name. Each word starts with a capital.
func (p *playerPage) letterKeys() {
	const pitch = (screens.FormWidth + 6) / 10.0
	place := func(row, column, columns int) draw.Rect {
		return draw.Rect{X: screens.MenuLeft + pitch*float32(column), Y: 192 + 54*float32(row), W: pitch*float32(columns) - 6, H: 48}
	}
	for row, letters := range words.LetterRows {
		for column, letter := range letters {
			if !p.UI.Key(place(row, column, 1), letters[column:column+1]) {
				continue
			}
			if p.typed != "" && !strings.HasSuffix(p.typed, " ") {
				letter = unicode.ToLower(letter)
			}
			p.add(letter)
		}
	}
	if p.UI.Key(place(2, 6, 2), words.SpaceKey.String()) {
		p.add(' ')
	}
	if p.UI.Key(place(2, 8, 2), words.DeleteKey.String()) {
		p.erase()
	}
}
