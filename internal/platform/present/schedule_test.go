package present

import (
	"math/rand/v2"
	"testing"
	"time"
)

const ms = time.Millisecond

// A model is a system's way with frames, on a made-up clock.
type model struct {
	period, stated time.Duration
	cost           func(frame int) time.Duration
	// handOver is how long before a refresh the system wants the frame.
	handOver time.Duration
	// answer is what the system's wait says of a frame.
	answer   func(m *model, ready, shown time.Duration) (returns, refresh time.Duration)
	recalls  bool
	variable bool
	random   *rand.Rand
}

func (m *model) nextRefresh(after time.Duration) time.Duration {
	return (after/m.period + 1) * m.period
}

func (m *model) jitter(most time.Duration) time.Duration {
	return time.Duration(m.random.Int64N(int64(most)))
}

// Mesa gives the time of the very refresh that showed the frame.
func mesa(m *model, ready, shown time.Duration) (_, _ time.Duration) {
	return max(ready, shown+m.jitter(ms/2)), shown
}

// DwmFlush and a display link return a little after the next refresh, and say nothing more.
func nextTick(m *model, ready, _ time.Duration) (_, _ time.Duration) {
	woken := m.nextRefresh(ready) + m.jitter(ms/3)
	return woken, woken
}

// Under Wine, DwmFlush does not wait.
func atOnce(_ *model, ready, _ time.Duration) (_, _ time.Duration) { return ready, ready }

func silent(_ *model, ready, _ time.Duration) (_, _ time.Duration) { return ready, 0 }

func at(hertz float64, answer func(*model, time.Duration, time.Duration) (time.Duration, time.Duration), cost time.Duration) *model {
	m := &model{period: time.Duration(float64(time.Second) / hertz), answer: answer, random: rand.New(rand.NewPCG(1, 2))}
	_, refresh := answer(m, time.Second, time.Millisecond)
	m.recalls = refresh == time.Millisecond
	m.stated = time.Second / time.Duration(int(hertz)+1)
	m.cost = func(int) time.Duration { return cost + m.jitter(cost/4) }
	return m
}

type tally struct {
	age            time.Duration // from a frame's start to its refresh, on average
	missed, uneven float64       // shares of the refreshes, and of the frames
	aimed, rate    float64       // the share of the frames that had a slot; frames a second
}

// play runs for a minute after ten seconds to learn in. As in Mesa, a swap blocks while another is waiting.
// Without learning it is the loop that draws every frame at once.
func (m *model) play(learns bool) (t tally) {
	const from, until = 10 * time.Second, 70 * time.Second
	s := schedule{canOverlap: m.recalls}
	s.screen.expect(m.stated)
	var now, limiter, lastShown time.Duration
	var before outcome
	frames := 0
	for frame := 0; now < until; frame++ {
		slot := s.next(now)
		if slot.Shown == 0 {
			slot.Start = max(now, limiter)
		}
		began := max(now, slot.Start)
		limiter, s.taken = began+m.stated, slot.Shown
		result, drawn := outcome{slot: slot}, began+m.cost(frame)
		if learns {
			result.wait = s.waitFor(slot)
		}
		if before.wait == beforeNextSwap {
			returns, refresh := m.answer(m, drawn, lastShown)
			before.refresh, result.held, drawn = refresh, returns-drawn, returns
		}
		shown, ready := m.nextRefresh(max(drawn+m.handOver, lastShown)), max(drawn, lastShown)
		if m.variable {
			shown = max(drawn, lastShown+m.period)
		}
		if now, result.ready = ready, ready; result.wait == afterItsSwap {
			now, result.refresh = m.answer(m, ready, shown)
		}
		s.learn(before, result)
		before = result
		if began >= from {
			frames++
			t.age += shown - began
			t.missed += float64((shown-lastShown+m.period/2)/m.period - 1)
			if slot.Shown > 0 {
				t.aimed++
			}
			if slot.Shown > 0 && (shown-slot.Shown).Abs() > m.period/16 {
				t.uneven++
			}
		}
		lastShown = shown
	}
	count := float64(frames)
	return tally{t.age / time.Duration(frames), t.missed / (t.missed + count), t.uneven / count, t.aimed / count, count / (until - from).Seconds()}
}

