package idastar

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/stepwise"
)

// A batcher counts subtrees of one iteration, in no particular order. It takes
// many nodes from its stack at a time. They do not depend on each other, so the
// processor works on several at once, and overlaps their cache misses. Each
// thread has its own. Every step must cost 1.
type batcher[S comparable] interface {
	// begin sets the roots of the subtrees.
	begin(roots []pathlessNode[S])
	// advance expands one batch.
	advance() batchEnd
	// soFar returns the counts since begin.
	soFar() counts
}

// A stepsBatcher is the batcher for any problem.
type stepsBatcher[S comparable] struct {
	side engine.Side[S]
	// heuristic is nil if the side gives the estimates.
	heuristic func(S) int
	isGoal    func(S) bool
	// maxGoalEstimate is the greatest estimate of a goal.
	maxGoalEstimate int

	// The stack has an array for each field of a node, so that a batch is a slice of each.
	stack struct {
		states, parents   [stackNodes]S
		slacks, estimates [stackNodes]int
	}
	top int
	// The batch is copied here, as its children take its place on the stack.
	states, parents [256]S
	slacks, ends    [256]int

	steps []engine.Step[S]
	// places holds, for each step, the place of its node.
	places [stackNodes + 8]uint8

	counts
}

// A pathlessNode knows only as much of its path as is needed to skip the step
// straight back.
type pathlessNode[S comparable] struct {
	state, parent S
	// slack is the bound less g.
	slack, h int
}

// counts are what subtrees add to an iteration.
type counts struct {
	expanded, generated int64
	// leastSlack belongs to the deepest node.
	leastSlack int
	// nearest is the greatest spare, as pushChildren returns it.
	nearest uint
}

const (
	batchNodes = 128
	// A batch shrinks as the stack fills, so as to leave this much room for the
	// children of each of its nodes.
	roomForChildren = 32
	stackNodes      = stepwise.StackNodes
)

func (c *counts) soFar() counts { return *c }

func batchSize(stacked int) int {
	return min(stacked, batchNodes, 1+(stackNodes-stacked)/roomForChildren)
}

func batcherBytes[S comparable](d *Search[S]) int64 {
	if d.batchesByMoves() {
		return stepwise.StackBytes(d.Stepwise)
	}
	return engine.BytesOf[stepsBatcher[S]](1) + engine.BytesOf[engine.Step[S]](stackNodes)
}

func newBatcher[S comparable](d *Search[S]) batcher[S] {
	if d.batchesByMoves() {
		return &stepwiseBatcher[S]{stack: stepwise.NewStack(d.Stepwise, d.IsGoal)}
	}
	b := &stepsBatcher[S]{
		side:            d.Side.Copy(),
		isGoal:          d.IsGoal,
		maxGoalEstimate: d.maxGoalEstimate(),
		steps:           make([]engine.Step[S], 0, 4*batchNodes),
	}
	if d.Fused == nil && d.FusedMany == nil {
		b.heuristic = d.Heuristic
	}
	return b
}

func (b *stepsBatcher[S]) begin(roots []pathlessNode[S]) {
	for i, n := range roots {
		b.stack.states[i], b.stack.parents[i] = n.state, n.parent
		b.stack.slacks[i], b.stack.estimates[i] = n.slack, n.h
	}
	b.top = len(roots)
	b.counts = counts{leastSlack: math.MaxInt}
}

// A batchEnd says how a batch ended.
type batchEnd int

const (
	batchCounted batchEnd = iota
	batchWasLast
	batchMetGoal
	// batchFailed says that the stack is too small, or that an estimate is out of
	// range. The ordered loop knows what to do about those.
	batchFailed
)

func goesOn(stacked int) batchEnd {
	if stacked == 0 {
		return batchWasLast
	}
	return batchCounted
}

