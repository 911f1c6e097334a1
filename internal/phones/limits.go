package phones

import (
	"io"
	"maps"
	"net"
	"net/netip"
	"sync"
	"time"
)

const (
	maxBodyBytes      = 1 << 10
	maxHeaderBytes    = 8 << 10
	maxConnections    = 64
	messagesPerSecond = 40 // for each phone
	maxPhones         = 32 // most of which are waiting for a seat
	maxVisitors       = 16 // pages that have a token, but have not used it yet
	maxUnpolled       = 1024

	readTimeout  = 3 * time.Second
	writeTimeout = 10 * time.Second
	idleTimeout  = 10 * time.Second
	farewellTime = 250 * time.Millisecond

	// A small buffer leaves a slow phone's states with the server, where a newer one can replace them.
	sendBufferBytes = 16 << 10
)

// A limitedListener turns away a connection too many. To leave it waiting would look like a hang.
type limitedListener struct {
	net.Listener
	open chan struct{} // has an element for each connection
}

func limit(listener net.Listener) net.Listener {
	return limitedListener{listener, make(chan struct{}, maxConnections)}
}

func (l limitedListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		select {
		case l.open <- struct{}{}:
			if tcp, ok := conn.(*net.TCPConn); ok {
				_ = tcp.SetWriteBuffer(sendBufferBytes)
			}
			return countedConn{conn, sync.OnceFunc(func() { <-l.open })}, nil
		default:
			_ = conn.SetWriteDeadline(time.Now().Add(100 * time.Millisecond))
			_, _ = io.WriteString(conn, "HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\nContent-Length: 0\r\n\r\n")
			_ = conn.Close()
		}
	}
}

type countedConn struct {
	net.Conn
	release func()
}

func (c countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}

// A pace holds the times of a phone's latest messages.
type pace struct {
	times  [messagesPerSecond]time.Time
	oldest int
}

func (p *pace) allows(now time.Time) bool {
	if now.Sub(p.times[p.oldest]) < time.Second {
		return false
	}
	p.times[p.oldest], p.oldest = now, (p.oldest+1)%len(p.times)
	return true
}

const (
	guessTime    = 250 * time.Millisecond
	longestQueue = time.Second
)

// guesses makes each address take turns at the secret, so that a guesser slows only itself.
type guesses struct {
	mutex     sync.Mutex
	busyUntil map[netip.Addr]time.Time
}

// turn says how long to keep an answer back. A right guess queues too, or a guesser would not wait to be told "wrong".
func (g *guesses) turn(from netip.Addr, right bool) (wait time.Duration, ok bool) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	now := time.Now()
	maps.DeleteFunc(g.busyUntil, func(_ netip.Addr, until time.Time) bool { return !until.After(now) })
	until, isBusy := g.busyUntil[from]
	if isBusy {
		wait = until.Sub(now)
	}
	if wait+guessTime > longestQueue {
		return 0, false
	}
	if isBusy || !right {
		wait += guessTime
	}
	if !right {
		g.busyUntil[from] = now.Add(wait)
	}
	return wait, true
}
