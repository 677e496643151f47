package process

import (
	"bytes"
	"fmt"
	"os"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/sys/unix"
)

// UsageOf returns how long a live process's threads have run, and how long they
// have been ready to while others ran. It counts no faults.
func UsageOf(pid int) Usage {
	threads := openThreads(pid)
	defer threads.close()
	total, _ := threads.usage()
	return total
}

// threadFiles are the scheduler's files on each thread of a process.
type threadFiles []*os.File

func openThreads(pid int) (files threadFiles) {
	dir := fmt.Sprintf("/proc/%d/task/", pid)
	threads, _ := os.ReadDir(dir) // it may have ended
	for _, thread := range threads {
		if f, err := os.Open(dir + thread.Name() + "/schedstat"); err == nil {
			files = append(files, f)
		}
	}
	return files
}

// usage sums that of the threads that still live, and counts them.
func (files threadFiles) usage() (total Usage, live int) {
	var text [64]byte
	for _, f := range files {
		n, _ := f.ReadAt(text[:], 0)
		fields := strings.Fields(string(text[:n]))
		if len(fields) < 2 {
			continue
		}
		ran, _ := strconv.ParseInt(fields[0], 10, 64)
		waited, _ := strconv.ParseInt(fields[1], 10, 64)
		total.CPU += time.Duration(ran)
		total.HasCPU = true
		total.Waited += time.Duration(waited)
		live++
	}
	return total, live
}

func (files threadFiles) close() {
	for _, f := range files {
		f.Close()
	}
}

// own keeps this process's files open, as opening them takes half of a short window.
var own struct {
	sync.Mutex
	threads threadFiles
}

func ownWaiting() time.Duration {
	own.Lock()
	defer own.Unlock()
	var dir unix.Stat_t
	_ = unix.Stat("/proc/self/task", &dir) // which has a link for each thread, and two more
	total, live := own.threads.usage()
	if live+2 != int(dir.Nlink) {
		own.threads.close()
		own.threads = openThreads(os.Getpid())
		total, _ = own.threads.usage()
	}
	return total.Waited
}

// Suspended reports whether a signal or a debugger has stopped a process.
func Suspended(pid int) bool {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	state := stat[bytes.LastIndexByte(stat, ')')+1:]
	return bytes.HasPrefix(state, []byte(" T ")) || bytes.HasPrefix(state, []byte(" t "))
}
