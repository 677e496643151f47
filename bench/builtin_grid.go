package bench

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/grid"
)

func gridFamily() Family {
	return Family{
		Name: "grid",
		Help: "a path on a MovingAI map, a scenario's queries, or a random map of WIDTHxHEIGHT, up to 4096 a side",
		Examples: []string{
			"grid:64x64,seed=1,blocked=20", "grid:@FILE.map,from=3+0,to=12+7",
			"grid:@FILE.scen,instance=3,diagonal=1.5",
		},
		Options: []Option{
			{Key: "from", Role: RolePosition, Help: "the start as X+Y: its column and its row, from 0 at the top left"},
			{Key: "to", Role: RolePosition, Help: "the goal as X+Y; a random map has two cells far apart by default"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that picks a random map; 1 if left out"},
			// As a rule without a default, it keeps random maps of each density apart, and all of them from files.
			{Key: "blocked", Role: RoleRule, Help: "the percentage of a random map that is blocked; 20 if left out"},
			{
				Key: "diagonal", Role: RoleRule, Default: string(grid.Sqrt2),
				Values: []string{string(grid.Sqrt2), string(grid.OneAndHalf), string(grid.None)},
				Help:   "the cost of a diagonal step, which cuts no corner; none leaves four directions",
			},
		},
		Open: new(gridMaps).open,
		Sets: NewSplitSets(grid.SplitScenario),
	}
}

// gridMaps holds the maps that have been read, so that a scenario's queries share theirs.
type gridMaps struct {
	mutex  sync.Mutex
	byFile map[string]gridMap
}

type gridMap struct {
	text   string
	parsed *grid.Map
}

// read returns the map in the file that ref names as @path.
func (maps *gridMaps) read(args *Args, ref string) (*grid.Map, error) {
	return ParseFile(args, ref, func(text string) (*grid.Map, error) {
		maps.mutex.Lock()
		defer maps.mutex.Unlock()
		if known, ok := maps.byFile[ref]; ok && known.text == text {
			return known.parsed, nil
		}
		m, err := grid.ReadMap(text)
		if err != nil {
			return nil, err
		}
		if maps.byFile == nil {
			maps.byFile = map[string]gridMap{}
		}
		maps.byFile[ref] = gridMap{text, m}
		return m, nil
	})
}

func (maps *gridMaps) open(args *Args) (*Instance, error) {
	var p *grid.Puzzle
	var optimum *float64
	var err error
	inFile := strings.HasPrefix(args.Word, "@")
	switch {
	case !inFile:
		p, err = openRandomGrid(args)
	case args.Has("seed") || args.Has("blocked"):
		err = errors.New("seed and blocked make a random map, as in grid:64x64,seed=1; leave them out with a file")
	case args.InSet():
		p, optimum, err = maps.openQuery(args)
	default:
		p, err = maps.openMap(args)
	}
	if err != nil {
		return nil, err
	}
	moves := withoutHoles(p.ReadMoves)
	in := &Instance{
		Size: p.Size(), Space: NewSpace(p.Problem(), p.Move, p.Show), Map: NewMap(p.Picture(), grid.Cell),
		Check: p.Check, Boards: p.Boards, ParseMoves: moves.parse, MoveNotes: moves.notes, SetOptimum: optimum,
	}
	if !inFile {
		in.WholeStart = p.Draw
	}
	return in, nil
}

// openQuery leaves the spec as that of the query's map, with its start and its goal.
func (maps *gridMaps) openQuery(args *Args) (p *grid.Puzzle, optimum *float64, err error) {
	if args.Has("from") || args.Has("to") {
		return nil, nil, errors.New("a scenario gives the start and the goal; leave from and to out, or name its map")
	}
	q, err := ParseWord(args, grid.ReadQuery)
	if err != nil {
		return nil, nil, err
	}
	if strings.Contains(q.Map, ",") {
		return nil, nil, fmt.Errorf("the map's name %.40q holds a comma, which a spec cannot; rename it", q.Map)
	}
	ref := "@" + path.Join(path.Dir(filepath.ToSlash(args.Word[1:])), q.Map)
	if _, err := args.File(ref); err != nil {
		return nil, nil, fmt.Errorf("%w; a scenario's map must lie in the same folder", err)
	}
	m, err := maps.read(args, ref)
	if err != nil {
		return nil, nil, err
	}
	args.Word = ref
	args.Set("from", gridCell(q.Start))
	args.Set("to", gridCell(q.Goal))
	p, err = q.On(m, grid.Diagonal(args.Get("diagonal")))
	if err == nil && q.GivesOptimum(p) {
		optimum = &q.Optimal
	}
	return p, optimum, err
}

func (maps *gridMaps) openMap(args *Args) (*grid.Puzzle, error) {
	m, err := maps.read(args, args.Word)
	if err != nil {
		return nil, err
	}
	if !args.Has("from") || !args.Has("to") {
		return nil, fmt.Errorf("a map needs a start and a goal, as in grid:%s,from=X+Y,to=X+Y; "+
			"or name a scenario", args.Word)
	}
	p, err := gridBetween(args, m, puzzles.Point{}, puzzles.Point{})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", args.Word[1:], err)
	}
	return p, nil
}

func openRandomGrid(args *Args) (*grid.Puzzle, error) {
	width, height, ok := parseShape(args.Word)
	if !ok {
		return nil, fmt.Errorf("unknown grid %.40q; want a size such as 64x64, or @FILE for a map or a scenario",
			args.Word)
	}
	args.Word = fmt.Sprintf("%dx%d", width, height)
	args.Set("seed", cmp.Or(args.Get("seed"), "1"))
	args.Set("blocked", cmp.Or(args.Get("blocked"), "20"))
	seed, err := args.Int("seed", 0, math.MaxInt)
	if err != nil {
		return nil, err
	}
	blocked, err := args.Int("blocked", 0, grid.MaxBlocked)
	if err != nil {
		return nil, err
	}
	m, err := grid.Random(width, height, blocked, uint64(seed))
	if err != nil {
		return nil, err
	}
	var start, goal puzzles.Point
	if !args.Has("from") || !args.Has("to") {
		if start, goal, err = m.FarApart(); err != nil {
			return nil, err
		}
	}
	return gridBetween(args, m, start, goal)
}

// gridBetween returns the puzzle between two cells, which the options from and to replace.
func gridBetween(args *Args, m *grid.Map, start, goal puzzles.Point) (*grid.Puzzle, error) {
	ends := []puzzles.Point{start, goal}
	for i, key := range []string{"from", "to"} {
		if !args.Has(key) {
			continue
		}
		cell, err := grid.ParseCell(args.Get(key))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		ends[i] = cell
		args.Set(key, gridCell(cell))
	}
	return grid.New(m, ends[0], ends[1], grid.Diagonal(args.Get("diagonal")))
}

func gridCell(at puzzles.Point) string { return fmt.Sprintf("%d+%d", at.X, at.Y) }
