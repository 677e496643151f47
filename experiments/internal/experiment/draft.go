package experiment

import (
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

const (
	defaultName    = "adhoc"
	defaultRepeats = 6
	defaultMinTime = time.Millisecond
	defaultSeed    = 1

	maxFileBytes = 16 << 20
	// MaxRuns bounds the runs of one experiment.
	MaxRuns = 1_000_000
)

// A Draft is an experiment as it was written, which flags may still change.
type Draft struct {
	Settings
	// MinTimeGiven is false while MinTime is the default, to which a folder's own is preferred.
	MinTimeGiven bool
	// Limits replace those of the file, and of every group.
	Limits GivenLimits

	name, description      string
	poolOrders, poolBoards bool
	exhibits               Exhibits
	shared                 draftGroup // what a group takes where it says nothing
	groups                 []draftGroup
	solvers                map[string]*draftSolver
	stored                 bool   // it is a result folder's
	source                 string // the file's name, for errors
	files                  bench.Files
	// followed are the stored experiments whose assumed options hold here too.
	followed []*Experiment
	// written is the draft before its puzzles or its algorithms were replaced, if they were.
	written *Draft
}

type draftGroup struct {
	puzzles, algorithms []located
	repeats             int
	limits              GivenLimits
	at                  place // of its header
}

type draftSolver struct {
	Solver
	at place
}

// A place is where something was written: a file and line, or a flag.
type place string

func (p place) wrap(err error) error {
	if p == "" { // as in what a folder stores
		return err
	}
	return fmt.Errorf("%s: %w", p, err)
}

type located struct {
	text string
	at   place
}

func locate(at place, texts []string) []located {
	list := make([]located, len(texts))
	for i, text := range texts {
		list[i] = located{text, at}
	}
	return list
}

// New returns a draft with the default settings and nothing to run.
func New() *Draft {
	return &Draft{
		Settings: Settings{MinTime: defaultMinTime, Seed: defaultSeed},
		name:     defaultName,
		shared:   draftGroup{repeats: defaultRepeats},
		solvers:  map[string]*draftSolver{},
		files:    bench.Disk(nil),
	}
}

//go:embed builtin/*.toml
var builtinFiles embed.FS

// A Builtin is an experiment that the command carries.
type Builtin struct{ Name, Description string }

// Builtins lists the built-in experiments, by name.
func Builtins() []Builtin {
	var list []Builtin
	for _, name := range builtinNames() {
		if d, err := builtin(name); err == nil {
			list = append(list, Builtin{name, d.description})
		}
	}
	return list
}

func builtinNames() []string {
	names, _ := fs.Glob(builtinFiles, "builtin/*.toml") // the pattern is well formed
	for i, path := range names {
		names[i] = stem(path)
	}
	return names
}

func builtin(name string) (*Draft, error) {
	text, err := builtinFiles.ReadFile("builtin/" + name + ".toml")
	if err != nil {
		return nil, err
	}
	return parse(string(text), name+".toml")
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

// IsBuiltin reports whether Read takes name for a built-in experiment.
func IsBuiltin(name string) bool { return slices.Contains(builtinNames(), strings.ToLower(name)) }

// Read returns the built-in experiment of that name, or else the one in that file.
func Read(name string) (*Draft, error) {
	if IsBuiltin(name) {
		return builtin(strings.ToLower(name))
	}
	f, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		return nil, fmt.Errorf("%w, or a TOML file", spec.Unknown("experiment", name, builtinNames()))
	} else if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot open %q: %w; name a TOML file, or one of: %s", name, cause.Err, strings.Join(builtinNames(), ", "))
	}
	defer f.Close()
	text, err := puzzles.ReadText(f, name, maxFileBytes)
	if err != nil {
		return nil, err
	}
	return parse(text, name)
}

// Draft returns the experiment as a draft, whose puzzles read the stored files
// and not the disk. source names it in errors.
func (e *Experiment) Draft(source string) *Draft {
	d := New()
	d.name, d.description, d.Settings, d.source, d.files = e.Name, e.Description, e.Settings, source, Stored(e.Files)
	d.stored, d.MinTimeGiven = true, true
	d.Follow(e)
	d.poolOrders, d.poolBoards, d.exhibits = e.PoolOrders, e.PoolBoards, e.Exhibits
	at := place(source)
	for _, g := range e.Groups {
		d.shared.limits = g.Limits.given() // for a group that flags add
		d.groups = append(d.groups,
			draftGroup{locate(at, g.Puzzles), locate(at, g.Algorithms), max(0, g.Repeats), g.Limits.given(), at})
	}
	for name, s := range e.Solvers {
		d.solvers[name] = &draftSolver{s, at}
	}
	return d
}

// Stored serves the files that were read when an experiment was resolved.
func Stored(texts map[string]string) bench.Files {
	return func(path string) (string, error) {
		text, ok := texts[path]
		if !ok {
			return "", fmt.Errorf("the file %s is not among those stored with the experiment", path)
		}
		return text, nil
	}
}

// Name is that of the experiment.
func (d *Draft) Name() string { return d.name }

// Clone returns a draft that later changes to d leave as it is.
func (d *Draft) Clone() *Draft {
	clone := *d
	clone.groups = slices.Clone(d.groups)
	return &clone
}

// SetPuzzles replaces the puzzles of every group, and the source of their files.
func (d *Draft) SetPuzzles(specs []string, files bench.Files) {
	d.written = cmp.Or(d.written, d.Clone())
	d.shared.puzzles, d.files = locate("--puzzle", specs), files
	for i := range d.groups {
		d.groups[i].puzzles = nil
	}
}

// SetAlgorithms replaces the algorithms of every group.
func (d *Draft) SetAlgorithms(specs []string) {
	d.written = cmp.Or(d.written, d.Clone())
	d.shared.algorithms = locate("--algo", specs)
	for i := range d.groups {
		d.groups[i].algorithms = nil
	}
}

// SetRepeats replaces the repeats of every group.
func (d *Draft) SetRepeats(n int) {
	d.shared.repeats = n
	for i := range d.groups {
		d.groups[i].repeats = 0
	}
}
