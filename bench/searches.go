package bench

import "github.com/puzzlebench/puzzlebench/algos"

// The two searches that are a puzzle's own methods.
const (
	autoName      = "auto"
	constructName = "construct"
)

type builtinSearch[S comparable] struct {
	run algos.Search[S]
	Search
}

// searchesFor lists the built-in searches, instantiated for states of type S, in
// the order in which tables and figures show them. Never change a search's look:
// figures of old and new results stand side by side.
func searchesFor[S comparable]() []builtinSearch[S] {
	return []builtinSearch[S]{
		{algos.BFS[S], Search{Name: "bfs", look: 1,
			Help:       "breadth-first search",
			Guarantees: "the fewest steps; optimal if all steps cost the same",
			Options:    []Option{bulkStoreOption, threadsOption}}},
		{algos.DFS[S], Search{Name: "dfs", look: 2,
			Help:       "depth-first search with a visited set",
			Guarantees: "a solution if there is one, of any cost",
			Traits:     always(Traits{Inexact: true, OrderDependent: true}),
			Options:    []Option{storeOption}}},
		{algos.AStar[S], Search{Name: "astar", look: 3,
			Help:       "A*; with a weight above 1 it is weighted A*, XDP or XUP",
			Needs:      "a heuristic",
			Guarantees: optimalOrWithinWeight + "; with reopen=no the heuristic must be consistent",
			Traits:     weightedTraits,
			Options:    []Option{weightOption("1"), tieOption, storeOption, directionOption, reopenOption, phiOption}}},
		{algos.Bidir[S], Search{Name: "bidir", look: 4,
			Help:       "bidirectional breadth-first search",
			Needs:      "predecessors and a list of goals",
			Guarantees: "the fewest steps; optimal if all steps cost the same",
			Options:    []Option{storeOption, threadsOption}}},
		{algos.UCS[S], Search{Name: "ucs", look: 5,
			Help:       "uniform-cost search (Dijkstra's algorithm)",
			Guarantees: "optimal",
			Options:    []Option{tieOption, storeOption}}},
		{algos.Greedy[S], Search{Name: "greedy", look: 7,
			Help:       "greedy best-first search",
			Needs:      "a heuristic",
			Guarantees: "a solution if there is one, of any cost",
			Traits:     always(Traits{Inexact: true, OrderDependent: true}),
			Options:    []Option{tieOption, storeOption}}},
		{algos.IDDFS[S], Search{Name: "iddfs", look: 11,
			Help:       "iterative deepening; holds one path",
			Guarantees: "the fewest steps; optimal if all steps cost the same",
			Traits:     always(Traits{OrderDependent: true}),
			Options:    []Option{omitDefault(threadsOption)}}},
		{algos.IDAStar[S], Search{Name: "idastar", look: 6,
			Help:       "iterative-deepening A*; holds one path",
			Needs:      "a heuristic",
			Guarantees: optimalOrWithinWeight,
			Traits:     weightedTraits,
			Options:    []Option{omitDefault(threadsOption), omitDefault(weightOption("1"))}}},
		{algos.BFIDA[S], Search{Name: "bfida", look: 9,
			Help:       "breadth-first iterative-deepening A*",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible",
			Options:    []Option{storeOption}}},
		{algos.MM[S], Search{Name: "mm", look: 8,
			Help:       "MMe, bidirectional heuristic search that meets in the middle; MM with epsilon=0",
			Needs:      "predecessors and a list of goals; a missing heuristic counts as 0",
			Guarantees: "optimal if both heuristics are admissible",
			Options:    []Option{storeOption, epsilonOption}}},
		{algos.BAE[S], Search{Name: "bae", look: 10,
			Help:       "BAE*, bidirectional A* that corrects by the other side's estimate",
			Needs:      "predecessors, a list of goals, and consistent heuristics; a missing one counts as 0",
			Guarantees: "optimal",
			Options:    []Option{storeOption}}},
		{algos.NBS[S], Search{Name: "nbs", look: 15,
			Help:       "near-optimal bidirectional search",
			Needs:      "predecessors and a list of goals; a missing heuristic counts as 0",
			Guarantees: "optimal if both heuristics are admissible",
			Options:    []Option{storeOption}}},
		{algos.AWAStar[S], Search{Name: "awastar", look: 16,
			Help:       "anytime weighted A*; goes on after a solution, and reports each better one",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible and the search is let finish",
			Options:    []Option{weightOption("2"), tieOption, storeOption}}},
		{algos.Focal[S], Search{Name: "focal", look: 17,
			Help:       "focal search: of the states within the weight of the least f, the nearest to a goal",
			Needs:      "a heuristic",
			Guarantees: withinWeight,
			Traits:     weightedTraits,
			Options:    []Option{weightOption("2"), storeOption}}},
		{algos.EES[S], Search{Name: "ees", look: 18,
			Help:       "explicit estimation search: focal search on estimates that it corrects as it goes",
			Needs:      "a heuristic",
			Guarantees: withinWeight,
			Traits:     weightedTraits,
			Options:    []Option{weightOption("2"), storeOption}}},
		{algos.Beam[S], Search{Name: "beam", look: 12,
			Help:       "beam search: breadth-first, keeping the least f of each layer",
			Needs:      "a heuristic",
			Guarantees: "none; once it has dropped a state it gives up rather than say unsolvable",
			Traits:     always(Traits{Inexact: true}),
			Options:    []Option{widthOption}}},
		{algos.Cover[S], Search{Name: "cover",
			Help:       "A* each way, to count must_expand: the least that an optimal search could expand",
			Needs:      "predecessors, a list of goals, and consistent heuristics; a missing one counts as 0",
			Guarantees: "optimal; it is a bound on other searches, and is not ranked among them",
			Traits:     always(Traits{Bound: &coverBound}),
			Options:    []Option{storeOption}}},
	}
}

const (
	optimalOrWithinWeight = "optimal if the heuristic is admissible; with a weight, at most that many times the optimum"
	withinWeight          = "at most the weight times the optimum, if the heuristic is admissible"
)

func weightedTraits(opt algos.Options) Traits {
	return Traits{Inexact: opt.Weight > 1, OrderDependent: true}
}

func always(traits Traits) func(algos.Options) Traits {
	return func(algos.Options) Traits { return traits }
}

var coverBound = Bound{
	Counter: "must_expand",
	Meaning: "the fewest expansions below the optimum of any optimal front-to-end search " +
		"that assumes only admissible heuristics; bae assumes consistency, and may go below it",
	Forward: "must_expand_forward", Backward: "must_expand_backward", Estimate: "start_estimate",
}

func builtinSearches() []Search {
	var searches []Search
	for _, s := range searchesFor[uint64]() {
		searches = append(searches, s.Search)
	}
	return append(searches,
		Search{Name: constructName, look: 13,
			Help:       "writes the solution from its pattern, without search",
			Needs:      "a direct method, as the classic shuttle and a peg triangle with one vacancy have",
			Guarantees: "a solution or a proof of none; optimal where all solutions are as long"},
		Search{Name: autoName, look: 14,
			Help:       "the fastest sound way to an answer, with all pruning; says what it chose",
			Guarantees: "optimal, unless a limit stops it or the board is too large to search",
			Options:    []Option{threadsOption}},
	)
}
