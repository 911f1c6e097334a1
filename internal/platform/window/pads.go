package window

/*
// The binding's own functions allocate at every call.
typedef struct { unsigned char buttons[15]; float axes[6]; } stock_state;

int glfwGetGamepadState(int, stock_state *);
const unsigned char *glfwGetJoystickButtons(int, int *);
const unsigned char *glfwGetJoystickHats(int, int *);
const float *glfwGetJoystickAxes(int, int *);
*/
import "C"

import (
	"unsafe"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/input"
	"numberhunt/internal/pads"
)

// findPads keeps a hub told of the joysticks, now and as they come and go.
func findPads(hub *pads.Hub) {
	files := new(padFiles)
	glfw.SetJoystickCallback(func(joystick glfw.Joystick, change glfw.PeripheralEvent) {
		hub.Disconnect(input.Joystick(joystick))
		files.forget(joystick)
		if change == glfw.Connected {
			connect(hub, joystick, files)
		}
	})
	for joystick := glfw.Joystick1; joystick <= glfw.JoystickLast; joystick++ {
		connect(hub, joystick, files) // those already plugged in get no callback
	}
}

// connect hands the hub GLFW's own arrays, which last until the joystick is disconnected.
func connect(hub *pads.Hub, joystick glfw.Joystick, files *padFiles) {
	if !joystick.Present() {
		return
	}
	id := C.int(joystick)
	var buttonCount, hatCount, axisCount C.int
	buttons, hats, axes := C.glfwGetJoystickButtons(id, &buttonCount), C.glfwGetJoystickHats(id, &hatCount), C.glfwGetJoystickAxes(id, &axisCount)
	stock := new(C.stock_state)
	device := pads.Device{
		Name: joystick.GetName(), GUID: pads.GUID(joystick.GetGUID()),
		Refresh: func() { C.glfwGetGamepadState(id, stock) }, // which polls a joystick with no mapping too
	}
	if joystick.IsGamepad() {
		device.Stock = pads.Reading{Buttons: bytesAt(&stock.buttons[0], C.int(len(stock.buttons))), Axes: floatsAt(&stock.axes[0], C.int(len(stock.axes)))}
	}
	if !joystick.Present() {
		return // any of those calls may have found it gone
	}
	// GLFW lists each hat again, as four more buttons.
	device.Raw = pads.Reading{Buttons: bytesAt(buttons, buttonCount-4*hatCount), Hats: bytesAt(hats, hatCount), Axes: floatsAt(axes, axisCount)}
	files.addFacts(joystick, &device)
	hub.Connect(input.Joystick(joystick), device)
}

func bytesAt(first *C.uchar, count C.int) []byte     { return unsafe.Slice((*byte)(first), count) }
func floatsAt(first *C.float, count C.int) []float32 { return unsafe.Slice((*float32)(first), count) }

// UsePads makes Wait report the hub's pads.
func (w *Window) UsePads(hub *pads.Hub) {
	w.pads = hub
	findPads(hub)
}

// Pads is the hub in use.
func (w *Window) Pads() *pads.Hub { return w.pads }

func (w *Window) hasPads() bool { return w.pads != nil && w.pads.NeedsPolling() }

func (w *Window) readPads() {
	if w.pads == nil {
		return
	}
	for _, event := range w.pads.Poll(w.Clock()) {
		w.events = append(w.events, event)
		w.urgent = w.urgent || event.Kind == input.ControlDown
	}
}
