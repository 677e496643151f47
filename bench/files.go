package bench

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"
	"sync"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// maxFileBytes bounds a file that a spec names.
const maxFileBytes = 64 << 20

// Files returns the text of the file that a spec names as @path.
type Files func(path string) (string, error)

// Disk reads files from the file system, and "-" from stdin, however their
// text is encoded. It refuses a file over 64 MiB.
func Disk(stdin io.Reader) Files {
	// Expand and Open may both ask for it, and it can be read only once.
	input := sync.OnceValues(func() (string, error) { return puzzles.ReadText(stdin, "standard input", maxFileBytes) })
	return func(path string) (string, error) {
		if path == "-" {
			if stdin == nil {
				return "", errors.New("standard input cannot be read here; name a file")
			}
			return input()
		}
		f, err := os.Open(path)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			return "", fmt.Errorf("cannot open %q: %w", path, pathErr.Err)
		}
		defer f.Close()
		return puzzles.ReadText(f, path, maxFileBytes)
	}
}

// File returns the text of the file that a word or value names as @path. If the
// word is a set, it returns the position that the spec picks.
func (a *Args) File(ref string) (string, error) {
	if a.member != nil && ref == a.member.Set {
		return a.member.Position, nil
	}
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

// ParseWord parses a spec's word or, if that is @path, the file that it names.
// If the word is a set, it parses the position that the spec picks.
func ParseWord[T any](args *Args, parse func(text string) (T, error)) (T, error) {
	if args.InSet() {
		return parse(args.member.Position)
	}
	if !strings.HasPrefix(args.Word, "@") {
		return parse(args.Word)
	}
	return ParseFile(args, args.Word, parse)
}

// ParseFile parses the file that a word or value names as @path. It puts the
// path before an error, and turns one that begins "line 3: " into "path:3: ".
func ParseFile[T any](args *Args, ref string, parse func(text string) (T, error)) (parsed T, err error) {
	text, err := args.File(ref)
	if err != nil {
		return parsed, err
	}
	parsed, err = parse(text)
	if err != nil {
		return parsed, namingFile(ref, err)
	}
	return parsed, nil
}

// namingFile puts the path of the file that ref names before an error.
func namingFile(ref string, err error) error {
	if ref == "@-" {
		return fmt.Errorf("standard input: %w", err)
	}
	if rest, ok := strings.CutPrefix(err.Error(), "line "); ok {
		return fmt.Errorf("%s:%s", ref[1:], rest)
	}
	return fmt.Errorf("%s: %w", ref[1:], err)
}
