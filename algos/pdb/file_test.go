package pdb

import (
	"os"
	"path/filepath"
	"testing"
)

// sampleFile was written by the first release that had a cache, and never changes.
const sampleFile = "testdata/format-1.pdb"

// sampleSlot is for a ring of ten states, in which a step forward costs 100.
func sampleSlot(path string) *slot {
	table := New(Abstraction{
		Key: "ring", Versioned: true, Size: 10, Goals: []uint64{0}, MaxDistance: 1000,
		Predecessors: func(n uint64, buf []uint64) []uint64 { return append(buf, (n+9)%10) },
		Cost:         func(uint64, uint64) int { return 100 },
	})
	return &slot{table: table, identity: table.abstraction.identity(), path: path}
}

func TestAFileOfFormat1IsRead(t *testing.T) {
	s := sampleSlot(sampleFile)
	found, err := s.read(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	s.table.own(found.block)
	for n := range 10 {
		if got, want := s.table.At(uint64(n)), (10-n)%10*100; got != want {
			t.Errorf("state %d is at %d; want %d", n, got, want)
		}
	}
	if name := fileName("ring", s.identity); name != "ring-15dc6a910d49834f.pdb" {
		t.Errorf("its name is now %s, so caches would not find their tables", name)
	}
}

func TestNoFileWithAChangedOrMissingByteIsRead(t *testing.T) {
	good, err := os.ReadFile(sampleFile)
	if err != nil {
		t.Fatal(err)
	}
	s := sampleSlot(filepath.Join(t.TempDir(), "bad.pdb"))
	for i := range good {
		changed := append([]byte{}, good...)
		changed[i] ^= 1 << (i % 8)
		for _, bad := range [][]byte{changed, good[:i]} {
			if err := os.WriteFile(s.path, bad, 0o666); err != nil {
				t.Fatal(err)
			}
			if _, err := s.read(t.Context()); err == nil {
				t.Fatalf("this was read: %q", bad)
			}
			os.Remove(s.path) // overwriting would wait for the disk
		}
	}
}
