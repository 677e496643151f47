package bench

import (
	"errors"
	"fmt"
	"slices"

	"github.com/puzzlebench/puzzlebench/puzzles"
)

// maxMapSide is the longest side of a map whose cells still show in print.
const maxMapSide = 512

// A Map gives each state of an instance a place on a picture.
type Map struct {
	picture puzzles.Map
	view    func(space Space, moves []string) (*MapView, error)
	// place is a func(S) puzzles.Point.
	place any
}

// NewMap returns the Map of an instance whose states are of type S. Several states may share a place.
func NewMap[S comparable](picture puzzles.Map, place func(S) puzzles.Point) *Map {
	m := &Map{picture: picture, place: place}
	m.view = func(untyped Space, moves []string) (*MapView, error) {
		s, ok := untyped.typed.(*space[S])
		if !ok {
			return nil, errMapOfOtherStates
		}
		path, err := s.follow(moves)
		if err != nil {
			return nil, err
		}
		return s.onMap(m, path, nil)
	}
	return m
}

var errMapOfOtherStates = errors.New("the puzzle's Map and its Space have different types of state; give them one")

// A MapView is a map with a path on it, and with what a search expanded.
type MapView struct {
	puzzles.Map
	Start puzzles.Point
	Goals []puzzles.Point
	// Path begins at Start. It is empty if there is no solution.
	Path []puzzles.Point
	// Expanded lists each state once for each side, in the order of first expansion.
	Expanded []MapExpansion
}

// A MapExpansion is the place of a state that was expanded from one side.
type MapExpansion struct {
	puzzles.Point
	Backward bool
}

// OnMap returns the instance's map with the path of some moves, which may be none. It refuses
// a map of more than 512 cells a side.
func (in *Instance) OnMap(moves []string) (*MapView, error) {
	if in.Map == nil {
		return nil, fmt.Errorf("%s has no map", in.Family)
	}
	if m := in.Map.picture; max(m.Width, m.Height) > maxMapSide {
		return nil, fmt.Errorf("the map is %dx%d, over the limit of %d cells a side that a figure has room for; "+
			"choose a smaller one", m.Width, m.Height, maxMapSide)
	}
	return in.Map.view(in.Space, moves)
}

// follow returns the states that moves lead through.
func (s *space[S]) follow(moves []string) ([]S, error) {
	path := []S{s.problem.Start}
	var successors []S
	for i, move := range moves {
		from := path[i]
		successors = s.problem.Successors(from, successors[:0])
		next := slices.IndexFunc(successors, func(to S) bool { return s.move(from, to) == move })
		if next < 0 {
			return nil, fmt.Errorf("move %d (%.40s) is not one step, so it has no place on the map", i+1, move)
		}
		path = append(path, successors[next])
	}
	return path, nil
}

// placer returns the function that gives the place of a state on the map.
func placer[S comparable](m *Map) (func(S) puzzles.Point, error) {
	place, ok := m.place.(func(S) puzzles.Point)
	if !ok {
		return nil, errMapOfOtherStates
	}
	return place, nil
}

func (s *space[S]) onMap(m *Map, path []S, expansions []expansion[S]) (*MapView, error) {
	place, err := placer[S](m)
	if err != nil {
		return nil, err
	}
	view := &MapView{Map: m.picture, Start: place(s.problem.Start)}
	for _, state := range path {
		view.Path = append(view.Path, place(state))
	}
	if s.problem.Reverse != nil {
		for _, goal := range s.problem.Reverse.Goals {
			view.Goals = append(view.Goals, place(goal))
		}
	} else if last := len(path) - 1; last >= 0 && s.problem.IsGoal(path[last]) {
		view.Goals = []puzzles.Point{view.Path[last]}
	}
	for _, e := range expansions {
		view.Expanded = append(view.Expanded, MapExpansion{place(e.state), e.backward})
	}
	return view, nil
}
