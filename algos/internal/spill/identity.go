package spill

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
	"github.com/puzzlebench/puzzlebench/algos/internal/store"
)

// repeats says which earlier layers a successor may be in.
type repeats string

const (
	repeatsNone   repeats = "none"   // the space is graded
	repeatsRecent repeats = "recent" // it is undirected: its parent's layer, and the one before
	repeatsAny    repeats = "any"
)

// A description says which census a folder holds.
type description struct {
	Puzzle  string  `json:"puzzle"`
	Sym     bool    `json:"sym"`
	Store   string  `json:"store"`
	Repeats repeats `json:"repeats"`
	// Fingerprint tells apart two programs that give one name to different rules,
	// or that store the same states differently.
	Fingerprint string `json:"fingerprint"`
}

// An identity describes a census in each store that it could use.
type identity struct {
	common description
	// fingerprints has an entry for each of those stores.
	fingerprints map[string]string
	// store is the one for a new folder, and asked the one that the options name.
	store, asked string
}

func identify[S comparable](m *engine.Meter, side *engine.Side[S], opt Options) (identity, error) {
	id := identity{
		common:       description{Puzzle: opt.Name, Sym: opt.Sym, Repeats: repeatsAny},
		fingerprints: map[string]string{},
		asked:        m.AskedStore,
	}
	switch {
	case side.Graded:
		id.common.Repeats = repeatsNone
	case opt.Undirected:
		id.common.Repeats = repeatsRecent
	}
	sample := walk(m, side)
	if id.common.Repeats == repeatsRecent {
		if err := checkUndirected(side, sample); err != nil {
			return id, err
		}
	}
	hashErr, indexErr := checkStates[S](), checkIndex(side)
	if hashErr == nil {
		id.fingerprints[engine.StoreHash] = fingerprint(uint64(engine.BytesOf[S](1)), store.NewHasher[S]().AllStable(sample, nil))
	}
	if indexErr == nil {
		ranker := store.Ranker[S]{Index: side.Index}
		id.fingerprints[engine.StoreIndex] = fingerprint(side.Index.Size, ranker.Rank(sample))
	}

	id.store = id.asked
	if id.asked == engine.StoreAuto {
		id.store = engine.StoreHash
		if indexErr == nil && (hashErr != nil || indexSuits(m, side.Index.Size)) {
			id.store = engine.StoreIndex
		}
	}
	switch id.store {
	case engine.StoreHash:
		return id, hashErr
	case engine.StoreIndex:
		return id, indexErr
	}
	return id, engine.Unsupported("a census that spills cannot use store=%s; use index or hash", id.store)
}

func checkStates[S comparable]() error {
	if memory.LayoutOf[S]().Pointers {
		return engine.Unsupported("the states hold strings or pointers, which cannot be written to disk; give the problem an Index, or states of a fixed size")
	}
	if size := engine.BytesOf[S](1); size == 0 || size > maxPayload {
		return engine.Unsupported("a state has %d bytes, and a census that spills takes 1 to %d", size, maxPayload)
	}
	return nil
}

func checkIndex[S comparable](side *engine.Side[S]) error {
	if side.Index == nil {
		return engine.Unsupported("store=index needs an index, and the problem has none; use store=hash")
	}
	if side.Index.Size > maxIndex {
		return engine.Unsupported("the index has %d numbers, and a census that spills takes at most %d; use store=hash", side.Index.Size, uint64(maxIndex))
	}
	return engine.CheckIndexes(side)
}

// checkUndirected looks for a step that cannot be undone. The census would count
// the states behind one again, perhaps for ever.
func checkUndirected[S comparable](side *engine.Side[S], sample []S) error {
	var successors, back []S
	for i, from := range sample {
		successors = side.Next(from, successors[:0])
		if len(successors) == 0 {
			continue
		}
		to := successors[i%len(successors)]
		back = side.Next(to, back[:0])
		if !slices.Contains(back, from) {
			return fmt.Errorf("the problem gives its Successors as its Predecessors, but the step from %v to %v cannot be undone; check it with package algotest", from, to)
		}
	}
	return nil
}

// walk returns some states that the start leads to, which depend on the rules alone.
func walk[S comparable](m *engine.Meter, side *engine.Side[S]) (states []S) {
	const steps = 256
	var successors []S
	at := side.Roots[0]
	for step := range uint64(steps) {
		m.Check()
		states = append(states, at)
		successors = side.Next(at, successors[:0])
		at = side.Roots[0]
		if len(successors) > 0 {
			at = successors[store.Mix(step)>>32%uint64(len(successors))]
		}
	}
	return states
}

func fingerprint(sum uint64, values []uint64) string {
	for _, value := range values {
		sum = store.Mix(sum ^ value)
	}
	return fmt.Sprintf("%016x", sum)
}

// in returns the description of the census in a store.
func (id identity) in(store string) description {
	d := id.common
	d.Store, d.Fingerprint = store, id.fingerprints[store]
	return d
}

// accept returns nil if a folder is of this census. Its error says what the
// folder holds instead.
func (id identity) accept(saved description) error {
	switch {
	case saved.Puzzle != id.common.Puzzle:
		return fmt.Errorf("a census of %s, not of %s", saved.Puzzle, id.common.Puzzle)
	case saved.Sym && !id.common.Sym:
		return errors.New("a census of symmetry classes, not of states")
	case !saved.Sym && id.common.Sym:
		return errors.New("a census of states, not of symmetry classes")
	case id.asked != engine.StoreAuto && saved.Store != id.asked:
		return fmt.Errorf("a census with store=%s, not store=%s", saved.Store, id.asked)
	case saved != id.in(saved.Store):
		return errors.New("a census of the same name, but of other moves or another form of state")
	}
	return nil
}