func (b *stepsBatcher[S]) advance() batchEnd {
	size := batchSize(b.top)
	b.top -= size
	if b.take(size) {
		return batchMetGoal
	}
	steps, fits := b.expand(size)
	if !fits || b.heuristic != nil && !b.estimate(steps) {
		return batchFailed
	}
	b.expanded += int64(size)
	for first := 0; first < len(steps); first += 64 {
		part, places := steps[first:min(first+64, len(steps))], b.places[first:]
		b.push(part, places, b.keepWithinBound(part, places))
	}
	return goesOn(b.top)
}

// take copies the batch from above the top of the stack, and reports whether it holds a goal.
func (b *stepsBatcher[S]) take(size int) (holdsGoal bool) {
	copy(b.states[:size], b.stack.states[b.top:])
	copy(b.parents[:size], b.stack.parents[b.top:])
	copy(b.slacks[:size], b.stack.slacks[b.top:])
	// A node's slack is at least its estimate, so only those that are low need a look.
	low := max(b.maxGoalEstimate, b.leastSlack-1)
	for i, h := range b.stack.estimates[b.top:][:size] {
		if h > low {
			continue
		}
		if h <= b.maxGoalEstimate && b.isGoal(b.states[i]) {
			return true
		}
		b.leastSlack = min(b.leastSlack, b.slacks[i])
	}
	return false
}

func (b *stepsBatcher[S]) expand(size int) (steps []engine.Step[S], fits bool) {
	steps = b.side.ManySteps(b.states[:size], b.stack.estimates[b.top:][:size], b.ends[:size], b.steps[:0])
	b.steps = steps
	if b.top+len(steps) > stackNodes {
		return nil, false
	}
	// Eight places are written at a time, and the next node overwrites those too many.
	first, eight := 0, uint64(0)
	for _, end := range b.ends[:size] {
		binary.LittleEndian.PutUint64(b.places[first:], eight)
		for first += 8; first < end; first += 8 {
			binary.LittleEndian.PutUint64(b.places[first:], eight)
		}
		first = end
		eight += 0x0101010101010101
	}
	return steps, true
}

// estimate spares the heuristic the steps that lead back. It reports whether the
// estimates are in range.
func (b *stepsBatcher[S]) estimate(steps []engine.Step[S]) bool {
	for i := range steps {
		step := &steps[i]
		step.Estimate = engine.DeadEnd
		if step.To != b.parents[b.places[i]] {
			step.Estimate = b.heuristic(step.To)
		}
		if uint(step.Estimate) > math.MaxInt32 && step.Estimate != engine.DeadEnd {
			return false
		}
	}
	return true
}

// keepWithinBound counts up to 64 steps, and returns a bit for each that is within
// the bound and does not lead back, with the last step's lowest. It has no branch
// to predict.
func (b *stepsBatcher[S]) keepWithinBound(steps []engine.Step[S], places []uint8) (kept uint64) {
	places = places[:len(steps)]
	nearest := b.nearest
	var forward, over uint64
	for i := range steps {
		place := places[i]
		spare := uint(b.slacks[place] - 1 - steps[i].Estimate)
		nearest = max(nearest, spare)
		over = over*2 + uint64(spare>>63)
		forward = forward*2 + uint64(engine.OneIf(steps[i].To != b.parents[place]))
	}
	b.nearest = nearest
	b.generated += int64(bits.OnesCount64(forward))
	return forward &^ over
}

func (b *stepsBatcher[S]) push(steps []engine.Step[S], places []uint8, kept uint64) {
	top := uint(b.top)
	places = places[:len(steps)]
	for ; kept != 0; kept &= kept - 1 {
		at := len(steps) - 1 - bits.TrailingZeros64(kept)
		step, place, child := &steps[at], places[at], top%stackNodes
		b.stack.states[child] = step.To
		b.stack.estimates[child] = step.Estimate
		b.stack.parents[child] = b.states[place]
		b.stack.slacks[child] = b.slacks[place] - 1
		top++
	}
	b.top = int(top)
}
