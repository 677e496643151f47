package memory

import (
	"io/fs"
	"os"
	"path"
	"strconv"
	"strings"
)

// Free returns the bytes that this process could still take: the least of what
// the machine has available and what each control group around it has left.
func Free() int64 { return freeIn(os.DirFS("/")) }

// A hierarchy names the files of one version of control groups.
type hierarchy struct{ root, limit, usage, cache string }

var (
	cgroup1 = hierarchy{"sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes", "total_inactive_file"}
	cgroup2 = hierarchy{"sys/fs/cgroup", "memory.max", "memory.current", "inactive_file"}
)

func freeIn(system fs.FS) int64 {
	free := int64(assumedFree)
	if kB, ok := number(system, "proc/meminfo", "MemAvailable:"); ok {
		free = kB << 10
	}
	groups, _ := fs.ReadFile(system, "proc/self/cgroup")
	for line := range strings.Lines(string(groups)) {
		fields := strings.SplitN(strings.TrimSpace(line), ":", 3)
		switch {
		case len(fields) < 3:
		case fields[1] == "":
			free = cgroup2.least(system, fields[2], free)
		case strings.Contains(fields[1], "memory"):
			free = cgroup1.least(system, fields[2], free)
		}
	}
	return free
}

// least lowers free to what the group and each of its parents have left. In a
// container only the root may exist, and it then holds the container's limit.
func (h hierarchy) least(system fs.FS, group string, free int64) int64 {
	for group = path.Join("/", group); ; group = path.Dir(group) {
		dir := path.Join(h.root, group)
		if limit, ok := number(system, dir+"/"+h.limit, ""); ok {
			usage, _ := number(system, dir+"/"+h.usage, "")
			reclaimable, _ := number(system, dir+"/memory.stat", h.cache)
			free = min(free, max(0, limit-max(0, usage-reclaimable)))
		}
		if group == "/" {
			return free
		}
	}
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
