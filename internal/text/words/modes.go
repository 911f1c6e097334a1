package words

import (
	"numberhunt/game"
)

// Modes has a row for each mode. A blurb is two lines on the title screen.
var Modes = [...]struct{ Name, Blurb Text }{
	game.RaceMode:   {"Race", "Grab the right numbers\nbefore your rival"},
	game.DuelMode:   {"Duel", "Fill your sheet while\nyour rival searches"},
	game.SprintMode: {"Sprint", "Tap them all in order,\nagainst the clock"},
	game.RushMode:   {"Rush", "Chain up numbers\nand catch fire"},

	game.LittleMode: {LittleHunters, LittleAges},
}

// Twists names and explains each twist.
var Twists = [...]struct{ Name, Note Text }{
	game.NoTwist:    {Off, ""},
	game.Tilted:     {"Tilted", "Every number lies at an angle"},
	game.LookAlikes: {"Look-alikes", "They all look nearly the same"},
	game.Sums:       {"Sums", "Add it up to get the number"},
	game.Reshuffle:  {"Reshuffle", "They change places at half time"},
	game.AnyTwist:   {"Surprise me", ""},
	game.LightsOut:  {"Lights out", "Find them by the light of your lamp"},
}

// The sets of calls, as they stand in the name of a record.
var callSets = [...]Text{game.Easy: "calls|easy", game.Mixed: "calls|mixed", game.Maths: "calls|maths"}

// How to play, in setup.
const (
	HowToTapCalls    Text = "Tap the numbers that fit the call."
	HowToChain       Text = "Neighbours that fit come too. That's a chain!"
	HowToLockout     Text = "Tap a wrong one and you have to wait a moment."
	HowToClaimMost   Text = "Take the most tiles to win."
	HowToClearAlone  Text = "Clear the board as fast as you can."
	HowToFollowCalls Text = "Tap the numbers in order, as they are called."
	HowToDailyTable  Text = "Everyone has these numbers today."
	HowToCallAndMark Text = "Call a number, then tap fast to mark your sheet."
	HowToSwapRoles   Text = "When your rival finds it, you stop and swap roles."
)

// How to play, beside the powers. HOT is the name of a streak's tier.
const (
	HowToHeat      Text = "Get hot"
	HowToHeatNote  Text = "From HOT up, your chains cross corners too"
	HowToLightsOut Text = "Lamps show the numbers nearby. Follow a rival's!"
)

// HowToCountUp explains a table in its usual order.
func HowToCountUp(last int) string {
	return fill("Tap the numbers in order, from 1 up to {0}.", Count(last))
}

// HowToCountDown explains a table in reverse.
func HowToCountDown(first int) string {
	return fill("Tap the numbers in order, from {0} down to 1.", Count(first))
}

// HowToScoreMost is the goal of a mode with a time limit.
func HowToScoreMost(limit game.Millis, alone bool) string {
	if alone {
		return fill("Score all you can in {0} s. Last 10 seconds: double points!", Count(limit/1000))
	}
	return fill("Top score in {0} s wins. Last 10 seconds: double points!", Count(limit/1000))
}

// HowToFillSheet is the goal of a mode with sheets.
func HowToFillSheet(squares int) string {
	return fill("The first to fill {0} squares wins.", Count(squares))
}

// SampleNext is a table's call, in a how-to.
func SampleNext(n game.Number) string { return fill("Next: {0}", Count(n)) }

// SampleFind is a hunter's call, in a how-to.
func SampleFind(n game.Number) string { return fill("Find {0}", Count(n)) }

// Explains the help that is called "Hold to mark".
const holdToMarkNote Text = "In Duel, hold your button down instead of tapping."
