// Package badwifi is a proxy on loopback that delays, drops and cuts connections.
package badwifi

import (
	"net"
	"net/url"
	"sync"
	"testing"
	"time"
)

// Fate is what becomes of a packet. The zero Fate lets it through at once.
type Fate struct {
	Delay time.Duration
	Drop  bool // it and all that follow it that way are lost, and neither end is told
	Cut   bool // the connection closes instead
}

// Weather gives each packet its fate, one at a time.
type Weather func(packet []byte) Fate

// A Proxy lasts as long as its test.
type Proxy struct {
	// URL leads through the proxy.
	URL string

	mutex   sync.Mutex
	weather Weather
}

// Open stands between a test's browser and the server at a URL.
func Open(t testing.TB, server string) *Proxy {
	t.Helper()
	address, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = listener.Close() })
	target := address.Host
	address.Host = listener.Addr().String()
	p := &Proxy{URL: address.String()}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", target)
			if err != nil {
				_ = near.Close()
				continue
			}
			go p.carry(near, far)
			go p.carry(far, near)
		}
	}()
	return p
}

// Set changes the weather, and nil clears it. Once it returns, the old one is not called again.
func (p *Proxy) Set(weather Weather) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.weather = weather
}

func (p *Proxy) fateOf(packet []byte) Fate {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.weather == nil {
		return Fate{}
	}
	return p.weather(packet)
}

func (p *Proxy) carry(from, to net.Conn) {
	defer func() { _, _ = from.Close(), to.Close() }()
	buffer := make([]byte, 64<<10)
	for isDead := false; ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if isDead {
			continue
		}
		fate := p.fateOf(buffer[:n])
		time.Sleep(fate.Delay)
		if isDead = fate.Drop; fate.Cut {
			return
		}
		if !isDead {
			_, _ = to.Write(buffer[:n]) // the other direction's read notices a failure
		}
	}
}
