// Package store holds states: in a hash table, or over a problem's index.
//
// Cache misses are the cost of a table, so everything here takes states in
// batches, and reads their slots before it needs them. A batch also pays for
// one indirect call, where Go would not inline one for each state.
package store

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"math/bits"
	"reflect"
	"unsafe"

	"github.com/puzzlebench/puzzlebench/algos/internal/engine"
	"github.com/puzzlebench/puzzlebench/algos/internal/memory"
)

// A Hasher hashes plain states by their bytes, in code that the compiler
// specialises for their size, and any others as Go's maps do. A problem
// therefore needs no hash function, and no result depends on the hashes.
type Hasher[S comparable] struct {
	plain bool
	word  bool // plain, and of eight bytes
}

// NewHasher returns the hasher of states of type S.
func NewHasher[S comparable]() Hasher[S] {
	plain := memory.LayoutOf[S]().Plain
	return Hasher[S]{plain: plain, word: plain && engine.BytesOf[S](1) == 8}
}

// hashWord is the hash of a state of eight bytes, and is cheap enough to inline.
func hashWord[S comparable](s *S) uint64 {
	return Mix(binary.LittleEndian.Uint64((*[8]byte)(unsafe.Pointer(s))[:]))
}

var hashSeed = maphash.MakeSeed()

// All appends the hashes of the states to hashes[:0].
func (h Hasher[S]) All(states []S, hashes []uint64) []uint64 {
	hashes = engine.Resized(hashes, len(states))
	var state S
	switch size := unsafe.Sizeof(state); {
	case !h.plain:
		for i := range states {
			hashes[i] = maphash.Comparable(hashSeed, states[i])
		}
	case size == 8:
		for i := range states {
			hashes[i] = hashWord(&states[i])
		}
	default:
		for i := range states {
			hashes[i] = hashBytes(unsafe.Slice((*byte)(unsafe.Pointer(&states[i])), size))
		}
	}
	return hashes
}

// One returns the hash that All gives s.
func (h Hasher[S]) One(s S) uint64 {
	switch size := unsafe.Sizeof(s); {
	case !h.plain:
		return maphash.Comparable(hashSeed, s)
	case size == 8:
		return hashWord(&s)
	default:
		return hashBytes(unsafe.Slice((*byte)(unsafe.Pointer(&s)), size))
	}
}

// Stable returns a hash that is the same in every process.
func (h Hasher[S]) Stable(s S) uint64 {
	if h.plain {
		return hashBytes(unsafe.Slice((*byte)(unsafe.Pointer(&s)), unsafe.Sizeof(s)))
	}
	return hashValue(reflect.ValueOf(s))
}

// AllStable is All with the hashes of Stable.
func (h Hasher[S]) AllStable(states []S, hashes []uint64) []uint64 {
	if h.plain {
		return h.All(states, hashes)
	}
	hashes = engine.Resized(hashes, len(states))
	for i, s := range states {
		hashes[i] = h.Stable(s)
	}
	return hashes
}

// Mix spreads every bit of x over the high bits, which pick a slot.
func Mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x2d358dccaa6c78a5, 0x8bb84b93962eacc9)
	return (hi ^ lo) * 0x9e3779b97f4a7c15
}

func hashBytes(b []byte) (hash uint64) {
	for ; len(b) >= 8; b = b[8:] {
		hash = Mix(hash ^ binary.LittleEndian.Uint64(b))
	}
	if len(b) == 0 {
		return hash
	}
	for i, c := range b {
		hash ^= uint64(c) << (8 * i)
	}
	return Mix(hash)
}

// hashValue leaves out pointers, whose values differ between processes.
func hashValue(v reflect.Value) (hash uint64) {
	switch kind := v.Kind(); {
	case v.CanInt():
		return uint64(v.Int())
	case v.CanUint():
		return v.Uint()
	case v.CanFloat():
		return math.Float64bits(v.Float() + 0) // adding 0 makes −0 and 0 alike
	case kind == reflect.Bool && v.Bool():
		return 1
	case kind == reflect.String:
		return hashBytes([]byte(v.String()))
	case kind == reflect.Interface:
		return hashValue(v.Elem())
	case kind == reflect.Array:
		for i := range v.Len() {
			hash = Mix(hash ^ hashValue(v.Index(i)))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			hash = Mix(hash ^ hashValue(v.Field(i)))
		}
	}
	return hash
}
