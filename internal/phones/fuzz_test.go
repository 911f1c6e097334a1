package phones

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// FuzzRequest is all that the second of two phones might send. It calls the handler itself, as net/http would hide a panic.
func FuzzRequest(f *testing.F) {
	const host = " HTTP/1.1\r\nHost: phone.test\r\n"
	f.Add("POST /SECRET/send?page=p&token=TOKEN"+host+"\r\n", taps(1, 2))
	f.Add("POST /SECRET/send?page=p&token=TOKEN"+host+"Origin: http://phone.test\r\n\r\n", `[{"n":9,"kind":"name","name":"\ud800<b>"},{"n":1e3,"face":-1},null]`)
	f.Add("POST /SECRET/send?page=p&token="+host+"\r\n", taps(1))
	f.Add("GET /SECRET/events?page=q&token=TOKEN"+host+"Accept-Language: de;q=1,,\r\n\r\n", "")
	f.Add("GET /SECRET/events?page=q"+host+"\r\n", "")
	f.Add("GET /SECRET/art/..%2f"+host+"\r\n", "")
	f.Add("HEAD /SECRET/index.html"+host+"Accept-Encoding: gzip\r\n\r\n", "")
	f.Add("GET http://phone.test/00000000/../x"+host+"\r\n", "")
	f.Fuzz(func(t *testing.T, head, body string) {
		synctest.Test(t, func(t *testing.T) {
			r := &room{}
			s := newSite(Options{Art: func(string) ([]byte, bool) { return nil, false }}, r)
			var tokens [2]string
			for i := range tokens {
				tokens[i], _, _ = r.listen(caller{page: "p"})
				r.hear(caller{page: "p", token: tokens[i]}, nil)
			}
			r.show(1, card("for the first phone"))
			r.poll(nil)
			defer r.close()
			first := r.withID(1).stream

			text := strings.NewReplacer("SECRET", s.secret, "TOKEN", tokens[1]).Replace(head)
			request, err := http.ReadRequest(bufio.NewReader(strings.NewReader(text)))
			if err != nil {
				return
			}
			request.Body = io.NopCloser(strings.NewReader(body))
			answer := httptest.NewRecorder()
			go s.at("phone.test")(answer, request)
			time.Sleep(longestQueue) // which a wrong guess waits out
			synctest.Wait()
			events := r.poll(nil)
			for _, e := range events {
				if e.Phone != 2 || e.Kind != Said || len(body) > maxBodyBytes || len(events) > messagesPerSecond {
					t.Errorf("%+v, of %d events", e, len(events))
				}
			}
			if r.news(first).isOver || strings.Contains(answer.Body.String(), "first phone") || strings.Contains(answer.Body.String(), tokens[0]) {
				t.Error("the request reached the first phone")
			}
			r.close()
			synctest.Wait()
			if !strings.Contains(head, "SECRET") && (answer.Code < 400 || len(events) > 0) {
				t.Errorf("without the secret: %d %s", answer.Code, answer.Body)
			}
		})
	})
}
