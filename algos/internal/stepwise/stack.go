package stepwise

import (
	"math"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

const (
	// StackNodes is the room of a Stack, and bounds the children of a batch.
	StackNodes = 4096
	// MaxSlack is the most that a node's slack may be, which is the bound less g. It
	// keeps a dead end over the bound.
	MaxSlack = 254
)

// A Stack holds nodes of one iteration of IDA*, whose steps all cost 1, and expands
// a batch of them at a time. A sum is read only for the children that the sums
// before it leave within the bound, and a state is made only for those that all leave.
type Stack[S comparable] struct {
	*engine.Stepwise[S]
	isGoal  func(S) bool
	readers []reader[S]
	sums    []stackedSum

	// The stack has an array for each field of a node, so that a batch is a slice of each.
	Len    int
	states [StackNodes]S
	last   [StackNodes]engine.Move
	slacks [StackNodes]uint8
	// The batch is copied here, as its children take its place on the stack.
	batch       [256]S
	batchSlacks [256]uint8

	// children are those of the batch that no sum has put over the bound.
	children [StackNodes]engine.Child
	kept     [StackNodes]uint16
	next     []S
}

// StackBytes returns the memory that a Stack takes.
func StackBytes[S comparable](s *engine.Stepwise[S]) int64 {
	return engine.BytesOf[Stack[S]](1) + engine.BytesOf[stackedSum](len(s.Sums))
}

// NewStack returns an empty stack.
func NewStack[S comparable](s *engine.Stepwise[S], isGoal func(S) bool) *Stack[S] {
	return &Stack[S]{Stepwise: s, isGoal: isGoal, readers: readersOf(s), sums: make([]stackedSum, len(s.Sums))}
}

// Push adds a node that is within the bound.
func (k *Stack[S]) Push(s, parent S, slack int) {
	k.states[k.Len], k.last[k.Len], k.slacks[k.Len] = s, k.moveBetween(parent, s), uint8(slack)
	for i := range k.sums {
		r := &k.sums[i].rows[k.Len]
		k.readers[i].number(r, s)
		k.readers[i].read(r)
		r.total -= int16(slack - 1)
	}
	k.Len++
}

func (k *Stack[S]) moveBetween(parent, s S) engine.Move {
	k.batch[0], k.last[k.Len] = parent, engine.NoMove
	children := k.Children(k.batch[:1], k.last[k.Len:][:1], k.children[:0])
	k.next = engine.Resized(k.next, len(children))
	k.Apply(k.batch[:1], children, k.next)
	return children[slices.Index(k.next, s)].Move // the parent's steps came from the same functions
}

// A Batch says what came of expanding some nodes.
type Batch struct {
	Generated int
	// LeastSlack belongs to the deepest node.
	LeastSlack int
	// LeastOver is no more than the least by which a child's f is over the bound.
	LeastOver uint
	// MetGoal and Overflowed leave the stack and the other fields undefined.
	MetGoal, Overflowed bool
}

// Expand replaces the nodes on top, at most 255, by their children within the bound.
func (k *Stack[S]) Expand(size int) (b Batch) {
	k.Len -= size
	if b = k.take(size); b.MetGoal {
		return b
	}
	children := k.Children(k.batch[:size], k.last[k.Len:][:size], k.children[:0])
	if k.Len+len(children) > StackNodes {
		return Batch{Overflowed: true}
	}
	copy(k.children[:], children) // they are there already, unless Children made another slice
	b.Generated, b.LeastOver = len(children), math.MaxUint
	children = k.children[:len(children)]
	for i := range k.sums {
		sum := &k.sums[i]
		k.readers[i].follow(k.batch[:size], sum.batch[:size], children, sum.changes[:])
		kept, leastOver := sum.keep(children)
		children, b.LeastOver = children[:kept], min(b.LeastOver, leastOver)
	}
	k.push(k.batch[:size], children)
	return b
}

// take copies the batch from above the top of the stack.
func (k *Stack[S]) take(size int) Batch {
	copy(k.batch[:size], k.states[k.Len:])
	copy(k.batchSlacks[:size], k.slacks[k.Len:])
	for i := range k.sums {
		copy(k.sums[i].batch[:size], k.sums[i].rows[k.Len:])
	}
	rows, leastSlack := &k.sums[0].batch, MaxSlack
	for i, slack := range k.batchSlacks[:size] {
		leastSlack = min(leastSlack, int(slack))
		if rows[i].total+int16(slack) == 1 && k.isGoal(k.batch[i]) { // no sum is above 0 at a goal
			return Batch{MetGoal: true}
		}
	}
	return Batch{LeastSlack: leastSlack}
}

func (k *Stack[S]) push(parents []S, children []engine.Child) {
	k.Apply(parents, children, k.states[k.Len:][:len(children)])
	last, slacks := k.last[k.Len:][:len(children)], k.slacks[k.Len:][:len(children)]
	kept := k.kept[:len(children)]
	for i, child := range children {
		last[i], slacks[i], kept[i] = child.Move, k.batchSlacks[uint8(child.Parent)]-1, uint16(i)
	}
	for i := len(k.sums) - 1; i >= 0; i-- {
		k.sums[i].push(k.sums[i].rows[k.Len:], children, kept)
	}
	k.Len += len(children)
}
