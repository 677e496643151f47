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
		defer func() { err = Error(t.Context(), recover()) }()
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

func TestErrorNamesTheLineThatPanickedOnAnotherThread(t *testing.T) {
	const width = 20_000 // enough for each thread to get a share
	var line int
	p := algos.Problem[int]{
		IsGoal: func(int) bool { return false },
		Successors: func(s int, buf []int) []int {
			if s == 5000 {
				_, _, line, _ = runtime.Caller(0)
				panic("in the puzzle")
			}
			for i := 1; s == 0 && i <= width; i++ {
				buf = append(buf, i)
			}
			return buf
		},
	}
	ctx := Watch(t.Context())
	census := func() (err error) {
		defer func() { err = Error(ctx, recover()) }()
		_, err = algos.Census(ctx, p, algos.CensusOptions{Options: algos.Options{Threads: 2}})
		return err
	}
	t.Setenv("GOTRACEBACK", "all")
	got := census().Error()
	place := fmt.Sprintf("crash_test.go:%d", line+1)
	if !strings.HasPrefix(got, "panic: in the puzzle, at "+place+";") || strings.Count(got, place) != 2 {
		t.Errorf("got %q, want %s in the first line and in the stack", got, place)
	}
}
