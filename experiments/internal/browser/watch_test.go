//go:build browser

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/bench"
)

func panel(i int) string { return fmt.Sprintf(".panel:nth-child(%d) ", i+1) }

// counters returns what a panel counts, by name.
func (p *tab) counters(i int) map[string]int64 {
	p.Helper()
	counters := map[string]int64{}
	values := p.all(panel(i)+"dd", "textContent")
	for k, name := range p.all(panel(i)+"dt", "textContent") {
		if n, err := strconv.ParseInt(strings.ReplaceAll(values[k], ",", ""), 10, 64); err == nil {
			counters[name] = n
		}
	}
	return counters
}

// wantCountersOfSolve checks the panels at their end.
func (p *tab) wantCountersOfSolve(puzzle string, searches []string) {
	p.Helper()
	type answer struct {
		algos.Counters
		Cost  json.Number
		Moves []string
	}
	for i, search := range searches {
		want, shown := fromJSON[answer](p, "solve", puzzle, "--algo", search), p.counters(i)
		got := algos.Counters{
			Expanded: shown["expanded"], Generated: shown["generated"], Duplicates: shown["duplicates"],
			Reopened: shown["reopened"], PeakStored: shown["peak stored"],
		}
		if got != want.Counters {
			p.Errorf("%s on %s ends with %+v, and solve has %+v", search, puzzle, got, want.Counters)
		}
		p.wantText(panel(i)+".verdict", "solved, cost "+want.Cost.String()+", ")
		if moves := strings.Fields(strings.TrimPrefix(p.text(panel(i)+".path"), "Path:")); len(moves) != len(want.Moves) {
			p.Errorf("%s on %s shows %v, and solve has %d moves", search, puzzle, moves, len(want.Moves))
		}
	}
}

// scene returns all that the panels show, their pictures too.
func (p *tab) scene() string {
	p.Helper()
	return p.text("#step") + strings.Join(slices.Concat(p.all(".panel", "innerHTML"), p.all(".panel canvas", "toDataURL()")), "")
}

func TestTheCoreSearchesStepToTheirEndAndBack(t *testing.T) {
	for _, puzzle := range []string{"shuttle:3", "peg:4,vacancy=a2"} {
		p := open(t, "", puzzle, coreSearches...)
		scenes := []string{p.scene()}
		for p.text("#step") != "The end" {
			p.press(kb.ArrowRight)
			scenes = append(scenes, p.scene())
			if step := len(scenes) - 1; scenes[step] == scenes[step-1] {
				t.Fatalf("%s: step %d changes nothing", puzzle, step)
			}
		}
		p.wantCountersOfSolve(puzzle, coreSearches)
		for step := len(scenes) - 2; step >= 0; step-- {
			p.press(kb.ArrowLeft)
			if p.scene() != scenes[step] {
				t.Fatalf("%s: step %d looks otherwise on the way back", puzzle, step)
			}
		}
	}
}

func TestEveryKindOfPuzzleEndsWithTheCountersOfSolveAndFitsItsScreen(t *testing.T) {
	for puzzle, searches := range map[string][]string{
		"shuttle:10":                  coreSearches,
		"peg:5":                       coreSearches,
		"peg:5,vacancy=a3,cost=moves": {"astar:sym", "bidir:sym"},
		"shuttle:3,rules=free":        {"idastar", "bfida", "awastar"},
		"tiles:2x3,seed=1":            {"mm", "astar:direction=backward"},
		"tiles:2x2,start=0+1+2+3":     {"bfs"},
		"pancake:5,seed=1":            {"beam:width=2"},
		"hanoi:3,pegs=3":              {"iddfs"},
		"grid:40x24,seed=3":           {"astar", "nbs"},
	} {
		t.Run(puzzle, func(t *testing.T) {
			p := open(t, "", puzzle, searches...)
			p.press(kb.End)
			p.wantCountersOfSolve(puzzle, searches)
			for _, width := range []int64{390, 1280} {
				p.do(chromedp.EmulateViewport(width, 844))
				for _, view := range []string{"#to-game", "#to-watch"} {
					p.click(view)
					if wide := evaluate[int64](p, "document.documentElement.scrollWidth"); wide > width {
						t.Errorf("after %s the page is %d pixels wide, on a screen of %d", view, wide, width)
					}
				}
			}
		})
	}
}

