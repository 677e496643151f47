package bench

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/bench/spec"
)

// Args are the items of a spec, checked against an entry's options.
//
// A Family's Open leaves them in the form that output should show: it may
// rewrite Word and Set a value, so that two spellings of an instance get one name.
type Args struct {
	// Word is the spec's bare word: a size, a row, a name or @path.
	Word string

	name    string
	options []Option
	values  map[string]string
	files   Files
	read    map[string]string
	member  *Member
	// builtin says that the family is one of ours, and no user's copy of it.
	builtin bool
}

func newArgs(s spec.Spec, options []Option) (*Args, error) {
	a := &Args{name: s.Name, options: slices.Clone(options), values: map[string]string{}}
	for _, p := range s.Options {
		o := a.option(p.Key)
		if o == nil {
			return nil, spec.Unknown(s.Name+" option", p.Key, namesOf(options, Option.key))
		}
		if o.Values != nil {
			p.Value = strings.ToLower(p.Value)
			if !slices.Contains(o.Values, p.Value) {
				return nil, spec.Unknown(p.Key+" value", p.Value, o.Values)
			}
		}
		a.values[p.Key] = p.Value
	}
	return a, nil
}

func (a *Args) option(key string) *Option { return findOption(a.options, key) }

// Has reports whether the key is set.
func (a *Args) Has(key string) bool { return a.values[key] != "" }

// Get returns the key's value, or else its default.
func (a *Args) Get(key string) string {
	if o := a.option(key); o != nil && !a.Has(key) {
		return o.Default
	}
	return a.values[key]
}

// withoutUsersOptions calls a built-in family's Open. Where a user's option has won
// over one of the family's own, Open sees its own, at its default.
func (a *Args) withoutUsersOptions(open func(*Args) (*Instance, error)) (*Instance, error) {
	for i, o := range a.options {
		if o.displaced != nil {
			value := a.values[o.Key]
			a.options[i], a.values[o.Key] = *o.displaced, ""
			defer func() { a.options[i], a.values[o.Key] = o, value }()
		}
	}
	return open(a)
}

// Int returns the key's value as a whole number from least to most.
func (a *Args) Int(key string, least, most int) (int, error) {
	n, err := wholeNumber(key, a.Get(key), least, most)
	if err == nil {
		a.Set(key, strconv.Itoa(n))
	}
	return n, err
}

func wholeNumber(key, value string, least, most int) (int, error) {
	n, err := strconv.Atoi(value)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is %.40q; want a whole number from %d to %d", key, value, least, most)
	}
	return n, nil
}

// Set replaces the key's value. The empty value unsets it.
func (a *Args) Set(key, value string) { a.values[key] = value }

// SetDefault replaces the key's default, where that depends on the instance. A
// label leaves out a key that is at its default, so it must never change either.
func (a *Args) SetDefault(key, value string) {
	if o := a.option(key); o != nil {
		o.Default = value
	}
}

// spec returns the spec with the given word and the options that keep accepts.
func (a *Args) spec(word string, keep func(Option) bool) spec.Spec {
	s := spec.Spec{Name: a.name, Word: word}
	for _, o := range a.options {
		if value := a.Get(o.Key); value != "" && keep(o) {
			s.Options = append(s.Options, spec.Setting{Key: o.Key, Value: value})
		}
	}
	return s
}

func (a *Args) changed(o Option) bool { return a.Get(o.Key) != o.Default }

// inFullSpec reports whether the option is written out when defaults are.
func (a *Args) inFullSpec(o Option) bool { return !o.OmitDefault || a.changed(o) }
