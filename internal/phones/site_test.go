package phones

import (
	"io/fs"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"numberhunt/internal/phones/page"
)

func TestTheAddressEndsInASecretThatIsNewEachTime(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		same(t, regexp.MustCompile(`^http://192\.168\.1\.20:7199/[a-z0-9]{8}$`).MatchString(r.URL()), true)
	})
	secrets, letters := map[string]bool{}, map[rune]bool{}
	for range 200 {
		secret := newSecret()
		secrets[secret] = true
		for _, letter := range secret {
			letters[letter] = true
		}
	}
	same(t, len(secrets), 200)
	same(t, len(letters), len(secretLetters))
}

func TestTheSecretOpensThePageHoweverItIsTyped(t *testing.T) {
	index, _ := fs.ReadFile(page.Files, "index.html")
	onMadeUpNetwork(t, func(r *rig) {
		for _, url := range []string{r.URL(), r.URL() + "/", strings.ToUpper(r.URL())} {
			got := r.ask(ann, "GET", url, "")
			same(t, got.body, string(index))
			same(t, got.Request.URL.String(), r.URL()+"/")
		}
		same(t, r.ask(ann, "GET", r.URL()+"/art/face.svg", "").Header.Get("Content-Type"), "image/svg+xml")
		for _, path := range []string{"/page.go", "/art/other.svg", "/art/", "/..%2fserver.go", "/%2e"} {
			same(t, r.ask(ann, "GET", r.URL()+path, "").StatusCode, http.StatusNotFound)
		}
		r.expect("")
	})
}

func TestThePageWithItsFontIsUnder150KB(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		files, _ := fs.ReadDir(page.Files, ".")
		whole, sent := 0, 0
		for _, file := range files {
			content, _ := fs.ReadFile(page.Files, file.Name())
			got := r.ask(ann, "GET", r.URL()+"/"+file.Name(), "")
			if got.body != string(content) || got.Header.Get("Content-Type") == contentType("") {
				t.Errorf("%s came as %s, %v", file.Name(), got.Status, got.Header)
			}
			whole += len(content)
			sent += len(r.ask(ann, "GET", r.URL()+"/"+file.Name(), "", "Accept-Encoding", "gzip").body)
		}
		if t.Logf("%d files of %d bytes, sent as %d", len(files), whole, sent); whole >= 150_000 {
			t.Fail()
		}
	})
}

func TestWithoutTheSecretARequestGetsNothingAboutTheGame(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		r.Show(1, card("yours"))
		secret := "/" + r.site.secret
		for _, folder := range []string{"", "/", "/00000000", secret[:8], secret + "a", "/x/.." + secret} {
			for _, file := range []string{"/", "/index.html", "/art/face.svg", "/events", "/send"} {
				for method, body := range map[string]string{"GET": "", "POST": taps(1)} {
					got := r.ask(stranger, method, "http://"+computer+folder+file+query(phone), body)
					same(t, got.StatusCode, http.StatusNotFound)
					same(t, got.body, "Not Found\n")
				}
			}
		}
		r.expect("1 joined")
	})
}

func TestWrongGuessesSlowOnlyTheGuesser(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		wrong, start := "http://"+computer+"/00000000", time.Now()
		for range 20 {
			r.ask(stranger, "GET", wrong, "")
		}
		same(t, time.Since(start), 5*time.Second)

		var guessers sync.WaitGroup
		defer guessers.Wait()
		guess := func(from string, times int) {
			for range times {
				guessers.Go(func() { r.ask(from, "GET", wrong, "") })
			}
			time.Sleep(time.Millisecond)
		}
		// Guessing side by side must not reveal the right answer any sooner.
		guess(stranger, 1)
		start = time.Now()
		same(t, r.ask(stranger, "GET", r.URL()+"/", "").StatusCode, http.StatusOK)
		same(t, time.Since(start) > guessTime, true)
		guess(stranger, 30)
		same(t, r.ask(stranger, "GET", r.URL()+"/", "").StatusCode, http.StatusTooManyRequests)

		start = time.Now()
		phone := r.join(ann)
		guess(ann, 10)
		same(t, phone.Post(taps(1)), http.StatusNoContent)
		same(t, time.Since(start), time.Millisecond)
	})
}

func TestOnlyTheHostThatWasShownIsAnswered(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		for host, want := range map[string]int{
			computer: 200, "phone.test:7199": 200, "other.test:8080": 200,
			"rebound.test:7199": 403, "localhost:7199": 403, "192.168.1.21:7199": 403, "192.168.1.20.rebound.test": 403, "a.phone.test": 403,
		} {
			if got := r.ask(ann, "GET", r.URL()+"/", "", "Host", host); got.StatusCode != want {
				t.Errorf("%s: %s", host, got.Status)
			}
		}
	})
}

func TestAnotherSiteCanNeitherSendNorListen(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		send := r.URL() + "/send" + query(phone)
		for _, header := range [][]string{{"Origin", "http://elsewhere.test"}, {"Origin", "null"}, {"Origin", "http://192.168.1.20:80"}, {"Sec-Fetch-Site", "cross-site"}} {
			same(t, r.ask(ann, "POST", send, taps(1), header...).StatusCode, http.StatusForbidden)
		}
		same(t, r.ask(ann, "GET", r.URL()+"/events"+query(phone), "", "Origin", "http://elsewhere.test").StatusCode, http.StatusForbidden)
		same(t, r.ask(ann, "POST", send, taps(2), "Origin", "http://"+computer).StatusCode, http.StatusNoContent)
		r.expect("1 joined, 1 tap 2")
	})
}

func TestThePageMayLoadOnlyItsOwnFiles(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		header := r.ask(ann, "GET", r.URL(), "").Header
		policy := header.Get("Content-Security-Policy")
		if !regexp.MustCompile(`^default-src 'none'(; [a-z-]+ '(self|none)')+$`).MatchString(policy) || !strings.Contains(policy, "frame-ancestors 'none'") {
			t.Error(policy)
		}
		same(t, header.Get("X-Content-Type-Options"), "nosniff")
	})
}

func TestThePageHasNoWayToTurnANameIntoMarkup(t *testing.T) {
	markup := regexp.MustCompile(`innerHTML|outerHTML|insertAdjacentHTML|document\.write|DOMParser|createContextualFragment|setHTML|srcdoc`)
	files, _ := fs.ReadDir(page.Files, ".")
	for _, file := range files {
		if content, _ := fs.ReadFile(page.Files, file.Name()); markup.Match(content) {
			t.Errorf("%s uses %s", file.Name(), markup.Find(content))
		}
	}
}
