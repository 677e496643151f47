//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/puzzlebench/puzzlebench/bench"
)

// timesOf returns the milliseconds to open a page, and those of a step at the slowest
// of some places. Each lasts until the browser has drawn it.
func (p *tab) timesOf(address string, places ...int) (opening, step float64) {
	p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
	opening = evaluate[float64](p, nextFrame+".then(() => performance.now())")
	for _, place := range places {
		step = max(step, evaluate[float64](p, `(async () => {
			document.getElementById("slider").value = %d;
			document.getElementById("slider").oninput();
			await %s;
			const start = performance.now();
			for (let i = 0; i < 20; i++) {
				document.getElementById(i %% 2 ? "next" : "back").click();
				await %[2]s;
			}
			return (performance.now() - start) / 20;
		})()`, place, nextFrame))
	}
	return opening, step
}

// BenchmarkPage sets the page of shuttle:10 against the smallest one.
func BenchmarkPage(b *testing.B) {
	p := newTab(b)
	small := writePage(b, bench.Builtin(), "shuttle:1", coreSearches...)
	large := writePage(b, bench.Builtin(), "shuttle:10", coreSearches...)
	var opening, step, smallOpening, smallStep float64
	for b.Loop() {
		o, s := p.timesOf(small, 2)
		smallOpening, smallStep = smallOpening+o, smallStep+s
		// A step replays all before it, and a search that has ended is not drawn again.
		// So the slowest steps are just before each of the four ends.
		o, s = p.timesOf(large, 120, 5780, 19870, 22040)
		opening, step = opening+o, step+s
	}
	b.ReportMetric(opening/float64(b.N), "ms/open")
	b.ReportMetric(step/float64(b.N), "ms/step")
	b.ReportMetric(opening/smallOpening, "x-small-open")
	b.ReportMetric(step/smallStep, "x-small-step")
}
