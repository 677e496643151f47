package reproduce

// A siagSearch is a row of the authors' tables.
type siagSearch struct {
	title, spec string
	// exact says that its count below the optimum is the same however ties are broken.
	exact bool
}

const siagCover = "cover"

var siagSearches = [...]siagSearch{
	{"A*", "astar", true},
	{"backward A*", "astar:direction=backward", true},
	{"NBS", "nbs", false},
	{"BAE*", "bae", false},
	{"least cover", siagCover, true},
}

// A siagDomain is a puzzle under a heuristic.
type siagDomain struct {
	title string
	siagPuzzle
	aid  string
	slow bool
	// means holds the published mean expansions of each of siagSearches: in all,
	// and below the optimum. They are in units of unit, to which they are rounded.
	unit  int64
	means siagMeans
}

// A siagPuzzle is the puzzle of the authors' instances, and their file.
type siagPuzzle struct {
	family string
	// size is that of each of the 50 instances. Of the grids, it is the number of queries.
	size int
	file string
}

func (p siagPuzzle) isGrid() bool { return p.family == siagGrids.family }

const siagInstances = 50

var (
	siagPancakes = siagPuzzle{"pancake", 14, "pancake_instances.txt"}
	siagHanoi    = siagPuzzle{"hanoi", 12, "toh_instances.txt"}
	siagGrids    = siagPuzzle{"grid", 3149, "grid_instances.txt"}
)

type siagMeans = [len(siagSearches)]struct{ all, below int64 }

// GAP-1 is from Tables 2 and 4 of the 2025 paper, and the rest from Tables 1 and
// 2 of the 2023 paper. BAE* is their variant whose sides take turns.
var siagDomains = []siagDomain{
	{"GAP", siagPancakes, "gap=0", false, 1, siagMeans{{72, 46}, {77, 52}, {148, 66}, {90, 66}, {0, 39}}},
	{"GAP-1", siagPancakes, "gap=1", false, 1, siagMeans{{8423, 8400}, {7077, 6854}, {6477, 6220}, {654, 552}, {0, 4547}}},
	{"GAP-2", siagPancakes, "gap=2", true, 1000, siagMeans{{351, 348}, {350, 349}, {123, 122}, {15, 11}, {0, 82}}},
	{"Hanoi 10+2", siagHanoi, "pdb=10+2", false, 1000, siagMeans{{276, 276}, {123, 123}, {230, 230}, {47, 46}, {0, 123}}},
	{"Hanoi 8+4", siagHanoi, "pdb=8+4", true, 1000, siagMeans{{1926, 1925}, {622, 620}, {647, 645}, {187, 186}, {0, 557}}},
	{"Hanoi 6+6", siagHanoi, "pdb=6+6", true, 1000, siagMeans{{3268, 3239}, {1064, 1033}, {682, 662}, {383, 382}, {0, 624}}},
	siagDAO,
}

// siagDAO is on the maps of Dragon Age: Origins.
var siagDAO = siagDomain{
	"DAO octile", siagGrids, "diagonal=1.5", true, 1,
	siagMeans{{5406, 5322}, {5342, 5267}, {6873, 6556}, {6718, 6668}, {0, 4290}},
}
