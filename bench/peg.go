package bench

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/puzzles"
	"github.com/puzzlebench/puzzlebench/puzzles/peg"
)

func pegFamily() Family {
	return Family{
		Name:     "peg",
		Help:     "peg solitaire on a triangle of side 1 to 1000 (search: to 15), the English cross, or a board drawn in @FILE",
		Examples: []string{"peg:5", "peg:6,vacancy=b3,finish=a1,cost=moves", "peg:5,pegs=c3+d4", "peg:7,seed=1", "peg:english,finish=d4"},
		Options: []Option{
			{Key: "vacancy", Role: RolePosition, Help: "the empty hole; by default a1, a2 where the side is 1 mod 3, and d4 on the cross; in a list, all is one of each symmetry class"},
			{Key: "pegs", Role: RolePosition, Help: "the holes that hold a peg, as in a1+b2+c3"},
			{Key: "seed", Role: RolePosition, Help: "a whole number that picks a random solvable position"},
			{Key: "finish", Default: "any", Role: RolePosition, Help: "the hole where the last peg stands, or any"},
			{Key: "cost", Default: "jumps", Values: []string{"jumps", "moves"}, Help: "a step is one jump, or a run of jumps by one peg"},
			{Key: "prune", Default: "none", Values: []string{"none", "class", "pagoda", "all"}, Role: RoleAid, Help: "proofs of dead ends: the position class, pagoda functions, or both"},
			{Key: "h", Default: "merson", Values: []string{"corners", "merson", "pierce"}, Role: RoleAid, Help: "the heuristic under cost=moves, weakest first"},
		},
		Open: openPeg,
		all:  allVacancies,
	}
}

func openPeg(a *Args) (*Instance, error) {
	b, drawn, err := pegBoard(a)
	if err != nil {
		return nil, err
	}
	finish := peg.AnyHole
	if strings.EqualFold(a.Get("finish"), "any") {
		a.Set("finish", "")
	} else if finish, err = b.Hole(a.Get("finish")); err != nil {
		return nil, fmt.Errorf("finish: %w, or any", err)
	} else {
		a.Set("finish", b.Name(finish))
	}
	start, err := pegStart(a, b, drawn, finish)
	if err != nil {
		return nil, err
	}
	game, err := peg.New(b, start, finish, peg.Cost(a.Get("cost")))
	if err != nil {
		return nil, err
	}

	prune := a.Get("prune")
	aids := peg.Aids{Class: prune == "class" || prune == "all", Pagoda: prune == "pagoda" || prune == "all"}
	if a.Get("cost") == string(peg.Moves) {
		aids.Heuristic = peg.Heuristic(a.Get("h"))
	} else if a.setDefault("h", ""); a.Has("h") {
		return nil, errors.New("h is the heuristic for cost=moves; add that, or leave h out")
	}
	open := pegSpace[uint64]
	if b.Holes() > 64 {
		open = pegSpace[puzzles.Wide]
	}
	space := open(game, aids)
	if prune == "none" {
		space = withPegEnds(space, b, start)
	}
	return &Instance{
		Size:       b.Side(),
		Space:      space,
		join:       game.Join,
		Check:      game.Check,
		ParseMoves: game.ParseMoves,
		Auto:       pegMethod(game.Solve),
		Construct:  pegMethod(game.Construct),
		closest:    game.Closest,
		Boards:     game.Boards,
		Frames:     game.Frames,
	}, nil
}

func pegMethod(method func(context.Context, algos.Options) (peg.Result, error)) Method {
	return func(ctx context.Context, opt algos.Options) (Finding, error) {
		r, err := method(ctx, opt)
		return Finding{Report: r.Report, Moves: r.Moves, Method: r.Method, Reason: r.Reason}, err
	}
}

func pegSpace[S peg.State](game *peg.Puzzle, aids peg.Aids) Space {
	p, err := peg.Problem[S](game, aids)
	if err != nil {
		return noSpace(err)
	}
	return NewSpace(p, func(from, to S) string { return peg.Move(game, from, to) }, func(s S) string { return peg.Show(game, s) })
}

