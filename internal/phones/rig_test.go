package phones

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/fakephone"
)

// A madeUpNetwork is pipes in memory. With synctest's clock, a test of a time-out is exact and takes no time.
type madeUpNetwork struct {
	adapters  []adapter
	refusals  map[string]error // by address
	mutex     sync.Mutex
	listeners map[string]*pipeListener
}

type pipeListener struct {
	address net.Addr
	conns   chan net.Conn
	closed  chan struct{}
	close   func()
}

func (l *pipeListener) Addr() net.Addr { return l.address }
func (l *pipeListener) Close() error   { l.close(); return nil }
func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

type pipeFrom struct {
	net.Conn
	from net.Addr
}

func (p pipeFrom) RemoteAddr() net.Addr { return p.from }

func tcpAddress(text string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text)) }

func (n *madeUpNetwork) open(options Options) (*Server, error) {
	n.listeners = map[string]*pipeListener{}
	return open(options, network{adapters: func() []adapter { return n.adapters }, listen: n.listen})
}

func (n *madeUpNetwork) listen(_, address string) (net.Listener, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	if err := n.refusals[address]; err != nil {
		return nil, &net.OpError{Op: "listen", Err: err}
	}
	if host, ok := strings.CutSuffix(address, ":0"); ok {
		address = host + ":50000"
	}
	l := &pipeListener{address: tcpAddress(address), conns: make(chan net.Conn), closed: make(chan struct{})}
	l.close = sync.OnceFunc(func() {
		n.mutex.Lock()
		defer n.mutex.Unlock()
		delete(n.listeners, address)
		close(l.closed)
	})
	n.listeners[address] = l
	return l, nil
}

func (n *madeUpNetwork) dial(from, to string) (net.Conn, error) {
	n.mutex.Lock()
	l := n.listeners[to]
	n.mutex.Unlock()
	if l == nil {
		return nil, syscall.ECONNREFUSED
	}
	near, far := net.Pipe()
	select {
	case l.conns <- pipeFrom{far, tcpAddress(from + ":40000")}:
		return near, nil
	case <-l.closed:
		return nil, syscall.ECONNREFUSED
	}
}

// Addresses on the made-up network.
const (
	computer = "192.168.1.20:7199"
	ann      = "192.168.1.101"
	bo       = "192.168.1.102"
	stranger = "192.168.1.200"
)

type rig struct {
	*testing.T
	*Server
	network *madeUpNetwork
	wakes   atomic.Int32
}

func onMadeUpNetwork(t *testing.T, test func(*rig)) {
	synctest.Test(t, func(t *testing.T) {
		r := &rig{T: t, network: &madeUpNetwork{}}
		art := func(name string) ([]byte, bool) { return []byte("<svg/>"), name == "face.svg" }
		var err error
		r.Server, err = r.network.open(Options{Address: computer, Hosts: "phone.test, Other.test:80", Art: art, Wake: func() { r.wakes.Add(1) }})
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { r.Close(); time.Sleep(time.Minute) })
		test(r)
	})
}

func (r *rig) client(from string) *http.Client {
	dial := func(_ context.Context, _, to string) (net.Conn, error) { return r.network.dial(from, to) }
	return &http.Client{Transport: &http.Transport{DialContext: dial}}
}

func (r *rig) join(from string) *fakephone.Phone {
	return (&fakephone.Phone{Client: r.client(from)}).Open(r.T, r.URL())
}

// connect opens a connection and writes to it without waiting, as a pipe has no buffer.
func (r *rig) connect(from, text string) net.Conn {
	conn, err := r.network.dial(from, computer)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = conn.Close() })
	if text != "" {
		go io.WriteString(conn, text) //nolint:errcheck // the server may hang up first
	}
	return conn
}

type answer struct {
	*http.Response
	body string
}

// ask takes headers as pairs of a name and a value.
func (r *rig) ask(from, method, url, body string, headers ...string) answer {
	request, _ := http.NewRequest(method, url, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	request.Host = request.Header.Get("Host")
	response, err := r.client(from).Do(request)
	if err != nil {
		r.Fatal(err)
	}
	defer response.Body.Close() //nolint:errcheck // it was only read
	content, _ := io.ReadAll(response.Body)
	return answer{response, string(content)}
}

func query(p *fakephone.Phone) string { return "?page=" + p.Page + "&token=" + p.Token }

// expect polls, and compares with a list such as "1 joined, 1 tap 7".
func (r *rig) expect(want string) {
	r.Helper()
	synctest.Wait()
	var got []string
	for _, e := range r.Poll(nil) {
		what := [...]string{Joined: "joined", Lost: "lost", Back: "back", Said: fmt.Sprint(e.Message.Kind, " ", int(e.Message.Cell))}[e.Kind]
		got = append(got, fmt.Sprint(e.Phone, " ", what))
	}
	same(r.T, strings.Join(got, ", "), want)
}

func same[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

// taps is a body in which each tap's cell is its number.
func taps(numbers ...int) string {
	var messages []string
	for _, n := range numbers {
		messages = append(messages, fmt.Sprintf(`{"n":%d,"kind":"tap","cell":%d}`, n, n))
	}
	return "[" + strings.Join(messages, ",") + "]"
}

func card(heading string) view.State { return view.State{Card: &view.Card{Heading: heading}} }

func heading(want string) func(view.State) bool {
	return func(s view.State) bool { return s.Card != nil && s.Card.Heading == want }
}
