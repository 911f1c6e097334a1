//go:build !windows && !darwin

package speech

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// patience allows for a server that is still loading its voices.
const patience = 10 * time.Second

// A dispatcher is a connection to speech-dispatcher. In its protocol, SSIP, each line of a reply begins with
// a code, and a hyphen follows the code on all but the last. Codes from 700 are events, which come at any time.
type dispatcher struct {
	conn    net.Conn
	replies chan reply
	modules []string
	latest  int64        // the id of a message
	ended   atomic.Int64 // likewise
}

type reply struct {
	status string // the last line
	values []string
}

func openEngine() (engine, error) {
	conn, err := connect()
	if err != nil {
		return nil, err
	}
	d := &dispatcher{conn: conn, replies: make(chan reply, 1)}
	go d.listen()
	d.modules, err = d.ask("SET self CLIENT_NAME player:numberhunt:main", "SET self SSML_MODE off",
		"SET self NOTIFICATION end on", "SET self NOTIFICATION cancel on", "LIST OUTPUT_MODULES")
	// With no synthesizer, the server falls back on one that only plays an apology.
	d.modules = slices.DeleteFunc(d.modules, func(module string) bool { return module == "dummy" })
	if err == nil && len(d.modules) == 0 {
		err = fmt.Errorf("%w: speech-dispatcher has no synthesizer", ErrNoVoice)
	}
	if err != nil {
		d.close()
		return nil, err
	}
	return d, nil
}

// connect starts the server if it is not running. It reads the two variables that the server's own
// library does, but takes no address on the network.
func connect() (net.Conn, error) {
	socket, isGiven := strings.CutPrefix(os.Getenv("SPEECHD_ADDRESS"), "unix_socket:")
	if !isGiven {
		cache, _ := os.UserCacheDir()
		socket = filepath.Join(cmp.Or(os.Getenv("XDG_RUNTIME_DIR"), cache), "speech-dispatcher", "speechd.sock")
	}
	if conn, err := net.DialTimeout("unix", socket, patience); err == nil {
		return conn, nil
	}
	ctx, stop := context.WithTimeout(context.Background(), patience)
	defer stop()
	server := cmp.Or(os.Getenv("SPEECHD_CMD"), "speech-dispatcher")
	spawned := exec.CommandContext(ctx, server, "--spawn", "--communication-method", "unix_socket", "--socket-path", socket).Run()
	if errors.Is(spawned, exec.ErrNotFound) || errors.Is(spawned, os.ErrNotExist) {
		return nil, fmt.Errorf("%w: %s was not found", ErrNoVoice, server)
	}
	conn, err := net.DialTimeout("unix", socket, patience) // even if it failed, as another program may have just started it
	if err != nil {
		return nil, fmt.Errorf("speech-dispatcher did not start: %w", cmp.Or(spawned, err))
	}
	return conn, nil
}

func (d *dispatcher) listen() {
	defer close(d.replies)
	defer d.ended.Store(math.MaxInt64) // a server that has gone says no more
	var values []string
	for lines := bufio.NewScanner(d.conn); lines.Scan() && len(lines.Text()) >= len("200 "); {
		switch line := lines.Text(); {
		case line[3] == '-':
			values = append(values, line[4:])
			continue
		case line[0] == '7':
			d.ended.Store(max(d.ended.Load(), messageID(values)))
		case len(d.replies) == 0: // or else nobody asked
			d.replies <- reply{line, values}
		}
		values = nil
	}
}

func messageID(values []string) (id int64) {
	if len(values) > 0 {
		id, _ = strconv.ParseInt(values[0], 10, 64)
	}
	return id
}

// ask sends each command in turn, and returns the values of the last reply.
func (d *dispatcher) ask(commands ...string) (values []string, err error) {
	for _, command := range commands {
		_ = d.conn.SetWriteDeadline(time.Now().Add(patience)) // it fails only where the write does
		if _, err := io.WriteString(d.conn, command+"\r\n"); err != nil {
			return nil, err
		}
		select {
		case r := <-d.replies:
			if !strings.HasPrefix(r.status, "2") {
				return nil, fmt.Errorf("speech-dispatcher %s", cmp.Or(r.status, "hung up"))
			}
			values = r.values
		case <-time.After(patience):
			return nil, errors.New("speech-dispatcher does not answer")
		}
	}
	return values, nil
}

func (d *dispatcher) say(phrase Phrase) error {
	commands := []string{"CANCEL self"}
	if text := phrase.Text; text != "" {
		if text[0] == '.' { // a dot alone would end the message
			text = "." + text
		}
		commands = append(commands, "SET self LANGUAGE "+strings.TrimSuffix(phrase.Language, "-Hans"),
			fmt.Sprintf("SET self VOLUME %.0f", 200*phrase.Volume-100), "SPEAK", text+"\r\n.")
	}
	values, err := d.ask(commands...)
	d.latest = messageID(values)
	return err
}

func (d *dispatcher) isSpeaking() bool { return d.ended.Load() < d.latest }

func (d *dispatcher) name() string {
	return "speech-dispatcher, with " + strings.Join(d.modules, ", ")
}

func (d *dispatcher) close() { _ = d.conn.Close() }
