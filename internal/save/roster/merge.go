package roster

import "numberhunt/internal/seating"

// merge lays what the game has changed since it last saved over the roster that is on disk. It goes
// person by person and not line by line, since an editor or another copy may have filled the same line.
func merge(onDisk, saved, wanted Roster) Roster {
	var spared []seating.Name // from a full roster: whoever the game has never seen
	for _, theirs := range onDisk {
		old, wasKnown := saved.Find(theirs.Name)
		_, isKnown := wanted.Find(theirs.Name)
		switch {
		case !wasKnown:
			spared = append(spared, theirs.Name)
		case !isKnown && theirs == old:
			onDisk.Forget(theirs.Name)
		}
	}
	for _, ours := range wanted {
		old, wasKnown := saved.Find(ours.Name)
		if ours.Name == "" || wasKnown && ours == old {
			continue
		}
		theirs, isOnDisk := onDisk.Find(ours.Name)
		if isOnDisk {
			ours = Entry{
				changed(old.Name, ours.Name, theirs.Name), changed(old.Face, ours.Face, theirs.Face), changed(old.Help, ours.Help, theirs.Help),
				max(ours.Seen, theirs.Seen), theirs.devices&^(old.devices&^ours.devices) | ours.devices&^old.devices,
			}
		}
		onDisk.put(ours, spared)
		spared = append(spared, ours.Name)
	}
	return onDisk
}

// changed is the game's value if it has a new one, and otherwise the file's.
func changed[T comparable](old, ours, theirs T) T {
	if ours != old {
		return ours
	}
	return theirs
}
