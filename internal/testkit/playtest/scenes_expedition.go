package playtest

import (
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/expedition"
	"numberhunt/internal/save/savedrun"
)

// Expedition is the option to play one.
func Expedition(c *app.Config) { c.Settings.Expedition = true }

// SavedRun is the option to have a Hike saved, for the players of the options before it. It has passed so many boards, and holds those perks.
func SavedRun(boards int, perks ...game.Perk) Option {
	return func(c *app.Config) {
		run := expedition.Run{Trail: expedition.Hike, Seed: c.Seed, Perks: perks, Deals: boards}
		for board := range boards {
			run.Scores = append(run.Scores, 96+61*board*board)
		}
		c.SavedRun = &savedrun.Run{Run: run, ID: "saved", Players: c.Settings.Players().Playing()}
	}
}

// GoOn takes up the saved run from the title.
func (r *Rig) GoOn() { r.ClickOn("expedition", "go") }

// PassBoard has the mouse take tiles until the goal is reached, and lets the rest of the time run out.
func (r *Rig) PassBoard() {
	r.Wait(Countdown)
	for goal := r.Log.Last("goal").Scored; r.Log.Screen() == "match" && r.BoardScore() < goal; r.Frame(r.Now+150*ms, nil) {
		if right := r.Log.Right(); len(right) > 0 {
			r.ClickCell(right[0])
		}
	}
	r.FinishGame()
}

// BoardScore is all that has been scored on an Expedition's latest board.
func (r *Rig) BoardScore() (score int) {
	for i := len(r.Log) - 1; r.Log[i].Type != "goal"; i-- {
		if r.Log[i].Type == "mark" {
			score += r.Log[i].Scored
		}
	}
	return score
}

// SevenPerks are as many as a run can hold.
var SevenPerks = []game.Perk{game.Corners, game.LuckySevens, game.Snowball, game.Gunpowder, game.Furnace, game.Finale, game.Kindling}

var (
	goOn     = (*Rig).GoOn
	byMouse  = Seats("mouse", "none")
	fourOnIt = with(Seats("mouse", "wasd", "key1", "key2"), longNames)
)

// lastHeart follows a SavedRun.
func lastHeart(c *app.Config) { c.SavedRun.Lost, c.SavedRun.Deals = 1, c.SavedRun.Deals+1 }

var expeditionScenes = []Scene{
	{"expedition-title", "title", with(byMouse, Expedition, SavedRun(3, SevenPerks[:3]...)), keys()},
	{"expedition-lobby", "setup", with(Expedition), after(clicks("expedition"), keys(enter))},
	{"expedition-lobby-over-saved", "setup", with(byMouse, SavedRun(2, SevenPerks[:2]...)), clicks("expedition", "new", "start")},
	{"expedition-trails", "options", nil, after(clicks("expedition", "options"), keys())},
	{"expedition-how-to", "setup", nil, after(clicks("expedition", "how-to"), keys())},
	{"expedition-pick", "perks", with(byMouse, SavedRun(2, SevenPerks[:2]...)), after(goOn, (*Rig).PassBoard, wait(3*time.Second))},
	{"expedition-pick-four", "perks", append(fourOnIt, SavedRun(7, SevenPerks[:6]...)), after(goOn, wait(3*time.Second))},
	{"expedition-pause", "pause", with(byMouse, SavedRun(7, SevenPerks[:6]...)), after(goOn, keys(esc))},
	{"expedition-short", "perks", with(byMouse, SavedRun(3, SevenPerks[:3]...)), after(goOn, alone(3, 300*ms), (*Rig).FinishGame, wait(3*time.Second))},
	{"expedition-replay", "replay", with(byMouse, SavedRun(3, SevenPerks[:3]...)), after(goOn, alone(3, 300*ms), (*Rig).FinishGame, wait(2*time.Second), clicks("replay"), wait(5*time.Second))},
	{"expedition-camp", "perks", append(fourOnIt, SavedRun(4, SevenPerks[:4]...)), after(clicks("expedition"), keys())},
	{"expedition-ended", "summary", with(byMouse, SavedRun(2, SevenPerks[:2]...), lastHeart), after(goOn, alone(3, 300*ms), (*Rig).FinishGame, wait(5*time.Second))},
	{"expedition-summary", "summary", with(byMouse, SavedRun(7, SevenPerks...)), after(goOn, (*Rig).PassBoard, wait(10*time.Second))},
	{"expedition-records", "records", with(byMouse, SavedRun(7, SevenPerks[:6]...)), after(goOn, wait(2*time.Second), clicks("perk2"), keys(esc), clicks("leave", "records"),
		func(r *Rig) { r.Choose("tabs", 4) }, keys(down))},
}
