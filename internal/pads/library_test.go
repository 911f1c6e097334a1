package pads

import (
	"strings"
	"testing"
	"time"

	"numberhunt/internal/text/words"
)

func TestEveryCommunityLineIsReadAndFoundAgain(t *testing.T) {
	for goos, fewest := range map[string]int{"linux": 700, "windows": 800, "darwin": 300} {
		count, l := 0, library{goos: goos}
		for line := range strings.Lines(community) {
			m, applies, err := ParseMapping(line, goos)
			if err != nil {
				t.Errorf("%s: %v", line, err)
			}
			if !applies {
				continue
			}
			count++
			exact, _ := relatives(l.communityFor(m.guid), m.guid)
			if len(exact) == 0 {
				t.Errorf("%s cannot be found on %s", m.name, goos)
			}
		}
		if count < fewest {
			t.Errorf("%d mappings for %s", count, goos)
		}
	}
}

func TestPadsThatCameOutAfterGLFWsTablePlay(t *testing.T) {
	b := newTable(t, Hidden{})
	xbox := b.plug(0, series(seriesGUID))
	deck := b.plug(1, device("Steam Deck", "03000000de2800000512000011010000", 24, 0, 0, 0, 0, 0, 0, 0, 0, 0, -1, -1))
	tap(b, &xbox.Buttons[11], 1)
	tap(b, &xbox.Hats[0], 4)
	tap(b, &xbox.Axes[5], 1)
	tap(b, &xbox.Axes[0], -1)
	tap(b, &deck.Buttons[3], 1)
	b.expect("0 added", "1 added", "0 Start", "0 D-pad down", "0 LT", "0 stick -1 0", "0 stick 0 0", "1 A")
	b.expectWarnings()
}

func TestUnlistedFirmwareTakesTheNearestVersionsMapping(t *testing.T) {
	b := newTable(t, Hidden{})
	tap(b, &b.plug(0, series("050000005e040000130b000099050000")).Buttons[11], 1)
	// Sony's two drivers, told apart by the version's top bit, put A on different buttons.
	tap(b, &b.plug(1, device("Sony", "030000004c050000cc09000077810000", 14, 1, 0, 0, -1, -1, -1, -1)).Buttons[0], 1)
	tap(b, &b.plug(2, device("Sony", "030000004c050000cc09000077010000", 14, 1, 0, 0, -1, -1, -1, -1)).Buttons[1], 1)
	b.expect("0 added", "0 Start", "1 added", "1 A", "2 added", "2 A")
}

func TestWhichOfThePlayersLinesAppliesToAPad(t *testing.T) {
	const layout = ",Mine,a:b5,leftx:a0,lefty:a1,"
	for guid, applies := range map[string]bool{
		oddGUID:                            true,
		"0300a1b2edfe00000100000001000000": true,  // with a checksum
		"03000000edfe00000100000007020000": true,  // other firmware
		"0300a1b2edfe00000100000000000000": true,  // both
		"05000000edfe00000100000001000000": false, // another bus
		"03000000edfe00000200000001000000": false, // another product
		"03000000edfe00000100000001006800": false, // SDL's own driver, which has its own numbering
	} {
		b := newTable(t, Hidden{}, guid+layout)
		tap(b, &b.plug(0, xboxLike("Odd", oddGUID)).Buttons[5], 1)
		if (len(b.heard) == 2) != applies {
			t.Errorf("with a line for %s, the game heard %q", guid, b.heard)
		}
	}
}

func TestThePlayersLastExactLineWinsButNotOneForOtherFirmware(t *testing.T) {
	b := newTable(t, Hidden{},
		xbox360GUID+",Old,a:b4,leftx:a0,lefty:a1,", xbox360GUID+",New,a:b5,leftx:a0,lefty:a1,",
		"050000005e040000130b000021050000,Other,a:b5,leftx:a0,lefty:a1,")
	tap(b, &b.plug(0, xboxLike("360", xbox360GUID)).Buttons[5], 1)
	tap(b, &b.plug(1, series(seriesGUID)).Buttons[0], 1)
	b.expect("0 added", "0 A", "1 added", "1 A")
	b.expectWarnings()
}

