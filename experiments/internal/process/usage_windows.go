package process

import (
	"os"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel  = windows.NewLazySystemDLL("kernel32.dll")
	counter = kernel.NewProc("QueryPerformanceCounter")
)

var countsPerSecond = sync.OnceValue(func() (frequency int64) {
	_, _, _ = kernel.NewProc("QueryPerformanceFrequency").Call(uintptr(unsafe.Pointer(&frequency))) // it cannot fail
	return frequency
})

// Clock returns the time since some fixed moment, on the finest clock. That of
// package time ticks here at up to 15.6 ms.
func Clock() time.Duration {
	var counts int64
	_, _, _ = counter.Call(uintptr(unsafe.Pointer(&counts))) // it cannot fail
	frequency := countsPerSecond()
	seconds, rest := counts/frequency, counts%frequency
	return time.Duration(seconds)*time.Second + time.Duration(rest)*time.Second/time.Duration(frequency)
}

func pageFaults() int64 { return 0 }

// NotifyResumed does nothing on this system.
func NotifyResumed(chan<- os.Signal) {}
