package engine

import (
	"math"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

func metered(t *testing.T, memoryLimit int64, body func(m *Meter)) Limit {
	t.Helper()
	m := &Meter{Config: Config{Counters: new(Counters), TableBytes: new(int64), MemoryLimit: memoryLimit}}
	limit, err := m.Run(t.Context(), func() error {
		body(m)
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return limit
}

func TestATableThatTheSystemWillNotEnlargeStaysValid(t *testing.T) {
	if !memory.CanGrow || math.MaxInt == math.MaxInt32 {
		t.Skip("needs a system that moves pages, and a size that none can grant")
	}
	var last byte
	limit := metered(t, math.MaxInt64, func(m *Meter) {
		var table []byte
		Make(m, &table, LeastMapped)
		table[len(table)-1] = 7
		defer Free(m, &table)
		defer func() { last = table[len(table)-1] }()
		Grow(m, &table, math.MaxInt/2)
	})
	if limit != MemoryLimit || last != 7 {
		t.Errorf("limit %d, with %d in the table", limit, last)
	}
}

func blocksFor[T any](t *testing.T) (blocks int) {
	metered(t, 1<<30, func(m *Meter) {
		var made, grown []T
		Make(m, &made, LeastMapped)
		for range LeastMapped {
			Extend(m, &grown)
		}
		blocks = len(m.budget.blocks)
	})
	return blocks
}

func TestOnlyTypesWithoutPointersAreMapped(t *testing.T) {
	type flat struct {
		A uint32
		B [2]float32
	}
	type nested struct {
		A     uint32
		Inner [1]struct{ name string }
	}
	if blocksFor[uint64](t) != 2 || blocksFor[flat](t) != 2 {
		t.Error("a large table without pointers is on the heap")
	}
	for name, blocks := range map[string]int{
		"string": blocksFor[string](t), "nested": blocksFor[nested](t), "pointer": blocksFor[*int](t), "interface": blocksFor[error](t),
	} {
		if blocks != 0 {
			t.Errorf("a table of %s is out of the garbage collector's sight", name)
		}
	}
}

func TestATableIsEmptiedWhenItsMemoryGoesBack(t *testing.T) {
	var table []uint64
	metered(t, 1<<30, func(m *Meter) {
		Make(m, &table, LeastMapped)
		Grow(m, &table, LeastMapped)
	})
	if table != nil {
		t.Error("the table still points to memory that was unmapped")
	}
}
