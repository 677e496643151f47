package runner

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"sync"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const unknown = "unknown"

func provenance(s experiment.Settings, jobs int) bench.Provenance {
	host, _ := os.Hostname()
	info, _ := debug.ReadBuildInfo()
	return bench.Provenance{
		Revision: revision(info), Build: build(), GoVersion: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		CPU: cmp.Or(process.CPUModel(), unknown), Host: cmp.Or(host, unknown), Jobs: jobs,
		TimeLimitSeconds: s.TimeLimit.Seconds(), MemoryLimitBytes: s.MemoryLimit, NodeLimit: s.NodeLimit, Seed: s.Seed,
	}
}

// build returns a checksum of the running program, or "" if it cannot be read.
var build = sync.OnceValue(func() string {
	program, _ := process.Self()
	f, err := os.Open(program)
	if err != nil {
		return ""
	}
	defer f.Close()
	sum := crc32.NewIEEE()
	if _, err := io.Copy(sum, f); err != nil {
		return ""
	}
	return fmt.Sprintf("%08x", sum.Sum32())
})

// Outdated counts the records that came from another build of this program, or
// of the plan's outside solvers.
func Outdated(plan *experiment.Plan, records []bench.Record) (n int) {
	digests := digests(plan)
	for _, r := range records {
		then, now := r.Build, build()
		if digest, outside := digests[r.Search]; outside {
			then, now = r.SolverDigest, digest
		}
		if then != "" && now != "" && then != now {
			n++
		}
	}
	return n
}

// digests returns the digest of each outside solver, by its name.
func digests(plan *experiment.Plan) map[string]string {
	all := map[string]string{}
	for name, solver := range plan.Solvers {
		all[name] = digest(&solver)
	}
	return all
}

// revision is the commit that a program was built from, or else the version
// that it was installed at.
func revision(info *debug.BuildInfo) string {
	if info == nil {
		return unknown
	}
	settings := map[string]string{}
	for _, s := range info.Settings {
		settings[s.Key] = s.Value
	}
	switch commit := settings["vcs.revision"]; {
	case commit != "" && settings["vcs.modified"] == "true":
		return commit + "+dirty"
	case commit != "":
		return commit
	case info.Main.Version != "" && info.Main.Version != "(devel)":
		return info.Main.Version
	}
	return unknown
}

// digest hashes a solver's command, its program, and each argument that names
// a file, such as a script.
func digest(s *experiment.Solver) string {
	h := sha256.New()
	fmt.Fprintf(h, "%q", s.Command)
	for i, path := range s.Command {
		if i == 0 {
			path, _ = s.Program()
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(s.Dir, path)
		}
		if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
			continue
		}
		if f, err := os.Open(path); err == nil {
			_, _ = io.Copy(h, f) // a program may be executable and not readable
			f.Close()
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:8])
}
