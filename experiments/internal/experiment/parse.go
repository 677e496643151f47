package experiment

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/bench/spec"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

const (
	groupKey   = "group"
	solversKey = "solvers"
	// fileFormat is the version of experiment files. A file may state it.
	fileFormat = 1
)

// repeatedKeys head the tables of which a file may have many.
var repeatedKeys = []string{groupKey, figureKey, tableKey}

// keys maps the keys of a table to what reads their values.
type keys map[string]func(value) error

// parse reads an experiment file. Paths in it are relative to its folder.
func parse(text, path string) (*Draft, error) {
	entries, err := readEntries(text, path)
	if err != nil {
		return nil, err
	}
	dir, disk := filepath.Dir(path), bench.Disk(nil)
	d := New()
	d.source = path
	if name, err := parseName(stem(path)); err == nil {
		d.name = name
	}
	d.files = func(name string) (string, error) {
		if name == "-" || filepath.IsAbs(name) {
			return disk(name)
		}
		return disk(filepath.Join(dir, name))
	}
	seen := map[string]place{}
	begun := 0 // tables of the repeated keys
	for _, e := range entries {
		if err := d.take(e); err != nil {
			return nil, e.at.wrap(err)
		}
		if e.kind == unstable.ArrayTable {
			begun++
		}
		id := strings.Join(e.path, ".")
		if slices.Contains(repeatedKeys, e.path[0]) {
			id += fmt.Sprint(begun)
		}
		if first, twice := seen[id]; twice {
			return nil, fmt.Errorf("%s: %s is already set at %s; keep one", e.at, strings.Join(e.path, "."), first)
		}
		seen[id] = e.at
	}
	if err := d.exhibits.CheckNames(); err != nil {
		return nil, err
	}
	for _, s := range d.solvers {
		s.Dir, err = filepath.Abs(dir)
		if err != nil {
			return nil, err
		}
	}
	return d, nil
}

func (d *Draft) take(e entry) error {
	switch top, depth := e.path[0], len(e.path); {
	case top == groupKey && depth == 1 && e.kind == unstable.ArrayTable:
		d.groups = append(d.groups, draftGroup{at: e.at})
		return nil
	case top == groupKey && depth == 2 && len(d.groups) > 0:
		return d.set(d.groups[len(d.groups)-1].keys(), "group key", e.path[1], e.value)
	case (top == figureKey || top == tableKey) && depth == 1 && e.kind == unstable.ArrayTable:
		return d.exhibits.begin(top, e.at)
	case depth == 2 && e.kind != unstable.Table && d.exhibits.lastKeys(top) != nil:
		return d.set(d.exhibits.lastKeys(top), top+" key", e.path[1], e.value)
	case slices.Contains(repeatedKeys, top):
		return fmt.Errorf("begin each %s with the line [[%[1]s]], and follow it with its keys", top)
	case top == labelsKey && depth == 1 && e.kind == unstable.Table:
		return nil
	case top == labelsKey && depth == 2 && d.keys()[e.path[1]] != nil && e.kind != unstable.String:
		return d.set(nil, "label", e.path[1], e.value) // which says where the key belongs
	case top == labelsKey && depth == 2:
		return d.exhibits.addLabel(e.key, e.value)
	case top == labelsKey:
		return errors.New(`begin the labels with the line [labels], and follow it with lines such as bae = "BAE*" or "astar:weight=1.5" = "WA*"`)
	case top == solversKey && depth == 1 && e.kind == unstable.Table:
		return nil
	case top == solversKey && (depth == 2 && e.kind == unstable.Table || depth == 3):
		s, err := d.solver(e.path[1], e.at)
		if err != nil || depth == 2 {
			return err
		}
		return d.set(s.keys(), "solver key", e.path[2], e.value)
	case top == solversKey:
		return errors.New(`begin each solver with the line [solvers.NAME], and follow it with command = ["program", "argument"]`)
	case depth > 1 && d.keys()[top] != nil:
		return fmt.Errorf("%s is not a table; write %[1]s = VALUE", top)
	default:
		return d.set(d.keys(), "key", top, e.value)
	}
}