func TestAStepShowsWhatTheTraceSays(t *testing.T) {
	p := open(t, "#step=2", "shuttle:2", "astar")
	p.wantText(".event .action", "expand | keep | dead-end")
	p.wantText(".event .costs", "g\u00a01, h\u00a07, f\u00a08 | g\u00a02, h\u00a06, f\u00a08 | g\u00a02, h\u00a0∞, f\u00a0∞")
	if got := p.all(".event .board", "ariaLabel"); !slices.Equal(got, []string{"WWB_B", "W_BWB", "WWBB_"}) {
		t.Errorf("the boards are %v", got)
	}
	p.wantText(".counters div", "expanded2 | generated4 | open2 | closed2 | duplicates0 | reopened0 | peak stored4")
}

func TestTheOpenAndClosedStatesAreCountedBySide(t *testing.T) {
	p := open(t, "", "shuttle:3", "bidir", "idastar")
	p.wantText(panel(0)+".counters div", "open →1 | closed →0 | open ←1 | closed ←0")
	p.press(kb.ArrowRight + kb.ArrowRight)
	p.wantText(panel(0)+".counters div", "open →2 | closed →1 | open ←2 | closed ←1")
	p.wantText(panel(0)+".event.main", "expand from the goal")

	// Each iteration begins with nothing closed.
	p = open(t, "#step=4", "shuttle:3", "iddfs")
	p.wantText(".counters div", "expanded4")
	p.wantText(".counters div", "closed3")
}

func TestTheOpenStatesAreTheFrontierOfTheTrace(t *testing.T) {
	const puzzle = "hanoi:3,pegs=3"
	searches := []string{"bfs", "dfs", "astar", "idastar"}
	p := open(t, "", puzzle, searches...)
	for i, search := range searches {
		frontiers := []int64{0}
		trace, _, _ := strings.Cut(puzzlebench(t, bench.Builtin(), "solve", puzzle, "--algo", search, "--trace"), "Outcome:")
		for _, row := range traceRow.FindAllStringSubmatch(trace, -1) {
			if row[1] == "expand" {
				frontiers = append(frontiers, 0)
			}
			frontiers[len(frontiers)-1], _ = strconv.ParseInt(row[2], 10, 64)
		}
		if len(frontiers) < 8 {
			t.Fatalf("%s has the trace\n%s", search, trace)
		}
		p.press(kb.Home)
		for step := 1; step < min(len(frontiers), 40); step++ {
			p.press(kb.ArrowRight)
			if got := p.counters(i)["open"]; got != frontiers[step] {
				t.Fatalf("%s has %d open at step %d, and its trace has %d", search, got, step, frontiers[step])
			}
		}
	}
}

// traceRow matches the action and the frontier of an expansion or a successor.
var traceRow = regexp.MustCompile(`(expand|keep|improve|duplicate|over-bound)(?: +\d+){3} +(\d+)`)

func TestAPanelDoesNotDependOnTheOtherSearches(t *testing.T) {
	counters := func(searches ...string) string {
		return open(t, "#step=9999", "peg:5", searches...).text(panel(0) + ".counters")
	}
	if alone, beside := counters("bfs:sym"), counters("bfs:sym", "astar:direction=backward"); alone != beside {
		t.Errorf("alone it shows %s, and beside a backward search %s", alone, beside)
	}
}

func TestSymShowsTheMirroredStatesThatItSpares(t *testing.T) {
	p := open(t, "#step=2", "shuttle:3", "bfs:sym")
	got := p.all(".event.main .board, .images .board", "ariaLabel")
	if slices.Sort(got); !slices.Equal(got, []string{"WWWB_BB", "WW_WBBB"}) {
		t.Errorf("the state and its image are %v", got)
	}
	p.press(kb.End)
	if c := p.counters(0); c["closed"]+c["spared"] != 71 {
		t.Errorf("of the 71 states but the goal, %d are closed and %d spared", c["closed"], c["spared"])
	}
}

