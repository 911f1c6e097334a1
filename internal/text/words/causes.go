package words

// Causes are why a file is refused. They complete the warnings about files, as do the system's own errors.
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

// Causes that the system gives. The game does not make them, but it translates them.
var _ = [...]causeText{
	"permission denied", "operation not permitted", "no space left on device", "disk quota exceeded", "read-only file system",
	"no such file or directory", "not a directory", "is a directory", "input/output error", "file too large",
	"Access is denied.", "There is not enough space on the disk.",
}

// Why package replay refuses a file.
var _ = [...]causeText{
	"it is from a newer Number Hunt", "it is not a replay", "it holds too many players", "it has been edited since it was saved",
	"it is empty", "it is cut short", "it is damaged, or is not a replay", "it holds options that no match has",
	"it holds a match of over 24 hours", "it holds a round that no match has", "it holds a command that no player can give, {0}",
	"it holds over {0} rounds or {1} commands", "its match has over {0} events", "its commands do not lead to the match that it recorded",
}
