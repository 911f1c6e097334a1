package main

import (
	"cmp"
	"os"

	"numberhunt/internal/phones"
	"numberhunt/internal/phones/art"
	"numberhunt/internal/phones/room"
)

func (o *options) setPhones(address string) error {
	o.phones = address
	return phones.CheckAddress(address)
}

// OpenPhones listens where --phones says, also when the lobby turns phones on again.
func (d *desktop) OpenPhones() (room.Server, error) {
	server, err := phones.Open(phones.Options{
		Address: cmp.Or(d.phones, phones.Auto), Hosts: os.Getenv(phones.HostsVariable), Art: art.Open, Wake: d.Rouse,
	})
	if err != nil {
		return nil, err
	}
	return server, nil
}
