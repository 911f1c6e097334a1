package words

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

// FileRosterUnsaved is the warning for a roster that cannot be written.
func FileRosterUnsaved(why error) Notice {
	return warning("The roster cannot be saved: {0}. Changes last until you quit").because(0, why)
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

// The warnings for a reader that has fallen too far behind, and for a log that cannot be written.
var (
	EventLogStalled = warning("The event log's reader has stopped reading, so some lines are lost")
	EventLogStopped = warning("The event log cannot be written, so it stops here")
)
