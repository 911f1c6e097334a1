package words

import "strings"

// Causes are why a file is refused. They complete the sentences below, as do the system's own errors.
var (
	FileNotPlain  = cause("it is not a plain file")
	FileNotUTF8   = cause("it is not UTF-8 text")
	FileNotJSON   = cause("it is cut short, or is not JSON")
	FileNoVersion = cause("it has no version")
	FileNewer     = cause("the file is from a newer Number Hunt")
	FileLocked    = cause("another copy of the game is holding the file")
	FileGone      = cause("its file is gone")
	FileHung      = cause("the disk does not answer")
)

// FileTooLarge is a cause.
func FileTooLarge(megabytes int) error { return cause("it is over {0} MB", Count(megabytes)) }

// FileWouldBeTooLarge is a cause.
func FileWouldBeTooLarge(megabytes int) error {
	return cause("the file would be over {0} MB", Count(megabytes))
}

// FileStrayLine is a cause.
func FileStrayLine(line int) error {
	return cause("line {0} is not a setting or a # comment", Count(line))
}

// FileTooManySettings is a cause.
func FileTooManySettings(most int) error { return cause("it has over {0} settings", Count(most)) }

// FileTooManyItems is a cause.
func FileTooManyItems(most int) error { return cause("its lists have over {0} items", Count(most)) }

// FileTooManyLeftOpen is a cause.
func FileTooManyLeftOpen(most int) error {
	return cause("it has over {0} lists or quotes that are never closed", Count(most))
}

// FileTooDeep is a cause.
func FileTooDeep(line, most int) error {
	return cause("line {0} is nested over {1} levels deep", Count(line), Count(most))
}

// FileNameTooLong is a cause.
func FileNameTooLong(line, most int) error {
	return cause("line {0} has a name of over {1} bytes", Count(line), Count(most))
}

// FileTooDamaged is a cause.
func FileTooDamaged(most int) error { return cause("it has over {0} damaged entries", Count(most)) }

// FileUnreadable is for settings or a feel that cannot be read at the start.
func FileUnreadable(file string, why error) Notice {
	return warning("{0} is unreadable: {1}; using the defaults", file).because(1, why)
}

// FileIsNewer is for any file that a later release wrote.
func FileIsNewer(file string) Notice {
	return warning("{0} is from a newer Number Hunt, so this one will not save to it", file)
}

// FileKeptAs names the copy of a file that was already unreadable at the start.
func FileKeptAs(file, keptAs string) Notice {
	return warning("The unreadable {0} is kept as {1}", file, keptAs)
}

// FileRestored is for a file that was deleted, emptied or cut short under the running game.
func FileRestored(file string) Notice {
	return warning("{0} lost some or all of its contents, so the game has written them back", file)
}

// FileRepaired is for a file that was damaged under the running game.
func FileRepaired(file string, why error, keptAs string) Notice {
	return warning("{0} was damaged: {1}. The game has written it again, and kept the damaged one as {2}", file, "", keptAs).because(1, why)
}

// FileCannotBeWritten is the doctor's warning of a save that would fail.
func FileCannotBeWritten(file string, why error) Notice {
	return warning("{0} cannot be written: {1}", file).because(1, why)
}

// FileSettingsUnsaved is said once, while the game goes on trying.
func FileSettingsUnsaved(why error) Notice {
	return warning("Settings cannot be saved: {0}. Changes last until you quit").because(0, why)
}

// FileFeelUnsaved is said once, while the game goes on trying.
func FileFeelUnsaved(why error) Notice {
	return warning("My feel cannot be saved: {0}. Changes last until you quit").because(0, why)
}

// FileRecordsUnsaved is said once, while the game goes on trying.
func FileRecordsUnsaved(why error) Notice {
	return warning("Records cannot be saved: {0}. New ones last until you quit").because(0, why)
}

// FileReplaysUnsaved is said once, while the game goes on trying.
func FileReplaysUnsaved(why error) Notice {
	return warning("Replays cannot be saved: {0}. New ones last until you quit").because(0, why)
}

// FileReplayTooLarge is for a match so long that its replay could not be opened again.
func FileReplayTooLarge(megabytes int) Notice {
	return warning("That match's replay would be over {0} MB, so it is not kept", Count(megabytes))
}

// FileReplayRefused is for a saved replay that the game would not play.
func FileReplayRefused(file string, why error) Notice {
	return warning("{0} cannot be played: {1}", file).because(1, why)
}

// FileRecordsUnreadable is for records that cannot be read at the start.
func FileRecordsUnreadable(file string, why error) Notice {
	return warning("{0} is unreadable: {1}; starting without its records", file).because(1, why)
}

// FileRecordsDamaged is for records of which only some entries are lost.
func FileRecordsDamaged(file string, entries int) Notice {
	return warning("{0} has damaged entries ({1}); the rest are in use", file, Count(entries))
}

// FileRecordsNotUTF8 is for records that an editor saved in another encoding.
func FileRecordsNotUTF8(file string) Notice {
	return warning("{0} is not UTF-8 text, so some letters of its names are lost; quit, and save it as UTF-8", file)
}

// FileRecordsKeptAs names the copy of damaged records.
func FileRecordsKeptAs(file, keptAs string) Notice {
	return warning("The damaged {0} is kept as {1}", file, keptAs)
}

// FileMoreProblems ends a list of warnings that is cut short.
func FileMoreProblems(file string, count int) Notice {
	return warning("{0} has {1} more problems", file, Count(count))
}

// FileSharedControl is for one key or button that two settings name.
func FileSharedControl(file, control, loser, keeper string) Notice {
	return warning("{0} gives {1} to both {2} and {3}; {2} keeps its default", file, control, loser, keeper)
}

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
