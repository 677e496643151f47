package page

import (
	"fmt"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

// data is a replay as the scripts read it. To keep the page light, what each state or
// event has is a column, and what repeats is a place in a list.
type data struct {
	// Reachable counts the states that the start leads to, which come first. Goals are among them.
	Reachable int      `json:"reachable"`
	Goals     []int    `json:"goals"`
	Text      []string `json:"text"`
	Depth     []int    `json:"depth"`
	Left      []int    `json:"left"`
	// Boards has places in Cells, or null for a state without a picture.
	Boards [][]int32 `json:"boards"`
	Cells  []cell    `json:"cells"`
	// Successors and Moves have an entry for each move of a state. The second is a place in MoveKinds.
	Successors [][]int    `json:"successors"`
	Moves      [][]int    `json:"moves"`
	MoveKinds  []moveKind `json:"moveKinds"`
	Map        *stateMap  `json:"map"`

	Searches []search `json:"searches"`
	// Actions and Costs are the texts that the events refer to.
	Actions []string `json:"actions"`
	Costs   []string `json:"costs"`
}

type cell struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Piece  string  `json:"piece"`
	Label  string  `json:"label"`
}

var pieceNames = map[puzzles.Piece]string{puzzles.Empty: "empty", puzzles.White: "white", puzzles.Black: "black"}

type moveKind struct {
	Name   string `json:"name"`
	Route  []int  `json:"route,omitempty"`
	Moving []int  `json:"moving,omitempty"`
	// Joins names the next moves that count as part of this one.
	Joins []string `json:"joins,omitempty"`
}

type stateMap struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// Terrain has the puzzles.Terrain of each cell, row by row, and Places has each state's place in that.
	Terrain []int `json:"terrain"`
	Places  []int `json:"places"`
}

// A list holds each different item once.
type list[T any] struct {
	items  []T
	places map[string]int
}

func newList[T any]() *list[T] { return &list[T]{items: []T{}, places: map[string]int{}} }

func (l *list[T]) place(key string, item T) int {
	place, known := l.places[key]
	if !known {
		place = len(l.items)
		l.places[key], l.items = place, append(l.items, item)
	}
	return place
}

func newData(r *bench.Replay, titles []string) *data {
	d := &data{Goals: []int{}, Cells: []cell{}, Map: newStateMap(r)}
	for _, c := range r.Cells {
		d.Cells = append(d.Cells, cell{c.X, c.Y, c.Width, c.Height, pieceNames[c.Piece], c.Label})
	}
	kinds := newList[moveKind]()
	for i, s := range r.States {
		if !s.Unreachable {
			d.Reachable++
		}
		if s.Goal && !s.Unreachable {
			d.Goals = append(d.Goals, i)
		}
		d.Text, d.Depth = append(d.Text, s.Text), append(d.Depth, s.Depth)
		d.Left, d.Boards = append(d.Left, s.Left), append(d.Boards, s.Board)
		successors, moves := []int{}, []int{}
		for _, move := range s.Moves {
			kind := moveKind{move.Name, move.Route, move.Moving, r.Joins[move.Name]}
			key := fmt.Sprint(move.Name, move.Route, move.Moving)
			successors, moves = append(successors, move.To), append(moves, kinds.place(key, kind))
		}
		d.Successors, d.Moves = append(d.Successors, successors), append(d.Moves, moves)
	}
	actions, costs := newList[string](), newList[string]()
	for i := range r.Traces {
		d.Searches = append(d.Searches, newSearch(&r.Traces[i], titles[i], actions, costs))
	}
	d.MoveKinds, d.Actions, d.Costs = kinds.items, actions.items, costs.items
	return d
}

func newStateMap(r *bench.Replay) *stateMap {
	if r.Map == nil {
		return nil
	}
	m := &stateMap{Width: r.Map.Width, Height: r.Map.Height, Terrain: make([]int, r.Map.Width*r.Map.Height)}
	for i := 0; i < len(m.Terrain) && r.Map.Terrain != nil; i++ {
		m.Terrain[i] = int(r.Map.Terrain(puzzles.Point{X: i % m.Width, Y: i / m.Width}))
	}
	for _, s := range r.States {
		m.Places = append(m.Places, s.Place.Y*m.Width+s.Place.X)
	}
	return m
}
