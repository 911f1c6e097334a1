package input

import (
	"slices"
	"time"
)

// The game times its own repeat: systems differ, and repeat only the last key
// pressed, which would let one player stop the other's cursor.
const (
	repeatDelay = 230 * time.Millisecond
	repeatEvery = 75 * time.Millisecond
	// After a stall, repeats older than this are dropped, not replayed in a rush.
	repeatBacklog = 100 * time.Millisecond
)

// A hold is a control that is down, and the action that it repeats.
type hold struct {
	source   Control // NoControl for the stick
	next     Action
	unproven bool // a lean that may be a swing, so next is its first step
}

// rivals are two directions of one device, or two of its presses. Only the later one repeats.
func (h *hold) rivals(other hold) bool {
	return h.next.Device == other.next.Device && (h.next.Verb == Press) == (other.next.Verb == Press)
}

// StopRepeats ends every repeat until its control is pressed anew.
func (m *Mapper) StopRepeats() { m.holds = m.holds[:0] }

// RepeatPresses names the devices on which a held press repeats, as a direction does.
// It also applies to a press that is held already.
func (m *Mapper) RepeatPresses(devices ...Device) {
	for device := range deviceCount {
		m.pressRepeats[device] = slices.Contains(devices, device)
	}
}

// begin emits an action, and starts holding it if it is a direction, a seat's press or an unbound Backspace.
func (m *Mapper) begin(action Action) {
	m.emit(action)
	m.endHold(action.Device, action.Control, action.At)
	h := hold{source: action.Control, next: action}
	h.next.At += repeatDelay
	switch {
	case action.Verb.Moves(), action.Verb == Press && !action.MenuOnly:
		h.next.Control = NoControl
	case action.Control != KeyBackspace:
		return
	}
	m.holds = append(m.holds, h)
}

// endHold lets a rival that is still down take over. That waits one beat, so that letting go of both adds no step.
func (m *Mapper) endHold(pad Device, source Control, at time.Duration) {
	index := slices.IndexFunc(m.holds, func(h hold) bool { return h.source == source && (!h.next.Device.IsPad() || h.next.Device == pad) })
	if index < 0 {
		return
	}
	ended := m.holds[index]
	m.holds = slices.Delete(m.holds, index, index+1)
	for i := range index {
		if h := &m.holds[i]; h.rivals(ended) {
			h.next.At = max(h.next.At, at+repeatEvery)
		}
	}
}

func (m *Mapper) repeatUntil(until time.Duration) {
	for h := m.firstDue(until); h != nil; h = m.firstDue(until) {
		if h.unproven {
			m.emit(h.next)
			h.next.At, h.unproven = h.next.At+repeatDelay, false
			continue
		}
		if wanted := h.next.Verb != Press || m.pressRepeats[h.next.Device]; wanted && until-h.next.At <= repeatBacklog {
			m.emit(h.next)
		}
		h.next.At += repeatEvery
	}
}

func (m *Mapper) firstDue(until time.Duration) (first *hold) {
	for i := range m.holds {
		h := &m.holds[i]
		if h.next.At <= until && (first == nil || h.next.At < first.next.At) && !slices.ContainsFunc(m.holds[i+1:], h.rivals) {
			first = h
		}
	}
	return first
}
