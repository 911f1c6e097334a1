package phones

import (
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"numberhunt/internal/phones/view"
)

func TestABodyOver1KBIsRefusedAndThePhoneGoesOn(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		padded := func(body string, size int) string { return body + strings.Repeat(" ", size-len(body)) }
		same(t, phone.Post(padded(taps(1), 1024)), http.StatusNoContent)
		same(t, phone.Post(padded(taps(2), 1025)), http.StatusRequestEntityTooLarge)
		start := "POST /" + r.site.secret + "/send" + query(phone) + " HTTP/1.1\r\nHost: phone.test\r\n"
		for _, rest := range []string{"Content-Length: 1000000000\r\n\r\n", "Content-Length: 2000\r\n\r\n", "Transfer-Encoding: chunked\r\n\r\n800\r\n" + padded(taps(3), 0x800)} {
			asked := time.Now()
			same(t, status(r.connect(ann, start+rest)), "413")
			same(t, time.Since(asked), 0)
		}
		for _, body := range []string{"", "{}", "[1]", `[{"n":4,"cell":"x"}]`, `[{"n":4},`} {
			same(t, phone.Post(body), http.StatusBadRequest)
		}
		same(t, status(r.connect(ann, start+"Cookie: "+strings.Repeat("x", 3*maxHeaderBytes))), "431")
		phone.Post(taps(2))
		r.expect("1 joined, 1 tap 1, 1 tap 2")
	})
}

func status(conn io.Reader) string {
	var start [len("HTTP/1.1 200")]byte
	_, _ = io.ReadFull(conn, start[:])
	return string(start[len("HTTP/1.1 "):])
}

func TestAPhoneGetsFortyMessagesInAnySecond(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		masher, other := r.join(ann), r.join(bo)
		r.Poll(nil)
		statuses := map[int]int{}
		for range 600 {
			statuses[masher.Send(view.Message{Kind: view.Tap})]++
			time.Sleep(5 * time.Millisecond)
		}
		same(t, len(r.Poll(nil)), 3*40)
		same(t, statuses[http.StatusTooManyRequests], 600-3*40)
		other.Post(taps(1))
		masher.Post(taps(600, 601)) // a tap that was refused stays refused
		r.expect("2 tap 1, 1 tap 601")
	})
}

func TestMessagesDoNotPileUpForAGameThatHasStoppedPolling(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		for range maxUnpolled + 100 {
			phone.Send(view.Message{Kind: view.Tap})
			time.Sleep(time.Second / 20)
		}
		same(t, len(r.Poll(nil)), maxUnpolled)
		same(t, phone.Send(view.Message{Kind: view.Tap}), http.StatusNoContent)
	})
}

func TestThe65thConnectionIsRefusedAtOnceAndTheMatchGoesOn(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann) // with one connection each way
		for range 64 - 3 {
			r.connect(stranger, "")
		}
		start, last := time.Now(), r.connect(stranger, "")
		same(t, status(r.connect(stranger, "")), "503")
		same(t, time.Since(start), 0)
		_, _ = io.WriteString(last, "GET / HTTP/1.1\r\nHost: phone.test\r\n\r\n")
		same(t, status(last), "404")

		phone.Post(taps(1))
		r.Show(1, card("still here"))
		phone.Await(heading("still here"))
		time.Sleep(readTimeout + time.Second)
		r.join(bo)
		r.expect("1 joined, 1 tap 1, 2 joined")
	})
}

func TestEveryReadTimesOut(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		rest := " HTTP/1.1\r\nHost: phone.test\r\n"
		for text, limit := range map[string]time.Duration{
			"":             readTimeout,
			"GET /" + rest: readTimeout,
			"POST /" + r.site.secret + "/send" + rest + "Content-Length: 10\r\n\r\n[": readTimeout,
			"GET /" + r.site.secret + "/" + rest + "\r\n":                             idleTimeout,
		} {
			start, conn := time.Now(), r.connect(stranger, text)
			_ = conn.SetDeadline(start.Add(time.Minute))
			if _, err := io.ReadAll(conn); err != nil || time.Since(start) > limit {
				t.Errorf("%q was open for %v", text, time.Since(start))
			}
		}
	})
}
