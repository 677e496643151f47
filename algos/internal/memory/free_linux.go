package memory

import (
	"io/fs"
	"math"
	"os"
	"path"
	"strconv"
	"strings"
)

// unlimited is what is left under a limit that is not set.
const unlimited = math.MaxInt64

// Free returns the bytes that this process could still take: the least of what
// the machine has available, and what is left under each control group around
// the process, under its own resource limits, and of its Slurm job's memory.
func Free() int64 { return freeIn(os.DirFS("/"), os.Getenv) }

func freeIn(system fs.FS, getenv func(string) string) int64 {
	available := int64(assumedFree)
	if kB, ok := number(system, "proc/meminfo", "MemAvailable:"); ok {
		available = kB << 10
	}
	return max(0, min(
		available,
		leftInGroups(system),
		leftUnderResourceLimit(system, "Max address space", "VmSize:"),
		leftUnderResourceLimit(system, "Max data size", "VmData:"),
		leftInSlurmJob(system, getenv),
	))
}

// A hierarchy names the files of one version of control groups.
type hierarchy struct {
	root, usage string
	limits      []string
	// caches are the keys of memory.stat whose pages the kernel gives up on demand.
	caches []string
}

var (
	cgroup1 = hierarchy{
		root:   "sys/fs/cgroup/memory",
		usage:  "memory.usage_in_bytes",
		limits: []string{"memory.limit_in_bytes"},
		caches: []string{"total_inactive_file", "total_active_file"},
	}
	// Past memory.high a process is not killed, but slowed almost to a stop.
	cgroup2 = hierarchy{
		root:   "sys/fs/cgroup",
		usage:  "memory.current",
		limits: []string{"memory.max", "memory.high"},
		caches: []string{"inactive_file", "active_file"},
	}
)

func leftInGroups(system fs.FS) int64 {
	left := int64(unlimited)
	groups, _ := fs.ReadFile(system, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		switch {
		case len(fields) < 3:
		case fields[1] == "":
			left = min(left, cgroup2.left(system, fields[2]))
		case strings.Contains(fields[1], "memory"):
			left = min(left, cgroup1.left(system, fields[2]))
		}
	}
	return left
}

// left returns the least that the group or one of its parents has left. In a
// container only the root may exist, and it then holds the container's limit.
func (h hierarchy) left(system fs.FS, group string) int64 {
	left := int64(unlimited)
	for group = path.Join("/", group); ; group = path.Dir(group) {
		dir := path.Join(h.root, group)
		for _, file := range h.limits {
			if limit, ok := number(system, dir+"/"+file, ""); ok {
				left = min(left, limit-h.used(system, dir))
			}
		}
		if group == "/" {
			return left
		}
	}
}

func (h hierarchy) used(system fs.FS, dir string) int64 {
	used, _ := number(system, dir+"/"+h.usage, "")
	for _, key := range h.caches {
		cached, _ := number(system, dir+"/memory.stat", key)
		used -= cached
	}
	return max(0, used)
}

// runtimeSpace is what the Go runtime may still map beside a search's tables:
// its heap grows by 64 MiB, and with cgo each new thread maps 72 MiB.
const runtimeSpace = 192 << 20

// leftUnderResourceLimit returns what ulimit -v or ulimit -d leaves.
func leftUnderResourceLimit(system fs.FS, limitKey, usedKey string) int64 {
	limit, ok := number(system, "proc/self/limits", limitKey)
	if !ok {
		return unlimited
	}
	usedKB, _ := number(system, "proc/self/status", usedKey)
	return limit - usedKB<<10 - runtimeSpace
}

// leftInSlurmJob reads what Slurm gave the job, which not every cluster keeps
// with a control group. Slurm counts in MiB, and 0 is the whole node.
func leftInSlurmJob(system fs.FS, getenv func(string) string) int64 {
	variable := func(name string) int64 {
		n, err := strconv.ParseUint(getenv(name), 10, 31)
		if err != nil {
			return 0
		}
		return int64(n)
	}
	mebibytes := variable("SLURM_MEM_PER_NODE")
	if mebibytes == 0 {
		mebibytes = variable("SLURM_MEM_PER_CPU") * variable("SLURM_CPUS_ON_NODE")
	}
	if mebibytes == 0 || mebibytes > unlimited>>20 {
		return unlimited
	}
	residentKB, _ := number(system, "proc/self/status", "VmRSS:")
	return mebibytes<<20 - residentKB<<10
}

// number reads the number after key at the start of a line of the file.
func number(system fs.FS, file, key string) (int64, bool) {
	text, _ := fs.ReadFile(system, file)
	for line := range strings.Lines(string(text)) {
		rest, found := strings.CutPrefix(line, key)
		if fields := strings.Fields(rest); found && len(fields) > 0 {
			n, err := strconv.ParseInt(fields[0], 10, 64)
			return n, err == nil
		}
	}
	return 0, false
}
