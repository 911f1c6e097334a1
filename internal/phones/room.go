package phones

import (
	"crypto/rand"
	"crypto/subtle"
	"net/netip"
	"slices"
	"sync"
	"time"

	"numberhunt/internal/phones/view"
)

// Silence is how long a phone may say nothing before it is Lost. Its page speaks twice a second.
const Silence = 2 * time.Second

// An ID counts phones from 1 in the order of joining. None is used twice.
type ID int

// An Event is something that a phone did.
type Event struct {
	Kind      EventKind
	Phone     ID
	At        time.Time    // when it reached the computer
	Languages []string     // of Joined and Back: the browser's tags, the best first
	Message   view.Message // of Said
}

// EventKind says which of an Event's fields are set.
type EventKind int

// The kinds of Event. A phone that was Lost is Back before it has Said anything more.
const (
	Joined EventKind = iota
	Lost
	Back
	Said
)

// A refusal is why a page is sent away, in the word that the page knows.
type refusal string

const (
	accepted refusal = ""
	removed  refusal = "removed"  // by the host, or the token was never good
	replaced refusal = "replaced" // a newer page has the token
	full     refusal = "full"
	closed   refusal = "closed"
	tooFast  refusal = "too fast"
)

// A caller is who a request says it is from.
type caller struct {
	token     string
	page      string // made up by the page each time that it loads
	address   netip.Addr
	languages string
}

// A numbered message can be sent again without counting twice. Each page counts its own from 1.
type numbered struct {
	N int `json:"n"`
	view.Message
}

type phone struct {
	id          ID // 0 for a visitor, which has a token but has not used it. So a link's preview takes no seat
	token       string
	page        string
	formerPages [8]string
	taken       int // the number of the page's latest message
	pace        pace
	address     netip.Addr
	heard       time.Time
	silence     *time.Timer
	isLost      bool
	state       view.State
	hasState    bool
	stream      *stream
}

// A stream is one connection that a page listens to.
type stream struct {
	changed chan struct{} // holds one signal at most, so there is no backlog
	state   view.State
	isOver  bool
	why     refusal // accepted if the page has only reconnected
}

// The room is all that the game shares with the connections. Nobody waits or encodes while holding its mutex.
type room struct {
	wake     func()
	mutex    sync.Mutex
	phones   []*phone
	lastID   ID
	events   []Event
	isClosed bool
}

// listen gives a page the phone that its token names, or a new one if it has no token.
func (r *room) listen(c caller) (token string, _ *stream, _ refusal) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	p := r.withToken(c.token)
	switch {
	case r.isClosed:
		return "", nil, closed
	case c.token == "":
		p = r.addVisitor(c.page)
	case p == nil:
		return "", nil, removed
	case c.page == p.page:
		p.endStream(accepted)
	case slices.Contains(p.formerPages[:], c.page):
		return "", nil, replaced // its count is forgotten, so what it sends again would count twice
	default:
		p.endStream(replaced)
		copy(p.formerPages[1:], p.formerPages[:])
		p.formerPages[0], p.page, p.taken = p.page, c.page, 0
	}
	p.stream = &stream{changed: make(chan struct{}, 1)}
	p.sendState()
	return p.token, p.stream, accepted
}

func (r *room) addVisitor(page string) *phone {
	isVisitor := func(p *phone) bool { return p.id == 0 }
	if r.count(isVisitor) >= maxVisitors {
		r.drop(r.find(isVisitor), full)
	}
	p := &phone{token: rand.Text(), page: page}
	r.phones = append(r.phones, p)
	return p
}

// hear takes those of the messages that are new. With none, it is a heartbeat.
func (r *room) hear(c caller, messages []numbered) refusal {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	now, p := time.Now(), r.withToken(c.token)
	switch {
	case p == nil:
		return removed
	case p.page != c.page:
		return replaced
	case p.id == 0 && !r.join(p, c, now):
		return full
	}
	p.address, p.heard = c.address, now
	p.silence.Reset(Silence)
	if p.isLost {
		p.isLost = false
		r.tell(Event{Kind: Back, Phone: p.id, At: now, Languages: languages(c.languages)})
	}
	answer := accepted
	for _, m := range messages {
		if m.N <= p.taken {
			continue
		}
		p.taken = m.N
		if len(r.events) < maxUnpolled && p.pace.allows(now) {
			r.tell(Event{Kind: Said, Phone: p.id, At: now, Message: m.Message})
		} else {
			answer = tooFast
		}
	}
	return answer
}

