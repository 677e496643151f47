package bench

import (
	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/pancake"
)

func pancakeFamily() Family {
	return Family{
		Name:     "pancake",
		Help:     "sort a stack of up to 128 pancakes by flipping the top few; the goal is 0 1 2 …",
		Examples: []string{"pancake:14,seed=1", "pancake:4,start=2+0+3+1", "pancake:12,seed=1,gap=2", "pancake:@FILE"},
		Options: []Option{
			{Key: "start", Role: RolePosition, Help: "the stack from the top, joined by +; by default the goal"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that picks a random stack"},
			{Key: "gap", Role: RoleAid, Default: "0", Help: "K for the heuristic GAP-K, which ignores the gaps beside the K smallest pancakes"},
		},
		Open: openPancake,
		Sets: NewSets(withoutNotes(pancake.Read), nil),
	}
}

func openPancake(args *Args) (*Instance, error) {
	var notes []string
	p, err := openSized(args, noting(&notes, pancake.Read), func(size int) (*pancake.Puzzle, error) { return pancake.New(size, nil) })
	if err != nil {
		return nil, err
	}
	k, err := args.Int("gap", 0, p.Size())
	if err != nil {
		return nil, err
	}
	moves := withoutHoles(p.ReadMoves)
	in := &Instance{
		Size: p.Size(), Check: p.Check, ParseMoves: moves.parse, Boards: p.Boards, Frames: p.Frames,
		Notes: notes, MoveNotes: moves.notes,
	}
	if !p.IsLarge() {
		problem, err := p.Problem(k)
		in.Space = NewSpace(problem, p.Move, p.Show)
		return in, err
	}
	problem, err := p.LargeProblem(k)
	in.Space = NewSpace(problem, p.LargeMove, p.LargeShow)
	// A* would keep every flip of every stack that it expands, and soon fill any memory.
	in.Auto = puzzles.SearchMethod("idastar", algos.IDAStar, problem, p.LargeMove)
	return in, err
}
