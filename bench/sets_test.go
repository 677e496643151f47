package bench_test

import (
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/bench"
)

// everyFileHolds gives one text for every path.
func everyFileHolds(text string) bench.Files {
	return func(string) (string, error) { return text, nil }
}

func TestAListOfPuzzlesTakesAWholeSetUnlessItPicks(t *testing.T) {
	files := everyFileHolds("5: 1 0 2 3\n9: 2 1 0 3\n")
	both := []string{"tiles:@f,instance=1", "tiles:@f,instance=2"}
	for spec, want := range map[string][]string{
		"tiles:@f":                     both,
		"tiles:@f,instance=all":        both,
		"tiles:@f,instance=2":          both[1:],
		"tiles:korf100,instance=9..10": {"tiles:korf100,instance=9", "tiles:korf100,instance=10"},
	} {
		if got, err := bench.Builtin().Expand(spec, files); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s stands for %q, %v; want %q", spec, got, err, want)
		}
	}
}

func TestAnInstanceOfASetIsNamedByItsPlace(t *testing.T) {
	const text = "5: 1 0 2 3\n9: 2 1 0 3\n"
	in := openEntry(t, "tiles:@1,instance=02", text)
	if in.Label != "tiles:@1,instance=2" || in.Spec != "tiles:2x2,start=2+1+0+3" || in.Variant != "tiles" || in.Files["1"] != text || !in.Builtin() {
		t.Errorf("the second instance is %+v", in)
	}
	if in := openEntry(t, "tiles:KORF100,instance=12"); in.Label != "tiles:korf100,instance=12" {
		t.Errorf("Korf's instance 12 has the label %s", in.Label)
	}
	for _, spec := range []string{"tiles:@1", "tiles:@1,instance=1"} {
		if in := openEntry(t, spec, "1 0\n2 3\n"); in.Label != "tiles:2x2,start=1+0+2+3" || in.Spec != in.Label {
			t.Errorf("%s, a file's only position, has the label %s and the spec %s", spec, in.Label, in.Spec)
		}
	}
}

// Korf's Table 1 gives each instance's Manhattan distance.
func TestKorfsInstancesAreSolvableAndHaveHisEstimates(t *testing.T) {
	catalogue := bench.Builtin()
	specs, err := catalogue.Expand("tiles:korf100", nil)
	if err != nil || len(specs) != 100 {
		t.Fatalf("%d instances, %v", len(specs), err)
	}
	sum := 0
	for _, spec := range specs {
		in, err := catalogue.Open(spec, nil)
		if err != nil {
			t.Fatal(err)
		}
		problem, _ := bench.ProblemOf[uint64](in.Space)
		estimate := problem.Heuristic.Of(problem.Start)
		if estimate > 80 {
			t.Fatalf("%s has no solution", spec)
		}
		sum += estimate
	}
	if sum != 3705 {
		t.Errorf("the estimates add up to %d, want 3705", sum)
	}
}

func TestABadPickFromASetSaysWhatWouldWork(t *testing.T) {
	expectRefusals(t, "1 0 2 3\n2 1 0 3\n2 2 0 3\n", map[string]string{
		"tiles:korf100":                   "a set of 100 instances; pick one by its place, as in tiles:korf100,instance=1",
		"tiles:korf100,instance=0":        "from 1 to 100",
		"tiles:korf100,instance=101":      "from 1 to 100",
		"tiles:korf100,instance=1-10":     "a range is written 1..10",
		"tiles:korf100,instance=1..10":    "names several puzzles",
		"tiles:korf100,instance=1,seed=1": "keep one",
		"tiles:3x3,instance=1":            `"3x3" is none`,
		"tiles:@f,instance=1":             "f:3: tile 2 appears twice",
	})
}

// numberFamily is a user's puzzle, whose position is a number and gives its size.
func numberFamily() bench.Family {
	parse := func(text string) (int, error) { return strconv.Atoi(strings.TrimSpace(text)) }
	return bench.Family{
		Name: "number",
		Sets: bench.NewSets(parse, map[string]string{"primes": "2\n3\n5\n"}),
		Open: func(args *bench.Args) (*bench.Instance, error) {
			n, err := bench.ParseWord(args, parse)
			return &bench.Instance{Size: n, Check: func([]string) (int, error) { return 0, errors.ErrUnsupported }}, err
		},
	}
}

func TestAUsersPuzzleHasSetsToo(t *testing.T) {
	catalogue := bench.Catalogue{Families: []bench.Family{numberFamily()}}
	files := everyFileHolds("1 40\n2 50\n")
	for list, want := range map[string][]int{"number:primes": {2, 3, 5}, "number:@f": {40, 50}, "number:7": {7}} {
		specs, err := catalogue.Expand(list, files)
		if err != nil {
			t.Fatal(err)
		}
		var sizes []int
		for _, spec := range specs {
			in, err := catalogue.Open(spec, files)
			if err != nil || in.Spec != spec || in.Label != spec {
				t.Fatalf("%s opens as %+v, %v", spec, in, err)
			}
			sizes = append(sizes, in.Size)
		}
		if !slices.Equal(sizes, want) {
			t.Errorf("%s has the sizes %v, want %v", list, sizes, want)
		}
	}
}

func TestAChangedCopyOfTilesKeepsItsOwnFilesAndOptions(t *testing.T) {
	const text = "1 0 2 3\n2 1 0 3\n"
	catalogue := bench.Builtin()
	tiles := &catalogue.Families[slices.IndexFunc(catalogue.Families, func(f bench.Family) bool { return f.Name == "tiles" })]
	ours := tiles.Open
	var got string
	tiles.Options = append(tiles.Options, bench.Option{Key: "instance"})
	tiles.Open = func(args *bench.Args) (*bench.Instance, error) {
		got, _ = args.File(args.Word)
		args.Word = "2x2"
		return ours(args)
	}
	in, err := catalogue.Open("tiles:@f,instance=hard", everyFileHolds(text))
	if err != nil || got != text || in.Label != "tiles:2x2,instance=hard" {
		t.Errorf("it was given %q, and opens as %+v, %v", got, in, err)
	}
}
