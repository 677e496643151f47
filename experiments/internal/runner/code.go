package runner

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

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

// digest hashes a solver's command, its program, each file that an argument names,
// the files beside its script that have the same extension, and its Files.
func digest(s *experiment.Solver) (string, error) {
	h := identity.NewHash()
	h.Add("command", fmt.Appendf(nil, "%q", s.Command))
	// A program may be executable and not readable, and then only its name counts.
	program, _ := s.Program()
	_ = h.AddFile("program", program)
	named := namedFiles(s)
	for _, path := range named {
		_ = h.AddFile("argument", path)
	}
	if filepath.Base(s.Command[0]) != s.Command[0] {
		addSiblings(h, program)
	}
	if named != nil {
		addSiblings(h, named[0])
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
	for _, argument := range s.Command[1:] {
		words := []string{argument}
		if !isFile(s.Path(argument)) {
			words = inputWords(argument)
		}
		for _, word := range words {
			if isFile(s.Path(word)) {
				paths = append(paths, s.Path(word))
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
	dir, extension := filepath.Dir(script), filepath.Ext(script)
	if extension == "" {
		return
	}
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
		case entry.IsDir() && entry.Name() == "__pycache__": // which running the solver writes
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
