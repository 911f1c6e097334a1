package words

import "testing"

func TestSignsAndUnitsAreSpelledOutForAVoice(t *testing.T) {
	for written, want := range map[string]string{
		"Sprint 3×3 · 1.009 s": "Sprint 3 by 3, 1.009 seconds", "1 s": "1 second", "700 ms": "700 milliseconds", "3 stars": "3 stars",
		"2–1": "2 to 1", "2 – 1": "2 to 1", "1 / 6": "1 of 6", "+20 start": "plus 20 start", "POINTS ×2!": "points times 2!",
		"<b>$1{0}": "<b>$1{0}", "\u2068דוד\u2069 wins": "דוד wins",
	} {
		if got := Aloud(written); got != want {
			t.Errorf("%q is read as %q, not %q", written, got, want)
		}
	}
	if got, want := Aloud("Paused", "", "Ready?", "Resume"), "Paused. Ready? Resume"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
