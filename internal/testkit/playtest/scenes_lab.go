package playtest

import (
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/text/words"
)

// OpenLab is the option to start in the Juice Lab.
func OpenLab(c *app.Config) { c.OpenLab = true }

// OpenTour goes from the Lab to a step of its tour, counted from 0, with the focus on the tour's button.
func (r *Rig) OpenTour(step int) {
	r.ClickOn("tour")
	r.Choose("tabs", step)
	r.PointAt("stage")
	r.Wait(300 * ms)
}

func presses(count int) func(*Rig) {
	return func(r *Rig) {
		for range count {
			r.Keys(enter)
			r.Wait(200 * ms)
		}
	}
}

func labStation(key input.Control) func(*Rig) { return after(keys(key), presses(1)) }

// tourStep leaves the focus on Next, as the first step's own button gives no answer.
func tourStep(step, pressed int) func(*Rig) {
	return after(func(r *Rig) { r.OpenTour(step) }, presses(pressed), func(r *Rig) { r.PointAt("next") })
}

var inLab = with(OpenLab)

var labScenes = []Scene{
	{"lab-coin", "lab", inLab, after(keys(), presses(24))},
	{"lab-coin-pair", "lab", inLab, after(clicks(string(words.LabSideBySide)), keys('1'), presses(14))},
	{"lab-squash", "lab", inLab, labStation('2')},
	{"lab-hitstop", "lab", inLab, labStation('3')},
	{"lab-shake", "lab", inLab, labStation('4')},
	{"lab-particles", "lab", inLab, labStation('5')},
	{"lab-too-much", "lab", inLab, after(keys('5'), clicks("too-much"), wait(200*ms))},
	{"lab-sound", "lab", inLab, after(keys('6'), clicks(string(words.LabDetune)), wait(200*ms))},
	{"lab-wave", "lab", inLab, labStation('7')},
	{"lab-heat", "lab", inLab, after(keys('8'), presses(5))},

	{"tour-dead", "lab", inLab, tourStep(0, 3)},
	{"tour-sound", "lab", inLab, tourStep(1, 1)},
	{"tour-hitstop", "lab", inLab, tourStep(5, 1)},
	{"tour-heat", "lab", inLab, tourStep(7, 8)},
	{"tour-last", "lab", inLab, tourStep(8, 0)},
	{"tour-rush", "lab", inLab, after(tourStep(8, 0), keys(enter), wait(Countdown))},
}
