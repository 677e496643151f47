package peers

import (
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

// A rover crosses a square of rough ground, and must turn to change its heading.
// Its state has padding, so it cannot be hashed by its bytes.
type rover struct {
	x, y    int32
	heading uint8
}

func roverProblem(side int32) algos.Problem[rover] {
	dx, dy := [4]int32{1, 0, -1, 0}, [4]int32{0, 1, 0, -1}
	return algos.Problem[rover]{
		IsGoal: func(s rover) bool { return s.x == side-1 && s.y == side-1 },
		Successors: func(s rover, buf []rover) []rover {
			ahead := rover{s.x + dx[s.heading], s.y + dy[s.heading], s.heading}
			if min(ahead.x, ahead.y) >= 0 && max(ahead.x, ahead.y) < side {
				buf = append(buf, ahead)
			}
			return append(buf, rover{s.x, s.y, (s.heading + 1) % 4}, rover{s.x, s.y, (s.heading + 3) % 4})
		},
		Cost:      func(_, to rover) int { return 1 + int((to.x*to.x+7*to.y*to.x+13*to.y)&0xffff%9) },
		Heuristic: &algos.Heuristic[rover]{Consistent: true, Estimate: func(s rover) int { return int(2*(side-1) - s.x - s.y) }},
	}
}

func kitRivals[S comparable](p algos.Problem[S]) []rival {
	return []rival{search("astar", algos.AStar, p, defaults), search("kit-astar", KitAStar, p, defaults)}
}

// BenchmarkKit gives the time of the A* of docs/extending.md as a multiple of
// that of the built-in one.
func BenchmarkKit(b *testing.B) {
	for _, c := range []struct {
		name   string
		rivals []rival
	}{
		{"korf=2", kitRivals(fifteenProblem(b, korf[2].tiles))},
		{"shuttle", kitRivals(problem(b, "shuttle:10,rules=free,h=inversions"))},
		{"struct", kitRivals(roverProblem(600))},
	} {
		b.Run(c.name, func(b *testing.B) {
			builtin, kit := c.rivals[0], c.rivals[1]
			var count Count
			for b.Loop() {
				count, _ = kit.run()
			}
			b.ReportMetric(float64(count.Expanded), "expanded/op")
			b.ReportMetric(pairedRatio(kit, builtin), "times-astar")
		})
	}
}

func TestTheKitsAStarDoesTheWorkOfTheBuiltInOne(t *testing.T) {
	for name, pair := range map[string][]rival{
		"tiles":   kitRivals(fifteenProblem(t, korf[0].tiles)),
		"shuttle": kitRivals(problem(t, "shuttle:6,rules=free,h=inversions")),
		"rover":   kitRivals(roverProblem(50)),
	} {
		want, _ := pair[0].run()
		if got, _ := pair[1].run(); got != want {
			t.Errorf("%s: %+v, want %+v", name, got, want)
		}
	}
}
