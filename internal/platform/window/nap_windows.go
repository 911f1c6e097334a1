package window

import (
	"time"

	"golang.org/x/sys/windows"
)

func nap(length time.Duration) {
	windows.SleepEx(uint32((length + waitRounding).Milliseconds()), false)
}
