package peg

import (
	"os"
	"regexp"
	"strconv"
	"testing"
)

// A record is a solution in docs/fewest-moves.md, with the command that finds it.
type record struct {
	game  *Puzzle
	moves []string
	cost  int
	nodes int64
}

var recordPattern = regexp.MustCompile("(?s)### Side \\d+ in (\\d+) moves\\s+<!-- test: slow -->\\s+```sh\\s+" +
	"puzzlebench solve peg:(\\d+),vacancy=(\\w+),cost=moves --node-limit (\\d+).*?```plain(.*?)```")

func records(t *testing.T) []record {
	t.Helper()
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	number := func(text string) int {
		n, err := strconv.Atoi(text)
		check(err)
		return n
	}
	page, err := os.ReadFile("../../docs/fewest-moves.md")
	check(err)
	var all []record
	for _, m := range recordPattern.FindAllStringSubmatch(string(page), -1) {
		b, err := Triangle(number(m[2]))
		check(err)
		vacancy, err := b.Hole(m[3])
		check(err)
		g, err := New(b, b.AllBut(vacancy), AnyHole, Moves)
		check(err)
		moves, _, err := g.ReadMoves(m[5], 1)
		check(err)
		all = append(all, record{g, moves, number(m[1]), int64(number(m[4]))})
	}
	if len(all) != 2 {
		t.Fatalf("the page has %d solutions, want those of sides 11 and 12", len(all))
	}
	return all
}

func TestDocumentedSolutionsReplay(t *testing.T) {
	for _, r := range records(t) {
		if cost, err := r.game.Check(r.moves); err != nil || cost != r.cost {
			t.Errorf("%v: %d moves and error %v, want %d moves", r.moves, cost, err, r.cost)
		}
	}
}
