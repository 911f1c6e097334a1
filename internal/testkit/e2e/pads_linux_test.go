package e2e

import (
	"os"
	"strings"
	"testing"

	"numberhunt/internal/save"
	"numberhunt/internal/testkit/playtest"
	"numberhunt/internal/text/words"
)

func (g *running) expectStep(p pad, seat int) {
	g.Helper()
	p.untilKnown()
	from := g.log().Cursor(seat)
	moved := g.expect("cursor", func() { p.set(axisEvent, hatY, 1) })
	p.move(axisEvent, hatY, 0)
	if moved.Seat != seat || moved.Cell != (from+11)%99 {
		g.Fatalf("seat %d stepped from %d: %+v", seat, from, moved)
	}
}

func TestPadsKeepTheirSeatsThroughUnplugging(t *testing.T) {
	d := newDesk(t)
	first, second := d.plug(0), d.plug(1)
	g := d.launch("--mode", "race", "--p1", "pad1", "--p2", "pad2")
	g.untilPlay()
	g.expectStep(first, 1)
	g.expectStep(second, 2)

	from := g.log().Cursor(2)
	if moved := g.expect("cursor", func() {
		second.tap(axisEvent, stickX, -9000) // drift, inside the dead zone
		second.tap(axisEvent, stickX, 30000)
	}); moved.Cell != from+1 {
		t.Errorf("the stick led from %d to %d", from, moved.Cell)
	}

	first.unplug()
	g.untilScreen("pause")
	replacement := d.plug(7)
	replacement.untilKnown()
	g.expect("play", func() { second.tap(keyEvent, buttonStart, 1) })
	g.expectStep(second, 2)
	g.expectStep(replacement, 1)
	replacement.tap(keyEvent, buttonA, 1)
	g.until("the press", func() bool { return len(g.log().Of("mark", "miss")) == 1 && g.log().Of("mark", "miss")[0].Seat == 1 })
}

func TestAnUnknownPadMovesNothingUntilItIsMapped(t *testing.T) {
	const mapping = "03000000edfe00000100000001000000,Odd pad,a:b0,start:b7,dpdown:h0.4,leftx:a0,lefty:a1,platform:Linux,"
	d := newDesk(t)
	unknown, known := d.plugIn(50, oddPad), d.plug(1)
	args := []string{"--mode", "race", "--p1", "pad1", "--p2", "arrows"}

	g := d.launch(args...)
	unknown.untilKnown()
	unknown.tap(axisEvent, hatY, 1)
	unknown.tap(axisEvent, stickX, 30000)
	if g.expectStep(known, 1); len(g.log().Of("cursor")) != 3 {
		t.Errorf("cursors: %+v", g.log().Of("cursor"))
	}
	g.quit()
	known.unplug()

	d.writeConfig("gamecontrollerdb.txt", "\uFEFF# pads\r\nabc,broken\r\n"+mapping+"\r\n")
	g = d.launch(args...)
	g.expectStep(unknown, 1)
	if g.quit(); !strings.Contains(g.stderr(), "gamecontrollerdb.txt line 2 is skipped") {
		t.Errorf("it printed %q", g.stderr())
	}

	d.writeConfig("gamecontrollerdb.txt", "")
	d.env = append(d.env, "SDL_GAMECONTROLLERCONFIG="+mapping)
	d.launch(args...).expectStep(unknown, 1)
}

var padsRace = []string{"--mode", "race", "--p1", "pad1", "--p2", "pad2"}

func TestPadsNewerThanGLFWAndThanTheBuiltInMappingsPlay(t *testing.T) {
	d := newDesk(t)
	newer := seriesPad
	newer.id = "5 45e b13 599"
	listed, unlisted := d.plugIn(0, seriesPad), d.plugIn(1, newer)
	g := d.launch(padsRace...)
	g.expectStep(listed, 1)
	g.expectStep(unlisted, 2)
}

func TestAPadWithFirmwareVersion0PlaysBehindAnEmptyAdapter(t *testing.T) {
	d := newDesk(t)
	for port := range 4 {
		d.plugIn(port, identity{"3 79 1843 110", "Mayflash GameCube Controller Adapter", "120 121 122 123 124 125 126 127 128 129", xboxAxes})
	}
	unversioned := d.plugIn(4, identity{"3 45e 2ea 0", "Microsoft X-Box One S pad", xboxKeys, xboxAxes})
	g := d.launch("--mode", "race", "--p1", "pad1", "--p2", "arrows")
	g.untilPlay()
	g.expectStep(unversioned, 1)
}

