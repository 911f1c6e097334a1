package lobby

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/screens"
	"numberhunt/internal/seating"
	"numberhunt/internal/text/letters"
	"numberhunt/internal/text/words"
)

// A draft is a name that is being given.
type draft struct {
	text      string // with any space that is waiting for its next word
	untouched bool   // it is still the old name, which the first letter replaces
}

// kept is the text that the next letter is added to.
func (d draft) kept() string {
	if d.untouched {
		return ""
	}
	return d.text
}

// typing is the one card that the keyboard writes on.
type typing struct {
	seat   game.Seat
	since  time.Duration
	opener string // what is printed on the key that opened the page
	// composing counts the keys that have typed nothing yet: a dead key, or the spelling of a word in an input
	// method. Until they do, Enter, Esc and Backspace are meant for that, although the game hears them too.
	composing int
}

// isOpener reports the character of the key that opened the page, which an input method may pass on late.
func (t typing) isOpener(action input.Action) bool {
	const latest = 200 * time.Millisecond
	return action.At == t.since || t.composing == 0 && action.At < t.since+latest && strings.EqualFold(string(action.Rune), t.opener)
}

func (l *lobby) isTyping() bool { return l.typing.seat != game.Nobody }

func (l *lobby) startTyping(seat game.Seat, action input.Action) {
	if l.isTyping() && l.typing.seat != seat {
		l.closePage(l.typing.seat)
	}
	l.typing = typing{seat: seat, since: action.At, opener: l.UI.Layout.Label(action.Control)}
}

// Capture takes F5 to F8, and then the keys that type, so that W is a letter and M does not mute.
func (l *lobby) Capture(action input.Action) (reply screens.Reply, taken bool) {
	seat, asked := l.typing.seat, game.Seat(action.Control-input.KeyF5)
	switch {
	case action.Verb == input.Other && asked >= 0 && asked < game.MaxSeats:
		l.typeFor(asked, action)
	case !l.isTyping() || action.Verb == input.Lift || action.Device.IsPad() || action.Device == input.Mouse:
		return reply, false
	case action.Verb == input.Type:
		if !l.typing.isOpener(action) {
			l.add(seat, action.Rune)
		}
		l.typing.composing, l.typing.opener = 0, ""
	case action.Verb == input.Paste:
		l.paste(seat)
		l.typing.composing = 0
	case action.Control == input.KeyBackspace && l.typing.composing > 0:
		l.typing.composing--
	case action.Control == input.KeyBackspace:
		l.erase(seat)
	case endsTyping(action) && l.typing.composing > 0:
		l.typing.composing = 0
	case endsTyping(action):
		l.closePage(seat)
		l.Feedback.Tap(headRect(seat))
	case utf8.RuneCountInString(action.Control.String()) == 1:
		l.typing.composing++
		l.Devices.StopRepeats() // a key's letter is still to come
	case action.Verb <= input.Press:
		l.Devices.StopRepeats()
	default:
		return reply, false
	}
	if l.isTyping() {
		l.cards[l.typing.seat].touched = action.At
	}
	l.settle()
	return screens.Reply{Answered: true}, true
}

func endsTyping(action input.Action) bool {
	return action.Verb == input.Back || action.Verb == input.Press && (action.Control == input.KeyEnter || action.Control == input.KeyKeypadEnter)
}

func (l *lobby) typeFor(seat game.Seat, action input.Action) {
	if l.seats[seat].IsBot {
		l.prefs.Announce(words.BotsHaveNames.String())
		l.refuse(nameRow(seat))
		return
	}
	l.openPage(seat, namePage, action)
	l.startTyping(seat, action)
	l.Feedback.Tap(nameField(seat))
}

// turnsPage reports whether a key of the picker leads to more letters.
func turnsPage(key int) bool { return key == words.PickerKeys-1 && words.AlphabetPages() > 1 }

// pick adds a letter from the card's own keys. Each word starts with a capital.
func (l *lobby) pick(seat game.Seat, key int) {
	if turnsPage(key) {
		l.cards[seat].alphabet++
		return
	}
	letter, _ := utf8.DecodeRuneInString(words.Letter(l.cards[seat].alphabet, key))
	before := l.cards[seat].draft.kept()
	if before != "" && !strings.ContainsAny(before[len(before)-1:], " -.") {
		letter = unicode.ToLower(letter)
	}
	l.add(seat, letter)
}

func (l *lobby) add(seat game.Seat, letter rune) {
	name := seating.CleanName(l.cards[seat].draft.kept() + string(letter))
	switch {
	case unicode.IsSpace(letter) && name == "": // no name starts with one
	case unicode.IsSpace(letter):
		l.write(seat, string(name)+" ")
	case letters.IsStray(letter):
		l.refuse(nameField(seat))
	case !letters.Fits(string(name), seating.LongestName):
		l.prefs.Announce(words.NameTooLong(seating.LongestName))
		l.refuse(nameField(seat))
	default:
		l.write(seat, string(name))
	}
}

// paste adds as much of the clipboard's first line as there is room for.
func (l *lobby) paste(seat game.Seat) {
	pasted := letters.FirstLine(l.Clipboard.Clipboard())
	if pasted == "" {
		l.prefs.Announce(words.NothingToPaste.String())
		l.refuse(nameField(seat))
		return
	}
	name := seating.CleanName(l.cards[seat].draft.kept() + pasted)
	if !letters.Fits(string(name), seating.LongestName) {
		l.prefs.Announce(words.NameTooLong(seating.LongestName))
	}
	l.write(seat, letters.First(string(name), seating.LongestName))
}

func (l *lobby) erase(seat game.Seat) { l.write(seat, letters.DropLast(l.cards[seat].draft.text)) }

func (l *lobby) write(seat game.Seat, text string) {
	l.cards[seat].draft = draft{text: text}
	if l.typing.seat == seat { // a card's own keys have made their sound
		l.Feedback.Tap(nameField(seat))
	}
}
