package pads

import (
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"numberhunt/input"
	"numberhunt/internal/text/words"
)

func TestSteamsListsHideTheOriginals(t *testing.T) {
	for name, c := range map[string]struct {
		hidden Hidden
		heard  []string
	}{
		"no lists":            {Hidden{}, []string{"0 added", "1 added"}},
		"ignore":              {Hidden{Ignore: "0x045e/0x028e,0x054C/0x09CC,"}, []string{"1 added"}},
		"spaces":              {Hidden{Ignore: " 0X54c / 0x9cc \r\n"}, []string{"1 added"}},
		"nonsense":            {Hidden{Ignore: "sony", Only: "0x"}, []string{"0 added", "1 added"}},
		"only":                {Hidden{Only: "0x28de/0x11ff"}, []string{"1 added"}},
		"only wins":           {Hidden{Only: "0x054c/0x09cc", Ignore: "0x054c/0x09cc"}, []string{"0 added"}},
		"the copy is allowed": {Hidden{Only: "0xffff/0xffff", AllowVirtual: true}, []string{"1 added"}},
	} {
		t.Run(name, func(t *testing.T) {
			b := newTable(t, c.hidden)
			b.plug(0, sony())
			b.plug(1, xboxLike("Microsoft X-Box 360 pad 0", steamGUID))
			b.wait(time.Second)
			b.expect(c.heard...)
			b.expectWarnings()
		})
	}
}

func TestAPadsTouchpadAndSensorsTakeNoSeatInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// A short mapping, such as a setup makes, would fit the touchpad.
		lines := rapid.SliceOfN(rapid.Just(sonyGUID+",Mine,a:b0,start:b1,leftx:a0,lefty:a1"), 0, 1).Draw(t, "lines")
		b := newTable(t, Hidden{}, lines...)
		parts := []Device{
			sony(), device("Wireless Controller Touchpad", sonyGUID, 4, 0, 0, 0, 0, 0, 0, 0),
			device("Wireless Controller Motion Sensors", sonyGUID, 0, 0, 0, 0, 0, 0, 0, 0),
			device("Logitech USB Receiver Mouse", oddGUID, 16, 0, 0, 0), device("ELAN9008:00", "18000000f3040000822c000000010000", 1, 0, 0, 0),
		}
		for _, id := range rapid.Permutation([]input.Joystick{0, 1, 2, 3, 4}).Draw(t, "order") {
			b.plug(id, parts[id])
		}
		b.wait(time.Second)
		b.expect("0 added")
		b.expectWarnings()
	})
}

func TestASpareDeviceWithThePadsOwnNameIsNotCalledUnknown(t *testing.T) {
	b := newTable(t, Hidden{})
	b.plug(0, device("Wireless Controller", sonyGUID, 4, 0, 0, 0, 0, 0, 0, 0))
	b.plug(1, sony())
	b.wait(time.Second)
	b.expect("1 added")
	b.expectWarnings()
}

// tapBoth taps a button on two devices, the second a little later.
func tapBoth(b *table, first, second *byte, lag time.Duration) {
	for _, value := range []byte{1, 0} {
		*first = value
		b.wait(lag)
		*second = value
		b.wait(100 * time.Millisecond)
	}
}

func TestACopyThatNobodyHidGivesItselfAwayAtTheFirstPress(t *testing.T) {
	for lag := time.Duration(0); lag < longestLag; lag += pollEvery {
		b := newTable(t, Hidden{})
		original, copied := b.plug(0, sony()), b.plug(1, xboxLike("Virtual", steamGUID))
		tapBoth(b, &original.Buttons[0], &copied.Buttons[1], lag) // Steam has swapped A and B
		b.expect("0 added", "1 added", "0 A", "1 removed")
		tapBoth(b, &copied.Hats[0], &original.Hats[0], lag)
		tap(b, &copied.Axes[0], 1)
		b.expect("0 D-pad up")

		b.Disconnect(0)
		b.wait(pollEvery)
		tap(b, &copied.Buttons[0], 1)
		b.expect("0 removed", "1 added", "1 A")
	}
}

func TestTwoPeopleWhoPressTogetherKeepBothPads(t *testing.T) {
	b := newTable(t, Hidden{})
	one, two := b.plug(0, xboxLike("360", xbox360GUID)), b.plug(1, xboxLike("360", "030000005e0400008e02000010010000"))
	tapBoth(b, &one.Buttons[0], &two.Buttons[0], 0)
	b.expect("0 added", "1 added", "0 A", "1 A")

	other := b.plug(2, sony())
	tap(b, &other.Buttons[0], 1)
	tapBoth(b, &one.Buttons[0], &other.Buttons[0], 0)
	b.expect("2 added", "2 A", "0 A", "2 A")
}

