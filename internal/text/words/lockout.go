package words

// LookFirst is for a player whose lockout has grown, because they tap without looking.
const LookFirst Text = "Look, then tap"
