package memory

import (
	"testing"
	"testing/fstest"
)

func TestFreeIsTheLeastOfMachineAndAllLimits(t *testing.T) {
	const meminfo = "MemTotal: 9000 kB\nMemAvailable: 8000 kB\n"
	for name, c := range map[string]struct {
		files map[string]string // and environment variables, under $NAME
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
		"group that is full of cache": {map[string]string{
			"proc/meminfo": meminfo, "proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "5000\n",
			"sys/fs/cgroup/memory.current": "5000\n", "sys/fs/cgroup/memory.stat": "inactive_file 500\nactive_file 4000\n",
		}, 4500},
		"version 1 group that is full of cache": {map[string]string{
			"proc/meminfo": meminfo, "proc/self/cgroup": "4:memory:/\n", "sys/fs/cgroup/memory/memory.limit_in_bytes": "5000\n",
			"sys/fs/cgroup/memory/memory.usage_in_bytes": "5000\n", "sys/fs/cgroup/memory/memory.stat": "total_active_file 4000\n",
		}, 4000},
		"memory.high": {map[string]string{
			"proc/meminfo": meminfo, "proc/self/cgroup": "0::/\n", "sys/fs/cgroup/memory.max": "max\n",
			"sys/fs/cgroup/memory.high": "3000\n", "sys/fs/cgroup/memory.current": "1000\n",
		}, 2000},
		"ulimit -v": {map[string]string{
			"proc/self/limits": "Max data size  unlimited  unlimited  bytes\nMax address space  2147483648  unlimited  bytes\n",
			"proc/self/status": "VmSize:\t 1048576 kB\n",
		}, 1<<30 - runtimeSpace},
		"Slurm's memory for the node": {map[string]string{
			"$SLURM_MEM_PER_NODE": "300", "proc/self/status": "VmRSS:\t 10240 kB\n",
		}, 290 << 20},
		"Slurm's memory for each processor": {map[string]string{"$SLURM_MEM_PER_CPU": "100", "$SLURM_CPUS_ON_NODE": "2"}, 200 << 20},
		"Slurm's whole node":                {map[string]string{"proc/meminfo": meminfo, "$SLURM_MEM_PER_NODE": "0"}, 8000 << 10},
	} {
		system := fstest.MapFS{}
		for file, text := range c.files {
			system[file] = &fstest.MapFile{Data: []byte(text)}
		}
		getenv := func(name string) string { return c.files["$"+name] }
		if got := freeIn(system, getenv); got != c.want {
			t.Errorf("%s: free = %d, want %d", name, got, c.want)
		}
	}
}