func TestAPadThatWasTakenForACopyComesBackAtItsNextPress(t *testing.T) {
	b := newTable(t, Hidden{})
	one, two := b.plug(0, sony()), b.plug(1, xboxLike("360", xbox360GUID))
	tapBoth(b, &one.Buttons[0], &two.Buttons[0], 0)
	tap(b, &two.Buttons[0], 1)
	tapBoth(b, &one.Buttons[0], &two.Buttons[0], 0)
	b.expect("0 added", "1 added", "0 A", "1 removed", "1 added", "1 A", "0 A", "1 A")
}

func TestAnUnknownPadsOwnerIsToldWhereToGoAndAgainIfTheyKeepPressing(t *testing.T) {
	b := newTable(t, Hidden{})
	pad := b.plug(0, xboxLike("Odd, {0}\n pad", oddGUID))
	b.wait(time.Second)
	tap(b, &pad.Buttons[0], 1)
	b.wait(time.Minute)
	b.expectWarnings(words.PadUnknown("Odd {0} pad"))
	tap(b, &pad.Hats[0], 1)
	tap(b, &pad.Buttons[0], 1)
	b.expectWarnings(words.PadUnknown("Odd {0} pad"))
	b.expect()
}

func TestTheButtonThatWokeAPadIsNoPressAndATremblingTriggerPressesOnce(t *testing.T) {
	b := newTable(t, Hidden{})
	d := xboxLike("360", xbox360GUID)
	d.Raw.Buttons[0], d.Raw.Axes[2] = 1, 0
	b.plug(0, d)
	for _, value := range []float32{0.1, 0.25, 0.15, 0.25, -1} {
		d.Raw.Axes[2] = value
		b.wait(pollEvery)
	}
	b.expect("0 added", "0 LT")
}

func TestAPadMayBeFoundGoneWhileItIsRead(t *testing.T) {
	b := newTable(t, Hidden{})
	leaving, pulled := sony(), false
	leaving.Refresh = func() {
		if pulled {
			b.Disconnect(0)
			leaving.Raw.Buttons[0] = 1 // freed memory holds anything
		}
	}
	b.plug(0, leaving)
	staying := b.plug(1, sony())
	pulled = true
	tap(b, &staying.Buttons[0], 1)
	b.expect("0 added", "1 added", "0 removed", "1 A")
}

func TestPollingAllocatesNothing(t *testing.T) {
	b := newTable(t, Hidden{})
	known := b.plug(0, sony())
	b.plug(1, xboxLike("Virtual", steamGUID))
	b.plug(2, xboxLike("Odd", oddGUID))
	b.SetUpUnknown()
	b.wait(time.Second)
	presses := 0
	// One run, as AllocsPerRun rounds its mean down.
	allocations := testing.AllocsPerRun(1, func() {
		for range 100 {
			known.Buttons[0] ^= 1
			b.now += pollEvery
			b.Unknown()
			if slices.ContainsFunc(b.Poll(b.now), func(e input.Event) bool { return e.Kind == input.ControlDown }) {
				presses++
			}
		}
	})
	if allocations != 0 || presses != 100 {
		t.Errorf("%v allocations, %d presses", allocations, presses)
	}
}

func TestAPadThatTheSystemKeepsToItselfIsNamedOnce(t *testing.T) {
	b := newTable(t, Hidden{})
	b.plug(0, device("Controller", seriesGUID, 0, 0))
	b.wait(time.Minute)
	b.expect()
	b.expectWarnings(words.PadWithheld("Controller"))
}

func TestAPadWithFirmwareVersion0IsKnownByItsModelUnlessItWasSetUp(t *testing.T) {
	const fromName = "030000004d6963726f736f6674205800"
	d := xboxLike("Microsoft X-Box One S pad", fromName)
	d.SDLsGUID = UnversionedGUID(3, 0x045e, 0x02ea)
	for button, lines := range [][]string{nil, {fromName + ",Mine,a:b1,leftx:a0,lefty:a1"}} {
		b := newTable(t, Hidden{}, lines...)
		tap(b, &b.plug(0, d).Buttons[button], 1)
		b.expect("0 added", "0 A")
	}
}
