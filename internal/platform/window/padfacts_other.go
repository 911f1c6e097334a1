//go:build !linux

package window

import (
	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/internal/pads"
)

// padFiles has facts to add only on Linux.
type padFiles struct{}

func (*padFiles) addFacts(glfw.Joystick, *pads.Device) {}
func (*padFiles) forget(glfw.Joystick)                 {}
