package words

// What the game says when the event log's lines do not arrive.
const (
	EventLogStalled = "The event log's reader has stopped reading, so some lines are lost"
	EventLogEnded   = "The event log cannot be written, so it stops here"
)
