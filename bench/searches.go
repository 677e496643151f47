package bench

import "github.com/puzzlebench/puzzlebench/algos"

// The two searches that are a puzzle's own methods.
const (
	autoName      = "auto"
	constructName = "construct"
)

var (
	storeOption   = Option{Key: "store", Default: "auto", Values: []string{"auto", "index", "hash"}, Help: "how states are held; auto takes the index where one fits"}
	bulkOption    = Option{Key: "store", Default: "auto", Values: []string{"auto", "index", "hash", "bulk"}, Help: storeOption.Help}
	threadsOption = Option{Key: "threads", Default: "1", Help: "threads, 1 to 256; paths and counts do not depend on it"}
	tieOption     = Option{Key: "tie", Default: "deep", Values: []string{"deep", "shallow", "lifo", "fifo"}, Help: "which state goes first among equals"}
	weightOption  = Option{Key: "weight", Default: "1", Help: "multiplies the estimates, 1 to 1000"}
	widthOption   = Option{Key: "width", Default: "1000", Help: "states kept in a layer"}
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
			Options:    []Option{bulkOption, threadsOption}}},
		{algos.DFS[S], Search{Name: "dfs", Help: "depth-first search with a visited set",
			Guarantees: "a solution if there is one, of any cost",
			Options:    []Option{storeOption}}},
		{algos.AStar[S], Search{Name: "astar", Help: "A*, with reopening; weighted A* with a weight above 1",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible; with a weight, at most that many times the optimum",
			Options:    []Option{weightOption, tieOption, storeOption}}},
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
			Guarantees: "the fewest steps; optimal if every step costs 1"}},
		{algos.IDAStar[S], Search{Name: "idastar", Help: "iterative-deepening A*; holds one path",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible"}},
		{algos.BFIDA[S], Search{Name: "bfida", Help: "breadth-first iterative-deepening A*",
			Needs:      "a heuristic",
			Guarantees: "optimal if the heuristic is admissible",
			Options:    []Option{storeOption}}},
		{algos.MM[S], Search{Name: "mm", Help: "bidirectional heuristic search that meets in the middle",
			Needs:      "predecessors and a list of goals; a missing heuristic counts as 0",
			Guarantees: "optimal if both heuristics are admissible",
			Options:    []Option{storeOption}}},
		{algos.BAE[S], Search{Name: "bae", Help: "BAE*, bidirectional A* that corrects by the other side's estimate",
			Needs:      "predecessors, a list of goals, and consistent heuristics; a missing one counts as 0",
			Guarantees: "optimal",
			Options:    []Option{storeOption}}},
		{algos.Beam[S], Search{Name: "beam", Help: "beam search: breadth-first, keeping the least f of each layer",
			Needs:      "a heuristic",
			Guarantees: "none; once it has dropped a state it gives up rather than say unsolvable",
			Options:    []Option{widthOption}}},
	}
}

func builtinSearches() []Search {
	var searches []Search
	for _, s := range searchesFor[uint64]() {
		searches = append(searches, s.Search)
	}
	searches = append(searches,
		Search{Name: constructName, Help: "writes the solution from its pattern, without search",
			Needs:      "the classic shuttle, or a peg triangle with one vacancy",
			Guarantees: "a solution or a proof of none; optimal where all solutions are as long"},
		Search{Name: autoName, Help: "the fastest sound way to an answer, with all pruning; says what it chose",
			Guarantees: "optimal, unless a limit stops it or the board is too large to search",
			Options:    []Option{threadsOption}},
	)
	for i := range searches {
		searches[i].builtin = true
	}
	return searches
}
