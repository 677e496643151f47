package runner

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
)

const unknown = "unknown"

func provenance(s experiment.Settings, jobs int) bench.Provenance {
	host, _ := os.Hostname()
	info, _ := debug.ReadBuildInfo()
	return bench.Provenance{
		Revision: revision(info), GoVersion: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		CPU: cmp.Or(process.CPUModel(), unknown), Host: cmp.Or(host, unknown), Jobs: jobs,
		TimeLimitSeconds: s.TimeLimit.Seconds(), MemoryLimitBytes: s.MemoryLimit, NodeLimit: s.NodeLimit, Seed: s.Seed,
	}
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