func TestAFrameStartsJustInTimeForItsRefreshOnEverySystem(t *testing.T) {
	for name, m := range map[string]*model{
		"Mesa at 60 Hz": at(60, mesa, 3*ms), "Mesa at 59.94 Hz": at(59.94, mesa, 3*ms), "Mesa at 144 Hz": at(144, mesa, 3*ms),
		"Windows and macOS at 60 Hz": at(60, nextTick, 3*ms), "Windows and macOS at 120 Hz": at(120, nextTick, 3*ms),
	} {
		if got := m.play(true); got.age > 6*ms || got.missed > 0 || got.uneven > 0 || got.aimed < 1 {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if queued := at(60, mesa, 3*ms).play(false); queued.age < 25*ms {
		t.Errorf("the model does not queue: %+v", queued)
	}
}

func TestTheMarginGrowsToWhatACompositorWantsAndStaysThere(t *testing.T) {
	m := at(60, mesa, 3*ms)
	m.handOver = 6 * ms
	if got := m.play(true); got.age > 12*ms || got.missed > 0.003 {
		t.Errorf("%+v", got)
	}
}

func TestASpellOfSlowFramesIsForgotten(t *testing.T) {
	m := at(60, mesa, 3*ms)
	usual := m.cost
	m.cost = func(frame int) time.Duration {
		if frame < 300 && frame%25 == 0 {
			return 14 * ms
		}
		return usual(frame)
	}
	if got := m.play(true); got.age > 6*ms || got.missed > 0 {
		t.Errorf("%+v", got)
	}
}

func TestOneLongStallCostsNoLatency(t *testing.T) {
	m := at(60, mesa, 3*ms)
	usual := m.cost
	m.cost = func(frame int) time.Duration {
		if frame%600 == 0 {
			return 100 * ms
		}
		return usual(frame)
	}
	if got := m.play(true); got.age > 6*ms {
		t.Errorf("%+v", got)
	}
}

// On a busy machine, one frame in fifty waits its turn for longer than a fast screen's refresh.
func TestAFastScreenRidesOutSlowFramesAsAQueueWould(t *testing.T) {
	busy := func(hertz float64) *model {
		m := at(hertz, mesa, 3*ms)
		usual := m.cost
		m.cost = func(frame int) time.Duration {
			if frame%50 == 0 {
				return usual(frame) + m.jitter(7*ms)
			}
			return usual(frame)
		}
		return m
	}
	for _, hertz := range []float64{120, 144} {
		if got, queued := busy(hertz).play(true), busy(hertz).play(false); got.missed > queued.missed+0.001 || got.age > queued.age-2*ms || got.uneven > 0.001 {
			t.Errorf("at %v Hz: %+v, where drawing at once gives %+v", hertz, got, queued)
		}
	}
	if got := busy(60).play(true); got.age > 10*ms || got.missed > 0.01 {
		t.Errorf("at 60 Hz, where a queue costs too much: %+v", got)
	}
}

func TestWhereARefreshIsNotEnoughNothingGetsWorse(t *testing.T) {
	for _, answer := range []func(*model, time.Duration, time.Duration) (time.Duration, time.Duration){mesa, nextTick} {
		for cost := 10 * ms; cost < 40*ms; cost += cost / 8 {
			got, before := at(60, answer, cost).play(true), at(60, answer, cost).play(false)
			if got.age > before.age+ms/2 || got.missed > before.missed+0.003 {
				t.Errorf("with frames of %v: %+v, where drawing at once gives %+v", cost, got, before)
			}
		}
	}
	lateSystem := at(60, mesa, 3*ms)
	lateSystem.handOver = 15 * ms
	if got := lateSystem.play(true); got.missed > 0.003 {
		t.Errorf("with a system that takes a refresh of its own: %+v", got)
	}
}

func TestFramesAreDrawnAtOnceWhereTheRefreshCannotBeLearned(t *testing.T) {
	variable := at(144, mesa, 8*ms)
	variable.variable, variable.stated = true, time.Second/100
	variable.cost = func(int) time.Duration { return 2*ms + variable.jitter(7*ms) }
	for name, m := range map[string]*model{"no answer": at(60, silent, 3*ms), "a variable rate": variable} {
		if got := m.play(true); got.aimed > 0.01 || got.rate < 59.9 {
			t.Errorf("%s: %+v", name, got)
		}
	}
	if got := at(60, atOnce, 3*ms).play(true); got.missed > 0 {
		t.Errorf("with a wait that returns at once: %+v", got)
	}
}
