package engine

import (
	"context"
	"fmt"
	"runtime/debug"
	"sync"
)

// PanicHookKey is the context key of the hook of algos.WithPanicHook.
type PanicHookKey struct{}

// A failure is a panic that was caught in a worker.
type failure struct {
	value any
	stack []byte // nil for a halt
}

// Parallel calls work(0) to work(n-1) at once, the first on this goroutine. If
// one of them panics or halts, the others are told to stop, and the panic goes
// on from here once all are done.
func (m *Meter) Parallel(n int, work func(worker int)) {
	if n == 1 {
		work(0)
		return
	}
	if budget := &m.root.budget; !budget.shared {
		budget.shared = true
		defer func() { budget.shared = false }()
	}
	var (
		mutex sync.Mutex
		first *failure
	)
	guarded := func(worker int) {
		defer func() {
			r := recover()
			if r == nil {
				return
			}
			mutex.Lock()
			defer mutex.Unlock()
			_, halted := asHalt(r)
			switch {
			case !halted && (first == nil || first.stack == nil): // no limit may hide a fault
				first = &failure{r, debug.Stack()}
				callPanicHook(m.root.ctx)
			case first == nil:
				first = &failure{value: r}
			}
			m.root.signal(Interrupted)
		}()
		work(worker)
	}
	others := &job{search: m.root, work: guarded}
	for worker := 1; worker < n; worker++ {
		others.start(worker)
	}
	guarded(0)
	others.wait()
	if first != nil {
		first.raise()
	}
}

func callPanicHook(ctx context.Context) {
	if hook, ok := ctx.Value(PanicHookKey{}).(func()); ok {
		hook()
	}
}

// raise panics with the worker's own value, which a caller may recover. A fault
// panics with its stack first: Go prints both if nobody recovers.
func (f *failure) raise() {
	if f.stack == nil {
		panic(f.value)
	}
	defer func() { panic(f.value) }()
	panic(fmt.Sprintf("%v\n\nin this goroutine of the search:\n%s", f.value, f.stack))
}
