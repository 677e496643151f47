package bench

import (
	"context"
	"errors"
	"fmt"

	"github.com/puzzlebench/puzzlebench/bench/internal/graphviz"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// The limits of a [Replay]. Those on expansions and events hold for all its searches together.
const (
	MaxReplayStates     = 50_000
	maxReplayMoves      = 1_000_000
	maxReplayExpansions = 200_000
	maxReplayEvents     = 2_000_000
	// maxStepsStates is for [Job.Steps], which does not walk the space.
	maxStepsStates = 500_000
)

// ErrTooManyStates is the error of [NewReplay] for a start that leads to more than [MaxReplayStates].
var ErrTooManyStates = fmt.Errorf("the space has more than the limit of %d states for a page", MaxReplayStates)

// A Replay is each step of some searches of one instance, with the states and the moves
// between them. It holds all that is needed to show the searches, or to play, without the rules.
type Replay struct {
	// Whole says that the space was walked, and Weighted that its moves have costs.
	Whole, Weighted bool
	// States are those that the start leads to, in breadth-first order, and then any
	// others that a search met. All other lists refer to them by their places.
	States []ReplayState
	Traces []Trace
	// Cells lists each different cell of the states' boards once.
	Cells []puzzles.Cell
	// Map is set if the states are places on one.
	Map *puzzles.Map
	// Joins gives for a move's name those of the next moves that the rules count as part of it.
	Joins map[string][]string
}

// A ReplayState is one state of a [Replay].
type ReplayState struct {
	Text string
	// Depth, Goal and Unreachable are as in an [ExploredState].
	Depth             int
	Goal, Unreachable bool
	// Left is the fewest moves to a goal, or -1 if there is no way. It is -1 for an Unreachable state.
	Left  int
	Moves []ReplayMove
	// Board lists the state's cells, by their places in Replay.Cells. It is nil without a picture.
	Board []int32
	// Place is where the state is on the Map.
	Place puzzles.Point
}

// A ReplayMove is a step from a [ReplayState].
type ReplayMove struct {
	Name string
	To   int
	// Route and Moving are as in a [puzzles.Frame], on the board that the move is made from.
	Route, Moving []int
}

// NewReplay walks the space of the jobs' instance, and then runs and checks each search, as
// [Job.Explore] does. It refuses more than 50,000 states or a million moves between them, a map
// of more than 512 cells a side, and more than 200,000 expansions or two million events in all.
func NewReplay(ctx context.Context, jobs ...Job) (*Replay, error) { return newReplay(ctx, jobs, true) }

// Steps returns the replay of one search in a space of any size. Its States are those that
// the search met, of which there may be 500,000, and have only Text, Goal and Place.
func (j Job) Steps(ctx context.Context) (*Replay, error) { return newReplay(ctx, []Job{j}, false) }

func newReplay(ctx context.Context, jobs []Job, whole bool) (*Replay, error) {
	if len(jobs) == 0 {
		return nil, errors.New("there is no search to replay; give one or more")
	}
	for _, j := range jobs {
		if j.Instance != jobs[0].Instance {
			return nil, errors.New("a replay is of one space; give each job the same instance")
		}
		if _, err := j.searchedSpace(); err != nil {
			return nil, err
		}
	}
	return jobs[0].Instance.Space.typed.replay(ctx, jobs, whole)
}

func (s *space[S]) replay(ctx context.Context, jobs []Job, whole bool) (*Replay, error) {
	in, small := jobs[0].Instance, newSmallSpace(s.problem)
	if whole {
		if err := small.walkForReplay(ctx, jobs[0]); err != nil {
			return nil, err
		}
	}
	traces, err := s.traces(ctx, small, jobs)
	if err != nil {
		return nil, err
	}
	r := &Replay{Whole: whole, Weighted: s.problem.Cost != nil, States: s.replayStates(small), Traces: traces}
	if whole {
		r.countMovesLeft()
		r.findJoins(in.Join)
	}
	switch {
	case in.Map != nil:
		return r, placeOnMap(r, in.Map, small.states)
	case whole:
		return r, r.drawBoards(ctx, in)
	}
	return r, nil
}

func (m *smallSpace[S]) walkForReplay(ctx context.Context, j Job) error {
	if j.Instance.Map != nil {
		if _, err := j.Instance.OnMap(nil); err != nil {
			return err
		}
	}
	err := m.walk(ctx, j.Limits, MaxReplayStates)
	if errors.As(err, new(graphviz.TooLarge)) {
		return ErrTooManyStates
	}
	moves := 0
	for _, marks := range m.marks {
		moves += len(marks.Successors)
	}
	if moves > maxReplayMoves {
		return fmt.Errorf("the space has %d moves, more than the limit of %d for a page; choose a smaller puzzle",
			moves, maxReplayMoves)
	}
	return err
}

func (s *space[S]) replayStates(small *smallSpace[S]) []ReplayState {
	states := make([]ReplayState, len(small.states))
	for i, from := range small.states {
		marks := small.marks[i]
		state := ReplayState{
			Text: s.show(from), Depth: marks.Depth, Goal: marks.Goal, Unreachable: marks.Unreachable, Left: -1,
		}
		for _, to := range marks.Successors {
			state.Moves = append(state.Moves, ReplayMove{Name: s.move(from, small.states[to]), To: to})
		}
		states[i] = state
	}
	return states
}

// countMovesLeft searches breadth-first from the goals, against the moves.
func (r *Replay) countMovesLeft() {
	var queue []int
	predecessors := make([][]int, len(r.States))
	for i, s := range r.States {
		if s.Goal && !s.Unreachable {
			r.States[i].Left = 0
			queue = append(queue, i)
		}
		for _, move := range s.Moves {
			predecessors[move.To] = append(predecessors[move.To], i)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, i := range predecessors[queue[0]] {
			if r.States[i].Left < 0 {
				r.States[i].Left = r.States[queue[0]].Left + 1
				queue = append(queue, i)
			}
		}
	}
}

func (r *Replay) findJoins(join func(moves []string) []string) {
	if join == nil {
		return
	}
	r.Joins = map[string][]string{}
	asked := map[[2]string]bool{}
	for _, s := range r.States {
		for _, move := range s.Moves {
			for _, next := range r.States[move.To].Moves {
				pair := [2]string{move.Name, next.Name}
				if !asked[pair] && len(join([]string{move.Name, next.Name})) == 1 {
					r.Joins[move.Name] = append(r.Joins[move.Name], next.Name)
				}
				asked[pair] = true
			}
		}
	}
}

func placeOnMap[S comparable](r *Replay, m *Map, states []S) error {
	place, err := placer[S](m)
	if err != nil {
		return err
	}
	r.Map = new(m.picture)
	for i, s := range states {
		r.States[i].Place = place(s)
	}
	return nil
}
