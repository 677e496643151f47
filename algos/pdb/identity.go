package pdb

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"math/rand/v2"
	"slices"
)

// Functions cannot be compared, so an abstraction is known by its Key, its
// numbers, and the steps that it gives for two samples of states. Those nearest
// to the goals go into the name of its file. Those spread over the whole space
// are known only after a build, so the file lists them.
const (
	nearStates   = 1024
	spreadStates = 4096
)

// identity is a digest of all that can be known of an abstraction without a build.
func (a *Abstraction) identity() string {
	h := sha256.New()
	fmt.Fprintf(h, "%d %d:%s %d %d %d\n", fileVersion, len(a.Key), a.Key, a.Size, a.width(), a.HiddenBits)
	goals := sortedSet(slices.Clone(a.Goals))
	near := a.near(goals)
	fmt.Fprintln(h, goals, a.digestOfSteps(near))
	if a.Layout != nil {
		fmt.Fprintln(h, a.Layout.Size)
		for _, n := range near {
			fmt.Fprintln(h, a.Layout.Renumber(n>>a.HiddenBits))
		}
	}
	return hex.EncodeToString(h.Sum(nil))
}

func sortedSet(states []uint64) []uint64 {
	slices.Sort(states)
	return slices.Compact(states)
}

// near returns the first states of a breadth-first search from the goals.
func (a *Abstraction) near(goals []uint64) []uint64 {
	var states []uint64
	seen := map[uint64]bool{}
	add := func(candidates []uint64) {
		for _, n := range candidates {
			if len(states) < nearStates && n < a.states() && !seen[n] {
				seen[n] = true
				states = append(states, n)
			}
		}
	}
	add(goals)
	for i := 0; i < len(states) && len(states) < nearStates; i++ {
		add(sortedSet(a.Predecessors(states[i], nil)))
	}
	return states
}

// spread returns a state that the build has reached from each of many equal
// stretches of the numbers. Round numbers would all be alike in their low digits,
// so it starts at a random place in each.
func (a *Abstraction) spread(reached func(n uint64) bool) (states []uint64) {
	random := rand.NewPCG(1, 1)
	stride := (a.states()-1)/spreadStates + 1
	for first := uint64(0); first < a.states(); first += stride {
		length := min(stride, a.states()-first)
		offset := random.Uint64() % length
		for i := range length {
			if n := first + (offset+i)%length; reached(n) {
				states = append(states, n)
				break
			}
		}
	}
	return states
}

// digestOfSteps covers the steps that lead to the states, and their costs.
func (a *Abstraction) digestOfSteps(states []uint64) string {
	h := sha256.New()
	var predecessors []uint64
	var data []byte
	for _, n := range states {
		predecessors = sortedSet(a.Predecessors(n, predecessors[:0]))
		data = binary.AppendUvarint(data[:0], n)
		data = binary.AppendUvarint(data, uint64(len(predecessors)))
		for _, before := range predecessors {
			cost := 1
			if a.Cost != nil && before < a.states() {
				cost = a.Cost(before, n)
			}
			data = binary.AppendUvarint(data, before)
			data = binary.AppendVarint(data, int64(cost))
		}
		h.Write(data)
	}
	return hex.EncodeToString(h.Sum(nil))
}

// hasSteps reports whether the states of another build's sample have the steps
// that they had then. If the abstraction has changed, they may be no states of
// this one, and its functions have every right to panic.
func (a *Abstraction) hasSteps(states []uint64, digest string) (same bool) {
	defer func() { _ = recover() }()
	return a.digestOfSteps(states) == digest
}
