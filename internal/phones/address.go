package phones

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"syscall"
)

// Auto is the Options.Address that picks the address likeliest to reach a phone.
const Auto = "auto"

// usualPort lets one rule in a firewall serve every launch. If it is taken, Auto uses any other.
const usualPort = 7199

// Why the server cannot listen.
var (
	ErrNoNetwork       = errors.New("this computer is not on a private network")
	ErrPortInUse       = errors.New("the port is in use")
	ErrNotAllowed      = errors.New("the system does not allow listening there")
	ErrNotThisComputer = errors.New("the address is not one of this computer's")
)

// explain sorts a system's error. Windows has its own numbers for them.
func explain(err error) error {
	code, _ := errors.AsType[syscall.Errno](err)
	switch code {
	case syscall.EADDRINUSE, 10048:
		return fmt.Errorf("%w: %w", ErrPortInUse, err)
	case syscall.EACCES, syscall.EPERM, 10013:
		return fmt.Errorf("%w: %w", ErrNotAllowed, err)
	case syscall.EADDRNOTAVAIL, 10049:
		return fmt.Errorf("%w: %w", ErrNotThisComputer, err)
	default:
		return err
	}
}

// CheckAddress says what is wrong with the form of an Options.Address.
func CheckAddress(text string) error {
	if text == Auto {
		return nil
	}
	_, _, err := parseAddress(text)
	return err
}

// parseAddress takes no name but localhost, since looking one up would contact another host.
func parseAddress(text string) (host string, _ netip.AddrPort, _ error) {
	host, portText, _ := net.SplitHostPort(text)
	port, err := strconv.ParseUint(portText, 10, 16)
	if err != nil {
		return "", netip.AddrPort{}, fmt.Errorf("%q is neither auto nor an address and a port, such as 192.168.1.20:%d", text, usualPort)
	}
	if host == "localhost" {
		return host, netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), uint16(port)), nil
	}
	address, err := netip.ParseAddr(host)
	if address = address.Unmap(); err != nil || address.IsUnspecified() || address.IsMulticast() || address.Zone() != "" {
		return "", netip.AddrPort{}, fmt.Errorf("%q is not an IP address that a phone can open, such as 192.168.1.20", host)
	}
	return address.String(), netip.AddrPortFrom(address, uint16(port)), nil
}

// A network is the system's, or one that a test makes up.
type network struct {
	adapters func() []adapter
	listen   func(network, address string) (net.Listener, error)
}

// An adapter is a network interface with one of its addresses.
type adapter struct {
	net.Interface
	address netip.Addr
}

// systemAdapters only reads a list. Finding the address by a UDP socket or mDNS would make macOS ask for permission.
func systemAdapters() (adapters []adapter) {
	interfaces, _ := net.Interfaces() // with none, there is no network
	for _, found := range interfaces {
		addresses, _ := found.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				adapters = append(adapters, adapter{found, prefix.Addr().Unmap()})
			}
		}
	}
	return adapters
}

var (
	// Home routers use the first, and VPNs the last.
	privateRanges = [...]string{"192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "100.64.0.0/10"}

	virtualNames = [...]string{"br-", "bridge", "cni", "docker", "flannel", "incus", "lxc", "lxd", "nordlynx", "openvpn", "podman", "ppp",
		"tailscale", "tap", "tun", "utun", "vboxnet", "veth", "virbr", "virtualbox", "vmnet", "vmware", "vpn", "wg", "zerotier", "zt"}
	// Windows may call any adapter "Ethernet 2". These are Docker's, VirtualBox's, VMware's, Hyper-V's and OpenVPN's.
	virtualHardware = [...]string{"02:42", "0a:00:27", "00:50:56:c0", "00:15:5d", "00:ff"}
	wirelessNames   = [...]string{"wl", "wi-fi", "wifi"}
)

// rank lists the private addresses, the likeliest to share a network with a phone first.
func rank(adapters []adapter) (addresses []netip.Addr) {
	adapters = slices.DeleteFunc(slices.Clone(adapters), func(a adapter) bool {
		const working = net.FlagUp | net.FlagRunning
		return a.Flags&(working|net.FlagLoopback) != working || a.privateRange() < 0
	})
	slices.SortStableFunc(adapters, func(a, b adapter) int {
		return cmp.Or(cmp.Compare(a.kind(), b.kind()), cmp.Compare(a.privateRange(), b.privateRange()))
	})
	for _, a := range adapters {
		if !slices.Contains(addresses, a.address) {
			addresses = append(addresses, a.address)
		}
	}
	return addresses
}

func (a adapter) privateRange() int {
	return slices.IndexFunc(privateRanges[:], func(r string) bool { return netip.MustParsePrefix(r).Contains(a.address) })
}

type adapterKind int

const (
	wireless adapterKind = iota
	wired
	virtual
)

func (a adapter) kind() adapterKind {
	switch {
	case startsWithAny(a.Name, wirelessNames[:]):
		return wireless
	case startsWithAny(a.Name, virtualNames[:]), startsWithAny(a.HardwareAddr.String(), virtualHardware[:]),
		a.Flags&net.FlagPointToPoint != 0, len(a.HardwareAddr) == 0:
		return virtual
	default:
		return wired
	}
}

func startsWithAny(text string, starts []string) bool {
	return slices.ContainsFunc(starts, func(start string) bool { return strings.HasPrefix(strings.ToLower(text), start) })
}
