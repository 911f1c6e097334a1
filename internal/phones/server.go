// Package phones serves the page that makes a phone a board, and carries messages between phones and the game.
//
// States go down as server-sent events and messages come up as POSTs, because Safari often hangs on a WebSocket
// to a local address. The game polls for what has arrived and leaves the latest state to be sent, so it never
// waits for the network. The package knows nothing of seats or rules, and does nothing until Open.
package phones

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/netip"
	"slices"
	"time"

	"numberhunt/internal/phones/view"
)

// HostsVariable is the environment variable that holds Options.Hosts.
const HostsVariable = "NUMBERHUNT_PHONE_HOSTS"

// Options say where to listen, and what the game lends to the server. Art and Wake are called from any goroutine.
type Options struct {
	Address string                                      // Auto, or HOST:PORT
	Hosts   string                                      // more names that a request may use, between commas
	Art     func(name string) (content []byte, ok bool) // reads a file of the page's art folder
	Wake    func()                                      // is called when there is something to Poll
}

// A Server belongs to the game's goroutine. None of its methods waits for a phone.
type Server struct {
	network   network
	site      *site
	room      *room
	addresses []netip.Addr // that Auto may choose from, the likeliest first
	address   netip.Addr
	url       string
	http      *http.Server
	listener  net.Listener
}

// Open starts to listen.
func Open(options Options) (*Server, error) {
	return open(options, network{adapters: systemAdapters, listen: net.Listen})
}

func open(options Options, network network) (*Server, error) {
	room := &room{wake: options.Wake}
	s := &Server{network: network, room: room, site: newSite(options, room)}
	if options.Address == Auto {
		if err := s.TryNextAddress(); err != nil {
			return nil, err
		}
		return s, nil
	}
	host, address, err := parseAddress(options.Address)
	if err == nil {
		err = s.listen(host, address)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// URL is what a phone must open. It ends in the secret.
func (s *Server) URL() string { return s.url }

// HasOtherAddress is whether TryNextAddress has anything to try.
func (s *Server) HasOtherAddress() bool { return len(s.addresses) > 1 }

// TryNextAddress moves to the next of this computer's private addresses that will have it. If none will, it stays.
func (s *Server) TryNextAddress() error {
	s.addresses = rank(s.network.adapters())
	err := ErrNoNetwork
	next := slices.Index(s.addresses, s.address) + 1
	for _, address := range slices.Concat(s.addresses[next:], s.addresses[:next]) {
		if address == s.address {
			break
		}
		for _, port := range [...]uint16{usualPort, 0} {
			if err = s.listen(address.String(), netip.AddrPortFrom(address, port)); err == nil {
				return nil
			}
		}
	}
	return err
}

func (s *Server) listen(host string, address netip.AddrPort) error {
	listener, err := s.network.listen("tcp", address.String())
	if err != nil {
		return explain(err)
	}
	if s.http != nil {
		_ = s.listener.Close() // in case Serve has not begun
		_ = s.http.Close()     // its phones go silent, and the new code brings them back
	}
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	s.address, s.url = address.Addr(), "http://"+net.JoinHostPort(host, port)+"/"+s.site.secret
	s.listener = limit(listener)
	s.http = &http.Server{
		Handler:                      s.site.at(host),
		ReadTimeout:                  readTimeout,
		WriteTimeout:                 writeTimeout,
		IdleTimeout:                  idleTimeout,
		MaxHeaderBytes:               maxHeaderBytes,
		DisableGeneralOptionsHandler: true,
		ErrorLog:                     log.New(io.Discard, "", 0),
	}
	go s.http.Serve(s.listener) //nolint:errcheck // it ends when it is closed
	return nil
}

// Poll appends what has happened since the last call, in order.
func (s *Server) Poll(events []Event) []Event { return s.room.poll(events) }

// Show makes a state the next that a phone is sent, in place of any that has not gone yet.
func (s *Server) Show(id ID, state view.State) { s.room.show(id, state) }

// Remove sends a phone away. Its token stops working, and nothing more is heard of it.
func (s *Server) Remove(id ID) { s.room.remove(id) }

// Close frees the port at once, and gives the pages a moment to hear why. Wake is not called after it.
func (s *Server) Close() {
	s.room.close()
	_ = s.listener.Close()
	server := s.http
	server.SetKeepAlivesEnabled(false)
	time.AfterFunc(farewellTime, func() { _ = server.Close() })
}
