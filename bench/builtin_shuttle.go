package bench

import (
	"errors"
	"math"

	"github.com/puzzlebench/puzzlebench/puzzles/shuttle"
)

func shuttleFamily() Family {
	return Family{
		Name:     "shuttle",
		Help:     "white and black marbles in a row change ends through one empty hole",
		Examples: []string{"shuttle:10", "shuttle:3x5", "shuttle:WB_WB", "shuttle:@FILE", "shuttle:6,rules=free,seed=1"},
		Options: []Option{
			{Key: "rules", Default: "forward", Values: []string{"forward", "free"}, Help: "forward and over the other colour only, or any direction over any colour"},
			{Key: "seed", Role: RolePosition, Help: "starts from a random row of these marbles"},
			{Key: "h", Role: RoleAid, Default: "jams", Values: []string{"jams", "distance", "sweeps", "travel", "inversions"}, Help: "the heuristic; under rules=free one of the last three, and sweeps by default"},
		},
		Open: openShuttle,
	}
}

func openShuttle(args *Args) (*Instance, error) {
	rules := shuttle.Rules(args.Get("rules"))
	args.SetDefault("h", string(rules.Strongest()))
	var notes []string
	p, err := ParseWord(args, noting(&notes, func(text string) (*shuttle.Puzzle, []string, error) { return shuttle.Read(text, rules) }))
	if err != nil {
		return nil, err
	}
	args.Word = p.String()
	if args.Has("seed") {
		seed, err := args.Int("seed", 0, math.MaxInt)
		if err != nil {
			return nil, err
		}
		if !p.Classic() {
			return nil, errors.New("seed would replace the row that is given; use it with a size, as in shuttle:6,rules=free,seed=1")
		}
		p = p.Shuffled(uint64(seed))
	}

	problem, err := p.Problem(shuttle.Heuristic(args.Get("h")))
	space := NewSpace(problem, p.Move, p.Show)
	if errors.Is(err, errors.ErrUnsupported) {
		space = NoSpace(err)
	} else if err != nil {
		return nil, err
	}
	moves := moveReader(p.ReadMoves)
	return &Instance{
		Size: p.Size(), Space: space, Check: p.Check, ParseMoves: moves.parse, Boards: p.Boards, Frames: p.Frames,
		Picture: p.Picture, Auto: p.Auto(), Construct: p.Direct(), Contest: p.Contest(),
		Notes: notes, MoveNotes: moves.notes,
	}, nil
}
