package cli

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"golang.org/x/term"

	"github.com/puzzlebench/puzzlebench/algos"
	"github.com/puzzlebench/puzzlebench/experiments/internal/number"
)

// redrawInterval is also the wait before the first drawing, so that quick
// work shows no progress at all.
const redrawInterval = 100 * time.Millisecond

// A progressLine is one line that is rewritten in place on a terminal, and
// silent anywhere else. Several goroutines may use it.
type progressLine struct {
	w io.Writer
	// columns is the terminal's width, or 0 if w is no terminal.
	columns int

	mu    sync.Mutex
	drawn time.Time
	width int // of the text on the screen
}

func newProgressLine(w io.Writer) *progressLine {
	p := &progressLine{w: w, drawn: time.Now()}
	if f, ok := w.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		if p.columns, _, _ = term.GetSize(int(f.Fd())); p.columns <= 0 {
			p.columns = 80
		}
	}
	return p
}

// show replaces the line, unless it was drawn a moment ago.
func (p *progressLine) show(format string, args ...any) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.columns == 0 || time.Since(p.drawn) < redrawInterval {
		return
	}
	text := []rune(fmt.Sprintf(format, args...))
	text = text[:min(len(text), p.columns-1)] // a line that wraps cannot be rewritten
	fmt.Fprintf(p.w, "\r%-*s", p.width, string(text))
	p.drawn, p.width = time.Now(), len(text)
}

// clear erases the line. Call it before any other output.
func (p *progressLine) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.width > 0 {
		fmt.Fprintf(p.w, "\r%*s\r", p.width, "")
		p.width = 0
	}
}

// counters returns an algos.Options.Progress that draws on the line, or nil if
// nobody would see it.
func (p *progressLine) counters() func(algos.Counters) {
	if p.columns == 0 {
		return nil
	}
	var start time.Time
	return func(c algos.Counters) {
		if start.IsZero() { // only now, as tables may have been built since the call
			start = time.Now().Add(-redrawInterval)
		}
		p.show("%.1f s: %s expanded, %s generated", time.Since(start).Seconds(), number.Whole(c.Expanded), number.Whole(c.Generated))
	}
}
