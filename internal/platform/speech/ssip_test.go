//go:build !windows && !darwin

package speech

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// A server speaks as much SSIP as the game uses. Its messages last until the test ends them.
type server struct {
	t        *testing.T
	messages chan message
	failures chan error
}

type message struct {
	text   string
	before []string // the commands since the last message
	id     int
	conn   net.Conn
}

func (m message) end() { _, _ = fmt.Fprintf(m.conn, "702-%d\r\n702-1\r\n702 END\r\n", m.id) }

// isolate points the package at a socket of the test's own, and at a server that is not installed.
func isolate(t *testing.T) (socket string) {
	dir, err := os.MkdirTemp("", "ssip") // not t.TempDir: a socket's path must be short
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = os.RemoveAll(dir) })
	socket = filepath.Join(dir, "socket")
	t.Setenv("SPEECHD_ADDRESS", "unix_socket:"+socket)
	t.Setenv("SPEECHD_CMD", filepath.Join(dir, "missing"))
	return socket
}

func newServer(t *testing.T, modules ...string) (*server, *Voice) {
	listener, err := net.Listen("unix", isolate(t))
	if err != nil {
		t.Fatal(err)
	}
	s := &server{t: t, messages: make(chan message, 100), failures: make(chan error, 100)}
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			go s.serve(conn, modules)
		}
	}()
	voice := New(func(err error) { s.failures <- err })
	t.Cleanup(func() {
		voice.Close()
		_ = listener.Close()
	})
	return s, voice
}

func (s *server) serve(conn net.Conn, modules []string) {
	defer func() { _ = conn.Close() }()
	m := message{conn: conn}
	for lines := bufio.NewScanner(conn); lines.Scan(); {
		switch command := lines.Text(); command {
		case "LIST OUTPUT_MODULES":
			for _, module := range modules {
				_, _ = fmt.Fprintf(conn, "250-%s\r\n", module)
			}
			_, _ = fmt.Fprint(conn, "250 OK MODULE LIST SENT\r\n")
		case "SPEAK":
			_, _ = fmt.Fprint(conn, "230 OK RECEIVING DATA\r\n")
			var text []string
			for lines.Scan() && lines.Text() != "." {
				text = append(text, strings.TrimPrefix(lines.Text(), "."))
			}
			m.id, m.text = m.id+1, strings.Join(text, "\n")
			_, _ = fmt.Fprintf(conn, "225-%d\r\n225 OK MESSAGE QUEUED\r\n", m.id)
			s.messages <- m
			m.before = nil
		default:
			m.before = append(m.before, command)
			_, _ = fmt.Fprint(conn, "200 OK\r\n")
		}
	}
	s.messages <- message{before: m.before}
}

// giveUp only ends a test that has already failed.
const giveUp = 30 * time.Second

func next[T any](t *testing.T, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(giveUp):
		t.Fatal("nothing came")
	}
	return value
}

// untilFinished goes by the engine's word, as IsSpeaking also ends by the clock.
func untilFinished(t *testing.T, v *Voice) {
	t.Helper()
	for deadline := time.Now().Add(giveUp); v.finished.Load() < v.sent; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the phrase never ended")
		}
	}
}

func (s *server) hear(v *Voice, text string) message {
	s.t.Helper()
	v.Speak(Phrase{Text: text, Language: "zh-Hans", Volume: 0.75})
	return next(s.t, s.messages)
}

func TestAPhraseCutsOffTheLastAndHasItsLanguageAndVolume(t *testing.T) {
	s, voice := newServer(t, "espeak-ng")
	if first := s.hear(voice, "one"); !slices.Contains(first.before, "SET self SSML_MODE off") {
		t.Errorf("markup was left on: %q", first.before)
	}
	second := s.hear(voice, "二")
	if want := []string{"CANCEL self", "SET self LANGUAGE zh", "SET self VOLUME 50"}; second.text != "二" || !slices.Equal(second.before, want) {
		t.Errorf("%q came after %q", second.text, second.before)
	}
	voice.Close()
	if last := next(t, s.messages); !slices.Equal(last.before, []string{"CANCEL self"}) {
		t.Errorf("closing sent %q", last.before)
	}
}

func TestANameStaysText(t *testing.T) {
	s, voice := newServer(t, "espeak-ng")
	for name, want := range map[string]string{
		".": ".", "..": "..", ".Ann": ".Ann", "Ann\r\n.\r\nQUIT": "Ann  .  QUIT", "<b>Bo</b>": "<b>Bo</b>",
		"[[slnc 9]]": "  slnc 9  ", "a\x00b\x01": "a b ", "half \xff": "half \ufffd",
	} {
		if m := s.hear(voice, name); m.text != want || slices.Contains(m.before, "QUIT") {
			t.Errorf("%q arrived as %q, after %q", name, m.text, m.before)
		}
	}
}

func TestAPhraseLastsUntilTheServerEndsIt(t *testing.T) {
	s, voice := newServer(t, "espeak-ng")
	long := strings.Repeat("long ", 100)
	first, second := s.hear(voice, long), s.hear(voice, long)
	first.end()
	if time.Sleep(3 * pollEvery); !voice.IsSpeaking() {
		t.Error("the end of one phrase ended the next")
	}
	second.end()
	if untilFinished(t, voice); voice.IsSpeaking() {
		t.Error("it is still speaking")
	}
}

func TestTheVoiceOutlivesItsConnection(t *testing.T) {
	s, voice := newServer(t, "espeak-ng")
	_ = s.hear(voice, "one").conn.Close()
	next(t, s.messages)
	untilFinished(t, voice)
	if m := s.hear(voice, "two"); m.text != "two" || len(s.failures) > 0 {
		t.Errorf("it said %q, with %d failures", m.text, len(s.failures))
	}
}

func TestAMissingVoiceIsReportedOnce(t *testing.T) {
	for _, missing := range []string{"synthesizer", "server"} {
		s, voice := newServer(t, "dummy")
		if missing == "server" {
			isolate(t)
		}
		for range 3 {
			voice.Speak(Phrase{Text: "one"})
			if untilFinished(t, voice); !voice.failedAt.IsZero() {
				voice.failedAt = voice.failedAt.Add(-reopenAfter)
			}
		}
		if err := next(t, s.failures); !errors.Is(err, ErrNoVoice) || len(s.failures) > 0 {
			t.Errorf("with no %s, it reported %v and %d more", missing, err, len(s.failures))
		}
	}
}

func TestNothingIsOpenedBeforeTheFirstWords(t *testing.T) {
	voice := &Voice{open: func() (engine, error) { panic("it opened the engine") }}
	voice.Speak(Phrase{})
	untilFinished(t, voice)
	voice.Close()
}

func TestAServerThatHangsHoldsUpNoCaller(t *testing.T) {
	listener, err := net.Listen("unix", isolate(t))
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	failures := make(chan error, 1)
	voice := New(func(err error) { failures <- err })
	voice.Speak(Phrase{Text: "one"})
	conn, err := listener.Accept() // and never answer
	if err != nil {
		t.Fatal(err)
	}
	for range 1000 {
		voice.Speak(Phrase{Text: "more"})
	}
	if voice.Close(); len(failures) > 0 {
		t.Error("a caller waited until the voice gave up")
	}
	_ = conn.Close()
	if err := next(t, failures); errors.Is(err, ErrNoVoice) {
		t.Errorf("a voice that is installed was reported as %v", err)
	}
}
