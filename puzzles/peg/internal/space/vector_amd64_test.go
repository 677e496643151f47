package space

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles/peg/internal/board"
)

func fillRandomly(random *rand.Rand, words []uint64) {
	for i := range words {
		words[i] = random.Uint64()
	}
}

func randomBlock(random *rand.Rand) *block {
	b := new(block)
	fillRandomly(random, b[:])
	return b
}

// The motions take every loop of the assembly, which those of one board do not.
func TestMovingWithAVX2AgreesWithThePlainLoop(t *testing.T) {
	if !useAVX2 {
		t.Skip("needs AVX2")
	}
	random := rand.New(rand.NewPCG(7, 8))
	for round := range 400 {
		m := &motion{flip: random.IntN(1 << 12), dropped: round / 4 % 2 * random.IntN(mostContents) * vectorWords}
		m.flip = m.flip&^3 | round%4
		shift := random.IntN(63) - 31
		m.left, m.right = max(0, shift), max(0, -shift)
		// A bit never moves round the end of its word. The results of a pair differ in their lowest place.
		fill := func(m *motion, results uint64) {
			fillRandomly(random, m.allowed[:])
			for i := range m.allowed {
				m.allowed[i] &= results >> m.left << m.right
			}
		}
		const even = 0x5555555555555555
		switch round / 8 % 3 {
		case 0:
			fill(m, ^uint64(0))
		case 1:
			m.opposite = &motion{flip: m.flip, dropped: m.dropped, right: random.IntN(48)}
			fill(m, even)
			fill(m.opposite, ^uint64(even))
		case 2:
			m = &motion{flip: m.flip &^ 3, far: true, allowed: byContent(everything()[:])}
		}
		for i := range m.contents {
			m.contents[i] = uint8(random.IntN(mostContents) * vectorWords & m.dropped)
		}
		places := placeSet{random.Uint64() * uint64(min(1, round%5)), random.Uint64() * uint64(min(1, round%7))}
		in, alive, content := randomBlock(random), randomBlock(random), random.IntN(mostContents)*vectorWords
		want := randomBlock(random)
		got := *want
		wantSteps := movePlain(m, want, in, alive, places, content)
		if steps := moveAVX2(m, &got, in, alive, places, content, in); steps != wantSteps || got != *want {
			t.Fatalf("round %d: %d steps, want %d; the blocks are equal: %t", round, steps, wantSteps, got == *want)
		}
	}
}

func TestMaskingWithAVX2AgreesWithThePlainLoop(t *testing.T) {
	if !useAVX2 {
		t.Skip("needs AVX2")
	}
	random := rand.New(rand.NewPCG(9, 10))
	for range 20 {
		in, masks, content := randomBlock(random), randomBlock(random)[:], random.IntN(mostContents)*vectorWords
		var offsets [blockVectors]uint32
		for i := range offsets {
			offsets[i] = random.Uint32N(blockVectors) * vectorWords
		}
		var got, want block
		maskPlain(&want, in, masks, &offsets, content)
		if maskAVX2(&got, in, masks, &offsets, content); got != want {
			t.Fatalf("the blocks differ for the content %d", content)
		}
	}
}

func TestLeastImagesWithAVX2AgreeWithThePlainLoop(t *testing.T) {
	if !useAVX2 {
		t.Skip("needs AVX2")
	}
	random := rand.New(rand.NewPCG(17, 18))
	bytes, flips := make([][256]images, 6), new([64]images)
	tables := [][]images{flips[:]}
	for i := range bytes {
		tables = append(tables, bytes[i][:])
	}
	for _, table := range tables {
		for i := range len(table) * len(images{}) {
			table[i/8][i%8] = random.Uint64N(1 << 48)
		}
	}
	for round := range 200 {
		var got, want [64]uint64
		s, jumps, rows := random.Uint64(), random.Uint64()*uint64(min(1, round%9)), bytes[:1+round%len(bytes)]
		leastPlain(&want, rows, s, jumps, flips)
		if leastAVX2(&got, rows, s, jumps, flips); got != want {
			t.Fatalf("round %d: got %x, want %x", round, got, want)
		}
	}
}

func TestBulkJumpsWithoutAVX2AgreeWithThePlainRules(t *testing.T) {
	defer func(before bool) { useAVX2 = before }(useAVX2)
	useAVX2 = false
	random := rand.New(rand.NewPCG(11, 12))
	boards := []*board.Board{board.Triangle(4), board.Triangle(6), board.Diamond(4), board.Rectangle(5, 5)}
	for round, b := range boards {
		compareBulk(t, wonGame(random, b, 11), round)
		compareBulk(t, wonGame(random, b, 11), round+2)
	}
}

func BenchmarkBulkCensus(b *testing.B) {
	defer func(before bool) { useAVX2 = before }(useAVX2)
	g := board.Game{Board: board.Triangle(7), Pegs: slices.Repeat([]bool{true}, 28), Finish: board.AnyHole}
	g.Pegs[1] = false
	p := Narrow(Config[uint64]{Game: g})
	for _, avx2 := range slices.Compact([]bool{false, useAVX2}) {
		b.Run(fmt.Sprint("avx2=", avx2), func(b *testing.B) {
			useAVX2 = avx2
			for b.Loop() {
				if _, err := algos.Census(b.Context(), p, algos.CensusOptions{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
