package phones

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"time"
)

const (
	// The secret may be typed, so it has one case and nothing that looks alike. That leaves nearly 40 bits.
	secretLetters = "23456789abcdefghjkmnpqrstuvwxyz"
	secretLength  = 8

	contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; connect-src 'self'; " +
		"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

// The site decides who is answered. All that it serves is in a folder named by the secret.
type site struct {
	secret     string
	otherHosts []string
	guesses    guesses
	room       *room
	folder     http.Handler
}

func newSite(options Options, room *room) *site {
	s := &site{secret: newSecret(), room: room, guesses: guesses{busyUntil: map[netip.Addr]time.Time{}}}
	for host := range strings.FieldsSeq(strings.ReplaceAll(options.Hosts, ",", " ")) {
		s.otherHosts = append(s.otherHosts, hostName(host))
	}
	files := newFiles(options.Art)
	routes := http.NewServeMux()
	routes.HandleFunc("GET /"+s.secret+"/{$}", files.servePage)
	routes.HandleFunc("GET /"+s.secret+"/{name}", files.servePage)
	routes.HandleFunc("GET /"+s.secret+"/art/{name}", files.serveArt)
	routes.HandleFunc("GET /"+s.secret+"/events", room.serveEvents)
	routes.HandleFunc("POST /"+s.secret+"/send", room.serveMessages)
	s.folder = http.NewCrossOriginProtection().Handler(routes)
	return s
}

func newSecret() string {
	var secret []byte
	for len(secret) < secretLength {
		var random [1]byte
		rand.Read(random[:])
		if i := int(random[0] % 32); i < len(secretLetters) {
			secret = append(secret, secretLetters[i])
		}
	}
	return string(secret)
}

// hostName leaves out the port. It is the name that gives away another site which points its own at this computer.
func hostName(host string) string { return strings.ToLower((&url.URL{Host: host}).Hostname()) }

// at serves the site under the host that the game shows.
func (s *site) at(shown string) http.HandlerFunc {
	hosts := append([]string{shown}, s.otherHosts...)
	return func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Referrer-Policy", "same-origin")
		header.Set("Cache-Control", "no-store")
		guess, _, isInFolder := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		isRight := subtle.ConstantTimeCompare([]byte(strings.ToLower(guess)), []byte(s.secret)) == 1
		switch {
		case !slices.Contains(hosts, hostName(r.Host)), isFromAnotherSite(r):
			refuse(w, http.StatusForbidden)
		case r.ContentLength > maxBodyBytes, r.ContentLength != 0 && r.Method != http.MethodPost:
			refuse(w, http.StatusRequestEntityTooLarge)
		case len(guess) != secretLength: // such as a browser's search for an icon
			refuse(w, http.StatusNotFound)
		case !s.awaitTurn(r, isRight):
			refuse(w, http.StatusTooManyRequests)
		case !isRight:
			refuse(w, http.StatusNotFound)
		case guess != s.secret || !isInFolder:
			http.Redirect(w, r, "/"+s.secret+"/", http.StatusTemporaryRedirect)
		default:
			s.folder.ServeHTTP(w, r)
		}
	}
}

// isFromAnotherSite covers the stream of events, which is a GET and so passes CrossOriginProtection.
func isFromAnotherSite(r *http.Request) bool {
	origin := r.Header.Get("Origin")
	return r.Method == http.MethodGet && origin != "" && origin != "http://"+r.Host
}

func (s *site) awaitTurn(r *http.Request, isRight bool) bool {
	from := addressOf(r)
	if isRight && s.room.hasPhoneAt(from) {
		return true
	}
	wait, ok := s.guesses.turn(from, isRight)
	time.Sleep(wait)
	return ok
}

func addressOf(r *http.Request) netip.Addr {
	address, _ := netip.ParseAddrPort(r.RemoteAddr)
	return address.Addr()
}

// refuse also ends the connection, so that no body is waited for and no stranger keeps one open.
func refuse(w http.ResponseWriter, status int) {
	w.Header().Set("Connection", "close")
	http.Error(w, http.StatusText(status), status)
}
