// Package experiment says what is to be run: it reads experiment files, holds
// the built-in ones, and turns either into a checked list of runs.
package experiment

import (
	"path/filepath"
	"time"
)

// An Experiment is resolved: its ranges are expanded, its settings filled in
// and its files read. This is the form that a result folder stores.
type Experiment struct {
	Name        string  `json:"name"`
	Description string  `json:"description,omitempty"`
	Groups      []Group `json:"groups"`
	// PoolOrders has the report pool the runs that differ only in their order.
	PoolOrders bool `json:"pool_orders,omitempty"`
	// PoolBoards has it average different boards of the same rules.
	PoolBoards bool     `json:"pool_boards,omitempty"`
	Exhibits   Exhibits `json:"exhibits,omitzero"`
	Settings
	Solvers map[string]Solver `json:"solvers,omitempty"`
	// Files holds the text of each file that a puzzle names, by its path.
	Files map[string]string `json:"files,omitempty"`
	// Assumed has, for the file of each graph, the options that hold where a spec does not
	// give them. There are some only if an older release added the file: see Migrate.
	Assumed map[string]map[string]string `json:"assumed,omitempty"`
	// Puzzles has the names of each of the groups' puzzles, so that a reader need
	// not open it. Those that an older release added are absent.
	Puzzles map[string]Puzzle `json:"puzzles,omitempty"`
	// RunsOnly keeps Merge from taking anything that concerns only the report.
	RunsOnly bool `json:"-"`
	// usersSearches names those that are a user's, in an experiment that was just resolved.
	usersSearches map[string]bool
	// groupsGiveLimits says, of such an experiment, that its file gives some group a limit.
	groupsGiveLimits bool
}

// A Group runs each of its algorithms on each of its puzzles.
type Group struct {
	Puzzles    []string `json:"puzzles"`
	Algorithms []string `json:"algorithms"`
	Repeats    int      `json:"repeats"`
	// Limits are those of each run. A run that is in two groups has the same in both.
	Limits Limits `json:"limits,omitzero"`
}

// Settings are the same for all the records of a folder.
type Settings struct {
	// MinTime is how long a quick search is repeated for.
	MinTime time.Duration `json:"min_time_ns"`
	// Seed shuffles the runs, and is passed to outside solvers.
	Seed uint64 `json:"seed"`
}

// A Solver is an outside program that takes the place of a search.
type Solver struct {
	// Command is the program and its arguments. It is run in Dir, by no shell.
	Command []string `json:"command"`
	Dir     string   `json:"dir"`
	// Trust accepts what no checker can confirm: that a solution is optimal,
	// that there is none, and the solver's own timing. TrustClock accepts the timing alone.
	Trust      bool `json:"trust,omitempty"`
	TrustClock bool `json:"trust_clock,omitempty"`
	// Files names more of its code than the command shows: files, folders or patterns.
	Files []string `json:"files,omitempty"`
}

// Path returns where the solver finds a file of that name.
func (s *Solver) Path(name string) string {
	if filepath.IsAbs(name) {
		return filepath.Clean(name)
	}
	return filepath.Join(s.Dir, name)
}
