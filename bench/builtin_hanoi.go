package bench

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/puzzlebench/puzzlebench/puzzles/hanoi"
)

func hanoiFamily() Family {
	return Family{
		Name:     "hanoi",
		Help:     "the Towers of Hanoi, with up to 31 disks; the goal is the last peg",
		Examples: []string{"hanoi:8", "hanoi:5,pegs=3", "hanoi:12,seed=1,pdb=10+2", "hanoi:4,start=4+1/3//2", "hanoi:@FILE"},
		Options: []Option{
			{Key: "pegs", Default: "4", Values: []string{"3", "4"}, Help: "the number of pegs; a position gives its own"},
			{Key: "start", Role: RolePosition, Help: "the disks of each peg from the bottom, joined by +, with / between pegs; by default all on the first"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that puts each disk on a random peg"},
			{Key: "pdb", Role: RoleAid, Help: "A+B adds the exact distances of the A largest and the B smallest disks; without it, the heuristic counts misplaced disks"},
		},
		Open: openHanoi,
		Sets: NewSets(withoutNotes(hanoi.Read), nil),
	}
}

func openHanoi(args *Args) (*Instance, error) {
	var notes []string
	parse := func(text string) (*hanoi.Puzzle, error) {
		p, err := noting(&notes, hanoi.Read)(text)
		if err != nil {
			return nil, err
		}
		pegs := strconv.Itoa(p.Pegs())
		if args.Has("pegs") && args.Get("pegs") != pegs {
			return nil, fmt.Errorf("the position has %s pegs, and pegs is %s", pegs, args.Get("pegs"))
		}
		args.Set("pegs", pegs)
		return p, nil
	}
	p, err := openSized(args, parse, func(disks int) (*hanoi.Puzzle, error) {
		pegs, _ := strconv.Atoi(args.Get("pegs")) // one of the option's Values
		return hanoi.New(disks, pegs)
	})
	if err != nil {
		return nil, err
	}
	moves := moveReader(p.ReadMoves)
	in := &Instance{
		Size: p.Size(), Check: p.Check, ParseMoves: moves.parse, Boards: p.Boards, Frames: p.Frames,
		Notes: notes, MoveNotes: moves.notes,
	}
	if args.Has("pdb") {
		return in, addHanoiTables(in, p, args)
	}
	in.Space, in.Auto = NewSpace(p.Problem(), p.Move, p.Show), p.Auto()
	return in, nil
}

var hanoiGroups = regexp.MustCompile(`^(\d{1,9})\s*\+\s*(\d{1,9})$`)

// addHanoiTables gives the instance the space with the tables that pdb names.
func addHanoiTables(in *Instance, p *hanoi.Puzzle, args *Args) error {
	groups := hanoiGroups.FindStringSubmatch(args.Get("pdb"))
	if groups == nil {
		return fmt.Errorf("pdb is %.40q; want the numbers of the largest and of the smallest disks, such as 10+2 or 8+0", args.Get("pdb"))
	}
	largest, _ := strconv.Atoi(groups[1])
	smallest, _ := strconv.Atoi(groups[2])
	problem, tables, err := p.ProblemWithTables(largest, smallest)
	if err != nil {
		return fmt.Errorf("pdb: %w", err)
	}
	args.Set("pdb", fmt.Sprintf("%d+%d", largest, smallest))
	in.Space = NewSpace(problem, p.Move, p.Show)
	for _, table := range tables.ToGoal {
		in.Tables = append(in.Tables, table)
	}
	for _, table := range tables.ToStart {
		in.BackwardTables = append(in.BackwardTables, table)
	}
	return nil
}
