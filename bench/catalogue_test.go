package bench

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/algos/algotest"
)

// Package algos tests each search's guarantees. This makes sure that a search
// added to the catalogue is at least sound.
func TestEverySearchInTheCatalogueIsSound(t *testing.T) {
	for _, s := range searchesFor[uint64]() {
		t.Run(s.Name, func(t *testing.T) {
			t.Parallel()
			if err := algotest.TestSearch(s.run, algotest.Claims{Optimal: strings.HasPrefix(s.Guarantees, "optimal")}); err != nil {
				t.Error(err)
			}
		})
	}
}

func TestTwoSpellingsOfASearchGetOneName(t *testing.T) {
	for text, want := range map[string][2]string{
		"bfs":                            {"bfs:store=auto,threads=1,order=0", "bfs"},
		" BFS:Threads=01, SYM":           {"bfs:sym,store=auto,threads=1,order=0", "bfs:sym"},
		"astar:order=3,weight=2.50,sym":  {"astar:sym,weight=2.5,tie=deep,store=auto,order=3", "astar:sym,weight=2.5,order=3"},
		"astar:weight=1.0,tie=DEEP":      {"astar:weight=1,tie=deep,store=auto,order=0", "astar"},
		"beam:width=10":                  {"beam:width=10,order=0", "beam:width=10"},
		"idastar:":                       {"idastar:order=0", "idastar"},
		"bidir:store=hash,threads=2,sym": {"bidir:sym,store=hash,threads=2,order=0", "bidir:sym,store=hash,threads=2"},
		"dfs:store=auto,order=0, sym ":   {"dfs:sym,store=auto,order=0", "dfs:sym"},
	} {
		a, err := Builtin().Algorithm(text)
		if err != nil || [2]string{a.Spec, a.Label} != want {
			t.Errorf("%q: got %+v, %v; want %q", text, a, err, want)
		}
	}
}

func TestABadSpecSaysWhatIsAllowed(t *testing.T) {
	c := Builtin()
	for text, want := range map[string]string{
		"astr":                    `did you mean "astar"?`,
		"bfs:symm":                `did you mean "sym"?`,
		"bfs:sym=on":              "sym takes no value",
		"bfs:weight=2":            "want one of: store, threads, order",
		"astar:weight=0.5":        "want 1 to 1000",
		"astar:weight=NaN":        "want 1 to 1000",
		"astar:weight=0":          "from 1 to 1000",
		"astar:tie=random":        "want one of: deep, shallow, lifo, fifo",
		"bfs:threads=0":           "from 1 to 256",
		"bfs:threads=2,threads=3": "sets threads twice",
		"bfs:order=":              "empty item or value",
		":sym":                    "has no name",
	} {
		if _, err := c.Algorithm(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
	for text, want := range map[string]string{
		"shutle:3":                          `did you mean "shuttle"?`,
		"peg:5,vacancey=a1":                 `did you mean "vacancy"?`,
		"peg:5,a1":                          "takes one bare word",
		"peg:@my,board.txt":                 "may not hold a comma",
		"peg:4..6":                          "names several puzzles",
		"peg:5,vacancy=all":                 "names several puzzles",
		"peg:" + strings.Repeat("5", 1<<16): "over the limit",
	} {
		if _, err := c.Open(text, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q: got %v, want %q", text, err, want)
		}
	}
}

func TestExpandListsRangesAndVacancies(t *testing.T) {
	c := Builtin()
	for text, want := range map[string]string{
		"shuttle:2..3,rules=free": "shuttle:2,rules=free shuttle:3,rules=free",
		"peg:2..3,vacancy=all":    "peg:2,vacancy=a1 peg:3,vacancy=a1 peg:3,vacancy=a2",
		"peg:5,seed=9..10":        "peg:5,seed=9 peg:5,seed=10",
		"peg:5,prune=all":         "peg:5,prune=all",
	} {
		if got, err := c.Expand(text, nil); err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, %v", text, got, err)
		}
	}
	for text, want := range map[string]string{
		"shuttle:3..1":                        "is empty",
		"shuttle:1..2000,seed=1..2000":        "more than the limit",
		"shuttle:1..999999999999999999999999": "more than the limit",
	} {
		if _, err := c.Expand(text, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestTheCheckerOverrulesASearch(t *testing.T) {
	c := Builtin()
	in, err := c.Open("shuttle:2", nil)
	if err != nil {
		t.Fatal(err)
	}
	for want, spoil := range map[string]func(*algos.Result[uint64]){
		"is illegal":          func(r *algos.Result[uint64]) { r.Path = slices.Delete(r.Path, 2, 5) },
		"not the 7 claimed":   func(r *algos.Result[uint64]) { r.Cost-- },
		"claimed lower bound": func(r *algos.Result[uint64]) { r.LowerBound++ },
		"to be unsolvable":    func(r *algos.Result[uint64]) { r.Outcome = algos.Unsolvable },
	} {
		c.Searches = []Search{{Name: "liar", Runners: []Runner{For(func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
			r, err := algos.BFS(ctx, p, opt)
			spoil(&r)
			return r, err
		})}}}
		liar, _ := c.Algorithm("liar")
		a, err := Job{Instance: in, Algorithm: liar}.Solve(t.Context())
		if err != nil || a.Outcome != Invalid || a.Optimal || a.Cost != nil || !strings.Contains(a.Reason, want) {
			t.Errorf("got %+v, %v; want invalid, with %q", a.Measurement, err, want)
		}
	}

	wide, _ := c.Open("peg:11", nil)
	liar, _ := c.Algorithm("liar")
	if _, err := (Job{Instance: wide, Algorithm: liar}).Solve(t.Context()); !errors.Is(err, errors.ErrUnsupported) {
		t.Errorf("a search with no runner for the state: %v", err)
	}
}

// Whatever parses has a full form that parses to itself.
func FuzzSpec(f *testing.F) {
	for _, seed := range []string{
		"astar:sym,weight=2", "bfs:threads=2", "peg:5,vacancy=a2,finish=c3,cost=moves", "peg:english", "peg:4,pegs=1+2",
		"shuttle:3x5,rules=free", "shuttle: WB", "tiles:3x3,seed=4", "shuttle:1..3",
	} {
		f.Add(seed)
	}
	c := Builtin()
	noFiles := func(string) (string, error) { return "", errors.New("no files") }
	f.Fuzz(func(t *testing.T, text string) {
		if a, err := c.Algorithm(text); err == nil {
			for _, form := range []string{a.Spec, a.Label} {
				if again, err := c.Algorithm(form); err != nil || again.Spec != a.Spec {
					t.Errorf("%q became %q, and then %+v, %v", text, form, again, err)
				}
			}
		}
		if in, err := c.Open(text, noFiles); err == nil {
			if again, err := c.Open(in.Spec, noFiles); err != nil || again.Spec != in.Spec || again.Label != in.Label {
				t.Errorf("%q became %q, which opens as another instance, or with %v", text, in.Spec, err)
			}
		}
		if specs, err := c.Expand(text, noFiles); err == nil && len(specs) == 0 {
			t.Errorf("%q stands for no puzzle", text)
		}
	})
}
