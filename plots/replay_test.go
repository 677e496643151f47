package plots

import (
	"bytes"
	"encoding/json"
	"io"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/puzzles"
)

func replayOf(t *testing.T, puzzle string, searches ...string) *bench.Replay {
	t.Helper()
	c := bench.Builtin()
	in, err := c.Open(puzzle, nil)
	if err != nil {
		t.Fatal(err)
	}
	var jobs []bench.Job
	for _, search := range searches {
		algorithm, err := c.Algorithm(search)
		if err != nil {
			t.Fatal(err)
		}
		jobs = append(jobs, bench.Job{Instance: in, Algorithm: algorithm, Limits: algos.Limits{Memory: 1 << 30}})
	}
	r, err := bench.NewReplay(t.Context(), jobs...)
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func written(t *testing.T, write func(io.Writer, *bench.Replay) error, r *bench.Replay) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, r); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestThePageOfTheShuttleOfSizeTenIsUnderTenMegabytes(t *testing.T) {
	page := written(t, WritePage, replayOf(t, "shuttle:10", "bfs", "dfs", "astar", "bidir"))
	if len(page) >= 10_000_000 {
		t.Errorf("it has %d bytes", len(page))
	}
}

func TestTheSameSearchesGiveTheSamePage(t *testing.T) {
	page := func() []byte {
		return written(t, WritePage, replayOf(t, "peg:4,vacancy=a2,cost=moves", "mm:sym", "dfs"))
	}
	if !bytes.Equal(page(), page()) {
		t.Error("two pages differ")
	}
}

func TestNamesStayTextInThePagesSource(t *testing.T) {
	const name = "</script><b><!--"
	r := replayOf(t, "tiles:2x2,start=1+3+0+2", "bfs")
	record := &r.Traces[0].Record
	record.Instance, record.Search, record.Aids, record.Reason = name, name, name, name
	r.States[0].Text, r.States[0].Moves[0].Name, r.Cells[0].Label, r.Traces[0].Events[0].Action = name, name, name, name
	page := string(written(t, WritePage, r))
	if strings.Contains(page, "<b>") || strings.Contains(page, "<!--") || strings.Count(page, "</script>") != 2 {
		t.Error("a name has become markup")
	}
}

func TestAPageRefusesMalformedPictures(t *testing.T) {
	for want, spoil := range map[string]func(*bench.Replay){
		"malformed":        func(r *bench.Replay) { r.Cells[0].X = math.NaN() },
		"leaves the cells": func(r *bench.Replay) { r.States[0].Moves[0].Route[1] = 5 },
		"the whole space":  func(r *bench.Replay) { r.Whole = false },
		"outside the map":  func(r *bench.Replay) { r.Map = &puzzles.Map{} },
	} {
		r := replayOf(t, "shuttle:2", "bfs")
		spoil(r)
		if err := WritePage(io.Discard, r); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("error %v, want %q", err, want)
		}
	}
}

type tracedEvent struct {
	Type, State string
	ID, PID     int
	G           float64
	H           *float64
	X, Y        *int
}

func posthocEvents(t *testing.T, r *bench.Replay) []tracedEvent {
	t.Helper()
	var trace struct {
		Version string
		Events  []tracedEvent
	}
	if err := json.Unmarshal(written(t, WritePosthoc, r), &trace); err != nil || trace.Version != "1.4.0" {
		t.Fatalf("the version is %q, with error %v", trace.Version, err)
	}
	return trace.Events
}

func TestPosthocsParentsLeadBackByThePathsThatTheSearchTook(t *testing.T) {
	for _, search := range []string{
		"bfs", "dfs", "astar", "astar:sym", "bidir", "mm", "iddfs", "bfida", "beam:width=3", "awastar",
	} {
		r := replayOf(t, "shuttle:2x3,rules=free", search)
		last, counts := map[int]tracedEvent{}, map[string]int64{}
		expandedAt := map[int]float64{}
		var path []string
		for _, e := range posthocEvents(t, r) {
			if _, seen := last[e.PID]; e.ID < 1 || e.PID == e.ID || e.PID != 0 && !seen {
				t.Fatalf("%s: the event %+v has no id, or no earlier parent", search, e)
			}
			switch e.Type {
			case "expanding":
				if e.PID == 0 && e.G != 0 || e.PID != 0 && e.G != expandedAt[e.PID]+1 {
					t.Fatalf("%s: the parent of %+v was expanded at g = %v", search, e, expandedAt[e.PID])
				}
				expandedAt[e.ID] = e.G
			case "end":
				for on := e; on.PID != 0; on = last[on.PID] {
					path = append(path, on.State)
				}
			}
			last[e.ID] = e
			counts[e.Type]++
		}
		record := r.Traces[0].Record
		if counts["expanding"] != record.Expanded || counts["closing"] != record.Expanded || counts["source"] != 1 {
			t.Errorf("%s expanded %d, and has the events %v", search, record.Expanded, counts)
		}
		if len(path) != *record.Cost || path[0] != "BBB_WW" {
			t.Errorf("%s: the path back from the end is %v", search, path)
		}
	}
}

func TestPosthocGetsCostsInThePuzzlesTermsAndPlacesOnTheMap(t *testing.T) {
	events := posthocEvents(t, replayOf(t, "grid:2x2,blocked=0,from=0+0,to=1+1", "astar"))
	goal := events[slices.IndexFunc(events, func(e tracedEvent) bool { return e.Type == "goal" })]
	if math.Abs(goal.G-math.Sqrt2) > 1e-6 || *goal.X != 1 || *goal.Y != 1 || *events[0].X != 0 {
		t.Errorf("the goal is %+v", goal)
	}
	events = posthocEvents(t, replayOf(t, "shuttle:2", "astar"))
	if deadEnd := events[slices.IndexFunc(events, func(e tracedEvent) bool { return e.Type == "dead-end" })]; deadEnd.H != nil {
		t.Errorf("a dead end has the estimate %v", *deadEnd.H)
	}
}