func (d *Draft) set(table keys, kind, key string, v value) error {
	if read := table[key]; read != nil {
		if err := read(v); err != nil {
			return fmt.Errorf("%s: %w", key, err)
		}
		return nil
	}
	known := slices.Sorted(maps.Keys(table))
	if kind == "key" {
		known = append(known, groupKey, solversKey, figureKey, tableKey, labelsKey)
	} else if d.keys()[key] != nil {
		return fmt.Errorf("%s holds for the whole experiment; move it above the first [header]", key)
	}
	return spec.Unknown(kind, key, known)
}

func (d *Draft) keys() keys {
	table := d.shared.keys()
	maps.Copy(table, keys{
		"format":      scalar(new(int64), parseFormat),
		"name":        scalar(&d.name, parseName),
		"description": scalar(&d.description, parseText),
		"baseline":    d.exhibits.setBaseline,
		"min_time":    scalar(&d.MinTime, d.parseMinTime),
		"pool_orders": scalar(&d.poolOrders, parseBool),
		"pool_boards": scalar(&d.poolBoards, parseBool),
		"seed":        scalar(&d.Seed, ParseSeed),
	})
	return table
}

func (g *draftGroup) keys() keys {
	return keys{
		"puzzles":      list(&g.puzzles),
		"algorithms":   list(&g.algorithms),
		"repeats":      scalar(&g.repeats, parseRepeats),
		"time_limit":   limit(&g.limits.Time, number.ParseDuration),
		"memory_limit": limit(&g.limits.Memory, number.ParseBytes),
		"node_limit":   limit(&g.limits.Nodes, number.ParseCount),
	}
}

var solverName = regexp.MustCompile(`^[a-z][a-z0-9_.-]*$`)

func (d *Draft) solver(name string, at place) (*draftSolver, error) {
	if len(name) > 64 || !solverName.MatchString(name) {
		return nil, fmt.Errorf("%.70q cannot name a solver; want a letter, then up to 63 letters, digits, dots, - or _", name)
	}
	if d.solvers[name] == nil {
		d.solvers[name] = &draftSolver{at: at}
	}
	return d.solvers[name], nil
}

func (s *draftSolver) keys() keys {
	return keys{
		"trust":       scalar(&s.Trust, parseBool),
		"trust_clock": scalar(&s.TrustClock, parseBool),
		"files":       texts(&s.Files),
		"command": func(v value) error {
			if v.kind != unstable.Array {
				return errors.New(`no shell reads it, so give its words as a list, such as ["python3", "solver.py"]`)
			}
			s.at = v.at
			return texts(&s.Command)(v)
		},
	}
}

func (d *Draft) parseMinTime(text string) (time.Duration, error) {
	d.MinTimeGiven = true
	return number.ParseDuration(text)
}

func parseText(text string) (string, error) { return text, nil }

func parseFormat(text string) (int64, error) {
	n, err := number.ParseCount(text)
	if err != nil || n != fileFormat {
		return 0, fmt.Errorf("this puzzlebench reads format %d, not %.20s; use a newer one", fileFormat, text)
	}
	return n, nil
}

// parseName accepts what can name one folder on any system.
func parseName(text string) (string, error) {
	if strings.Trim(text, ". ") == "" || len(text) > 200 || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || strings.ContainsRune(`/\:`, r) }) {
		return "", fmt.Errorf("%.40q cannot name a folder; want a word such as \"study\", and use --out for a path", text)
	}
	return text, nil
}

func parseRepeats(text string) (int, error) {
	n, err := number.ParseCount(text)
	if err != nil || n < 1 || n > MaxRuns {
		return 0, fmt.Errorf("%.40q is not a whole number from 1 to %d", text, MaxRuns)
	}
	return int(n), nil
}

// ParseSeed reads an experiment's seed.
func ParseSeed(text string) (uint64, error) {
	n, err := number.ParseCount(text)
	if err != nil {
		return 0, fmt.Errorf("%.40q is not a seed; want a whole number from 0 up, such as 7", text)
	}
	return uint64(n), nil
}

func parseBool(text string) (bool, error) {
	text = strings.ToLower(text)
	if text != "true" && text != "false" {
		return false, fmt.Errorf("%.40q is neither true nor false", text)
	}
	return text == "true", nil
}
