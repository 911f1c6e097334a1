package speaker

import (
	"runtime"
	"slices"
	"sync/atomic"
	"time"
	"unsafe"

	"github.com/gen2brain/malgo"

	"numberhunt/audio"
)

// A Bluetooth device can take most of this to ask for its first samples.
const deadAfter = 2500 * time.Millisecond

// An output is one open device.
type output struct {
	mixer   *audio.Mixer
	backend backend
	context *malgo.AllocatedContext
	device  *malgo.Device
	name    string // empty for the system's default
	devices []malgo.DeviceInfo
	status  *Status

	// When a sound server dies the callback just stops, with no notice.
	// Its progress is the only sign of life.
	called   atomic.Bool
	lastSeen time.Time
	nudge    chan struct{} // makes a waiting callback give that sign
}

// openOutput returns nil when nothing can play.
func openOutput(mixer *audio.Mixer, wanted string) *output {
	for _, backend := range backends(runtime.GOOS) {
		context, err := openContext(backend.id, nil)
		if err != nil {
			continue
		}
		o := &output{mixer: mixer, backend: backend, context: context, status: statusOf(nil), nudge: make(chan struct{}, 1)}
		o.scan()
		o.name = o.resolve(wanted)
		if o.start(o.find(o.name)) || o.name != "" && o.start(nil) {
			return o
		}
		o.close()
	}
	return nil
}

func (o *output) start(id *malgo.DeviceID) bool {
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate = audio.SampleRate
	config.PeriodSizeInFrames = uint32(o.backend.periodFrames)
	config.NoFixedSizedCallback = 1 // whole periods would wait in one more buffer
	config.Playback.Format = malgo.FormatF32
	config.Playback.Channels = 2
	if id != nil {
		var pin runtime.Pinner
		pin.Pin(id)
		defer pin.Unpin()
		config.Playback.DeviceID = unsafe.Pointer(id)
	}
	device, err := malgo.InitDevice(o.context.Context, config, malgo.DeviceCallbacks{Data: o.fill})
	if err != nil {
		return false
	}
	o.mixer.Clear()
	if device.Start() != nil {
		device.Uninit()
		return false
	}
	o.device, o.lastSeen = device, time.Now()
	return true
}

// fill is the audio callback.
func (o *output) fill(out, _ []byte, frames uint32) {
	if alarm := o.mixer.Asleep(); alarm != nil && o.backend.waits {
		select {
		case <-alarm:
		case <-o.nudge:
		}
	}
	o.mixer.Mix(unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(out))), 2*frames))
	o.called.Store(true)
}

// stillServes reports whether the output is alive and is the best match for wanted.
func (o *output) stillServes(wanted string) bool {
	if o.called.Swap(false) {
		o.lastSeen = time.Now()
		o.scan()
	}
	select {
	case o.nudge <- struct{}{}:
	default:
	}
	return time.Since(o.lastSeen) < deadAfter && o.resolve(wanted) == o.name
}

func (o *output) scan() {
	devices, err := o.context.Devices(malgo.Playback)
	if err == nil && !slices.EqualFunc(devices, o.devices, sameDevice) {
		o.devices, o.status = devices, statusOf(devices)
	}
}

func sameDevice(a, b malgo.DeviceInfo) bool { return a.ID == b.ID && a.Name() == b.Name() }

func (o *output) resolve(wanted string) string {
	if o.find(wanted) == nil {
		return ""
	}
	return wanted
}

func (o *output) find(name string) *malgo.DeviceID {
	for i := range o.devices {
		if name != "" && o.devices[i].Name() == name {
			return new(o.devices[i].ID)
		}
	}
	return nil
}

func statusOf(devices []malgo.DeviceInfo) *Status {
	status := &Status{Playing: true}
	for i := range devices {
		if name := devices[i].Name(); name != "" && !slices.Contains(status.Devices, name) {
			status.Devices = append(status.Devices, name)
		}
	}
	return status
}

func (o *output) close() {
	close(o.nudge) // Stop waits for the callback
	if o.device != nil {
		_ = o.device.Stop() // without it, Uninit hangs on a dead server
		o.device.Uninit()
	}
	closeContext(o.context)
}
