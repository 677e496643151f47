package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// A Search is a search's entry in the catalogue.
type Search struct {
	Name string
	// Help says in a line what it does, Needs what a puzzle must offer it,
	// and Guarantees what its answers prove.
	Help, Needs, Guarantees string
	// Options are those beside sym and order, which every search takes. Their
	// values reach the search in algos.Options.Params, and through their Effect.
	Options []Option
	// Runners holds the search once for each type of state that it runs on:
	// uint64, puzzles.Wide and puzzles.Bytes128 for the built-in puzzles, and any of your own.
	Runners []Runner
	// Traits, if not nil, says what tables and figures must know of the search under
	// some options: that it is inexact, say, or that it computes a bound.
	Traits func(algos.Options) Traits

	// original is the built-in entry that this is, or was copied from. place and
	// look are as in a results.Entry.
	original    *Search
	place, look int
}

func (s Search) name() string { return s.Name }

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
	// Traits are what the search declares under those options.
	Traits Traits

	search Search
}

// Algorithm parses a search spec.
func (c *Catalogue) Algorithm(text string) (*Algorithm, error) {
	s, err := spec.Parse(text)
	if err != nil {
		return nil, err
	}
	search, err := c.search(s.Name)
	if err != nil {
		return nil, err
	}
	a := &Algorithm{search: *search}
	options := search.allOptions()
	word, err := symWord(s, options)
	if err != nil {
		return nil, err
	}
	a.Options.Sym = word != ""
	if err := c.refusePuzzleOptions(s, options); err != nil {
		return nil, err
	}
	if err := refuseSweeps(s, options); err != nil {
		return nil, err
	}
	args, err := newArgs(s, options)
	if err != nil {
		return nil, err
	}
	if err := a.configure(args); err != nil {
		return nil, err
	}
	a.Spec = args.spec(word, args.inFullSpec).String()
	a.Label = args.spec(word, args.changed).String()
	if search.Traits != nil {
		a.Traits = search.Traits(a.Options)
	}
	return a, a.Options.Validate()
}

func (c *Catalogue) search(name string) (*Search, error) {
	searchesOnly := Catalogue{Searches: c.Searches}
	searches := searchesOnly.Effective().Searches
	names := namesOf(searches, Search.name)
	i := slices.Index(names, name)
	if i < 0 {
		return nil, spec.Unknown("search", name, names)
	}
	return &searches[i], nil
}

// allOptions returns those that are written as key=value.
func (s *Search) allOptions() []Option {
	return effectiveOptions(append(slices.Clip(s.Options), orderOption))
}

// symWord returns sym, the only bare word that a search takes, if the spec has it.
func symWord(s spec.Spec, options []Option) (word string, err error) {
	word = strings.ToLower(strings.TrimSpace(s.Word))
	if s.Word != "" && word != spec.Sym {
		forms := namesOf(options, func(o Option) string { return o.Key + "=" + o.Default })
		return "", spec.Unknown(s.Name+" option", s.Word, append([]string{spec.Sym}, forms...))
	}
	if s.Options.Has(spec.Sym) {
		return "", fmt.Errorf("sym takes no value; write %s:sym, or leave it out", s.Name)
	}
	return word, nil
}

// refusePuzzleOptions says where a key belongs that a search lacks and a puzzle has.
func (c *Catalogue) refusePuzzleOptions(s spec.Spec, own []Option) error {
	for _, o := range s.Options {
		if findOption(own, o.Key) != nil {
			continue
		}
		if o.Key == "seed" {
			return fmt.Errorf("seed picks a puzzle's position; to shuffle the moves that %s tries, write order=%.40s",
				s.Name, o.Value)
		}
		for _, f := range c.Effective().Families {
			if findOption(f.Options, o.Key) != nil {
				return fmt.Errorf("%s is an option of the puzzle, not of %s; move %s=%.40s to the puzzle's spec",
					o.Key, s.Name, o.Key, o.Value)
			}
		}
	}
	return nil
}

// configure gives each option its effect, and a user's search its Params.
func (a *Algorithm) configure(args *Args) error {
	for _, o := range args.options {
		value := args.Get(o.Key)
		if o.Effect == nil || value == "" {
			if _, ok := spec.Number(value); o.Numeric && args.changed(o) && !ok {
				return fmt.Errorf("%s is %.40q; want a number", o.Key, value)
			}
			continue
		}
		if err := o.Effect.Apply(value, &a.Options); err != nil {
			return err
		}
		// A user's search keeps its values as they were written, as saved results have them.
		if a.search.original != nil || o.Key == spec.Order {
			args.Set(o.Key, respell(value))
		}
	}
	if a.Builtin() {
		return nil
	}
	for _, o := range a.search.Options {
		if a.Options.Params == nil {
			a.Options.Params = map[string]string{}
		}
		a.Options.Params[o.Key] = args.Get(o.Key)
	}
	return nil
}

// respell writes a number in its shortest form, so that 2.50 and 2.5 get one name.
func respell(value string) string {
	if n, err := strconv.Atoi(value); err == nil {
		return strconv.Itoa(n)
	}
	if x, err := strconv.ParseFloat(value, 64); err == nil {
		return strconv.FormatFloat(x, 'f', -1, 64)
	}
	return value
}
