package page_test

import (
	"fmt"
	"testing"
	"time"

	"numberhunt/internal/phones"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/badwifi"
	"numberhunt/internal/testkit/browser"
)

// A rig is a browser that has joined a server, which shows it whatever a test likes.
type rig struct {
	*browser.Browser
	t      testing.TB
	server *phones.Server
	wifi   *badwifi.Proxy
	phone  phones.ID
	woken  chan struct{}
	events []phones.Event
	shown  int
}

func newRig(t testing.TB, phone browser.Phone) *rig {
	if testing.Short() {
		t.Skip("it needs a browser")
	}
	r := &rig{t: t, woken: make(chan struct{}, 1)}
	wake := func() {
		select {
		case r.woken <- struct{}{}:
		default:
		}
	}
	var err error
	if r.server, err = phones.Open(phones.Options{Address: "127.0.0.1:0", Hosts: browser.Host, Art: art.Open, Wake: wake}); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.server.Close)
	r.Browser = browser.Chromium(t, phone)
	t.Cleanup(func() {
		if errors := r.Errors(); len(errors) > 0 {
			t.Errorf("the page failed: %q", errors)
		}
	})
	r.wifi = badwifi.Open(t, r.server.URL())
	r.Open(browser.ByName(r.wifi.URL))
	r.phone = r.next(phones.Joined).Phone
	return r
}

// next waits for an event of a kind, and passes over the others.
func (r *rig) next(kind phones.EventKind) phones.Event {
	r.t.Helper()
	for {
		r.events = append(r.events, r.server.Poll(nil)...)
		for len(r.events) > 0 {
			event := r.events[0]
			if r.events = r.events[1:]; event.Kind == kind {
				return event
			}
		}
		r.await(r.woken, fmt.Sprint("an event of kind ", kind))
	}
}

func (r *rig) await(signal <-chan struct{}, what string) {
	r.t.Helper()
	select {
	case <-signal:
	case <-time.After(time.Minute):
		r.t.Fatal("the phone never sent", what)
	}
}

func (r *rig) expectSaid(want view.Message) {
	r.t.Helper()
	if got := r.next(phones.Said).Message; got != want {
		r.t.Fatalf("the phone said %+v, and not %+v", got, want)
	}
}

// show waits until the page has a state. A blank card goes first, so that the last state cannot pass for this one.
func (r *rig) show(state view.State) {
	r.t.Helper()
	r.shown++
	blank := fmt.Sprint("blank", r.shown)
	r.server.Show(r.phone, view.State{Kit: state.Kit, Card: &view.Card{Name: blank}})
	r.Until(fmt.Sprintf(`document.body.dataset.page == "card:%s"`, blank))
	r.server.Show(r.phone, state)
	r.Until(`/^(board|card:(?!blank))/.test(document.body.dataset.page) && [...document.images].every(image => image.complete)`)
}
