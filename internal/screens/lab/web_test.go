package lab_test

import (
	"strings"
	"testing"
)

func TestTheWebsCodeHasTheRowsNumbers(t *testing.T) {
	for index, want := range [][]string{
		nil,
		{"squash 900ms", "22% { scale: 1.6 0.4; }"},
		{"holds it for 450 ms", "@keyframes hitstop"},
		{"translate: -24px"},
		{"with 100 empty", ":nth-child(100)"},
		{`voice("sawtooth"`, "360 + 16 * step", "seconds = 0.6;", "(1 + 0.3 *"},
		{"wave 1500ms", "/ 500 * 1s", "* 160ms"},
		nil,
	} {
		r := setUp(index, "too much")
		r.Keys('X')
		if (r.Copied == "") != (want == nil) || strings.Count(r.Copied, "{") != strings.Count(r.Copied, "}") {
			t.Errorf("%s copied %q", stations[index].name, r.Copied)
		}
		for _, part := range want {
			if !strings.Contains(r.Copied, part) {
				t.Errorf("%s lacks %q in\n%s", stations[index].name, part, r.Copied)
			}
		}
	}
}
