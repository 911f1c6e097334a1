package playtest

import (
	"runtime"
	"time"

	"numberhunt/game"
	"numberhunt/internal/app"
	"numberhunt/internal/challenge"
	"numberhunt/internal/play"
)

// FriendsSprint is a challenge on the smallest table, which its sender cleared in four seconds.
var FriendsSprint = challenge.Challenge{
	Config:  game.Config{Rules: game.RulesVersion, Mode: game.SprintMode, Table: game.Table{Side: 3}, Seed: 5}.Settled(),
	Summary: play.Summary{600, 1100, 1500, 2000, 2400, 2800, 3300, 4000},
}

// PlayOut taps a right tile after each gap, from the countdown until the results listen.
func (r *Rig) PlayOut(gap time.Duration) {
	r.Wait(Countdown)
	for ends := len(r.Log.Of("match_end")); ; r.ClickCell(r.Log.Right()[0]) {
		if r.skip(gap); len(r.Log.Of("match_end")) > ends {
			break
		}
		if screen := r.Log.Screen(); screen != "match" {
			panic("the " + screen + " screen cannot be played out")
		}
	}
	r.UntilScreen("results")
	r.Wait(900 * ms)
}

// skip lets time pass in the fewest frames that do not pause a match.
func (r *Rig) skip(d time.Duration) {
	for until := r.Now + d; r.Now < until; {
		r.Frame(min(r.Now+play.Stall, until), nil)
	}
}

// Drop drops a file on the window, and waits for the game to have read it.
func (r *Rig) Drop(path string) {
	for r.App.Drop(path); r.App.IsOpeningDrop(); r.Frame(r.Now, nil) {
		runtime.Gosched()
	}
}

func playsOut(gap time.Duration) func(*Rig) { return func(r *Rig) { r.PlayOut(gap) } }

func pastes(text string) func(*Rig) { return func(r *Rig) { r.Paste(text) } }

func tomorrow(r *Rig) { r.Date = r.Date.AddDate(0, 0, 1) }

func hinted(c *app.Config) { c.Settings.Handicaps[0].Hints = true }

var soloScenes = []Scene{
	{"daily-pace", "match", nil, after(clicks("daily"), alone(12, 700*ms))},
	{"daily-results", "results", with(hinted), after(clicks("daily"), playsOut(650*ms), wait(3*time.Second))},
	{"daily-next-day", "title", nil, after(clicks("daily"), scores(1), tomorrow, keys(esc), pastes("NH4U13"), wait(300*ms))},
	{"challenge-pause", "pause", nil, after(pastes(FriendsSprint.Code()), alone(4, 600*ms), keys(esc))},
	{"challenge-lost", "results", nil, after(pastes(FriendsSprint.Code()), playsOut(1700*ms), wait(2*time.Second), keys('C'))},
}