// pegBoard returns the board that the spec's word names, and the pegs on it if
// the word is a drawing.
func pegBoard(a *Args) (b peg.Board, drawn []bool, err error) {
	word := strings.TrimSpace(a.Word)
	side, notSide := strconv.Atoi(word)
	switch {
	case strings.EqualFold(word, "english"):
		b = peg.English()
	case notSide == nil:
		b, err = peg.Triangle(side)
	case strings.HasPrefix(word, "@"):
		drawn, err = parseFile(a, word, func(text string) (pegs []bool, err error) {
			b, pegs, err = parsePegBoard(text)
			return pegs, err
		})
	default:
		err = fmt.Errorf("unknown peg board %.40q; want a side from 1 to %d, english or @FILE, as in peg:5", word, peg.MaxSide)
	}
	return b, drawn, err
}

// parsePegBoard reads a drawing, or the start of the game in the JSON of solve.
func parsePegBoard(text string) (peg.Board, []bool, error) {
	var answer struct{ Puzzle string }
	if json.Unmarshal([]byte(text), &answer) == nil && strings.HasPrefix(answer.Puzzle, "peg:") {
		in, err := (&Catalogue{Families: []Family{pegFamily()}}).Open(answer.Puzzle, func(path string) (string, error) {
			return "", fmt.Errorf("this result's board is in %q; name that file", path)
		})
		if err != nil {
			return peg.Board{}, nil, err
		}
		for start := range in.Boards(nil) {
			text = start
		}
	}
	return peg.ParseBoard(text)
}

// pegStart returns the start, and leaves the spec with the one way to write it.
func pegStart(a *Args, b peg.Board, drawn []bool, finish int) (start []bool, err error) {
	var given []string
	if drawn != nil {
		given = append(given, "the drawn board")
	}
	for _, key := range []string{"vacancy", "pegs", "seed"} {
		if a.Has(key) {
			given = append(given, key)
		}
	}
	usual := defaultVacancy(b)
	switch {
	case len(given) > 1:
		return nil, fmt.Errorf("%s and %s both give the start; keep one", given[0], given[1])
	case a.Has("seed"):
		seed, err := a.Int("seed", 0, math.MaxInt)
		if err != nil {
			return nil, err
		}
		a.Word = b.String()
		return b.Random(uint64(seed), finish)
	case a.Has("vacancy"):
		start, err = markHoles(a, "vacancy", b, false)
	case a.Has("pegs"):
		start, err = markHoles(a, "pegs", b, true)
	case drawn != nil:
		start = drawn
	default:
		start = b.AllBut(usual)
	}
	if err != nil {
		return nil, err
	}

	holes := map[bool][]int{}
	for hole, full := range start {
		holes[full] = append(holes[full], hole)
	}
	// A long list of pegs is written as its vacancies, if those are fewer.
	const longList = 120
	key, listed := "pegs", holes[true]
	if empty := holes[false]; len(empty) == 1 || listed == nil || len(listed) > longList && empty != nil && len(empty) < len(listed) {
		key, listed = "vacancy", empty
	}
	list := strings.Join(namesOf(listed, b.Name), "+")
	if len(list) > maxSpecBytes/2 {
		return start, nil // too long for a spec, so the file stays its name
	}
	a.Word = b.String()
	a.Set("vacancy", "")
	a.Set("pegs", "")
	a.Set(key, list)
	if key == "vacancy" {
		a.setDefault(key, b.Name(usual))
	}
	return start, nil
}

// defaultVacancy avoids a1 where the position class rules it out.
func defaultVacancy(b peg.Board) int {
	switch {
	case b.String() == "english":
		return b.Holes() / 2
	case b.Side() > 1 && b.Side()%3 == 1:
		return 1
	}
	return 0
}

// markHoles returns the position in which the holes that key lists are full, or
// else empty, and the others are the opposite.
func markHoles(a *Args, key string, b peg.Board, full bool) ([]bool, error) {
	pegs := make([]bool, b.Holes())
	for hole := range pegs {
		pegs[hole] = !full
	}
	for name := range strings.SplitSeq(a.Get(key), "+") {
		hole, err := b.Hole(name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", key, err)
		}
		if pegs[hole] == full {
			return nil, fmt.Errorf("%s lists %s twice; name each hole once", key, b.Name(hole))
		}
		pegs[hole] = full
	}
	return pegs, nil
}

func allVacancies(key string, a *Args) ([]string, error) {
	if key != "vacancy" {
		return nil, nil
	}
	b, drawn, err := pegBoard(a)
	if err != nil {
		return nil, err
	}
	if drawn != nil {
		return nil, errors.New("the drawn board and vacancy both give the start; keep one")
	}
	return namesOf(b.Vacancies(), b.Name), nil
}
