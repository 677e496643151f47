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

// searchesFor lists the built-in searches, instantiated for states of type S.
func searchesFor[S comparable]() []builtinSearch[S] {
	return []builtinSearch[S]{
		{algos.BFS[S], Search{Name: "bfs", Help: "breadth-first search",
			Guarantees: "the fewest steps; optimal if every step costs 1",
			Options:    []Option{bulkStoreOption, threadsOption}}},
		{algos.DFS[S], Search{Name: "dfs", Help: "depth-first search with a visited set",
			Guarantees: "a solution if there is one, of any cost",
			Options:    []Option{storeOption}}},
		{algos.AStar[S], Search{Name: "astar", Help: "A*, with reopening; weighted A* with a weight above 1",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible; with a weight, at most that many times the optimum",
			Options:    []Option{weightOption("1"), tieOption, storeOption, directionOption}}},
		{algos.Bidir[S], Search{Name: "bidir", Help: "bidirectional breadth-first search",
			Needs:      "predecessors and a list of goals",
			Guarantees: "the fewest steps; optimal if every step costs 1",
			Options:    []Option{storeOption, threadsOption}}},
		{algos.UCS[S], Search{Name: "ucs", Help: "uniform-cost search (Dijkstra's algorithm)",
			Guarantees: "optimal",
			Options:    []Option{tieOption, storeOption}}},
		{algos.Greedy[S], Search{Name: "greedy", Help: "greedy best-first search",
			Needs:      "a heuristic",
			Guarantees: "a solution if there is one, of any cost",
			Options:    []Option{tieOption, storeOption}}},
		{algos.IDDFS[S], Search{Name: "iddfs", Help: "iterative deepening; holds one path",
			Guarantees: "the fewest steps; optimal if every step costs 1",
			Options:    []Option{addedThreadsOption}}},
		{algos.IDAStar[S], Search{Name: "idastar", Help: "iterative-deepening A*; holds one path",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible",
			Options:    []Option{addedThreadsOption}}},
		{algos.BFIDA[S], Search{Name: "bfida", Help: "breadth-first iterative-deepening A*",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible",
			Options:    []Option{storeOption}}},
		{algos.MM[S], Search{Name: "mm", Help: "MMe, bidirectional heuristic search that meets in the middle; MM with epsilon=0",
			Needs:      "predecessors and a list of goals; a missing heuristic counts as 0",
			Guarantees: "optimal if both heuristics are admissible",
			Options:    []Option{storeOption, epsilonOption}}},
		{algos.BAE[S], Search{Name: "bae", Help: "BAE*, bidirectional A* that corrects by the other side's estimate",
			Needs:      "predecessors, a list of goals, and consistent heuristics; a missing one counts as 0",
			Guarantees: "optimal",
			Options:    []Option{storeOption}}},
		{algos.NBS[S], Search{Name: "nbs", Help: "near-optimal bidirectional search",
			Needs:      "predecessors and a list of goals; a missing heuristic counts as 0",
			Guarantees: "optimal if both heuristics are admissible",
			Options:    []Option{storeOption}}},
		{algos.AWAStar[S], Search{Name: "awastar", Help: "anytime weighted A*; goes on after a solution, and reports each better one",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible and the search is let finish",
			Options:    []Option{weightOption("2"), tieOption, storeOption}}},
		{algos.Beam[S], Search{Name: "beam", Help: "beam search: breadth-first, keeping the least f of each layer",
			Needs:      "a heuristic",
			Guarantees: "none; once it has dropped a state it gives up rather than say unsolvable",
			Options:    []Option{widthOption}}},
		{algos.Cover[S], Search{Name: coverName, Help: "A* each way, to count must_expand: the least that an optimal search could expand",
			Needs:      "predecessors, a list of goals, and consistent heuristics; a missing one counts as 0",
			Guarantees: "optimal; it is a bound on other searches, and is not ranked among them",
			Options:    []Option{storeOption}}},
	}
}

func builtinSearches() []Search {
	var searches []Search
	for _, s := range searchesFor[uint64]() {
		searches = append(searches, s.Search)
	}
	return append(searches,
		Search{Name: constructName, Help: "writes the solution from its pattern, without search",
			Needs:      "a direct method, as the classic shuttle and a peg triangle with one vacancy have",
			Guarantees: "a solution or a proof of none; optimal where all solutions are as long"},
		Search{Name: autoName, Help: "the fastest sound way to an answer, with all pruning; says what it chose",
			Guarantees: "optimal, unless a limit stops it or the board is too large to search",
			Options:    []Option{threadsOption}},
	)
}
