// Package speech speaks with the system's own voice. Nothing is started before the first phrase, and no caller waits for it.
package speech

import (
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"time"
	"unicode"
)

// A Phrase is something to say. Its text is never read as markup or as a command.
type Phrase struct {
	Text     string
	Language string  // a BCP 47 tag
	Volume   float32 // from 0 to 1
}

// ErrNoVoice is the cause when the system has no voice installed.
var ErrNoVoice = errors.New("no voice is installed")

// An engine is one system's voice. It is used from one thread, and any of its methods may hang.
type engine interface {
	// say cuts off the last phrase, and returns once the new one is on its way. That may have no text.
	say(Phrase) error
	isSpeaking() bool
	name() string
	close()
}

const (
	pollEvery   = 30 * time.Millisecond // while a phrase sounds
	reopenAfter = 5 * time.Second       // a failure, so that a voice can be installed while the game runs
	closeWait   = 100 * time.Millisecond

	slowestStart, slowestByte = 2 * time.Second, 200 * time.Millisecond
)

// Voice speaks one phrase at a time. Its methods are for one goroutine.
type Voice struct {
	failed func(error)
	open   func() (engine, error)
	next   chan numbered // holds only the latest; nil before the first
	closed chan struct{}

	sent     int64
	overdue  time.Time // when the latest phrase counts as over, even if the engine never says so
	finished atomic.Int64

	// The rest is run's alone.
	engine   engine
	failedAt time.Time
}

type numbered struct {
	Phrase
	number int64
}

// New returns a voice that has not touched the system yet. It reports its first failure, from a goroutine of its own.
func New(failed func(error)) *Voice { return &Voice{failed: failed, open: openEngine} }

// Speak cuts off the last phrase with a new one, which may have no text.
func (v *Voice) Speak(phrase Phrase) {
	if v.next == nil {
		v.next, v.closed = make(chan numbered, 1), make(chan struct{})
		go v.run(v.next)
	}
	select {
	case <-v.next:
	default:
	}
	v.sent, v.overdue = v.sent+1, time.Time{}
	if phrase.Text != "" {
		v.overdue = time.Now().Add(slowestStart + time.Duration(len(phrase.Text))*slowestByte)
	}
	v.next <- numbered{phrase, v.sent}
}

// IsSpeaking is true from Speak until the phrase has been heard.
func (v *Voice) IsSpeaking() bool { return v.finished.Load() < v.sent && time.Now().Before(v.overdue) }

// Close cuts off what is being said, unless the voice hangs.
func (v *Voice) Close() {
	if v.next == nil {
		return
	}
	v.Speak(Phrase{})
	close(v.next)
	v.next = nil
	select {
	case <-v.closed:
	case <-time.After(closeWait):
	}
}

func (v *Voice) run(phrases <-chan numbered) {
	runtime.LockOSThread() // SAPI's objects and an autorelease pool are one thread's
	defer close(v.closed)
	defer v.drop()
	var number int64
	var poll <-chan time.Time
	for {
		isSpeaking := false
		select {
		case next, isOpen := <-phrases:
			if !isOpen {
				return
			}
			number, isSpeaking = next.number, v.say(next.Phrase)
		case <-poll:
			isSpeaking = v.engine.isSpeaking()
		}
		if poll = nil; isSpeaking {
			poll = time.After(pollEvery)
		} else {
			v.finished.Store(number)
		}
	}
}

// say opens the engine when it is first needed, and again if it has gone away.
func (v *Voice) say(phrase Phrase) (said bool) {
	phrase.Text = strings.Map(plain, phrase.Text)
	if v.engine != nil && v.engine.say(phrase) == nil {
		return true
	}
	v.drop()
	if phrase.Text == "" || time.Since(v.failedAt) < reopenAfter {
		return false
	}
	opened, err := v.open()
	if err == nil {
		v.engine, err = opened, opened.say(phrase)
	}
	if err != nil {
		v.drop()
		if v.failedAt.IsZero() {
			v.failed(err)
		}
		v.failedAt = time.Now()
	}
	return err == nil
}

func (v *Voice) drop() {
	if v.engine != nil {
		v.engine.close()
		v.engine = nil
	}
}

// plain keeps a text on one line, and blanks what eSpeak and Apple's voices take for commands even in plain text.
func plain(letter rune) rune {
	if unicode.IsControl(letter) || letter == '[' || letter == ']' {
		return ' '
	}
	return letter
}

// Describe names the voice that the game would use, and says nothing.
func Describe() (string, error) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	e, err := openEngine()
	if err != nil {
		return "", err
	}
	defer e.close()
	return e.name(), nil
}
