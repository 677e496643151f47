// Package crash turns a panic into one line that says whose code raised it.
package crash

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"sync/atomic"

	"github.com/puzzlebench/puzzlebench/algos"
)

const module = "github.com/puzzlebench/puzzlebench/"

// A site is where a panic was raised.
type site struct {
	origin runtime.Frame
	stack  []byte
}

func here() *site { return &site{origin(), debug.Stack()} }

type siteKey struct{}

// Watch returns a context that remembers where one of a search's own goroutines
// panicked. The goroutine that recovers the panic has another stack.
func Watch(ctx context.Context) context.Context {
	first := new(atomic.Pointer[site])
	ctx = context.WithValue(ctx, siteKey{}, first)
	return algos.WithPanicHook(ctx, func() { first.CompareAndSwap(nil, here()) })
}

// Error describes a recovered panic. Call it from the deferred function, while
// the stack that raised the panic still stands. With GOTRACEBACK set, the error
// has that stack too.
func Error(ctx context.Context, panicked any) error {
	at := here()
	if first, ok := ctx.Value(siteKey{}).(*atomic.Pointer[site]); ok && first.Load() != nil {
		at = first.Load()
	}
	text := fmt.Sprintf("panic: %v, at %s:%d", panicked, filepath.Base(at.origin.File), at.origin.Line)
	if strings.HasPrefix(at.origin.Function, module) {
		text += "; if you have added no code of your own, this is an internal error: please report it with the command line"
	}
	if level := os.Getenv("GOTRACEBACK"); level != "" && level != "none" && level != "0" {
		text += "\n" + string(at.stack)
	}
	return errors.New(text)
}

// origin returns the frame outside the runtime that raised the first panic. A
// search recovers one to free its tables, and raises it again.
func origin() (origin runtime.Frame) {
	callers := make([]uintptr, 64)
	frames := runtime.CallersFrames(callers[:runtime.Callers(0, callers)])
	for raising, more := false, true; more; {
		var frame runtime.Frame
		switch frame, more = frames.Next(); {
		case frame.Function == "runtime.gopanic":
			raising = true
		case raising && !strings.HasPrefix(frame.Function, "runtime.") && !strings.HasPrefix(frame.Function, "internal/"):
			origin, raising = frame, false
		}
	}
	return origin
}
