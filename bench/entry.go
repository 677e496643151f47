package bench

import (
	"context"
	"fmt"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
)

// searchMethod is the Method that runs one search, and reports its name.
func searchMethod(name string, search algos.Search[uint64], p algos.Problem[uint64], move func(from, to uint64) string) Method {
	return func(ctx context.Context, opt algos.Options) (Finding, error) {
		result, err := search(ctx, p, opt)
		return Finding{Report: result.Report, Method: name, Moves: (&space[uint64]{move: move}).moves(result.Path)}, err
	}
}

// withoutHoles is the ParseMoves of a puzzle whose moves name no numbered holes.
func withoutHoles(parse func(text string) ([]string, error)) func(string, int) ([]string, error) {
	return func(text string, base int) ([]string, error) {
		if base != 1 {
			return nil, fmt.Errorf("this puzzle has no holes to count from %d", base)
		}
		return parse(text)
	}
}

// parseWord parses a spec's word, or the file that it names.
func parseWord[T any](args *Args, parse func(text string) (T, error)) (T, error) {
	if !strings.HasPrefix(args.Word, "@") {
		return parse(args.Word)
	}
	return parseFile(args, args.Word, parse)
}

// parseFile parses the file that ref names, and puts its name before an error.
func parseFile[T any](args *Args, ref string, parse func(text string) (T, error)) (parsed T, err error) {
	text, err := args.File(ref)
	if err != nil {
		return parsed, err
	}
	if parsed, err = parse(text); err == nil {
		return parsed, nil
	}
	if ref == "@-" {
		return parsed, fmt.Errorf("standard input: %w", err)
	}
	if rest, ok := strings.CutPrefix(err.Error(), "line "); ok {
		return parsed, fmt.Errorf("%s:%s", ref[1:], rest)
	}
	return parsed, fmt.Errorf("%s: %w", ref[1:], err)
}
