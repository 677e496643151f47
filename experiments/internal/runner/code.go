package runner

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench"
	"github.com/puzzlebench/puzzlebench/experiments/internal/experiment"
	"github.com/puzzlebench/puzzlebench/internal/identity"
)

// Code identifies the code that makes a plan's runs, as it was when the command began.
type Code struct {
	// digests has that of each outside solver, by its name.
	digests map[string]string
}

// CodeOf reads the files of the plan's outside solvers.
func CodeOf(plan *experiment.Plan) (Code, error) {
	code := Code{digests: map[string]string{}}
	for name, solver := range plan.Solvers {
		var err error
		if code.digests[name], err = digest(&solver); err != nil {
			return code, fmt.Errorf("solver %s: files: %w", name, err)
		}
	}
	return code, nil
}

// Of returns the identity of the code that makes a cell's runs, or "" if it is unknown.
func (c Code) Of(cell *experiment.Cell) string {
	switch solver := cell.Algorithm.Solver != nil; {
	case cell.BuiltinSearch && cell.BuiltinPuzzle:
		return puzzlebench.SourceIdentity()
	case solver && cell.BuiltinPuzzle:
		return c.digests[cell.Algorithm.Label]
	case solver && identity.Program() != "":
		return c.digests[cell.Algorithm.Label] + "+" + identity.Program()
	}
	return identity.Program()
}

// Changed returns the solvers whose files are no longer as they were, in order.
func (c Code) Changed(plan *experiment.Plan) (names []string) {
	for _, name := range slices.Sorted(maps.Keys(plan.Solvers)) {
		if now, _ := digest(new(plan.Solvers[name])); now != c.digests[name] {
			names = append(names, name)
		}
	}
	return names
}

// digest hashes a solver's definition, its program, its Files, and each file that its
// command names, with those beside it that have the same extension.
func digest(s *experiment.Solver) (string, error) {
	h := identity.NewHash()
	h.Add("definition", fmt.Appendf(nil, "%q %t %t", s.Command, s.Trust, s.TrustClock))
	// A program may be executable and not readable, and then only its name counts.
	program, _ := s.Program()
	_ = h.AddFile("program", program)
	if filepath.Base(s.Command[0]) != s.Command[0] {
		addSiblings(h, program)
	}
	for _, path := range namedFiles(s) {
		_ = h.AddFile("argument", path)
		addSiblings(h, path)
	}
	for _, pattern := range s.Files {
		if err := addMatches(h, s, pattern); err != nil {
			return "", err
		}
	}
	return h.Identity(), nil
}

// namedFiles returns the files that a solver's arguments name, as a whole or by one of their words.
func namedFiles(s *experiment.Solver) (paths []string) {
	var words []string
	for _, argument := range s.Command[1:] {
		if isFile(s.Path(argument)) {
			words = append(words, argument)
		} else {
			words = append(words, inputWords(argument)...)
		}
	}
	for i, word := range words {
		names := []string{word}
		if i > 0 && words[i-1] == "-m" { // a module of Python
			module := strings.ReplaceAll(word, ".", "/")
			names = append(names, module+".py", module+"/__main__.py")
		}
		for _, name := range names {
			if isFile(s.Path(name)) {
				paths = append(paths, s.Path(name))
			}
		}
	}
	return paths
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// addSiblings adds the modules that a script may import.
func addSiblings(h identity.Hash, script string) {
	if filepath.Ext(script) == "" {
		return
	}
	script, _ = filepath.EvalSymlinks(script)
	dir, extension := filepath.Dir(script), filepath.Ext(script)
	entries, _ := os.ReadDir(dir) // a folder may let a file be run and not listed
	for _, entry := range entries {
		if path := filepath.Join(dir, entry.Name()); filepath.Ext(path) == extension && isFile(path) {
			_ = h.AddFile(entry.Name(), path)
		}
	}
}

// addMatches adds the files that a pattern matches, and all within the folders that it matches.
func addMatches(h identity.Hash, s *experiment.Solver, pattern string) error {
	dir, last := filepath.Split(s.Path(pattern))
	names, err := fs.Glob(os.DirFS(dir), last)
	if err != nil || names == nil {
		return fmt.Errorf("%q matches no file; want a file, a folder, or a pattern such as lib/*.py", pattern)
	}
	for _, name := range names {
		if path := filepath.Join(dir, name); isFile(path) {
			err = h.AddFile(name, path)
		} else {
			err = addFolder(h, path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func addFolder(h identity.Hash, dir string) error {
	return fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		switch path := filepath.Join(dir, name); {
		case err != nil:
			return err
		case entry.IsDir() && (entry.Name() == "__pycache__" || isFile(filepath.Join(path, "experiment.json"))):
			// Running the solver writes these.
			return fs.SkipDir
		case isFile(path):
			return h.AddFile(name, path)
		}
		return nil
	})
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
