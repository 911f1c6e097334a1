package app_test

import (
	"bytes"
	"slices"
	"testing"
	"time"

	"numberhunt/internal/testkit/playtest"
	"numberhunt/render/draw"
)

func TestEffectsArePosedForWhenAFrameIsSeenAndTheRulesDoNotHearOfIt(t *testing.T) {
	const shown = 120 * time.Millisecond
	afterATap := func(made time.Duration) (poses []draw.Pose, log []byte) {
		r := playtest.Match()
		r.Take(1)
		r.App.AnimateFor(r.Now + shown)
		r.App.AnimateFor(0)
		r.Frame(r.Now+made, nil)
		for _, q := range r.List.Quads {
			if q.Pose.Stretch != (draw.Vec{}) {
				poses = append(poses, q.Pose)
			}
		}
		r.Wait(time.Second - made)
		r.Take(2)
		return poses, r.RawLog.Bytes()
	}
	early, earlyLog := afterATap(shown - 15*time.Millisecond)
	onTime, onTimeLog := afterATap(shown)
	if len(early) == 0 || !slices.Equal(early, onTime) || !bytes.Equal(earlyLog, onTimeLog) {
		t.Errorf("made early, the poses are %v, and on time %v; the logs agree: %t", early, onTime, bytes.Equal(earlyLog, onTimeLog))
	}
}
