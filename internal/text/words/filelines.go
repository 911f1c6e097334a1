package words

import "strings"

// A FileLine is one "name = value" of a file that players edit. Its methods say what is wrong with it.
type FileLine struct {
	File        string
	Number      int
	Name, Value string
}

// say fills {0} to {3} from the line, and later places from the values.
func (l FileLine) say(template warningText, values ...string) Notice {
	return warning(template, append([]string{l.File, Count(l.Number), l.Name, l.Value}, values...)...)
}

// Unknown is for a name that is no setting.
func (l FileLine) Unknown() Notice {
	return l.say("{0} line {1}: {2} is not a setting; check its spelling")
}

// UnderHeading is for a name in a table that the game does not know.
func (l FileLine) UnderHeading() Notice {
	return l.say("{0} line {1}: {2} is ignored; settings go above any [heading]")
}

// AlsoSetOn is for a setting that has two different values.
func (l FileLine) AlsoSetOn(earlier int) Notice {
	return l.say("{0} line {1}: {2} is also set on line {4}; the later one counts", Count(earlier))
}

// NotUTF8 is for a line whose letters are in another encoding.
func (l FileLine) NotUTF8() Notice {
	return l.say("{0} line {1}: {2} is ignored, as the file is not UTF-8 text; save it as UTF-8")
}

// SharedDevice is for two seats on one device. The line is that of the seat which was moved.
func (l FileLine) SharedDevice(otherSeat, device, instead string) Notice {
	return l.say("{0} line {1}: {4} and {2} cannot both be {5}; {2} is {6}", otherSeat, device, instead)
}

// NeedsTruth is for a bad value.
func (l FileLine) NeedsTruth() Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use true or false")
}

// NeedsNumber is for a bad value.
func (l FileLine) NeedsNumber(low, high int) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use a whole number from {4} to {5}", Count(low), Count(high))
}

// NeedsNumberOr is for a bad value of a setting that also takes one word.
func (l FileLine) NeedsNumberOr(low, high int, word string) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use a whole number from {4} to {5}, or {6}", Count(low), Count(high), word)
}

// NeedsOneOf is for a bad value.
func (l FileLine) NeedsOneOf(choices []string) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use one of {4}", strings.Join(choices, ", "))
}

// NeedsText is for a bad value.
func (l FileLine) NeedsText() Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use one name in quotes")
}

// NeedsFewerLetters is for a player's name that is too long.
func (l FileLine) NeedsFewerLetters(most int) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use at most {4} letters", Count(most))
}

// NeedsController is for a seat's bad value.
func (l FileLine) NeedsController() Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use mouse, wasd, arrows, key1, key2, pad1 to pad4, or a bot such as bot:easy")
}

// NeedsControls is for a list of keys or buttons that is empty or too long.
func (l FileLine) NeedsControls(most int) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use 1 to {4} names", Count(most))
}

// UnknownControl is for a name that is no key or button of the device.
func (l FileLine) UnknownControl(name string) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; {4} is unknown; the Controls tab can record it for you", name)
}

// ReservedControl is for a key or button that cannot be bound.
func (l FileLine) ReservedControl(name string) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; {4} has a fixed use in the game, so pick another", name)
}

// UnknownTrait is for an item of a roster's line that means nothing.
func (l FileLine) UnknownTrait(item string) Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; {4} is not a face, an assist, a device or a day", item)
}

// NeedsSwitch is for a line that names no button.
func (l FileLine) NeedsSwitch() Notice {
	return l.say("{0} line {1}: {2} = {3} is ignored; use off, or a device and its button such as pad1:A")
}
