package bench

import (
	"context"
	"errors"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

func pegFamily() Family {
	return Family{
		Name:     "peg",
		Help:     "peg solitaire on a triangle of side 1 to 1000 (search: to 15), or on up to 120 holes: english, french, wiegleb, diamond5, 4x6, hexagon4, rhombus6, or a board drawn in @FILE",
		Examples: []string{"peg:5", "peg:6,vacancy=b3,finish=a1,cost=moves", "peg:5,pegs=c3+d4", "peg:7,seed=1", "peg:english,finish=d4", "peg:4x6,vacancy=c3"},
		Options: []Option{
			{Key: "vacancy", Role: RolePosition, Help: "the empty hole; by default d4 on the cross, and elsewhere the first whose position class allows a finish; in a list, all is one of each symmetry class"},
			{Key: "pegs", Role: RolePosition, Help: "the holes that hold a peg, as in a1+b2+c3"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that picks a random solvable position"},
			{Key: "finish", Default: "any", Role: RolePosition, Help: "the hole where the last peg stands, or any"},
			{Key: "cost", Default: "jumps", Values: []string{"jumps", "moves"}, Help: "a step is one jump, or a run of jumps by one peg"},
			{Key: "prune", Default: "none", Values: []string{"none", "class", "pagoda", "all"}, Role: RoleAid, Help: "proofs of dead ends: the position class, pagoda functions, or both"},
			{Key: "h", Default: "merson", Values: []string{"corners", "merson", "pierce"}, Role: RoleAid, Help: "the heuristic under cost=moves, weakest first"},
			{Key: "mark", Role: RolePosition, OmitDefault: true, Help: "the mark of a peg in a drawn board; the other marks are then empty holes"},
			{
				Key: "lattice", Values: []string{"square", "triangular"}, Role: RolePosition, OfBoard: true, OmitDefault: true,
				Help: "reads a drawn board as any shape: a character is a cell, and a space is no hole",
			},
		},
		Open: openPeg,
		All:  map[string]func(*Args) ([]string, error){"vacancy": allVacancies},
	}
}

func openPeg(args *Args) (*Instance, error) {
	b, err := readPegBoard(args)
	if err != nil {
		return nil, err
	}
	finish, err := b.finish(args)
	if err != nil {
		return nil, err
	}
	start, err := b.start(args, finish)
	if err != nil {
		return nil, err
	}
	game, err := peg.New(b.Board, start, finish, peg.Cost(args.Get("cost")))
	if err != nil {
		return nil, err
	}
	aids, err := pegAids(args)
	if err != nil {
		return nil, err
	}
	space := pegSpace[uint64]
	if b.Holes() > 64 {
		space = pegSpace[puzzles.Wide]
	}
	moves := moveReader(game.ReadMoves)
	return &Instance{
		Size: pegSize(b.Holes()), Space: space(game, aids),
		Check: game.Check, Join: game.Join, ParseMoves: moves.parse, Boards: game.Boards, Frames: game.Frames,
		Picture: game.Picture, Notes: b.notes, MoveNotes: moves.notes,
		Auto: game.Solve, Construct: game.Construct, Closest: game.PlayClosest,
		Resumes: args.Get("cost") == string(peg.Moves),
		Remainder: func(moves []string) (Figures, error) {
			left, err := game.PegsLeft(moves)
			return Figures{Numbers: map[string]int64{"pegs_left": int64(left)}}, err
		},
	}, nil
}

// pegSize returns the side of the largest triangle that has no more holes, so
// that boards of all shapes stand on one axis in the order of their holes.
func pegSize(holes int) int {
	side := 1
	for (side+1)*(side+2)/2 <= holes {
		side++
	}
	return side
}

func pegAids(args *Args) (peg.Aids, error) {
	prune := args.Get("prune")
	aids := peg.Aids{Class: prune == "class" || prune == "all", Pagoda: prune == "pagoda" || prune == "all"}
	if args.Get("cost") == string(peg.Moves) {
		aids.Heuristic = peg.Heuristic(args.Get("h"))
		return aids, nil
	}
	if args.Has("h") {
		return aids, errors.New("h is the heuristic for cost=moves; add that, or leave h out")
	}
	args.SetDefault("h", "")
	return aids, nil
}

func pegSpace[S peg.State](game *peg.Puzzle, aids peg.Aids) Space {
	problem, err := peg.Problem[S](game, aids)
	if err != nil {
		return NoSpace(err)
	}
	move := func(from, to S) string { return peg.Move(game, from, to) }
	show := func(s S) string { return peg.Show(game, s) }
	if aids.Class || aids.Pagoda { // pruning hides the lost games
		return NewSpace(problem, move, show)
	}
	return NewSpaceWithFigures(problem, move, show, func(ctx context.Context, opt algos.Options, census algos.CensusResult[S]) (Figures, error) {
		ends, err := peg.EndsOf(ctx, game, problem, opt, census)
		if ends.Outcome != algos.Complete {
			return Figures{Note: "the fewest pegs are not known, as a second census for them ended: " + string(ends.Outcome)}, err
		}
		return Figures{
			Numbers: map[string]int64{"fewest_pegs": int64(ends.FewestPegs)},
			Lists:   map[string][]string{"finishes": ends.Finishes},
		}, nil
	})
}