func TestTheControlsAndTheAddressKeepOneStep(t *testing.T) {
	p := open(t, "#step=30", "shuttle:3", "bfs")
	p.wantText("#step", "Step 30 of 71")
	p.click("#next")
	p.click("#next")
	p.click("#back")
	p.waitFor(`location.hash === "#step=31"`)
	p.do(chromedp.Reload())
	p.wantText("#step", "Step 31 of 71")
	p.click("#slider")
	p.wantText("#step", "Step 36 of 71")
	p.press(kb.ArrowRight)
	p.wantText("#step", "Step 37 of 71")

	p.click("#back")
	p.press(" ")
	p.waitFor(`document.getElementById("slider").value > 38`)
	p.click("#play")
	paused := p.text("#step")
	evaluate[string](p, `document.getElementById("speed").value = "200"`)
	evaluate[bool](p, "new Promise(done => setTimeout(done, 100, true))")
	p.wantText("#step", paused)
	p.click("#play")
	p.waitFor(`location.hash === "#step=72"`)
	p.wantText("#play", "Play")

	evaluate[string](p, `location.hash = "#step=5&state=99999"`)
	p.waitFor(`location.hash === "#step=5"`)
	p.wantText("#step", "Step 5 of 71")
}

func TestASelectedStateSaysWhenEachSearchReachedIt(t *testing.T) {
	p := open(t, "", "shuttle:2", "bfs", "astar")
	evaluate[bool](p, `document.querySelector(".panel canvas").focus(), true`)
	p.press(kb.ArrowRight + kb.ArrowRight)
	if got := p.all("#selected .board", "ariaLabel"); !slices.Equal(got, []string{"W_WBB"}) {
		t.Fatalf("the keys have selected %v", got)
	}
	p.wantText("#selected li", "1 move from the start. A goal is 7 moves away. | "+
		"bfs reached it at step 1 and expanded it at step 2. | astar reached it at step 1 and never expanded it.")
	p.click("#selected button:last-of-type")
	p.wantText("#step", "Step 2 ")
	p.waitFor(`location.hash === "#step=2&state=1"`)

	p.press(kb.Escape)
	x, y := p.centre(".panel canvas")
	p.do(chromedp.MouseClickXY(x+evaluate[float64](p, `document.querySelector(".panel canvas").clientWidth`)/2-2, y))
	p.wantText("#selected", "8 moves from the start. It is a goal.")
}

func TestNamesStayTextAndASearchNeedsNoTrace(t *testing.T) {
	const name = "</script><b>"
	first := func(ctx context.Context, p algos.Problem[uint64], opt algos.Options) (algos.Result[uint64], error) {
		return algos.Run(ctx, p, opt, func(w *algos.Work[uint64]) error {
			w.Counter("tries").Add(3)
			path := []uint64{p.Start}
			for last := p.Start; !p.IsGoal(last); path = append(path, last) {
				last = w.Expand(last, nil)[0]
			}
			w.Solved(path, false)
			return nil
		})
	}
	c := bench.Builtin()
	c.Searches = append(c.Searches, bench.Search{Name: name, Runners: []bench.Runner{bench.For(first)}})
	edges := filepath.Join(t.TempDir(), "edges.txt")
	if err := os.WriteFile(edges, []byte("S "+name+" 1\n"+name+" G 1\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	p := newTab(t)
	p.do(chromedp.Navigate(writePage(t, c, "graph:@"+edges+",from=S,to=G", name) + "#step=2&state=1"))
	for _, selector := range []string{".panel h2", ".event.main code", "#selected code", "#selected b"} {
		p.wantText(selector, name)
	}
	p.wantText(".events", "no full trace")
	p.wantText(".counters div", "expanded2 | generated–")
	p.press(kb.End)
	p.wantText(".path", name+" G")
	p.wantText(".counters div", "generated2")
	p.wantText(".counters div", "tries3")

	p.click("#to-game")
	p.wantText("#moves button", name)
	p.click("#moves button")
	p.wantText("#position", name)
	p.wantText("#played", name)
}
