package runner

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/experiments/internal/process"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

const unknown = "unknown"

func provenance(s experiment.Settings, jobs int) bench.Provenance {
	host, _ := os.Hostname()
	info, _ := debug.ReadBuildInfo()
	return bench.Provenance{
		Revision: revision(info), Build: identity.Program(), GoVersion: runtime.Version(), Platform: runtime.GOOS + "/" + runtime.GOARCH,
		CPU: cmp.Or(process.CPUModel(), unknown), Host: cmp.Or(host, unknown), Jobs: jobs,
		TimeLimitSeconds: s.TimeLimit.Seconds(), MemoryLimitBytes: s.MemoryLimit, NodeLimit: s.NodeLimit, Seed: s.Seed,
	}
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

// digest hashes a solver's command, its program, and each file that an argument
// names, as a whole or by one of its words. Stored records hold the result.
func digest(s *experiment.Solver) string {
	h := sha256.New()
	fmt.Fprintf(h, "%q", s.Command)
	program, _ := s.Program()
	copyRegular(h, program)
	add := func(path string) bool {
		if !filepath.IsAbs(path) {
			path = filepath.Join(s.Dir, path)
		}
		return copyRegular(h, path)
	}
	for _, argument := range s.Command[1:] {
		if add(argument) {
			continue
		}
		for _, word := range inputWords(argument) {
			add(word)
		}
	}
	return fmt.Sprintf("%x", h.Sum(nil)[:8])
}

// copyRegular reports whether path is a regular file, and copies what it can of
// it: a program may be executable and not readable.
func copyRegular(w io.Writer, path string) bool {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return false
	}
	f, err := os.Open(path)
	if err == nil {
		_, _ = io.Copy(w, f)
		f.Close()
	}
	return true
}

// shellWord matches a quoted or a bare word, and any ">" before it.
var shellWord = regexp.MustCompile(`(>\s*)?(?:'([^']*)'|"([^"]*)"|([^\s'"<>;&|()=\x60]+))`)

// inputWords returns the words of a shell command, and those within its quotes.
// It leaves out the files that output is sent to, which every run changes.
func inputWords(command string) (words []string) {
	for _, match := range shellWord.FindAllStringSubmatch(command, -1) {
		redirection, quoted, bare := match[1], match[2]+match[3], match[4]
		if redirection != "" {
			continue
		}
		words = append(words, quoted+bare)
		words = append(words, inputWords(quoted)...)
	}
	return words
}
