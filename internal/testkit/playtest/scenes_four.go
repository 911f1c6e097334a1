package playtest

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/seating"
)

// Sides is the option to take sides.
func Sides(sides game.Sides) Option { return func(c *app.Config) { c.Settings.Sides = sides } }

// longNames gives every seat twelve wide letters and every handicap that its panel lists.
func longNames(c *app.Config) {
	c.Settings.Names = [...]seating.Name{"Maximilianne", "Владислава Ж", "Wilhelmina W", "Mohammed Ham"}
	for seat := range c.Settings.Handicaps {
		c.Settings.Handicaps[seat] = game.Handicap{HeadStart: 10, ShortLockout: true}
	}
}

var (
	fourPeople = Seats("mouse", "arrows", "wasd", "key1")
	fourBots   = Seats("bot:hard", "bot:hard", "bot:hard", "bot:normal")
	threeMixed = Seats("mouse", "bot:hard", "bot:easy")
)

// crowdScenes are matches of three and four.
var crowdScenes = []Scene{
	{"four-names", "match", with(SkipMenus, asRush, fourPeople, longNames, twoRounds), streak(30, 700*ms)},
	{"four-bots", "match", with(SkipMenus, asRush, fourBots), wait(30 * time.Second)},
	{"four-results", "results", with(SkipMenus, fourPeople, longNames), after(claims(99), results, wait(2*time.Second))},
	{"four-replay", "replay", with(SkipMenus, asSprint, fourPeople, longNames), after(claims(25), results, keys(up, enter), wait(Countdown))},
	{"three-race", "match", with(SkipMenus, threeMixed, twoRounds), wait(20 * time.Second)},
	{"three-results", "results", with(SkipMenus, asSprint, threeMixed), after(results, wait(2*time.Second))},
	{"pairs-rush", "match", with(SkipMenus, asRush, fourBots, Sides(game.Pairs)), until("double_points", 2*time.Second)},
	{"pairs-won", "match", with(SkipMenus, fourPeople, longNames, Sides(game.Pairs)), after(claims(99), wait(3*time.Second))},
	{"pairs-results", "results", with(SkipMenus, fourPeople, longNames, Sides(game.Pairs)), after(claims(99), results, wait(2*time.Second))},
	{"together-rush", "match", with(SkipMenus, asRush, fourBots, Sides(game.Together)), wait(32 * time.Second)},
	{"together-race", "match", with(SkipMenus, Sides(game.Together)), claims(22)},
	{"together-results", "results", with(SkipMenus, asSprint, threeMixed, Sides(game.Together)), after(results, wait(2*time.Second))},
}
