package pads

import "regexp"

// A Device is something that the system calls a joystick.
type Device struct {
	Name string
	GUID GUID
	// SDLsGUID is set where GLFW's is another: on Linux it makes one from the name, if the firmware's version is 0.
	SDLsGUID GUID
	// Serial and Port tell a device from others of its kind, where the system gives them.
	Serial, Port string
	Raw          Reading
	// Stock is the same state as GLFW's standard pad of 15 buttons and 6 axes.
	// It is empty unless GLFW's own table knows the device.
	Stock Reading
	// Refresh brings both readings up to date, in place. It may disconnect the device.
	Refresh func()
}

// On Linux anything with an absolute axis is a joystick. That takes in the touchpad
// and the motion sensors of a pad, which even share its GUID.
var (
	partNames  = regexp.MustCompile(`(?i)\b(touchpad|motion sensors|imu|accelerometer)\)?$`)
	otherNames = regexp.MustCompile(`(?i)\b(mouse|keyboard|trackpad|touchscreen|tablet|stylus|pen|(consumer|system) control|led controller)$`)
)

func (d *Device) isPartOfAnother() bool { return partNames.MatchString(d.Name) }

func (d *Device) looksLikeAPad() bool {
	const i8042, i2c = 0x11, 0x18 // the buses of a laptop's own touchpad and screen
	bus := d.GUID.field(busAt)
	steers := len(d.Raw.Axes) >= 2 || len(d.Raw.Hats) > 0 || len(d.Raw.Buttons) > 4
	return steers && len(d.Raw.Buttons) > 0 && bus != i8042 && bus != i2c && !otherNames.MatchString(d.Name)
}

// hasNoControls is true of an Xbox pad that Apple's own framework has claimed.
func (d *Device) hasNoControls() bool { return d.Raw.sameShape(Reading{}) }
