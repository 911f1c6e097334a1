package words

// The warnings for a reader that has fallen too far behind, and for a log that cannot be written.
var (
	EventLogStalled = warning("The event log's reader has stopped reading, so some lines are lost")
	EventLogStopped = warning("The event log cannot be written, so it stops here")
)
