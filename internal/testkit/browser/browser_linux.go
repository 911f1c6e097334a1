package browser

import (
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"testing"
	"time"
)

// patience only ends a test that has already failed.
const patience = time.Minute

// A Browser has one page. Each method ends the test if it fails.
type Browser struct {
	t       testing.TB
	session string
}

var client = &http.Client{Transport: &http.Transport{}, Timeout: 3 * patience}

func (b *Browser) try(method, path string, arguments object, result any) error {
	var body []byte
	if arguments != nil {
		body, _ = json.Marshal(arguments)
	}
	request, err := http.NewRequest(method, b.session+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close() //nolint:errcheck // it was only read
	var answer struct{ Value json.RawMessage }
	switch err := json.NewDecoder(response.Body).Decode(&answer); {
	case err != nil:
		return err
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("%s %s: %.400s", method, path, answer.Value)
	case result == nil:
		return nil
	default:
		return json.Unmarshal(answer.Value, result)
	}
}

func (b *Browser) call(method, path string, arguments object, result any) {
	b.t.Helper()
	if err := b.try(method, path, arguments, result); err != nil {
		b.t.Fatal(err)
	}
}

func (b *Browser) until(what string, holds func() bool) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			var text string
			_ = b.try("POST", "/execute/sync", object{"script": "return document.body.innerText", "args": []int{}}, &text)
			b.t.Fatalf("gave up waiting for %s; the page says %.300q", what, text)
		}
	}
}

// Open loads a page.
func (b *Browser) Open(url string) { b.t.Helper(); b.call("POST", "/url", object{"url": url}, nil) }

// Reload loads the page again.
func (b *Browser) Reload() { b.t.Helper(); b.call("POST", "/refresh", object{}, nil) }

// Eval gives the value of a JavaScript expression, or of the promise that it makes.
func Eval[Value any](b *Browser, expression string) (value Value) {
	b.t.Helper()
	b.call("POST", "/execute/sync", object{"script": "return (" + expression + ")", "args": []int{}}, &value)
	return value
}

// Run runs JavaScript statements.
func (b *Browser) Run(script string) {
	b.t.Helper()
	b.call("POST", "/execute/sync", object{"script": script, "args": []int{}}, nil)
}

// Until waits for a JavaScript expression to be true.
func (b *Browser) Until(expression string) {
	b.t.Helper()
	b.until(expression, func() bool { return Eval[bool](b, "!!("+expression+")") })
}

// A Point is a place on the page, in CSS pixels.
type Point struct{ X, Y int }

// Look is the middle of the first of those elements that a finger would land on there.
func (b *Browser) Look(selector string) (_ Point, found bool) {
	b.t.Helper()
	places := Eval[[]Point](b, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(element => {
		const box = element.getBoundingClientRect();
		const x = Math.round(box.x + box.width / 2), y = Math.round(box.y + box.height / 2);
		return element.contains(document.elementFromPoint(x, y)) && {x, y};
	}).filter(Boolean)`, selector))
	if len(places) == 0 {
		return Point{}, false
	}
	return places[0], true
}

// Find waits until Look finds something.
func (b *Browser) Find(selector string) (at Point) {
	b.t.Helper()
	b.until(selector, func() (found bool) { at, found = b.Look(selector); return found })
	return at
}

// Tap touches an element for as long as a real finger would.
func (b *Browser) Tap(selector string) {
	b.t.Helper()
	b.Touch(60*time.Millisecond, b.Find(selector))
}

// Touch puts a finger down on the first point, slides it through the rest, holds it, and lifts it.
func (b *Browser) Touch(hold time.Duration, path ...Point) {
	b.t.Helper()
	var actions []object
	for i, point := range path {
		actions = append(actions, object{"type": "pointerMove", "x": point.X, "y": point.Y, "duration": 0})
		if i == 0 {
			actions = append(actions, object{"type": "pointerDown", "button": 0})
		}
	}
	actions = append(actions, object{"type": "pause", "duration": hold.Milliseconds()}, object{"type": "pointerUp", "button": 0})
	finger := object{"type": "pointer", "id": "finger", "parameters": object{"pointerType": "touch"}, "actions": actions}
	b.call("POST", "/actions", object{"actions": []object{finger}}, nil)
}

// Type presses keys for whatever has the focus.
func (b *Browser) Type(text string) {
	b.t.Helper()
	var actions []object
	for _, key := range text {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	b.call("POST", "/actions", object{"actions": []object{{"type": "key", "id": "keys", "actions": actions}}}, nil)
}

// Screenshot writes the page to a PNG file.
func (b *Browser) Screenshot(path string) {
	b.t.Helper()
	var picture []byte
	b.call("GET", "/screenshot", nil, &picture)
	if err := os.WriteFile(path, picture, 0o600); err != nil {
		b.t.Fatal(err)
	}
}

// The rest work only in Chromium.

func (b *Browser) devTools(command string, parameters object) {
	b.t.Helper()
	b.call("POST", "/goog/cdp/execute", object{"cmd": command, "params": parameters}, nil)
}

// Become turns the phone, or swaps it for another. The language stays.
func (b *Browser) Become(phone Phone) {
	b.t.Helper()
	b.devTools("Emulation.setDeviceMetricsOverride", object{"width": phone.Width, "height": phone.Height, "deviceScaleFactor": max(phone.Density, 1), "mobile": true})
}

// Prefer sets a media feature, such as "prefers-reduced-motion" to "reduce".
func (b *Browser) Prefer(feature, value string) {
	b.t.Helper()
	b.devTools("Emulation.setEmulatedMedia", object{"features": []object{{"name": feature, "value": value}}})
}

// SlowDown makes the page's thread that many times slower.
func (b *Browser) SlowDown(times int) {
	b.t.Helper()
	b.devTools("Emulation.setCPUThrottlingRate", object{"rate": times})
}

// Hold puts a finger down, and leaves it there.
func (b *Browser) Hold(at Point) (lift func()) {
	b.t.Helper()
	b.devTools("Input.dispatchTouchEvent", object{"type": "touchStart", "touchPoints": []object{{"x": at.X, "y": at.Y}}})
	return func() {
		b.t.Helper()
		b.devTools("Input.dispatchTouchEvent", object{"type": "touchEnd", "touchPoints": []object{}})
	}
}

// Lock hides the page and stops its scripts, as a locked phone does.
func (b *Browser) Lock() (unlock func()) {
	b.t.Helper()
	b.devTools("Page.setWebLifecycleState", object{"state": "frozen"})
	return func() {
		b.t.Helper()
		b.devTools("Page.setWebLifecycleState", object{"state": "active"})
		b.devTools("Emulation.setFocusEmulationEnabled", object{"enabled": true}) // which shows it again
	}
}

// Forget leaves the page and empties its storage, as a scanner's own browser does.
func (b *Browser) Forget() {
	b.t.Helper()
	origin := Eval[string](b, "location.origin")
	b.Open("about:blank")
	b.devTools("Storage.clearDataForOrigin", object{"origin": origin, "storageTypes": "all"})
}

// Errors lists the exceptions and the breaches of the content policy since it was last asked, but no failed request.
func (b *Browser) Errors() (messages []string) {
	b.t.Helper()
	var entries []struct{ Source, Message string }
	b.call("POST", "/se/log", object{"type": "browser"}, &entries)
	for _, entry := range entries {
		if entry.Source != "network" {
			messages = append(messages, entry.Message)
		}
	}
	return messages
}
