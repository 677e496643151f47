package bench

import (
	"context"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/tiles"
)

func tilesFamily() Family {
	return Family{
		Name:     "tiles",
		Help:     "sliding tiles on ROWSxCOLUMNS, up to 16 cells; the blank is 0, the goal 0 1 2 …",
		Examples: []string{"tiles:3x3,start=8+6+7+2+5+4+3+0+1", "tiles:4x4,seed=1", "tiles:@FILE"},
		Options: []Option{
			{Key: "start", Role: RolePosition, Help: "the tiles row by row, joined by +; by default the goal"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that picks a random solvable start"},
		},
		Open: openTiles,
	}
}

// largestTilesForAStar is the most cells on which A*'s tables stay small. On
// more, IDA* is faster and needs no memory.
const largestTilesForAStar = 12

func openTiles(args *Args) (*Instance, error) {
	p, err := tilesStart(args)
	if err != nil {
		return nil, err
	}
	rows, columns := p.Shape()
	args.Word = fmt.Sprintf("%dx%d", rows, columns)
	if !args.Has("seed") {
		goal, _ := tiles.New(rows, columns, nil)
		args.setDefault("start", goal.String())
		args.Set("start", p.String())
	}

	problem := p.Problem()
	in := &Instance{
		Size: p.Size(), Space: NewSpace(problem, p.Move, p.Show), Check: p.Check, Boards: p.Boards,
		ParseMoves: withoutHoles(p.ParseMoves),
	}
	switch {
	case !p.Solvable():
		in.Auto = func(context.Context, algos.Options) (Finding, error) {
			return Finding{
				Report: algos.Report{Outcome: algos.Unsolvable}, Method: "the parity test",
				Reason: "the start and the goal, 0 1 2 …, differ in parity, which no move changes",
			}, nil
		}
	case rows*columns > largestTilesForAStar:
		in.Auto = searchMethod("idastar", algos.IDAStar, problem, p.Move)
	}
	return in, nil
}

var tilesShape = regexp.MustCompile(`^(\d{1,9})(?:[xX×](\d{1,9}))?$`)

func tilesStart(args *Args) (*tiles.Puzzle, error) {
	drawn := strings.HasPrefix(args.Word, "@")
	if drawn && (args.Has("start") || args.Has("seed")) || args.Has("start") && args.Has("seed") {
		return nil, errors.New("a file, start and seed each give the start; keep one")
	}
	if drawn {
		return parseFile(args, args.Word, func(text string) (*tiles.Puzzle, error) { return tiles.Parse(text, 0, 0) })
	}
	var rows, columns int
	if m := tilesShape.FindStringSubmatch(strings.TrimSpace(args.Word)); m != nil {
		rows, _ = strconv.Atoi(m[1])
		if columns = rows; m[2] != "" {
			columns, _ = strconv.Atoi(m[2])
		}
	} else if args.Word != "" || !args.Has("start") {
		return nil, fmt.Errorf("unknown tiles board %.40q; want a shape such as 3x3, or @FILE, as in tiles:3x3,start=1+2+0+3+4+5+6+7+8", args.Word)
	}
	p, err := tiles.New(rows, columns, nil)
	switch {
	case err != nil && args.Word != "":
		return nil, err
	case args.Has("start"):
		if p, err = tiles.Parse(args.Get("start"), rows, columns); err != nil {
			return nil, fmt.Errorf("start: %w", err)
		}
	case args.Has("seed"):
		seed, err := args.Int("seed", 0, math.MaxInt)
		return p.Shuffled(uint64(seed)), err
	}
	return p, nil
}
