package words

// PadUnknown tells the owner of a pad with no mapping where to go.
func PadUnknown(pad string) string {
	return fill("The game does not know the pad “{0}”. Set it up in Settings, under Controls", pad)
}

// PadMappingReplaced says that a player's mapping, from a file or a variable, gave way to one that works.
func PadMappingReplaced(origin, pad string) string {
	return fill("Your mapping in {0} does not fit “{1}”, so the game uses another", origin, pad)
}

// PadMappingPartlyFits says that a player's mapping is used for want of a better one.
func PadMappingPartlyFits(origin, pad string) string {
	return fill("Your mapping in {0} does not fit “{1}”, so some of its controls will not work", origin, pad)
}

// PadMappingSkipped says that a player's mapping is of no use.
func PadMappingSkipped(origin, pad string) string {
	return fill("Your mapping in {0} does not fit “{1}”, so it is skipped", origin, pad)
}

// PadMappingNotSaved says why a pad that was just set up will be forgotten.
func PadMappingNotSaved(file, cause string) string {
	return fill("The pad works until you quit, but {0} cannot be saved: {1}", file, cause)
}
