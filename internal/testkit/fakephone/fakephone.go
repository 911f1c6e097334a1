// Package fakephone is a phone without a browser. It says to the game what the page would say.
package fakephone

import (
	"bufio"
	"bytes"
	"context"
	"crypto/rand"
	"encoding/json"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"numberhunt/internal/phones/view"
)

const patience = 30 * time.Second

// A Phone keeps up its heartbeat by itself until it sleeps or its test ends.
type Phone struct {
	Language string       // as in Accept-Language
	Client   *http.Client // or nil for one of its own
	Token    string       // is set by Open
	Page     string       // is set by Open

	t     testing.TB
	url   string
	count int
	sleep func()

	mutex sync.Mutex
	state *view.State
	bye   string
}

// Join scans the code with a new phone.
func Join(t testing.TB, url string) *Phone {
	t.Helper()
	return (&Phone{}).Open(t, url)
}

// Open loads the page, with the phone's token if it has one. It returns once the game has heard the phone, or refused it.
func (p *Phone) Open(t testing.TB, url string) *Phone {
	t.Helper()
	if p.Client == nil {
		p.Client = &http.Client{Transport: &http.Transport{}}
	}
	p.t, p.url, p.Page, p.count = t, url, rand.Text(), 0
	t.Cleanup(p.Sleep)
	p.Wake()
	return p
}

// Sleep goes silent, as a phone does when it locks.
func (p *Phone) Sleep() {
	if p.sleep != nil {
		p.sleep()
		p.Client.CloseIdleConnections()
	}
}

// Wake connects again.
func (p *Phone) Wake() {
	p.t.Helper()
	p.Sleep()
	p.state, p.bye = nil, ""
	awake, stop := context.WithCancel(context.Background())
	var running sync.WaitGroup
	p.sleep = func() { stop(); running.Wait() }
	response, err := p.request(awake, http.MethodGet, "events", nil)
	if err != nil {
		p.t.Fatal(err)
	}
	lines := bufio.NewScanner(response.Body)
	lines.Buffer(nil, 1<<20)
	if first := p.readEvent(lines); first != "hello" {
		_ = response.Body.Close()
		if first != "bye" {
			p.t.Fatalf("the game answered %s", response.Status)
		}
		return
	}
	running.Go(func() {
		defer response.Body.Close() //nolint:errcheck // it was only read
		for isOpen := true; isOpen; {
			isOpen = p.readEvent(lines) != ""
		}
	})
	p.Post("[]")
	running.Go(func() {
		for {
			select {
			case <-awake.Done():
				return
			case <-time.After(500 * time.Millisecond):
				_, _ = p.post(awake, []byte("[]")) // the game may have ended
			}
		}
	})
}

func (p *Phone) readEvent(lines *bufio.Scanner) (event string) {
	for lines.Scan() {
		if name, ok := strings.CutPrefix(lines.Text(), "event: "); ok {
			event = name
		} else if data, ok := bytes.CutPrefix(lines.Bytes(), []byte("data: ")); ok && json.Valid(data) {
			p.mutex.Lock()
			defer p.mutex.Unlock()
			switch event {
			case "hello":
				_ = json.Unmarshal(data, &p.Token)
			case "bye":
				_ = json.Unmarshal(data, &p.bye)
			case "state":
				p.state = new(view.State)
				if err := json.Unmarshal(data, p.state); err != nil {
					p.t.Error(err)
				}
			}
			return event
		}
	}
	return ""
}

// Send returns the answer's status, by which time the game can poll the message.
func (p *Phone) Send(message view.Message) (status int) {
	p.t.Helper()
	p.count++
	type numbered struct {
		N int `json:"n"`
		view.Message
	}
	body, _ := json.Marshal([]numbered{{p.count, message}})
	return p.Post(string(body))
}

// Post sends any body.
func (p *Phone) Post(body string) (status int) {
	p.t.Helper()
	status, err := p.post(context.Background(), []byte(body))
	if err != nil {
		p.t.Fatal(err)
	}
	return status
}

func (p *Phone) post(ctx context.Context, body []byte) (status int, _ error) {
	response, err := p.request(ctx, http.MethodPost, "send", body)
	if err != nil {
		return 0, err
	}
	return response.StatusCode, response.Body.Close()
}

func (p *Phone) request(ctx context.Context, method, path string, body []byte) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, p.url+"/"+path+"?page="+p.Page+"&token="+p.Token, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Accept-Language", p.Language)
	return p.Client.Do(request)
}

// State is the latest that the phone was sent since it woke.
func (p *Phone) State() (_ view.State, ok bool) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.state == nil {
		return view.State{}, false
	}
	return *p.state, true
}

// Await waits for a state that is wanted.
func (p *Phone) Await(wanted func(view.State) bool) (state view.State) {
	p.t.Helper()
	if !eventually(func() (ok bool) { state, ok = p.State(); return ok && wanted(state) }) {
		last, _ := json.Marshal(state)
		p.t.Fatalf("the phone still shows %s", last)
	}
	return state
}

// AwaitBye waits for the phone to be sent away, and returns why.
func (p *Phone) AwaitBye() (why string) {
	p.t.Helper()
	if !eventually(func() bool { p.mutex.Lock(); defer p.mutex.Unlock(); why = p.bye; return why != "" }) {
		p.t.Fatal("the phone was not sent away")
	}
	return why
}

func eventually(isSo func() bool) bool {
	for start := time.Now(); !isSo(); time.Sleep(2 * time.Millisecond) {
		if time.Since(start) > patience {
			return false
		}
	}
	return true
}
