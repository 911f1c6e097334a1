package window

/*
#include <linux/input.h>
#include <sys/ioctl.h>

typedef struct { struct input_id id; char name[256], serial[256], port[256]; } pad_facts;

// A fact that the device lacks stays empty.
static pad_facts askDevice(int fd) {
	pad_facts facts = {0};
	ioctl(fd, EVIOCGID, &facts.id);
	ioctl(fd, EVIOCGNAME(sizeof facts.name - 1), facts.name);
	ioctl(fd, EVIOCGUNIQ(sizeof facts.serial - 1), facts.serial);
	ioctl(fd, EVIOCGPHYS(sizeof facts.port - 1), facts.port);
	return facts;
}
*/
import "C"

import (
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"

	"github.com/go-gl/glfw/v3.3/glfw"

	"numberhunt/internal/pads"
)

// padFiles holds the device file of each joystick.
type padFiles [glfw.JoystickLast + 1]string

// addFacts asks the kernel what GLFW does not pass on, through the file that GLFW has open. That is
// the first which no other joystick has, since GLFW numbers those that it starts with by their paths.
func (f *padFiles) addFacts(joystick glfw.Joystick, device *pads.Device) {
	open := openDeviceFiles()
	for _, file := range slices.Sorted(maps.Keys(open)) {
		facts := C.askDevice(open[file])
		if slices.Contains(f[:], file) || C.GoString(&facts.name[0]) != device.Name {
			continue
		}
		f[joystick] = file
		device.Serial, device.Port = C.GoString(&facts.serial[0]), C.GoString(&facts.port[0])
		if id := facts.id; id.vendor != 0 && id.product != 0 && id.version == 0 {
			device.SDLsGUID = pads.UnversionedGUID(uint16(id.bustype), uint16(id.vendor), uint16(id.product))
		}
		return
	}
}

func (f *padFiles) forget(joystick glfw.Joystick) { f[joystick] = "" }

var deviceFileName = regexp.MustCompile(`^event\d+$`)

func openDeviceFiles() map[string]C.int {
	const folder = "/proc/self/fd/"
	open := map[string]C.int{}
	entries, _ := os.ReadDir(folder) // without it, a pad is known by its model alone
	for _, entry := range entries {
		file, _ := os.Readlink(folder + entry.Name())
		fd, _ := strconv.Atoi(entry.Name())
		if deviceFileName.MatchString(path.Base(file)) {
			open[file] = C.int(fd)
		}
	}
	return open
}
