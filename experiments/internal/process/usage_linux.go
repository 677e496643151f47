package process

import (
	"bytes"
	"fmt"
	"os"
	"time"
)

// UsageOf returns how long a live process's threads have run, and how long they
// have been ready to while others ran. It counts no faults.
func UsageOf(pid int) (total Usage) {
	dir := fmt.Sprintf("/proc/%d/task/", pid)
	threads, _ := os.ReadDir(dir) // it may have ended
	for _, thread := range threads {
		text, _ := os.ReadFile(dir + thread.Name() + "/schedstat")
		var ran, waited time.Duration
		if _, err := fmt.Sscan(string(text), &ran, &waited); err == nil {
			total.CPU += ran
			total.HasCPU = true
			total.Waited += waited
		}
	}
	return total
}

// Suspended reports whether a signal or a debugger has stopped a process.
func Suspended(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	state := stat[bytes.LastIndexByte(stat, ')')+1:]
	return bytes.HasPrefix(state, []byte(" T ")) || bytes.HasPrefix(state, []byte(" t "))
}
