package bench

import (
	"context"
	"errors"
	"math"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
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
	args.setDefault("h", string(rules.Strongest()))
	p, err := parseWord(args, func(text string) (*shuttle.Puzzle, error) { return shuttle.Parse(text, rules) })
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

	in := &Instance{Size: p.Size(), Check: p.Check, ParseMoves: p.ParseMoves, Boards: p.Boards, Frames: p.Frames}
	switch problem, err := p.Problem(shuttle.Heuristic(args.Get("h"))); {
	case errors.Is(err, errors.ErrUnsupported):
		in.Space = noSpace(err)
	case err != nil:
		return nil, err
	default:
		in.Space = NewSpace(problem, p.Move, p.Show)
	}

	in.Auto = searchShuttle(p, "astar", algos.AStar[uint64])
	// Both try moves in numerical order, so their solution is the first. Under
	// forward rules all are as long, and IDA* would retry each dead end.
	if in.contest = searchShuttle(p, "idastar", algos.IDAStar); rules == shuttle.Forward {
		in.contest = searchShuttle(p, "dfs", dfsAvoidingDeadEnds)
	}
	if p.Classic() {
		in.Construct, in.Auto = constructShuttle(p, ""), constructShuttle(p, constructName)
		if equalSides := !strings.Contains(p.String(), "x"); equalSides && rules == shuttle.Forward {
			in.contest = in.Auto
		}
	}
	return in, nil
}

// Contest finds the numerically first of a shuttle's shortest solutions, which is
// what the USA Computing Olympiad asks for, and replays it. It picks its own
// method, and needs no Algorithm. For another puzzle the error matches
// errors.ErrUnsupported.
func (j Job) Contest(ctx context.Context) (Answer, error) {
	in := j.Instance
	if in.contest == nil {
		return Answer{}, algos.Unsupported("the contest is for the shuttle, not for %s", in.Family)
	}
	found, err := in.contest(ctx, algos.Options{Limits: j.Limits, Progress: j.Progress})
	if err != nil {
		return Answer{}, err
	}
	return in.Judge(found), nil
}

func dfsAvoidingDeadEnds(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
	successors, estimate := p.Successors, p.Heuristic.Estimate
	p.Successors = func(s uint64, buf []uint64) []uint64 {
		if estimate(s) == algos.DeadEnd {
			return buf
		}
		return successors(s, buf)
	}
	return algos.DFS(ctx, p, opt)
}

func constructShuttle(p *shuttle.Puzzle, method string) Method {
	return func(context.Context, algos.Options) (Finding, error) {
		moves, err := p.Construct()
		report := algos.Report{Outcome: algos.Solved, Found: true, Cost: len(moves), Optimal: true}
		return Finding{Report: report, Moves: moves, Method: method}, err
	}
}

// searchShuttle searches with the strongest heuristic, whichever the spec names.
func searchShuttle(p *shuttle.Puzzle, name string, search algos.Search[uint64]) Method {
	problem, tooLarge := p.Problem("")
	run := searchMethod(name, search, problem, p.Move)
	return func(ctx context.Context, opt algos.Options) (Finding, error) {
		if tooLarge != nil {
			return Finding{}, tooLarge
		}
		opt.Store = algos.StoreHash // the heuristic keeps the search far smaller than the space
		found, err := run(ctx, opt)
		if found.Outcome == algos.Unsolvable {
			found.Reason = "every line of play ends with marbles that can never move again, short of their places"
		}
		return found, err
	}
}
