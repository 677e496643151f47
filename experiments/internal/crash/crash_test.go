package crash

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos"
)

func TestErrorNamesTheLineThatPanickedInsideASearch(t *testing.T) {
	var line int
	search := func() (err error) {
		defer func() { err = Error(recover()) }()
		_, err = algos.BFS(t.Context(), algos.Problem[int]{
			IsGoal: func(int) bool { return false },
			Successors: func(s int, buf []int) []int {
				_, _, line, _ = runtime.Caller(0)
				return append(buf, buf[s+1000])
			},
		}, algos.Options{})
		return err
	}
	t.Setenv("GOTRACEBACK", "")
	if got := search().Error(); !strings.Contains(got, fmt.Sprintf("at crash_test.go:%d;", line+1)) || strings.Contains(got, "\n") {
		t.Errorf("got %q, want one line that names line %d", got, line+1)
	}
	t.Setenv("GOTRACEBACK", "all")
	if got := search().Error(); !strings.Contains(got, "algos.BFS") {
		t.Errorf("got %q, want the stack", got)
	}
}
