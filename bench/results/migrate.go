package results

import (
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// This file holds all that is needed to read the records of older releases, which
// lack traits, or their code. Its lists describe what was stored, so they never grow.
// Stored records are not rewritten.

// migrated returns the record as this release would have written it: r itself, or a copy.
func (r *Record) migrated() *Record {
	clock := r.clock()
	if r.Traits != nil && r.Clock == clock {
		return r
	}
	m := *r
	m.Clock = clock
	m.BuiltinSearch, m.BuiltinPuzzle = r.marks()
	m.Traits = r.traits()
	if m.Outcome == algos.GaveUp && m.Claim == "" && strings.HasPrefix(m.Reason, claimAsText) {
		m.Claim = ClaimUnsolvable
	}
	return &m
}

// quickestProcess is less than the seconds that any process takes to start and end.
const quickestProcess = 100e-6

// backwardSearches needed hanoi's tables toward the start, as astar did with direction=backward.
var backwardSearches = strings.Fields("mm bae nbs cover")

// clock returns the record's clock, or the one that it had before records named their
// code and their clock. An outside solver's time is that of its process, unless it is
// too short for that, and so is the solver's own.
func (r *Record) clock() Clock {
	ownTime := 0 < r.Seconds && r.Seconds < quickestProcess
	switch {
	case r.Code != "" || r.Clock != ClockSearch:
	case r.fromSolver() && !ownTime:
		return ClockProcess
	case r.BuiltinSearch && r.BuiltinPuzzle && r.Family == "hanoi" && strings.Contains(r.Aids, "pdb="):
		if slices.Contains(backwardSearches, r.SearchName()) || strings.Contains(r.Search, "direction=backward") {
			return ClockAfterTables
		}
	}
	return r.Clock
}

// claimAsText begins the reason with which the first release, which had no field
// for a claim, recorded one of unsolvable from a solver without trust.
const claimAsText = "the solver says unsolvable, which cannot be checked"

// These are the names that the first release had. Neither it nor the second said
// when one of them was a user's, so without a mark they are taken for ours.
var (
	unmarkedSearches = strings.Fields("bfs dfs astar bidir ucs idastar greedy mm bfida bae iddfs beam construct auto")
	unmarkedPuzzles  = strings.Fields("shuttle peg tiles graph")
)

// marks says whether the record's search and its puzzle were built in.
func (r *Record) marks() (search, puzzle bool) {
	if r.Traits != nil {
		return r.BuiltinSearch, r.BuiltinPuzzle
	}
	return r.BuiltinSearch || slices.Contains(unmarkedSearches, r.SearchName()),
		r.BuiltinPuzzle || slices.Contains(unmarkedPuzzles, r.puzzleName())
}

// Attributed returns r itself, or a copy with what an older record lacks and only a
// catalogue knows: whose its names are, and the optimum that a built-in set gives.
func (r *Record) Attributed(c Catalogue) *Record {
	r = r.withOwners(c)
	if _, builtin := r.marks(); !builtin || r.SetOptimum != nil {
		return r
	}
	optimum := c.SetOptimum(r.Instance)
	if optimum == nil {
		return r
	}
	m := *r
	m.SetOptimum = optimum
	return &m
}

// withOwners is for a program in which a user's entry has taken the place of ours, as
// a wrapped copy does. Older releases ran the first entry of a name, so the unmarked
// records of that name are the user's.
func (r *Record) withOwners(c Catalogue) *Record {
	if r.Traits != nil {
		return r
	}
	search, puzzle := r.marks()
	usersSearch, usersPuzzle := c.FirstIsUsers(r.SearchName(), r.puzzleName())
	usersSearch = usersSearch && search && !r.BuiltinSearch
	usersPuzzle = usersPuzzle && puzzle && !r.BuiltinPuzzle
	if !usersSearch && !usersPuzzle {
		return r
	}
	m := r.migrated()
	m.BuiltinSearch, m.BuiltinPuzzle = search && !usersSearch, puzzle && !usersPuzzle
	return m
}

var (
	noTraits          = &Traits{}
	inexact           = &Traits{Inexact: true}
	dependent         = &Traits{OrderDependent: true}
	inexactDependent  = &Traits{Inexact: true, OrderDependent: true}
	traitsOfOldCovers = &Traits{Bound: &Bound{
		Counter: "must_expand",
		Meaning: "the fewest expansions below the optimum of any optimal front-to-end search " +
			"that assumes only admissible heuristics; bae assumes consistency, and may go below it",
		Forward: "must_expand_forward", Backward: "must_expand_backward", Estimate: "start_estimate",
	}}
)

// traits returns the record's traits, or those that its search had before records stored them.
func (r *Record) traits() *Traits {
	if r.Traits != nil {
		return r.Traits
	}
	switch name := strings.TrimPrefix(r.SearchName(), builtinPrefix); {
	case name == "dfs", name == "greedy", name == "astar" && strings.Contains(r.Search, "weight="):
		return inexactDependent
	case name == "astar", name == "iddfs", name == "idastar":
		return dependent
	case name == "beam":
		return inexact
	case name == "cover" && r.BuiltinSearch:
		return traitsOfOldCovers
	}
	return noTraits
}

// MemoryLimit returns the memory limit that applied to the run. It is 0 if none
// did, or if that was a default which the first release did not record.
func (r *Record) MemoryLimit() int64 {
	if r.MemoryLimitBytes > 0 {
		return r.MemoryLimitBytes
	}
	return r.MemoryInForceBytes
}
