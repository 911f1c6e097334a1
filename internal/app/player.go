package app

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/save/store"
	"numberhunt/internal/ui"
	"numberhunt/render/draw"
)

// playerPage is the part of setup where one seat gets a name and handicaps.
type playerPage struct {
	menu
	parent *setup
	seat   game.Seat
	typed  string // the name, with any space that is waiting for its next word
	opener input.Action
	typing bool // the last letter came from the keyboard, so Enter means Done wherever the pointer rests
}

// The button that opens this page lies over its letters.
const doubleClick = 300 * time.Millisecond

var (
	nameField      = draw.Rect{X: menuLeft, Y: 116, W: formWidth, H: 62}
	doneButton     = draw.Rect{X: menuLeft, Y: 574, W: formWidth, H: 68}
	letterRows     = [...]string{"ABCDEFGHIJ", "KLMNOPQRST", "UVWXYZ"}
	headStartNames = []string{"None", "10%", "20%", "30%", "40%", "50%"}
)

func newPlayerPage(parent *setup, seat game.Seat, opener input.Action) *playerPage {
	p := &playerPage{menu: menu{App: parent.App, focus: doneButton, deafUntil: opener.At + doubleClick}, parent: parent, seat: seat, typed: parent.settings.Names[seat], opener: opener}
	p.widgets = p.layout
	return p
}

func (p *playerPage) name() string { return "setup" }

// capture takes the keys that type, so that here W is a letter and M does not mute.
func (p *playerPage) capture(action input.Action) bool {
	switch {
	case action.Verb == input.Type:
		if action.At != p.opener.At { // the Space that opened this page is not part of the name
			p.add(action.Rune)
			p.typing, p.focus = true, doneButton
		}
	case action.Control == input.KeyBackspace:
		p.erase()
	case action.Control == input.KeySpace, utf8.RuneCountInString(action.Control.String()) == 1 && !action.Device.IsPad():
		p.mapper.StopRepeats()
	default:
		return false
	}
	return true
}

func (p *playerPage) add(letter rune) {
	switch name := store.TidyName(p.typed + string(letter)); {
	case !unicode.IsPrint(letter) || !p.ui.Font.Has(string(letter)):
		p.announce("The game's font has only Latin and Cyrillic letters")
		p.effects.Shrug(game.Nobody, nameField)
	case utf8.RuneCountInString(name) > store.LongestName:
		p.announce(fmt.Sprintf("A name has at most %d letters", store.LongestName))
		p.effects.Shrug(game.Nobody, nameField)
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
	p.typed, p.settings.Names[p.seat] = typed, store.TidyName(typed)
	p.effects.Tap(nameField)
}

func (p *playerPage) handle(action input.Action) {
	entered := action.Control == input.KeyEnter || action.Control == input.KeyKeypadEnter
	p.typing = p.typing && !action.Verb.Moves()
	if p.goesBack(action) || action.Verb == input.Start || p.typing && entered {
		p.show(p.parent)
		return
	}
	p.run(action)
}

func (p *playerPage) layout(input.Action) {
	c, help := &p.ui, &p.settings.Handicaps[p.seat]
	p.heading(defaultName(p.seat))
	p.drawName()
	p.letterKeys()

	rows, steps := form{y: 366, gap: 10}, int(help.HeadStart+5)/10
	row := rows.row("Head start", "")
	if row.Wide = true; c.Choice(row, &steps, headStartNames) {
		help.HeadStart = game.Percent(10 * steps)
	}
	c.Toggle(rows.row("Shorter lockout", ""), &help.ShortLockout)
	c.Toggle(rows.row("Hold to mark, in Duel", ""), &help.HoldToMark)
	if done := c.Button(doneButton, "Done"); p.backButton() || done {
		p.show(p.parent)
	}

	card := draw.Rect{X: asideRect.X, Y: nameField.Y, W: asideRect.W, H: 526}
	c.Card(card, 18, c.Panel)
	p.badge(p.seat, card.At(0.5, 0.12), 34)
	text := draw.Rect{X: card.X + 24, Y: card.Y + 122, W: card.W - 48}
	for _, line := range [...]string{
		"A name goes on your records and your head-to-head totals.",
		"A head start is a share of the board or the sheet.",
		"With a handicap, a match sets no best time or streak.",
	} {
		text.Y += c.Paragraph(text, line, 19, c.Quiet, draw.AlignLeft) + 22
	}
}

func (p *playerPage) drawName() {
	c, words := &p.ui, nameField.Grow(-20)
	c.Pose = p.effects.TapPose(nameField)
	c.Raised(nameField, 16, c.Tile, c.Lip)
	words.Y -= ui.LipHeight / 2
	c.Label(words, p.typed, 30, c.Ink, draw.AlignLeft)
	c.Box(draw.Centered(words.At(0, 0.5), 3, 34).Move(min(c.Font.Width(p.typed, c.TextSize(30)), words.W)+4, 0), 1.5, c.Ink)
	if p.typed == "" {
		c.Label(words.Move(16, 0), "Type a name, or pick letters below", 21, c.Track, draw.AlignLeft)
	}
	c.Pose = draw.Pose{}
}

// letterKeys lets a mouse or a pad spell a name. Each word starts with a capital.
func (p *playerPage) letterKeys() {
	const pitch = (formWidth + 6) / 10.0
	place := func(row, column, columns int) draw.Rect {
		return draw.Rect{X: menuLeft + pitch*float32(column), Y: 192 + 54*float32(row), W: pitch*float32(columns) - 6, H: 48}
	}
	for row, letters := range letterRows {
		for column, letter := range letters {
			if !p.ui.Key(place(row, column, 1), letters[column:column+1]) {
				continue
			}
			if p.typed != "" && !strings.HasSuffix(p.typed, " ") {
				letter = unicode.ToLower(letter)
			}
			p.add(letter)
		}
	}
	if p.ui.Key(place(2, 6, 2), "Space") {
		p.add(' ')
	}
	if p.ui.Key(place(2, 8, 2), "Delete") {
		p.erase()
	}
}
