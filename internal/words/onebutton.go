package words

// OneButton heads the reminder of a player who has no other control.
const OneButton = "One button"

// OneKey names a one-key device by its key.
func OneKey(key string) string { return fill("{0} key", key) }
