package phones

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// A page takes a silent stream for a dead one. The quick beat also keeps a phone's Wi-Fi from dozing, which delays packets by over 100 ms.
const (
	beatInPlay = 60 * time.Millisecond
	beatAtRest = 500 * time.Millisecond
)

func callerOf(r *http.Request) (_ caller, ok bool) {
	query := r.URL.Query()
	c := caller{token: query.Get("token"), page: query.Get("page"), address: addressOf(r), languages: r.Header.Get("Accept-Language")}
	return c, len(c.page) > 0 && len(c.page) <= 32
}

// languages reads an Accept-Language header. Browsers write the best first, so the weights add nothing.
func languages(header string) (tags []string) {
	const most, longest = 8, 35
	for item := range strings.SplitSeq(header, ",") {
		tag, _, _ := strings.Cut(item, ";")
		if tag = strings.TrimSpace(tag); tag != "" && len(tag) <= longest && len(tags) < most {
			tags = append(tags, tag)
		}
	}
	return tags
}

// serveEvents sends "hello" with the token, then each "state" with a "beat" in the gaps, and "bye" with a refusal.
func (r *room) serveEvents(w http.ResponseWriter, request *http.Request) {
	c, ok := callerOf(request)
	if !ok || request.Method != http.MethodGet {
		refuse(w, http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Type", "text/event-stream")
	control := http.NewResponseController(w)
	send := func(event string, data []byte) bool {
		_ = control.SetWriteDeadline(time.Now().Add(Silence))
		_, err := fmt.Fprintf(w, "event: %s\ndata: %s\n\n", event, data)
		return err == nil && control.Flush() == nil
	}
	token, stream, why := r.listen(c)
	if why == accepted && send("hello", fmt.Appendf(nil, "%q", token)) {
		why = r.follow(stream, request.Context().Done(), send)
	}
	if why != accepted {
		send("bye", fmt.Appendf(nil, "%q", why))
	}
}

// follow sends a stream's states until either end has had enough.
func (r *room) follow(stream *stream, gone <-chan struct{}, send func(event string, data []byte) bool) refusal {
	var state, sent bytes.Buffer
	gap := beatAtRest
	beat := time.NewTimer(gap)
	defer beat.Stop()
	for ok := true; ok; {
		select {
		case <-gone:
			return accepted
		case <-beat.C:
			ok = send("beat", []byte("0"))
		case <-stream.changed:
			news := r.news(stream)
			if news.isOver {
				return news.why
			}
			state.Reset()
			if json.NewEncoder(&state).Encode(news.state) != nil || bytes.Equal(state.Bytes(), sent.Bytes()) {
				continue
			}
			ok = send("state", bytes.TrimSpace(state.Bytes()))
			state, sent = sent, state
			if gap = beatAtRest; news.state.Board != nil {
				gap = beatInPlay
			}
		}
		beat.Reset(gap)
	}
	return accepted
}

// serveMessages takes a JSON array of all that a page has had no answer to. So a POST that is lost, repeated or overtaken does no harm.
func (r *room) serveMessages(w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, maxBodyBytes))
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		refuse(w, http.StatusRequestEntityTooLarge)
		return
	}
	if err != nil {
		refuse(w, http.StatusRequestTimeout) // unlike the others, this is worth sending again
		return
	}
	var messages []numbered
	c, ok := callerOf(request)
	if !ok || json.Unmarshal(body, &messages) != nil {
		refuse(w, http.StatusBadRequest)
		return
	}
	switch r.hear(c, messages) {
	case accepted:
		w.WriteHeader(http.StatusNoContent)
	case tooFast:
		w.WriteHeader(http.StatusTooManyRequests)
	case replaced:
		w.WriteHeader(http.StatusConflict)
	case full:
		w.WriteHeader(http.StatusServiceUnavailable)
	default:
		w.WriteHeader(http.StatusGone)
	}
}
