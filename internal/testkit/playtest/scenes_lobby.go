package playtest

import (
	"time"

	"numberhunt/game"
	"numberhunt/input"
	"numberhunt/internal/app"
	"numberhunt/internal/phones"
	"numberhunt/internal/seating"
)

// PressWith taps with a device's default control. The mouse clicks on nothing.
func (r *Rig) PressWith(devices ...input.Device) {
	for _, device := range devices {
		switch {
		case device == input.Mouse:
			r.ClickOnNothing()
		case device.IsPad():
			r.Buttons(input.Joystick(device-input.Pad1), input.PadA)
		default:
			bindings := input.DefaultBindings()
			r.Keys(bindings.Controls(input.Slot{Device: device, Verb: input.Press})[0])
		}
	}
}

// StartAsSeated has everyone in the lobby take up their invitation, and presses Start.
func (r *Rig) StartAsSeated() {
	for _, seated := range r.Settings.Lineup {
		if seated.Device != input.NoDevice {
			r.PressWith(seated.Device)
		}
	}
	if r.Log.Screen() == "setup" { // the press of someone who was ready already is Start
		r.PointAt("start")
		r.ClickOn("start")
	}
}

// OpenRecords goes from the title to the records.
func (r *Rig) OpenRecords() { r.Enter("records") }

// fourLongNames seats four of the widest names, each with help.
func fourLongNames(c *app.Config) {
	crowded(c)
	c.Settings.Names[2], c.Settings.Names[3] = "WWWWWWWWWWWW", "Bartholomäus"
	c.Settings.Handicaps[2].Hints, c.Settings.Handicaps[3].ShortLockout = true, true
	for seat, device := range [...]input.Device{input.Mouse, input.Arrows, input.WASD, input.Pad1} {
		c.Settings.Lineup[seat] = seating.Person(device)
	}
}

func inPairs(c *app.Config) { c.Settings.Sides = game.Pairs }

// fourGetReady opens the lobby. Three of them then choose a face.
func fourGetReady(r *Rig) {
	r.Send(input.Event{Kind: input.PadAdded})
	r.Keys(enter, enter, input.KeySpace, input.PadA)
	r.ClickOnNothing()
	r.ClickOn("seat1/more", "seat1/face", "seat1/done")
	r.Keys(up, enter, right, right, right, right, up, enter)
	r.Keys('W', input.KeySpace, 'D', 'D', 'D', 'W', input.KeySpace)
	r.Wait(4000 * ms)
}

// fourPlay has four play a small table from the lobby, and stay on its results.
func fourPlay(r *Rig) {
	r.Send(input.Event{Kind: input.PadAdded})
	r.Keys(enter)
	r.StartAsSeated()
	after(alone(9, 100*ms), results)(r)
}

// backInTheLobby has them leave the results and open the same game again.
func backInTheLobby(r *Rig) {
	r.Keys(esc)
	if r.Log.Screen() == "title" {
		r.Keys(enter)
	}
	r.Wait(time.Second)
}

func losePad(r *Rig) {
	r.Send(input.Event{Kind: input.PadAdded})
	r.Wait(time.Second)
	r.Keys(esc)
	r.Wait(Countdown)
	r.Send(input.Event{Kind: input.PadRemoved})
	r.Wait(time.Second)
}

var lobbyScenes = []Scene{
	{"lobby-first", "setup", with(asRush, Powers), keys(enter)},
	{"lobby-ready", "setup", nil, after(keys(enter, enter), (*Rig).ClickOnNothing, keys())},
	{"lobby-waiting", "setup", with(asSprint, crowded, twisted(game.Reshuffle)), keys(enter, enter, enter)},
	{"lobby-bot", "setup", with(asDuel, Seats("pad1", "bot:hard"), twisted(game.LookAlikes)), keys(enter)},
	{"lobby-four", "setup", with(asRush, fourLongNames, inPairs), fourGetReady},
	{"lobby-editing", "setup", with(fourLongNames), everyoneEdits},
	{"lobby-refused", "setup", with(asDuel, fourLongNames), fourGetReady},
	{"lobby-how-to", "setup", with(Party, Powers, fourLongNames), after(keys(enter), clicks("how-to"), keys())},
	{"lobby-open", "setup", with(fourLongNames, Seats("mouse", "arrows", "bot:easy", "pad1")), twoOpenCards},
	{"lobby-last-seat", "setup", with(asRush, Powers, twisted(game.LightsOut), Named("Ann", "Bo", "Cleo")), after(keys(enter), (*Rig).ClickOnNothing, keys(enter, input.KeySpace), wait(3*time.Second))},
	{"options-rush", "options", with(asRush, Powers, crowded, inPairs, twisted(game.LightsOut)), after(keys(enter), clicks("options"), keys())},
	{"options-sprint", "options", with(asSprint, crowded, twisted(game.Reshuffle)), after(keys(enter), clicks("options"), keys())},
	{"lobby-tally", "setup", with(asSprint, table(3), fourLongNames), after(fourPlay, backInTheLobby)},
	{"lobby-one-key", "setup", nil, after(keys(enter, 'G'), wait(3*time.Second))},
	{"lobby-phones", "setup", with(asRush, Powers), phonesJoin},
	{"lobby-unheard", "setup", with(asDuel), after(keys(enter), clicks("seat4/phones"), wait(21*time.Second))},
	{"phones-options", "phones", nil, after(keys(enter), clicks("seat4/phones"), keys(), clicks("seat4/phones"), keys())},
	{"phones-no-network", "phones", nil, after(unplugNetwork, keys(enter), clicks("seat4/phones"), keys())},
	{"pause-lost-phone", "pause", with(SkipMenus, Seats("phone1", "arrows")), losePhone},
	{"records-four", "records", with(asSprint, table(3), fourLongNames, inPairs), after(fourPlay, clicks("records"), keys(right, right, right))},
	{"pause-lost-pad", "pause", with(SkipMenus, fourLongNames, Seats("mouse", "wasd", "pad1", "bot:easy")), losePad},
}

// phonesJoin seats the mouse and two phones, one of which then locks.
func phonesJoin(r *Rig) {
	r.Keys(enter)
	r.ClickOnNothing()
	r.ClickOn("seat4/phones")
	r.Join("Bo")
	r.Join("Cleo").Sleep()
	r.Wait(4000 * ms)
}

func unplugNetwork(r *Rig) { r.Network.Trouble = phones.ErrNoNetwork }

func losePhone(r *Rig) {
	ann := r.Join("Ann")
	r.Wait(Countdown)
	ann.Sleep()
	r.Wait(3 * time.Second)
}

// everyoneEdits has one player type a name, one pick letters and one choose assists, all at once.
func everyoneEdits(r *Rig) {
	fourGetReady(r)
	r.Keys('W', input.KeySpace, 'S', 'S', 'D', input.KeySpace, 'S', 'S', input.KeySpace)
	r.Keys(input.PadUp, input.PadA, input.PadDown, input.PadDown, input.PadA, input.PadRight, input.PadA, input.PadA, input.KeyF5)
	r.Wait(4000 * ms)
}

// twoOpenCards has one player open their own card, and another a bot's.
func twoOpenCards(r *Rig) {
	r.Send(input.Event{Kind: input.PadAdded})
	r.Keys(enter, up, enter, input.PadUp, input.PadLeft, input.PadA)
	r.Wait(4000 * ms)
}
