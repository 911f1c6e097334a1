package e2e

import (
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/jezek/xgb"
	"github.com/jezek/xgb/xproto"
)

// pasted is what another program would paste, or "" with nothing.
func (d *desk) pasted() string {
	text, _ := d.command("xclip", "-o", "-selection", "clipboard").Output()
	return string(text)
}

// copyElsewhere returns the program that holds the text.
func (d *desk) copyElsewhere(text string) *exec.Cmd {
	copier := d.command("xclip", "-quiet", "-selection", "clipboard")
	copier.Stdin = strings.NewReader(text)
	watcher := d.newXClient()
	earlier := watcher.clipboardOwner()
	d.background(copier)
	d.until("the copy", func() bool { return watcher.clipboardOwner() != earlier }) // to paste would wait on an owner that has stopped
	return copier
}

func TestPastingFromAStoppedProgramLeavesTheGameRunning(t *testing.T) {
	d := newDesk(t)
	g := d.openLobby()
	copier := d.copyElsewhere("Stale")
	d.must(copier.Process.Signal(syscall.SIGSTOP))
	defer func() { _ = copier.Process.Signal(syscall.SIGCONT) }()
	g.nameBy("Al", func() { g.keys("ctrl+v", "A", "l") })

	d.copyElsewhere("Bo")
	d.must(copier.Process.Signal(syscall.SIGCONT)) // its late answer belongs to no paste
	g.nameBy("Bo", func() { g.keys("ctrl+v") })
}

// An xClient stands in for a clipboard manager, or for a program that pastes.
type xClient struct {
	*desk
	conn   *xgb.Conn
	window xproto.Window
}

func (d *desk) newXClient() xClient {
	xgb.Logger.SetOutput(io.Discard) // it remarks on a server that needs no password
	conn, err := xgb.NewConnDisplay(d.run("printenv", "DISPLAY"))
	d.must(err)
	d.Cleanup(conn.Close)
	window, err := xproto.NewWindowId(conn)
	d.must(err)
	d.must(xproto.CreateWindowChecked(conn, 0, window, xproto.Setup(conn).DefaultScreen(conn).Root, 0, 0, 1, 1, 0, 0, 0, 0, nil).Check())
	return xClient{d, conn, window}
}

func (c xClient) atom(name string) xproto.Atom {
	reply, err := xproto.InternAtom(c.conn, false, uint16(len(name)), name).Reply()
	c.must(err)
	return reply.Atom
}

func (c xClient) clipboardOwner() xproto.Window {
	reply, err := xproto.GetSelectionOwner(c.conn, c.atom("CLIPBOARD")).Reply()
	c.must(err)
	return reply.Owner
}

func (c xClient) nextRequest() (request xproto.SelectionRequestEvent) {
	c.until("a request", func() (came bool) {
		event, _ := c.conn.PollForEvent()
		request, came = event.(xproto.SelectionRequestEvent)
		return came
	})
	return request
}

func TestCopyingDependsOnNoOtherProgram(t *testing.T) {
	d := newDesk(t)
	manager := d.newXClient() // which never answers
	d.must(xproto.SetSelectionOwnerChecked(manager.conn, manager.window, manager.atom("CLIPBOARD_MANAGER"), 0).Check())
	d.recordVitals()
	g := d.launch("lab", "--size", "320x180")
	d.until("the driver to have warmed up, or quitting would not wait for it", func() bool {
		g.keys("c")
		return d.nextVital().Draws > 2
	})
	d.until("the copy", func() bool { return strings.Contains(d.pasted(), "package main") })

	d.must(g.cmd.Process.Signal(syscall.SIGSTOP))
	hasty := d.newXClient() // which asks, and is gone before the answer
	text := hasty.atom("UTF8_STRING")
	xproto.ConvertSelection(hasty.conn, hasty.window, hasty.atom("CLIPBOARD"), text, text, 0)
	d.must(xproto.DestroyWindowChecked(hasty.conn, hasty.window).Check())
	d.must(g.cmd.Process.Signal(syscall.SIGCONT))
	if !strings.Contains(d.pasted(), "package main") {
		t.Fatal("the copy is gone")
	}

	d.must(g.cmd.Process.Signal(syscall.SIGTERM))
	d.until("the game to quit", func() bool {
		state, _ := os.ReadFile("/proc/" + strconv.Itoa(g.cmd.Process.Pid) + "/stat")
		return strings.Contains(string(state), ") Z ")
	})
	d.must(g.cmd.Wait())
	if request := manager.nextRequest(); request.Target != manager.atom("SAVE_TARGETS") {
		t.Errorf("the manager was not offered the copy, but got %v", request)
	}
}

func TestANameIsPastedFromAProgramThatKnowsOnlyLatin1(t *testing.T) {
	d := newDesk(t)
	g, old := d.openLobby(), d.newXClient()
	d.must(xproto.SetSelectionOwnerChecked(old.conn, old.window, old.atom("CLIPBOARD"), 0).Check())
	g.nameBy("Zoë", func() {
		g.keys("ctrl+v")
		for answered := false; !answered; {
			request := old.nextRequest()
			answer := xproto.SelectionNotifyEvent{Requestor: request.Requestor, Selection: request.Selection, Target: request.Target}
			if answered = request.Target == xproto.AtomString; answered {
				answer.Property = request.Property
				xproto.ChangeProperty(old.conn, xproto.PropModeReplace, request.Requestor, request.Property, xproto.AtomString, 8, 3, []byte("Zo\xeb"))
			}
			d.must(xproto.SendEventChecked(old.conn, false, request.Requestor, 0, string(answer.Bytes())).Check())
		}
	})
}
