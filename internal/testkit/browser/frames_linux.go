package browser

import (
	"encoding/json"
	"os"
	"strings"
	"time"
)

func tracingArgs(file string) []string {
	return []string{
		"--trace-startup=disabled-by-default-devtools.timeline.frame", "--trace-startup-duration=0",
		"--trace-startup-format=json", "--trace-startup-file=" + file,
	}
}

// CloseAndCount ends a browser that was started with a Trace, and counts the frames that it showed between two times of CLOCK_MONOTONIC.
// Counting with requestAnimationFrame would make the page's thread work in every frame, which it otherwise does not.
func (b *Browser) CloseAndCount(trace string, from, to time.Duration) (frames int) {
	b.t.Helper()
	_ = b.try("POST", "/goog/cdp/execute", object{"cmd": "Browser.close", "params": object{}}, nil) // it may go before it answers
	var file struct {
		TraceEvents []struct {
			TS   int64
			Args struct {
				Frame struct {
					State    string
					Sequence int `json:"frame_sequence"`
				} `json:"frame_reporter"`
			}
		}
	}
	b.until("the trace", func() bool {
		data, err := os.ReadFile(trace)
		return err == nil && json.Unmarshal(data, &file) == nil
	})
	shown := map[int]bool{}
	for _, event := range file.TraceEvents {
		frame, at := event.Args.Frame, time.Duration(event.TS)*time.Microsecond
		if from <= at && at < to && strings.HasPrefix(frame.State, "STATE_PRESENTED") {
			shown[frame.Sequence] = true
		}
	}
	return len(shown)
}
