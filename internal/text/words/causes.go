package words

// Causes that the system gives. The game does not make them, but Notice translates them.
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