func TestPadsOfOneModelComeBackToTheirOwnSeats(t *testing.T) {
	d := newDesk(t)
	anns, bos := d.plugSerial(0, seriesPad, "ann"), d.plugSerial(1, seriesPad, "bo")
	g := d.launch(padsRace...)
	g.untilPlay()
	anns.unplug()
	bos.unplug()
	g.untilScreen("pause")
	bos, anns = d.plugSerial(2, seriesPad, "bo"), d.plugSerial(3, seriesPad, "ann")
	anns.untilKnown()
	g.expect("play", func() { bos.tap(keyEvent, buttonStart, 1) })
	g.expectStep(anns, 1)
	g.expectStep(bos, 2)
}

func TestAMappingThatDoesNotFitIsReportedAndThePadStillPlays(t *testing.T) {
	d := newDesk(t)
	d.writeConfig(save.PadMappingsName, "030000005e0400008e02000014010000,Mine,a:b0,start:b40,leftx:a0,lefty:a1,")
	p := d.plug(1)
	g := d.launch("--mode", "race", "--p1", "pad1", "--p2", "arrows")
	g.expectStep(p, 1)
	d.expectSaidOnce(words.PadMappingReplaced(save.PadMappingsName, "Test pad 1").Error())
}

func TestUnderSteamOnlyTheCopyOfAPadTakesASeat(t *testing.T) {
	for _, variable := range []string{"SDL_GAMECONTROLLER_IGNORE_DEVICES=0x054c/0x09cc,0x045e/0x0b13", "SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT=0x28de/0x11ff,0x045e/0x028e"} {
		d := newDesk(t)
		d.env = append(d.env, variable)
		d.plugIn(0, seriesPad)
		copied, friend := d.plugIn(1, steamPad), d.plug(2)
		g := d.launch(padsRace...)
		g.expectStep(copied, 1)
		g.expectStep(friend, 2)
		g.quit()
	}
}

func TestACopyThatNobodyHidGivesUpItsSeat(t *testing.T) {
	d := newDesk(t)
	original, copied := d.plugIn(0, seriesPad), d.plugIn(1, steamPad)
	g := d.launch(padsRace...)
	copied.untilKnown()
	for _, value := range []int32{1, 0} {
		original.set(axisEvent, hatY, value)
		copied.move(axisEvent, hatY, value)
		original.untilRead()
	}
	g.untilScreen("pause") // seat 2 has no pad
	if steps := g.log().Of("cursor")[2:]; len(steps) != 1 || steps[0].Seat != 1 {
		t.Errorf("one press gave %+v", steps)
	}
}

func TestAnUnknownPadIsSetUpOnScreenAndPlaysNowAndAfterARestart(t *testing.T) {
	const trigger, pause = 2, 0x134
	d := newDesk(t)
	d.writeConfig(save.PadMappingsName, "# mine\n")
	g := d.launch()
	p := d.plugIn(0, oddPad)
	d.until("the advice", func() bool { return strings.Contains(d.logFile(), words.PadUnknown("Odd pad").Error()) })
	g.click(playtest.Title().Place("settings"))
	g.keys("Right", "Right", "Up", "Up", "Return")
	g.untilScreen("pad_setup")
	p.untilKnown()
	for _, direction := range [][2]int32{{hatY, -1}, {hatY, 1}, {hatX, -1}, {hatX, 1}} {
		p.tap(axisEvent, uint16(direction[0]), direction[1])
	}
	p.tap(axisEvent, trigger, 255)
	p.tap(keyEvent, pause, 1)
	d.until("the saved mapping", func() bool {
		saved, _ := os.ReadFile(d.config().Path(save.PadMappingsName))
		return string(saved) == "# mine\n03000000edfe00000100000001000000,Odd pad,a:a2,start:b3,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,platform:Linux,\n"
	})
	for _, screen := range []string{"settings", "title"} {
		p.tap(keyEvent, pause, 1)
		g.untilScreen(screen)
	}
	g.quit()

	g = d.launch("--mode", "race", "--p1", "pad1", "--p2", "arrows")
	g.untilPlay()
	g.expectStep(p, 1)
	p.tap(axisEvent, trigger, 255)
	g.until("the press", func() bool { return len(g.log().Of("mark", "miss")) == 1 })
	p.tap(keyEvent, pause, 1)
	g.untilScreen("pause")
	d.expectSaidOnce(words.PadUnknown("Odd pad").Error())
}
