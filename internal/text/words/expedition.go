package words

import "numberhunt/game"

// Expedition is the name of a run of eight boards.
const Expedition Text = "Expedition"

// About the Expedition: on the title, and in the lobby.
const (
	ExpeditionBlurb Text = "Eight boards. Pick perks. Go far"
	ExpeditionRule  Text = "Beat eight rising goals, alone or together."
	ExpeditionAlone Text = "Press again to set out, or let others join in."
	ExpeditionAnew  Text = "This will replace your saved expedition."
	ExpeditionEnded Text = "See how your last one ended"
)

// ExpeditionBot stands under a bot's name in the lobby, on one short line.
const ExpeditionBot Text = "Teammate: goals go up"

// Trails has a row for each of an Expedition's three levels, which are named for walks: an easy one, a long one and a mountain top.
var Trails = [...]struct{ Name, Note Text }{
	{"Stroll", "Lower goals, for a gentle start"},
	{"Hike", "The real thing"},
	{"Summit", "Higher goals, and maths calls"},
}

// Choosing a trail.
const (
	TrailChoose    Text = "Pick a trail"
	TrailLocked    Text = "Finish Hike to unlock"
	TrailUntrodden Text = "No record yet"
)

// TrailChosen is on the button that leads to the choice.
func TrailChosen(trail string) string { return fill("Trail: {0}", trail) }

// ExpeditionLesson is how to play: three headings, and a note for each.
var ExpeditionLesson = [...]struct{ Heading, Note Text }{
	{"Reach the goal", "Tap numbers that fit the call. The hotter your streak, the more each tile is worth."},
	{PerkPick, "You get one after each board, and keep it. Look for perks that work together."},
	{"Mind your hearts", "You have two, and a missed goal costs one. Bosses guard boards 4 and 8."},
}

// Between an Expedition's boards.
const (
	PerkPick     Text = "Pick a perk"
	PerkToTake   Text = "Take this perk"
	PerksHeld    Text = "Your perks"
	PerksNone    Text = "No perks yet"
	PerkIsNew    Text = "perk|NEW"
	PerkNewCall  Text = "New call!"
	TrailTotal   Text = "Total"
	TrailSoClose Text = "So close!"
	TrailShort   Text = "Not this time"
	TrailRetry   Text = "Try a new board"
	TrailWelcome Text = "Welcome back!"
	TrailGoOn    Text = "expedition|Continue"
	TrailPhones  Text = "Continue with phones"
	TrailAnew    Text = "New expedition"
	TrailWatch   Text = "Watch the last board"
)

// What leaving an Expedition does, and what it did.
const (
	TrailSaveAndLeave Text = "Save and leave"
	TrailLeave        Text = "Leave the expedition"
	TrailLeaveCosts   Text = "Leave: lose a heart"
	TrailLeftFree     Text = "You left halfway, so here's a new board. Next time it costs a heart."
	TrailLeftCost     Text = "You left halfway again. That cost a heart."
	TrailLastHeart    Text = "That cost a heart. One left!"
)

// PerkPicker says whose turn it is.
func PerkPicker(name string) string { return fill("{0} picks a perk", name) }

// PerkPicked celebrates a pick.
func PerkPicked(perk game.Perk) string { return fill("perk|{0}!", PerkName(perk)) }

// Times is a multiplier on a tile.
func Times(n int) string { return remember("×{0}", Count(n)) }

// TrailNext announces the next board's goal.
func TrailNext(goal int) string { return fill("Next goal: {0}", Count(goal)) }

// TrailBossNext announces a boss and its twist.
func TrailBossNext(isLast bool, twist game.Twist) string {
	return fill("{0} is next! {1}: {2}", BossName(isLast), Twists[twist].Name.String(), Twists[twist].Note.String())
}

// TrailPlace is where a run has got to.
func TrailPlace(trail string, board, boards int) string {
	return fill("{0}, board {1} of {2}", trail, Count(board), Count(boards))
}

// TrailToGoOn is on the title's card while a run is saved. It is given a TrailPlace.
func TrailToGoOn(place string) string { return fill("Continue: {0}", place) }

// TrailScored is a score that fell short of its goal.
func TrailScored(score, goal int) string {
	return fill("You got {0} of {1}", Count(score), Count(goal))
}

// TrailHearts is for a phone, and for speech.
func TrailHearts(hearts int) string { return plural("{0} heart left", "{0} hearts left", hearts) }

// An Expedition's summary, and its records.
const (
	TrailFinished    Text = "You made it!"
	TrailEnded       Text = "The trail ends here"
	TrailAgain       Text = "Another expedition"
	TrailBestTotal   Text = "Best total yet!"
	TrailFurthest    Text = "Furthest yet!"
	TrailSummitOpens Text = "Summit unlocked!"
	TrailAllTheWay   Text = "Finished!"
)

// TrailPassed counts the boards whose goals were reached.
func TrailPassed(passed, boards int) string {
	return fill("Boards beaten: {0} of {1}", Count(passed), Count(boards))
}

// TrailTotalIs is a run's points.
func TrailTotalIs(total int) string { return fill("Total: {0}", Count(total)) }

// TrailBest is the record for a run's total.
func TrailBest(total int) string { return fill("Best total: {0}", Count(total)) }

// TrailReached is the record for how far a run got.
func TrailReached(board int) string { return fill("Furthest: board {0}", Count(board)) }

// PerksFound heads the perks that have ever been picked.
func PerksFound(found, all int) string {
	return fill("Perks found: {0} of {1}", Count(found), Count(all))
}

// PerkExplained is a perk's name and what it does.
func PerkExplained(perk game.Perk) string {
	return fill("perk|{0}: {1}", PerkName(perk), PerkBlurb(perk))
}

// TrailShared is the text that Copy result gives. The strip is a square for each board.
func TrailShared(trail, strip string, passed, boards, total int) string {
	return remember("Number Hunt · {0} · {1}\n{2} {3}/{4}\n{5}", Expedition.String(), trail, strip, Count(passed), Count(boards), TrailTotalIs(total))
}

// FileRunUnreadable is for a saved Expedition that cannot be read at the start.
func FileRunUnreadable(file string, why error) Notice {
	return warning("{0} is unreadable: {1}; starting without that expedition", file).because(1, why)
}

// FileRunUnsaved is said once, while the game goes on trying.
func FileRunUnsaved(why error) Notice {
	return warning("The expedition cannot be saved: {0}. It lasts until you quit").because(0, why)
}

// FileNoSuchRun is a cause.
var FileNoSuchRun = cause("it holds an expedition that nobody could have played")
