package bench

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

const (
	// The goals that have names.
	blankFirst = "first"
	blankLast  = "last"
)

func tilesFamily() Family {
	return Family{
		Name: "tiles",
		Help: "sliding tiles on ROWSxCOLUMNS, up to 25 cells; the blank is 0, the goal 0 1 2 … by default",
		Examples: []string{
			"tiles:3x3,start=8+6+7+2+5+4+3+0+1", "tiles:4x4,seed=1", "tiles:3x3,seed=1,goal=last",
			"tiles:korf100,instance=12", "tiles:korf100,instance=12,cost=heavy", "tiles:korf-felner,instance=38",
			"tiles:@FILE",
		},
		Options: []Option{
			{Key: "start", Role: RolePosition, Help: "the tiles row by row, joined by +; by default the goal"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that picks a random solvable start"},
			{
				Key: "h", Role: RoleAid, OmitDefault: true, Default: "manhattan",
				Values: []string{"manhattan", "conflicts", "pdb663", "pdb78", "pdb6666"},
				Help: "the heuristic; all but manhattan need cost=unit; the pattern databases are built once and cached: " +
					"pdb663 (34 MB) and pdb78 (577 MB) for 4x4, and pdb6666 (488 MB) for 5x5",
			},
			{Key: "goal", Role: RolePosition, OmitDefault: true, Default: blankFirst, Help: "first for 0 1 2 …, last for 1 2 … 0, or the tiles row by row, joined by +; a file may give its own"},
			{Key: "directions", Role: RolePosition, OmitDefault: true, Values: []string{"blank", "tile"}, Help: "for verify: what goes up, down, left or right in a list of directions; by default the blank"},
			{
				Key: "cost", OmitDefault: true, Default: "unit", Values: []string{"unit", "heavy", "inverse"},
				Help: "what it costs to move tile t: 1, t or 1/t",
			},
		},
		Open: openTiles,
		Sets: NewSets(parseTiles, tilesSets),
	}
}

var tilesSets = map[string]string{"korf100": tiles.Korf100(), "korf-felner": tiles.KorfFelner()}

var tilesOptima = map[string]func(tiles.Cost) []int{
	"korf100": tiles.Korf100Optima, "korf-felner": tiles.KorfFelnerOptima,
}

var tilesCosts = map[string]tiles.Cost{"unit": tiles.Unit, "heavy": tiles.Heavy, "inverse": tiles.Inverse}

func parseTiles(text string) (*tiles.Puzzle, error) {
	p, _, err := tiles.Read(text, 0, 0)
	return p, err
}

func openTiles(args *Args) (*Instance, error) {
	var notes []string
	p, err := tilesStart(args, &notes)
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(args.Word, "@") && p.Goal() == nil && !args.Has("goal") {
		notes = append(notes, "the file gives no goal, so the goal is 0 1 2 …, with the blank first; "+
			"for 1 2 … with the blank last, add goal=last")
	}
	p, goal, err := withTilesGoal(p, args)
	if err != nil {
		return nil, err
	}
	if !args.Has("start") && !isDrawnTiles(args) {
		p, _ = goal.WithGoal(goal.Start())
	}
	if args.Has("seed") {
		seed, err := args.Int("seed", 0, math.MaxInt)
		if err != nil {
			return nil, err
		}
		p = p.Shuffled(uint64(seed))
	} else {
		args.SetDefault("start", goal.String())
		args.Set("start", p.String())
	}
	optimum := tilesOptimum(args)
	rows, columns := p.Shape()
	args.Word = fmt.Sprintf("%dx%d", rows, columns)
	ofTile := args.Get("directions") == "tile"
	args.Set("directions", "") // it is no part of the instance
	p, err = p.WithCost(tilesCosts[args.Get("cost")])
	if err != nil {
		return nil, err
	}
	p, err = withTilesHeuristic(p, args.Get("h"))
	if err != nil {
		return nil, err
	}
	var tables []Table
	for _, table := range p.Tables() {
		tables = append(tables, table)
	}

	moves := withoutHoles(func(text string) ([]string, []string, error) { return p.ReadMoves(text, ofTile) })
	return &Instance{
		Goal: slices.Collect(goal.Boards(nil))[0], Notes: append(notes, parityNotes(p)...), MoveNotes: moves.notes,
		Size: p.Size(), Space: tilesSpace(p), Tables: tables, SetOptimum: optimum,
		Check: p.Check, ParseMoves: moves.parse, Boards: p.Boards, Frames: p.Frames, Picture: p.Picture, Auto: p.Auto(),
	}, nil
}

// tilesOptimum returns the optimum that is published for a set's position under the spec's goal and costs.
func tilesOptimum(args *Args) *float64 {
	published := tilesOptima[args.Word]
	if published == nil || args.Get("goal") != blankFirst {
		return nil
	}
	optima := published(tilesCosts[args.Get("cost")])
	if place := args.Place(); 0 < place && place <= len(optima) {
		return new(float64(optima[place-1]))
	}
	return nil
}

func tilesSpace(p *tiles.Puzzle) Space {
	if p.IsLarge() {
		return NewSpace(p.LargeProblem(), p.LargeMove, p.LargeShow)
	}
	return NewSpace(p.Problem(), p.Move, p.Show)
}

// withTilesGoal gives p the goal of the spec, or else keeps that of its file. It
// also returns the puzzle that starts at that goal, and leaves the option in the
// one way to write it.
func withTilesGoal(p *tiles.Puzzle, args *Args) (with, goal *tiles.Puzzle, err error) {
	rows, columns := p.Shape()
	named := namedTilesGoals(p)
	declared := p.Goal()
	text := cmp.Or(args.Get("goal"), blankFirst) // a copy of the family may lack the option
	wanted, isNamed := named[strings.ToLower(text)]
	switch {
	case declared != nil && !args.Has("goal"):
		wanted = declared
	case !isNamed:
		given, _, err := tiles.Read(text, rows, columns)
		if err != nil {
			return nil, nil, fmt.Errorf("goal is not first or last, nor a position: %w", err)
		}
		wanted = given.Start()
	}
	if declared != nil && !slices.Equal(declared, wanted) {
		return nil, nil, errors.New("the file declares another goal than the option goal gives; keep one")
	}
	goal, _ = tiles.New(rows, columns, wanted)
	args.Set("goal", goal.String())
	for name, position := range named {
		if slices.Equal(position, wanted) {
			args.Set("goal", name)
		}
	}
	with, err = p.WithGoal(wanted)
	return with, goal, err
}

func namedTilesGoals(p *tiles.Puzzle) map[string][]int {
	first := slices.Sorted(slices.Values(p.Start()))
	return map[string][]int{blankFirst: first, blankLast: append(slices.Clone(first[1:]), 0)}
}

// parityNotes explains a start that has no solution.
func parityNotes(p *tiles.Puzzle) (notes []string) {
	if p.Solvable() {
		return nil
	}
	for name, goal := range namedTilesGoals(p) {
		if other, _ := p.WithGoal(goal); other.Solvable() {
			notes = append(notes, "this start cannot reach the goal that is drawn, but it is solvable with goal="+name)
		}
	}
	slices.Sort(notes)
	return append(notes, "by the parity test there is no solution, which auto and astar say at once; bfs must visit every state to prove it, and iddfs, which keeps no table of states, may never end")
}

// tilesPartitions are the groups of the pattern databases, each for a square board.
var tilesPartitions = map[string]struct {
	side   int
	groups [][]int
}{
	"pdb663":  {4, [][]int{{1, 2, 4, 5, 8, 9}, {3, 6, 7, 10, 11, 15}, {12, 13, 14}}},
	"pdb78":   {4, [][]int{{1, 2, 3, 4, 5, 6, 7}, {8, 9, 10, 11, 12, 13, 14, 15}}},
	"pdb6666": {5, [][]int{{1, 2, 5, 6, 7, 12}, {3, 4, 8, 9, 13, 14}, {10, 11, 15, 16, 20, 21}, {17, 18, 19, 22, 23, 24}}},
}

func withTilesHeuristic(p *tiles.Puzzle, name string) (*tiles.Puzzle, error) {
	var err error
	rows, columns := p.Shape()
	switch partition, ok := tilesPartitions[name]; {
	case name == "conflicts":
		p, err = p.WithConflicts()
	case ok && rows == partition.side && columns == partition.side:
		p, err = p.WithPatterns(partition.groups...)
	case ok:
		return nil, fmt.Errorf("h=%s is for the %dx%[2]d board, and this one is %dx%d; want h=manhattan",
			name, partition.side, rows, columns)
	}
	if err != nil {
		return nil, fmt.Errorf("h=%s: %w; want h=manhattan", name, err)
	}
	return p, nil
}

func isDrawnTiles(args *Args) bool {
	return strings.HasPrefix(args.Word, "@") || tilesSets[args.Word] != ""
}

// tilesStart returns the position that the spec gives, or else any of its shape.
func tilesStart(args *Args, notes *[]string) (*tiles.Puzzle, error) {
	drawn := isDrawnTiles(args)
	if drawn && (args.Has("start") || args.Has("seed")) || args.Has("start") && args.Has("seed") {
		return nil, errors.New("a file or a set, start and seed each give the start; keep one")
	}
	if drawn {
		return ParseWord(args, noting(notes, func(text string) (*tiles.Puzzle, []string, error) { return tiles.Read(text, 0, 0) }))
	}
	rows, columns, ok := parseShape(args.Word)
	if !ok && (args.Word != "" || !args.Has("start")) {
		return nil, fmt.Errorf("unknown tiles board %.40q; want a shape such as 3x3, korf100, korf-felner or @FILE, "+
			"as in tiles:3x3,start=1+2+0+3+4+5+6+7+8", args.Word)
	}
	p, err := tiles.New(rows, columns, nil)
	switch {
	case err != nil && args.Word != "":
		return nil, err
	case args.Has("start"):
		p, _, err = tiles.Read(args.Get("start"), rows, columns)
		if err != nil {
			return nil, fmt.Errorf("start: %w", err)
		}
	}
	return p, nil
}
