package runner

import (
	"cmp"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

const unknown = "unknown"

// provenance returns what all the runs share.
func provenance(s experiment.Settings, jobs int) bench.Provenance {
	host, _ := os.Hostname()
	info, _ := debug.ReadBuildInfo()
	return bench.Provenance{
		Revision: revision(info), Build: identity.Program(),
		GoVersion: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		CPU: cmp.Or(process.CPUModel(), unknown), Host: cmp.Or(host, unknown), Jobs: jobs, Seed: s.Seed,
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
