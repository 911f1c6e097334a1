package phones

import (
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"numberhunt/game"
	"numberhunt/internal/phones/view"
	"numberhunt/internal/testkit/fakephone"
)

// adapters reads lines of "name, address, hardware address".
func adapters(lines ...string) (all []adapter) {
	for _, line := range lines {
		parts := strings.Split(line, ", ")
		a := adapter{net.Interface{Name: parts[0], Flags: net.FlagUp | net.FlagRunning}, netip.MustParseAddr(parts[1])}
		if a.HardwareAddr, _ = net.ParseMAC(parts[2]); parts[2] == "unplugged" {
			a.Flags = net.FlagUp
		}
		all = append(all, a)
	}
	return all
}

const hardware = ", 3c:22:fb:00:00:01"

func TestPrivateAddressesAreRankedWithVirtualOnesLast(t *testing.T) {
	for want, list := range map[string][]adapter{
		"[10.0.0.7 192.168.1.5 192.168.122.1 172.17.0.1 100.101.1.2]": adapters(
			"lo, 127.0.0.1, none", "docker0, 172.17.0.1"+hardware, "tailscale0, 100.101.1.2, none", "virbr0, 192.168.122.1"+hardware,
			"enp3s0, 192.168.1.5"+hardware, "wlp2s0, 10.0.0.7"+hardware, "wlp2s0, fd00::7"+hardware, "enp4s0, 192.168.9.9, unplugged"),
		"[10.1.1.4 192.168.56.1 172.28.0.1]": adapters(
			"vEthernet (WSL), 172.28.0.1"+hardware, "Ethernet 2, 192.168.56.1, 0a:00:27:00:00:0b", "Ethernet, 10.1.1.4"+hardware),
		"[172.20.10.2 192.168.64.1 10.8.0.2]": adapters("utun4, 10.8.0.2, none", "bridge100, 192.168.64.1"+hardware, "en0, 172.20.10.2"+hardware),
		"[]":                                  adapters("eth0, 203.0.113.5"+hardware, "eth1, 169.254.3.3"+hardware, "eth2, 172.32.0.1"+hardware, "eth3, 100.128.0.1"+hardware),
	} {
		same(t, fmt.Sprint(rank(list)), want)
	}
}

func TestAutoListensOnOneAddressAtATime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		n := &madeUpNetwork{
			adapters: adapters("docker0, 172.17.0.1"+hardware, "eth0, 10.0.0.2"+hardware, "wlan0, 192.168.1.20"+hardware),
			refusals: map[string]error{"10.0.0.2:7199": syscall.EACCES, "10.0.0.2:0": syscall.EACCES, "172.17.0.1:7199": syscall.EADDRINUSE},
		}
		s, err := n.open(Options{Address: Auto})
		if err != nil {
			t.Fatal(err)
		}
		r := &rig{T: t, Server: s, network: n}
		for _, want := range []string{computer, "172.17.0.1:50000", computer} {
			same(t, s.URL(), "http://"+want+"/"+s.site.secret)
			same(t, fmt.Sprint(slices.Collect(maps.Keys(n.listeners))), "["+want+"]")
			same(t, r.ask(ann, "GET", s.URL(), "").StatusCode, 200)
			same(t, s.HasOtherAddress(), true)
			same(t, s.TryNextAddress(), nil)
		}
		url := s.URL()
		n.adapters = nil
		same(t, s.TryNextAddress(), ErrNoNetwork)
		same(t, s.URL(), url)
		s.Close()
		time.Sleep(time.Minute)
	})
}

func TestOpenSaysWhyItCannotListen(t *testing.T) {
	n := &madeUpNetwork{adapters: adapters("eth0, 203.0.113.5" + hardware)}
	_, err := n.open(Options{Address: Auto})
	same(t, err, ErrNoNetwork)
	for code, want := range map[syscall.Errno]error{
		syscall.EADDRINUSE: ErrPortInUse, syscall.EACCES: ErrNotAllowed, syscall.EPERM: ErrNotAllowed, syscall.EADDRNOTAVAIL: ErrNotThisComputer,
		10048: ErrPortInUse, 10013: ErrNotAllowed, 10049: ErrNotThisComputer, syscall.EMFILE: syscall.EMFILE,
	} {
		n.refusals = map[string]error{computer: code}
		if _, err := n.open(Options{Address: computer}); !errors.Is(err, want) {
			t.Errorf("%d gave %v", code, err)
		}
	}
}

func TestAnAddressMustBeOneThatAPhoneCanOpen(t *testing.T) {
	for _, good := range []string{"auto", "127.0.0.1:0", "localhost:8080", "[::1]:80", computer} {
		same(t, CheckAddress(good), nil)
	}
	for _, bad := range []string{"", "on", "192.168.1.20", ":80", "0.0.0.0:80", "[::]:80", "[::ffff:0.0.0.0]:80", "224.0.0.1:80", "a.test:80", "10.0.0.1:65536", "10.0.0.1:-1"} {
		same(t, CheckAddress(bad) != nil, true)
	}
}

func TestClosingTellsThePhonesAndStopsEverything(t *testing.T) {
	onMadeUpNetwork(t, func(r *rig) {
		phone := r.join(ann)
		r.Poll(nil)
		r.Close()
		same(t, len(r.network.listeners), 0)
		same(t, phone.AwaitBye(), "closed")
		time.Sleep(time.Minute)
		r.expect("")
		same(t, r.wakes.Load(), 1)
	})
}

func TestARealPortIsHeldOnlyWhileOpen(t *testing.T) {
	first, err := Open(Options{Address: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	again := Options{Address: first.listener.Addr().String()}
	_, err = Open(again)
	same(t, errors.Is(err, ErrPortInUse), true)
	first.Close()
	second, err := Open(again)
	if err != nil {
		t.Fatal(err)
	}
	defer second.Close()
	same(t, first.URL() == second.URL(), false)
}

// This one is on real sockets and the real clock, for the race detector.
func TestFourPhonesTapAndReconnectWhileTheGameRuns(t *testing.T) {
	const each = 30
	s, err := Open(Options{Address: "127.0.0.1:0"})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	var players sync.WaitGroup
	for range 4 {
		phone := fakephone.Join(t, s.URL())
		players.Go(func() {
			for n := range each {
				if phone.Send(view.Message{Kind: view.Tap, Cell: game.Cell(n)}); n%7 == 0 {
					phone.Wake()
				}
			}
			phone.Await(heading(strconv.Itoa(each)))
		})
	}
	done := make(chan struct{})
	go func() { players.Wait(); close(done) }()
	counts := map[ID]int{}
	for {
		for _, e := range s.Poll(nil) {
			if e.Kind == Said {
				same(t, int(e.Message.Cell), counts[e.Phone])
				counts[e.Phone]++
				s.Show(e.Phone, card(strconv.Itoa(counts[e.Phone])))
			}
		}
		select {
		case <-done:
			same(t, fmt.Sprint(counts), "map[1:30 2:30 3:30 4:30]")
			return
		case <-time.After(time.Millisecond):
		}
	}
}