// join makes a visitor a phone. One at the address of a lost phone is that phone, in a browser that forgot its token.
func (r *room) join(p *phone, c caller, now time.Time) bool {
	if lost := r.find(func(other *phone) bool { return other.isLost && other.address == c.address }); lost != nil {
		p.id, p.isLost, p.state, p.hasState = lost.id, true, lost.state, lost.hasState
		r.drop(lost, replaced)
		p.sendState()
	} else if r.count(func(other *phone) bool { return other.id != 0 }) < maxPhones {
		r.lastID++
		p.id = r.lastID
		r.tell(Event{Kind: Joined, Phone: p.id, At: now, Languages: languages(c.languages)})
	} else {
		r.drop(p, full)
		return false
	}
	p.silence = time.AfterFunc(Silence, func() { r.noticeSilence(p) })
	return true
}

func (r *room) noticeSilence(p *phone) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	// The phone may have spoken, or been removed, while this waited for the mutex.
	if time.Since(p.heard) >= Silence && !p.isLost && slices.Contains(r.phones, p) {
		p.isLost = true
		r.tell(Event{Kind: Lost, Phone: p.id, At: time.Now()})
	}
}

// tell wakes the game under the mutex, so that it cannot happen after close, when the window may have gone.
func (r *room) tell(event Event) {
	r.events = append(r.events, event)
	if len(r.events) == 1 && r.wake != nil {
		r.wake()
	}
}

func (r *room) poll(events []Event) []Event {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	events = append(events, r.events...)
	r.events = r.events[:0]
	return events
}

func (r *room) show(id ID, state view.State) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if p := r.withID(id); p != nil && (!p.hasState || p.state != state) {
		p.state, p.hasState = state, true
		p.sendState()
	}
}

func (r *room) remove(id ID) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if p := r.withID(id); p != nil {
		r.drop(p, removed)
		r.events = slices.DeleteFunc(r.events, func(e Event) bool { return e.Phone == id })
	}
}

func (r *room) close() {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	r.isClosed, r.events = true, nil
	for len(r.phones) > 0 {
		r.drop(r.phones[0], closed)
	}
}

// news is a copy of the stream that is safe to read.
func (r *room) news(s *stream) stream {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return *s
}

// hasPhoneAt is whether someone at an address has joined, and so knows the secret.
func (r *room) hasPhoneAt(address netip.Addr) bool {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	return r.find(func(p *phone) bool { return p.id != 0 && p.address == address }) != nil
}

func (r *room) drop(p *phone, why refusal) {
	p.endStream(why)
	if p.silence != nil {
		p.silence.Stop()
	}
	r.phones = slices.DeleteFunc(r.phones, func(other *phone) bool { return other == p })
}

func (r *room) withID(id ID) *phone {
	return r.find(func(p *phone) bool { return p.id == id && id != 0 })
}

func (r *room) withToken(token string) *phone {
	return r.find(func(p *phone) bool { return subtle.ConstantTimeCompare([]byte(p.token), []byte(token)) == 1 })
}

func (r *room) find(matches func(*phone) bool) *phone {
	if i := slices.IndexFunc(r.phones, matches); i >= 0 {
		return r.phones[i]
	}
	return nil
}

func (r *room) count(matches func(*phone) bool) (n int) {
	for _, p := range r.phones {
		if matches(p) {
			n++
		}
	}
	return n
}

func (p *phone) sendState() {
	if p.stream != nil && p.hasState {
		p.stream.state = p.state
		p.stream.signal()
	}
}

func (p *phone) endStream(why refusal) {
	if p.stream != nil {
		p.stream.isOver, p.stream.why = true, why
		p.stream.signal()
		p.stream = nil
	}
}

func (s *stream) signal() {
	select {
	case s.changed <- struct{}{}:
	default:
	}
}
