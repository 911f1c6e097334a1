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

const (
	periodFrames = 512 // 128 and 256 drop out under load
	// A Bluetooth device can take most of this to ask for its first samples.
	deadAfter = 2500 * time.Millisecond
)

// An output is one open device.
type output struct {
	context *malgo.AllocatedContext
	device  *malgo.Device
	name    string // empty for the system's default
	devices []malgo.DeviceInfo

	// When a sound server dies the callback just stops, with no notice.
	// Its progress is the only sign of life.
	called   atomic.Bool
	lastSeen time.Time
}

// backends are tried one by one, as a context can open where no device will.
func backends() []malgo.Backend {
	switch runtime.GOOS {
	case "windows":
		return []malgo.Backend{malgo.BackendWasapi, malgo.BackendDsound}
	case "darwin":
		return []malgo.Backend{malgo.BackendCoreaudio}
	}
	return []malgo.Backend{malgo.BackendPulseaudio, malgo.BackendAlsa}
}

// openOutput returns nil when nothing can play.
func openOutput(mixer *audio.Mixer, wanted string) *output {
	for _, backend := range backends() {
		context, err := malgo.InitContext([]malgo.Backend{backend}, malgo.ContextConfig{}, nil)
		if err != nil {
			continue
		}
		o := &output{context: context}
		o.scan()
		o.name = o.resolve(wanted)
		if o.start(mixer, o.find(o.name)) || o.name != "" && o.start(mixer, nil) {
			return o
		}
		o.close()
	}
	return nil
}

func (o *output) start(mixer *audio.Mixer, id *malgo.DeviceID) bool {
	config := malgo.DefaultDeviceConfig(malgo.Playback)
	config.SampleRate = audio.SampleRate
	config.PeriodSizeInFrames = periodFrames
	config.Playback.Format = malgo.FormatF32
	config.Playback.Channels = 2
	if id != nil {
		var pin runtime.Pinner
		pin.Pin(id)
		defer pin.Unpin()
		config.Playback.DeviceID = unsafe.Pointer(id)
	}
	device, err := malgo.InitDevice(o.context.Context, config, malgo.DeviceCallbacks{
		Data: func(out, _ []byte, frames uint32) {
			mixer.Mix(unsafe.Slice((*float32)(unsafe.Pointer(unsafe.SliceData(out))), 2*frames))
			o.called.Store(true)
		},
	})
	if err != nil {
		return false
	}
	mixer.Clear()
	if device.Start() != nil {
		device.Uninit()
		return false
	}
	o.device, o.lastSeen = device, time.Now()
	return true
}

// stillServes reports whether the output is alive and is the best match for wanted.
func (o *output) stillServes(wanted string) bool {
	if o.called.Swap(false) {
		o.lastSeen = time.Now()
		o.scan()
	}
	return time.Since(o.lastSeen) < deadAfter && o.resolve(wanted) == o.name
}

func (o *output) scan() {
	if devices, err := o.context.Devices(malgo.Playback); err == nil {
		o.devices = devices
	}
}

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

func (o *output) status() *Status {
	if o == nil {
		return &Status{}
	}
	status := &Status{Playing: true}
	for i := range o.devices {
		if name := o.devices[i].Name(); name != "" && !slices.Contains(status.Devices, name) {
			status.Devices = append(status.Devices, name)
		}
	}
	return status
}

func (o *output) close() {
	if o.device != nil {
		_ = o.device.Stop() // without it, Uninit hangs on a dead server
		o.device.Uninit()
	}
	_ = o.context.Uninit() // nothing is left to do about a failure
	o.context.Free()
}
