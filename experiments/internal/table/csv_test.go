package table

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryColumnOfACSVHasAHeadingOfItsOwn(t *testing.T) {
	for _, c := range []struct{ first, second, columns, want string }{
		{"bfs", "astar:weight=2", "weight", "search,2,no weight,instances"},
		{"bfs", "astar:weight=2", "search weight", "size,bfs,astar 2,instances"},
		{"mine:depth=2", "mine:span=2", "depth span", "size,2 no span,no depth 2,instances"},
	} {
		req := Request{Rows: strings.Split(c.want, ",")[:1], Columns: strings.Fields(c.columns)}
		data, err := build(t, recordsOf(slices.Concat(once(c.first, 1), once(c.second, 2))...), req).File(CSV)
		if err != nil || !strings.HasPrefix(string(data), c.want) {
			t.Errorf("the columns %s give the error %v and:\n%s", c.columns, err, data)
		}
	}
}
