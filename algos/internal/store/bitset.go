package store

import (
	"slices"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
)

// A BitSet has a bit for each number of an index.
type BitSet[S comparable] struct {
	tally
	Ranker[S]
	words []uint64
	one   [1]S      // scratch
	few   [8]uint64 // the first scratch for ranks
}

// BlockWords is algos.BlockWords.
const BlockWords = 512

// MakeBits makes a bitmap that is whole blocks, or less than one.
func MakeBits(m *engine.Meter, bitmap *[]uint64, size uint64) {
	words := int(min(size/64, 1<<50)) + int(min(size%64, 1))
	if words > BlockWords {
		words = (words + BlockWords - 1) / BlockWords * BlockWords
	}
	engine.Make(m, bitmap, words)
}

// KeepNew first tests and sets every state's bit, in a loop whose cache misses
// overlap. It then has no branch on what it found, which could not be predicted.
func (b *BitSet[S]) KeepNew(states, out []S) []S {
	if b.words == nil {
		MakeBits(b.meter, &b.words, b.Index.Size)
		b.ranks = b.few[:]
	}
	b.ranks = engine.Resized(b.ranks, len(states))
	b.Index.Rank(states, b.ranks)
	words, ranks := b.words, b.ranks
	for i, rank := range ranks {
		word := words[rank/64]
		words[rank/64] = word | 1<<(rank%64)
		ranks[i] = ^word >> (rank % 64) & 1
	}
	before, kept := len(out), len(out)
	out = slices.Grow(out, len(states))[:kept+len(states)]
	for i, isNew := range ranks {
		out[kept] = states[i]
		kept += int(isNew)
	}
	b.add(kept - before)
	return out[:kept]
}

// KeepUnknown returns those of the states that the set lacks, in place. Several
// threads may call it at once, each with a ranker of its own. The set must not be empty.
func (b *BitSet[S]) KeepUnknown(ranker *Ranker[S], states []S) []S {
	ranker.Index = b.Index
	words, ranks := b.words, ranker.Rank(states)
	for i, rank := range ranks { // a loop of its own, so that the cache misses overlap
		ranks[i] = ^words[rank/64] >> (rank % 64) & 1
	}
	kept := 0
	for i, unknown := range ranks {
		states[kept] = states[i]
		kept += int(unknown)
	}
	return states[:kept]
}

// Copy returns a set of the same states, with a bitmap of its own.
func (b *BitSet[S]) Copy() *BitSet[S] {
	c := &BitSet[S]{tally: tally{meter: b.meter, count: b.count}, Ranker: Ranker[S]{Index: b.Index}}
	MakeBits(b.meter, &c.words, b.Index.Size)
	engine.Copy(b.meter, c.words, b.words)
	return c
}

// Words returns the bitmap. Len does not count what a caller writes to it.
func (b *BitSet[S]) Words() []uint64 { return b.words }

// Reader implements Set.
func (b *BitSet[S]) Reader() Set[S] {
	return &BitSet[S]{tally: b.tally, Ranker: Ranker[S]{Index: b.Index}, words: b.words}
}

// KeepKnown implements Set.
func (b *BitSet[S]) KeepKnown(states, out []S) []S {
	if b.words == nil {
		return out
	}
	return b.KeepMarked(b.words, states, out)
}

// Has implements Set.
func (b *BitSet[S]) Has(s S) bool {
	b.one[0] = s
	return len(b.KeepKnown(b.one[:], b.one[:0])) > 0
}

// MoveTo hands its own bitmap over, so it takes no other set's place.
func (b *BitSet[S]) MoveTo(bitmap *[]uint64, _ *engine.Index[S]) {
	*bitmap, b.words = b.words, nil
	b.add(-b.count)
}

// Free implements Set.
func (b *BitSet[S]) Free() {
	engine.Free(b.meter, &b.words)
	b.add(-b.count)
}
