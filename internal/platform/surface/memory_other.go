//go:build !linux

package surface

func keepFreedMemory() {}
