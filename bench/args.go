package bench

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// maxFileBytes bounds a file that a spec names.
const maxFileBytes = 64 << 20

// Files returns the text of the file that a spec names as @path.
type Files func(path string) (string, error)

// Disk reads files from the file system, and "-" from stdin, however their
// text is encoded. It refuses a file over 64 MiB.
func Disk(stdin io.Reader) Files {
	return func(path string) (string, error) {
		if path == "-" {
			if stdin == nil {
				return "", errors.New("standard input cannot be read here; name a file")
			}
			return puzzles.ReadText(stdin, "standard input", maxFileBytes)
		}
		f, err := os.Open(path)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			return "", fmt.Errorf("cannot open %q: %w", path, pathErr.Err)
		}
		defer f.Close()
		return puzzles.ReadText(f, path, maxFileBytes)
	}
}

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
}

func newArgs(s spec, options []Option) (*Args, error) {
	a := &Args{name: s.name, options: slices.Clone(options), values: map[string]string{}}
	for _, p := range s.pairs {
		o := a.option(p.key)
		if o == nil {
			return nil, Unknown(s.name+" option", p.key, namesOf(options, func(o Option) string { return o.Key }))
		}
		if o.Values != nil {
			if p.value = strings.ToLower(p.value); !slices.Contains(o.Values, p.value) {
				return nil, Unknown(p.key+" value", p.value, o.Values)
			}
		}
		a.values[p.key] = p.value
	}
	return a, nil
}

func namesOf[T any](entries []T, name func(T) string) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = name(e)
	}
	return names
}

func (a *Args) option(key string) *Option {
	if i := slices.IndexFunc(a.options, func(o Option) bool { return o.Key == key }); i >= 0 {
		return &a.options[i]
	}
	return nil
}

// Has reports whether the key is set.
func (a *Args) Has(key string) bool { return a.values[key] != "" }

// Get returns the key's value, or else its default.
func (a *Args) Get(key string) string {
	if o := a.option(key); o != nil && !a.Has(key) {
		return o.Default
	}
	return a.values[key]
}

// Int returns the key's value as a whole number from least to most.
func (a *Args) Int(key string, least, most int) (int, error) {
	n, err := strconv.Atoi(a.Get(key))
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is %.40q; want a whole number from %d to %d", key, a.Get(key), least, most)
	}
	a.Set(key, strconv.Itoa(n))
	return n, nil
}

// Set replaces the key's value. The empty value unsets it.
func (a *Args) Set(key, value string) { a.values[key] = value }

// setDefault replaces the key's default for this instance.
func (a *Args) setDefault(key, value string) {
	if o := a.option(key); o != nil {
		o.Default = value
	}
}

// File returns the text of the file that a word or value names as @path.
func (a *Args) File(ref string) (string, error) {
	path, ok := strings.CutPrefix(ref, "@")
	if !ok || path == "" {
		return "", fmt.Errorf("%.40q names no file; want @FILE, or @- for standard input", ref)
	}
	if text, ok := a.read[path]; ok {
		return text, nil
	}
	text, err := a.files(path)
	if err != nil {
		return "", err
	}
	if a.read == nil {
		a.read = map[string]string{}
	}
	a.read[path] = text
	return text, nil
}

// spec returns the spec with the given word and the options that keep accepts.
func (a *Args) spec(word string, keep func(Option) bool) spec {
	s := spec{name: a.name}
	if word != "" {
		s.words = []string{word}
	}
	for _, o := range a.options {
		if value := a.Get(o.Key); value != "" && keep(o) {
			s.pairs = append(s.pairs, pair{o.Key, value})
		}
	}
	return s
}

func (a *Args) changed(o Option) bool { return a.Get(o.Key) != o.Default }

func always(Option) bool { return true }
