// Package crash turns a panic into one line that says whose code raised it.
package crash

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
)

const module = "github.com/puzzlebench/puzzlebench/"

// Error describes a recovered panic. Call it from the deferred function, while
// the stack that raised the panic still stands. With GOTRACEBACK set, the error
// has that stack too.
func Error(panicked any) error {
	origin := origin()
	text := fmt.Sprintf("panic: %v, at %s:%d", panicked, filepath.Base(origin.File), origin.Line)
	if strings.HasPrefix(origin.Function, module) {
		text += "; if you have added no code of your own, this is an internal error: please report it with the command line"
	}
	if level := os.Getenv("GOTRACEBACK"); level != "" && level != "none" && level != "0" {
		text += "\n" + string(debug.Stack())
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
