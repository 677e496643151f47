package algos

import (
	"encoding/binary"
	"hash/maphash"
	"math"
	"math/bits"
	"reflect"
	"sync"
	"unsafe"
)

// A layout says how a type of state sits in memory.
type layout struct {
	plain    bool // two values are equal exactly if their bytes are
	pointers bool // the garbage collector must see it
}

var layouts sync.Map // from reflect.Type to layout

func layoutOf[S comparable]() layout {
	t := reflect.TypeFor[S]()
	if t.Kind() != reflect.Struct {
		return describe(t)
	}
	known, ok := layouts.Load(t)
	if !ok {
		known, _ = layouts.LoadOrStore(t, describe(t))
	}
	return known.(layout)
}

func describe(t reflect.Type) layout {
	switch kind := t.Kind(); {
	case kind >= reflect.Bool && kind <= reflect.Uintptr:
		return layout{plain: true}
	case kind >= reflect.Float32 && kind <= reflect.Complex128:
		return layout{}
	case kind == reflect.Array:
		return describe(t.Elem())
	case kind != reflect.Struct:
		return layout{pointers: true}
	}
	l, padding := layout{plain: true}, t.Size()
	for field := range t.Fields() {
		f := describe(field.Type)
		l.plain = l.plain && f.plain && field.Name != "_"
		l.pointers = l.pointers || f.pointers
		padding -= field.Type.Size()
	}
	l.plain = l.plain && padding == 0
	return l
}

// A hasher hashes plain states by their bytes, in code that the compiler
// specialises for their size, and any others as Go's maps do. A problem
// therefore needs no hash function, and no result depends on the hashes.
type hasher[S comparable] struct{ plain bool }

var hashSeed = maphash.MakeSeed()

// all appends the hashes of the states to hashes[:0].
func (h hasher[S]) all(states []S, hashes []uint64) []uint64 {
	hashes = resized(hashes, len(states))
	var state S
	switch size := unsafe.Sizeof(state); {
	case !h.plain:
		for i := range states {
			hashes[i] = maphash.Comparable(hashSeed, states[i])
		}
	case size == 8:
		for i := range states {
			hashes[i] = mix(binary.LittleEndian.Uint64((*[8]byte)(unsafe.Pointer(&states[i]))[:]))
		}
	default:
		for i := range states {
			hashes[i] = hashBytes(unsafe.Slice((*byte)(unsafe.Pointer(&states[i])), size))
		}
	}
	return hashes
}

// stable returns a hash that is the same in every process.
func (h hasher[S]) stable(s S) uint64 {
	if h.plain {
		return hashBytes(unsafe.Slice((*byte)(unsafe.Pointer(&s)), unsafe.Sizeof(s)))
	}
	return hashValue(reflect.ValueOf(s))
}

// mix spreads every bit of x over the high bits, which pick a slot.
func mix(x uint64) uint64 {
	hi, lo := bits.Mul64(x^0x2d358dccaa6c78a5, 0x8bb84b93962eacc9)
	return (hi ^ lo) * 0x9e3779b97f4a7c15
}

func hashBytes(b []byte) (hash uint64) {
	for ; len(b) >= 8; b = b[8:] {
		hash = mix(hash ^ binary.LittleEndian.Uint64(b))
	}
	if len(b) == 0 {
		return hash
	}
	for i, c := range b {
		hash ^= uint64(c) << (8 * i)
	}
	return mix(hash)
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
			hash = mix(hash ^ hashValue(v.Index(i)))
		}
	case kind == reflect.Struct:
		for i := range v.NumField() {
			hash = mix(hash ^ hashValue(v.Field(i)))
		}
	}
	return hash
}

// resized returns a scratch slice of length n, reusing s if it has the room.
func resized[T any](s []T, n int) []T {
	if n > cap(s) {
		return make([]T, n, max(16, 2*n))
	}
	return s[:n]
}
