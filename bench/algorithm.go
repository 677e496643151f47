package bench

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A Search is a search's entry in the catalogue.
type Search struct {
	Name string
	// Help says in a line what it does, Needs what a puzzle must offer it,
	// and Guarantees what its answers prove.
	Help, Needs, Guarantees string
	// Options are those beside sym and order, which every search takes. Their
	// values reach the search in algos.Options.Params.
	Options []Option
	// Runners holds the search once for each type of state that it runs on:
	// uint64 and puzzles.Wide for the built-in puzzles, and any of your own.
	Runners []Runner

	builtin bool
}

// A Runner is a search instantiated for one type of state.
type Runner interface{ isRunner() }

type runner[S comparable] algos.Search[S]

func (runner[S]) isRunner() {}

// For wraps an instantiated search, as in For(MySearch[uint64]). It exists
// because Go cannot store a generic function.
func For[S comparable](search algos.Search[S]) Runner { return runner[S](search) }

// An Algorithm is a search with its options chosen.
type Algorithm struct {
	// Spec has every default filled in.
	Spec string
	// Label is Spec without its defaults. It names the algorithm in tables,
	// and stays the same when an option is added.
	Label string
	// Options are what the spec asks for.
	Options algos.Options

	search Search
}

var orderOption = Option{Key: "order", Default: "0", Help: "a seed that shuffles successors; 0 keeps the puzzle's order"}

// Algorithm parses a search spec.
func (c *Catalogue) Algorithm(text string) (*Algorithm, error) {
	s, err := parseSpec(text)
	if err != nil {
		return nil, err
	}
	names := namesOf(c.Searches, func(s Search) string { return s.Name })
	i := slices.Index(names, s.name)
	if i < 0 {
		return nil, Unknown("search", s.name, names)
	}
	a := &Algorithm{search: c.Searches[i]}
	options := append(slices.Clone(a.search.Options), orderOption)
	word := ""
	for _, w := range s.words {
		if word = strings.ToLower(strings.TrimSpace(w)); word != "sym" {
			forms := namesOf(options, func(o Option) string { return o.Key + "=" + o.Default })
			return nil, Unknown(s.name+" option", w, append([]string{"sym"}, forms...))
		}
		a.Options.Sym = true
	}
	if s.index("sym") >= 0 {
		return nil, fmt.Errorf("sym takes no value; write %s:sym, or leave it out", s.name)
	}
	if err := c.refusePuzzleOptions(s, options); err != nil {
		return nil, err
	}
	args, err := newArgs(s, options)
	if err != nil {
		return nil, err
	}
	if err := a.configure(args); err != nil {
		return nil, err
	}
	a.Spec, a.Label = args.spec(word, always).String(), args.spec(word, args.changed).String()
	return a, a.Options.Validate()
}

// refusePuzzleOptions says where a key belongs that a search lacks and a puzzle has.
func (c *Catalogue) refusePuzzleOptions(s spec, own []Option) error {
	for _, p := range s.pairs {
		named := func(o Option) bool { return o.Key == p.key }
		switch {
		case slices.ContainsFunc(own, named):
		case p.key == "seed":
			return fmt.Errorf("seed picks a puzzle's position; to shuffle the moves that %s tries, write order=%.40s", s.name, p.value)
		case slices.ContainsFunc(c.Families, func(f Family) bool { return slices.ContainsFunc(f.Options, named) }):
			return fmt.Errorf("%s is an option of the puzzle, not of %s; move %s=%.40s to the puzzle's spec", p.key, s.name, p.key, p.value)
		}
	}
	return nil
}

func (a *Algorithm) configure(args *Args) (err error) {
	o := &a.Options
	order, err := args.Int("order", 0, math.MaxInt)
	if err != nil {
		return err
	}
	o.Order = uint64(order)
	for _, option := range a.search.Options {
		key, value := option.Key, args.Get(option.Key)
		switch {
		case !a.search.builtin:
			if o.Params == nil {
				o.Params = map[string]string{}
			}
			o.Params[key] = value
		case key == "store" && value != "auto":
			o.Store = algos.Store(value)
		case key == "tie":
			o.Tie = algos.Tie(value)
		case key == "threads":
			o.Threads, err = args.Int(key, 1, 256)
		case key == "width":
			o.Width, err = args.Int(key, 1, 1<<30)
		case key == "weight":
			if o.Weight, err = strconv.ParseFloat(value, 64); err != nil || o.Weight == 0 {
				return fmt.Errorf("weight is %.40q; want a number from 1 to 1000", value)
			}
			args.Set(key, strconv.FormatFloat(o.Weight, 'f', -1, 64))
		}
		if err != nil {
			return err
		}
	}
	return nil
}
