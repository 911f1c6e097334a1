package browser

import (
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// Tests of the page would pass too easily in a browser that was kinder than a phone's.
func TestChromiumIsLikeAPhoneOnPlainHTTP(t *testing.T) {
	if testing.Short() {
		t.Skip("a short run starts no browser")
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, `<!doctype html><meta name=viewport content="width=device-width"><button>x</button>
			<script>onpointerdown = e => { document.title = e.pointerType + e.isTrusted; missing() }</script>`)
	}))
	defer server.Close()
	b := Chromium(t, Phone{Size: Upright, Language: "de"})
	b.Open(ByName(server.URL))
	b.Tap("button")
	b.Become(Phone{Size: Sideways})
	b.Until("innerWidth == 844")
	if got := Eval[string](b, "[document.title, isSecureContext, navigator.language].join()"); got != "touchtrue,false,de" {
		t.Error(got)
	}
	if errors := b.Errors(); len(errors) != 1 || !strings.Contains(errors[0], "missing") {
		t.Error(errors)
	}
}
