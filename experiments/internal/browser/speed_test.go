//go:build browser

package browser

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/puzzlebench/puzzlebench/bench"
)

// BenchmarkPage gives the times to open the largest page that is promised and to take a step
// on it, each until the browser has drawn it, and their ratios to those of the smallest page.
func BenchmarkPage(b *testing.B) {
	p := newTab(b)
	measure := func(address string) (opening, step float64) {
		p.do(chromedp.Navigate("about:blank"), chromedp.Navigate(address))
		opening = evaluate[float64](p, nextFrame+".then(() => performance.now())")
		// The last steps are the slowest, as each replays all before it.
		p.press(kb.End)
		return opening, evaluate[float64](p, `(async () => {
			const start = performance.now();
			for (let i = 0; i < 20; i++) {
				document.getElementById(i %% 10 < 5 ? "back" : "next").click();
				await %s;
			}
			return (performance.now() - start) / 20;
		})()`, nextFrame)
	}
	small := writePage(b, bench.Builtin(), "shuttle:1", coreSearches...)
	large := writePage(b, bench.Builtin(), "shuttle:10", coreSearches...)
	var opening, step, smallOpening, smallStep float64
	for b.Loop() {
		o, s := measure(small)
		smallOpening, smallStep = smallOpening+o, smallStep+s
		o, s = measure(large)
		opening, step = opening+o, step+s
	}
	b.ReportMetric(opening/float64(b.N), "ms/open")
	b.ReportMetric(step/float64(b.N), "ms/step")
	b.ReportMetric(opening/smallOpening, "x-small-open")
	b.ReportMetric(step/smallStep, "x-small-step")
}
