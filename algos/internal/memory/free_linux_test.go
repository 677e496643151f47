package memory

import (
	"testing"
	"testing/fstest"
)

func TestFreeIsTheLeastOfMachineAndGroups(t *testing.T) {
	const meminfo = "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n"
	for name, c := range map[string]struct {
		files map[string]string
		want  int64
	}{
		"nothing known": {nil, assumedFree},
		"no limit": {map[string]string{
			"proc/meminfo": meminfo, "proc/self/cgroup": "0::/a\n", "sys/fs/cgroup/a/memory.max": "max\n",
		}, 8000 << 10},
		"limit on a parent, less its use, plus its cache": {map[string]string{
			"proc/meminfo": meminfo, "proc/self/cgroup": "0::/a/b\n",
			"sys/fs/cgroup/a/b/memory.max": "max\n", "sys/fs/cgroup/a/memory.max": "5000\n",
			"sys/fs/cgroup/a/memory.current": "2000\n", "sys/fs/cgroup/a/memory.stat": "anon 7\ninactive_file 500\n",
		}, 3500},
		"version 1 container that sees only its root": {map[string]string{
			"proc/meminfo": meminfo, "proc/self/cgroup": "5:cpu:/\n4:memory:/docker/abc\n",
			"sys/fs/cgroup/memory/memory.limit_in_bytes": "4096\n", "sys/fs/cgroup/memory/memory.usage_in_bytes": "96\n",
		}, 4000},
	} {
		system := fstest.MapFS{}
		for file, text := range c.files {
			system[file] = &fstest.MapFile{Data: []byte(text)}
		}
		if got := freeIn(system); got != c.want {
			t.Errorf("%s: free = %d, want %d", name, got, c.want)
		}
	}
}