func TestAMappingThatDoesNotFitIsReportedAndThePadStillPlays(t *testing.T) {
	for _, layout := range []string{
		"a:b40,leftx:a0,lefty:a1", "a:b1,leftx:a0,lefty:a1,guide:b11", "a:b1,leftx:a0,lefty:a6",
		"a:b1,dpup:h1.1,dpdown:h1.4,dpleft:h1.8,dpright:h1.2", "a:b1", "leftx:a0,lefty:a1,start:b0",
	} {
		b := newTable(t, Hidden{}, xbox360GUID+",Mine,"+layout)
		pad := b.plug(0, xboxLike("360", xbox360GUID))
		tap(b, &pad.Buttons[0], 1)
		tap(b, &pad.Hats[0], 1)
		b.expect("0 added", "0 A", "0 D-pad up")
		b.expectWarnings(words.PadMappingReplaced("the file", "360"))
	}
}

func TestWithNothingBetterWhatFitsOfAMappingIsUsed(t *testing.T) {
	b := newTable(t, Hidden{}, oddGUID+",Mine,a:b1,leftx:a0,lefty:a1,guide:b40")
	tap(b, &b.plug(0, xboxLike("Odd", oddGUID)).Buttons[1], 1)
	b.expect("0 added", "0 A")
	b.expectWarnings(words.PadMappingPartlyFits("the file", "Odd"))

	b = newTable(t, Hidden{}, oddGUID+",Mine,a:b40,leftx:a0,lefty:a1")
	b.plug(0, xboxLike("Odd", oddGUID))
	b.wait(time.Second)
	b.expect()
	b.expectWarnings(words.PadMappingSkipped("the file", "Odd"), words.PadUnknown("Odd"))
}

func TestAPadThatOnlyGLFWKnowsPlaysThroughIt(t *testing.T) {
	const xinput = "78696e70757401000000000000000000"
	b := newTable(t, Hidden{Only: "0x28de/0x11ff"}, xinput+",Mine,a:b40,leftx:a0,lefty:a1")
	d := xboxLike("Xbox Controller", xinput)
	d.Stock = Reading{Buttons: make([]byte, 15), Axes: []float32{0, 0, 0, 0, -1, -1}}
	b.plug(0, d)
	tap(b, &d.Stock.Buttons[14], 1)
	tap(b, &d.Stock.Axes[5], 1)
	tap(b, &d.Stock.Axes[1], 1)
	b.expect("0 added", "0 D-pad left", "0 RT", "0 stick 0 1", "0 stick 0 0")
	b.expectWarnings(words.PadMappingReplaced("the file", "Xbox Controller"))
}

func TestOlderFormsOfAGUIDAreConverted(t *testing.T) {
	for goos, old := range map[string]string{"windows": "4C05C405000000000000504944564944", "darwin": "4c05000000000000c405000000000000"} {
		got, _ := parseGUID(old, goos)
		if got != "030000004c050000c405000000000000" {
			t.Errorf("%s: %s", goos, got)
		}
	}
}

func FuzzAnyLineIsSafeOnAnyPadAndSurvivesBeingSaved(f *testing.F) {
	f.Add(oddGUID+","+strings.Repeat("é", 200)+",a:b0,+leftx:h0.2,lefty:-a1~,dpup:h9.99", uint8(3), uint8(1), uint8(2))
	f.Fuzz(func(t *testing.T, line string, buttons, hats, axes uint8) {
		m, applies, _ := ParseMapping(line, "linux")
		if !applies {
			return
		}
		again, _, err := ParseMapping(m.Line("linux"), "linux")
		if again != m {
			t.Fatalf("%q came back as %+v, %v", m.Line("linux"), again, err)
		}
		b := newTable(t, Hidden{}, line)
		b.plug(0, device("Any", m.guid, int(buttons), int(hats), make([]float32, axes)...))
	})
}

// BenchmarkConnect is all that the built-in mappings add to a launch, for each pad.
func BenchmarkConnect(b *testing.B) {
	for b.Loop() {
		NewHub(Config{GOOS: "linux"}).Connect(0, series(seriesGUID))
	}
}
