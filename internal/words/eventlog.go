package words

// EventLogStalled is the warning for a reader that has fallen too far behind.
const EventLogStalled = "The event log's reader has stopped reading, so some lines are lost"
