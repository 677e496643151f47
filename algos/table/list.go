package table

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A List is an array that grows within the memory limit. It serves as a stack,
// a path or a layer.
type List[T any] struct {
	meter *engine.Meter
	items []T
}

// NewList returns an empty list.
func NewList[T any](m Meter) *List[T] { return &List[T]{meter: engine.MeterOf(m)} }

// Len returns the number of items.
func (l *List[T]) Len() int { return len(l.items) }

// At returns the item at a place, counted from 0.
func (l *List[T]) At(i int) T { return l.items[i] }

// Items returns a copy of the items.
func (l *List[T]) Items() []T { return slices.Clone(l.items) }

// Push adds an item at the end.
func (l *List[T]) Push(item T) { l.push(item, (*List[T]).grow) }

// push takes grow as a parameter because the compiler then finds it cheap enough
// to inline.
func (l *List[T]) push(item T, grow func(*List[T])) {
	if len(l.items) == cap(l.items) {
		grow(l)
	}
	l.items = append(l.items, item)
}

func (l *List[T]) grow() { engine.Grow(l.meter, &l.items, 1) }

// Pop removes the last item and returns it. The list must not be empty.
func (l *List[T]) Pop() T {
	last := len(l.items) - 1
	item := l.items[last]
	l.items = l.items[:last]
	return item
}

// Truncate keeps at most the first n items.
func (l *List[T]) Truncate(n int) { l.items = l.items[:min(n, len(l.items))] }

// Free empties the list and gives its memory back. It may be used again.
func (l *List[T]) Free() { engine.Free(l.meter, &l.items) }
