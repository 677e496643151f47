//go:build browser

package browser

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/puzzlebench/puzzlebench/bench"
	"github.com/puzzlebench/puzzlebench/experiments/cli"
)

var coreSearches = []string{"bfs", "dfs", "astar", "bidir"}

// chromium is the one browser, in which each test has a tab.
var chromium context.Context

func TestMain(m *testing.M) {
	options := slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true),
		// A request is still seen, but leads nowhere.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"),
		// A user's browser limits how often the address may change.
		chromedp.Flag("disable-ipc-flooding-protection", false),
	})
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	defer stop()
	chromium, _ = chromedp.NewContext(allocator)
	if err := chromedp.Do(chromium); err != nil {
		fmt.Fprintln(os.Stderr, "these tests need Chromium or Chrome on the path:", err)
		os.Exit(1)
	}
	m.Run()
}

// puzzlebench runs a command that must succeed, and returns its output.
func puzzlebench(t testing.TB, c *bench.Catalogue, args ...string) string {
	t.Helper()
	var out, errs strings.Builder
	args = append(args, "--memory-limit", "1GiB")
	if status := cli.Main(c, args, cli.Streams{In: strings.NewReader(""), Out: &out, Err: &errs}); status != 0 {
		t.Fatalf("%v: status %d\n%s", args, status, &errs)
	}
	return out.String()
}

// fromJSON runs a built-in command for its JSON.
func fromJSON[T any](t testing.TB, args ...string) (value T) {
	t.Helper()
	if err := json.Unmarshal([]byte(puzzlebench(t, bench.Builtin(), append(args, "--format", "json")...)), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

// writePage returns the address of a new page.
func writePage(t testing.TB, c *bench.Catalogue, puzzle string, searches ...string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "page.html")
	args := []string{"plot", "search", puzzle, "--out", path}
	for _, search := range searches {
		args = append(args, "--algo", search)
	}
	puzzlebench(t, c, args...)
	return (&url.URL{Scheme: "file", Path: path}).String()
}

// A tab is a page in the browser.
type tab struct {
	testing.TB
	ctx context.Context

	mutex sync.Mutex
	// complaints are the console's messages, and the requests for anything but the page.
	complaints []string
}

// newTab returns an empty tab of 1,280 pixels. A complaint in it fails the test.
func newTab(t testing.TB) *tab {
	p := &tab{TB: t}
	ctx, closeTab := chromedp.NewContext(chromium, chromedp.WithListener(p.listen))
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	p.ctx = ctx
	t.Cleanup(func() {
		if complaints := p.takeComplaints(); len(complaints) > 0 {
			t.Errorf("the browser saw:\n%s", strings.Join(complaints, "\n"))
		}
		cancel()
		closeTab()
	})
	p.do(chromedp.EmulateViewport(1280, 900))
	return p
}

// open shows the page of a built-in puzzle, at a fragment such as #play.
func open(t testing.TB, fragment, puzzle string, searches ...string) *tab {
	t.Helper()
	p := newTab(t)
	p.do(chromedp.Navigate(writePage(t, bench.Builtin(), puzzle, searches...) + fragment))
	return p
}

func (p *tab) listen(event any) {
	var complaint string
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		text, _ := json.Marshal(e.ExceptionDetails)
		complaint = "exception: " + string(text)
	case *runtime.EventConsoleAPICalled:
		complaint = "console: " + string(e.Type)
	case *log.EventEntryAdded:
		complaint = "log: " + e.Entry.Text
	case *network.EventRequestWillBeSent:
		if e.Type == network.ResourceTypeDocument && strings.HasPrefix(e.Request.URL, "file:") {
			return
		}
		complaint = "request: " + e.Request.URL
	default:
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.complaints = append(p.complaints, complaint)
}

func (p *tab) takeComplaints() (complaints []string) {
	evaluate[bool](p, nextFrame+".then(() => true)")
	p.mutex.Lock()
	defer p.mutex.Unlock()
	complaints, p.complaints = p.complaints, nil
	return complaints
}

// nextFrame is a promise that is kept once the browser has drawn the page.
const nextFrame = "new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))"

func (p *tab) do(actions ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p *tab, format string, args ...any) T {
	p.Helper()
	expression := fmt.Sprintf(format, args...)
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (p *tab) waitFor(condition string) {
	p.Helper()
	if _, err := chromedp.Run(p.ctx, chromedp.Poll[chromedp.Void](condition)); err != nil {
		p.Fatalf("%s: %v", condition, err)
	}
}

// centre scrolls an element into view, and returns its middle.
func (p *tab) centre(selector string) (x, y float64) {
	p.Helper()
	point := evaluate[[2]float64](p, `(element => {
		element.scrollIntoView({block: "center"});
		const box = element.getBoundingClientRect();
		return [box.x + box.width / 2, box.y + box.height / 2];
	})(document.querySelector(%q))`, selector)
	return point[0], point[1]
}

func (p *tab) click(selector string) {
	p.Helper()
	p.do(chromedp.MouseClickXY(p.centre(selector)))
}

func (p *tab) press(keys string) {
	p.Helper()
	p.do(chromedp.KeyEvent(keys))
}

// all returns a property of each visible element that a selector matches.
func (p *tab) all(selector, property string) []string {
	p.Helper()
	return evaluate[[]string](p, `[...document.querySelectorAll(%q)].filter(e => e.checkVisibility()).map(e => e.%s)`,
		selector, property)
}

func (p *tab) text(selector string) string {
	p.Helper()
	return strings.Join(p.all(selector, "textContent"), " | ")
}

func (p *tab) wantText(selector, want string) {
	p.Helper()
	if got := p.text(selector); !strings.Contains(got, want) {
		p.Fatalf("%s shows %q, want %q", selector, got, want)
	}
}

func TestATabSeesErrorsAndRequests(t *testing.T) {
	p := open(t, "", "shuttle:1", "bfs")
	evaluate[bool](p, `console.error("planted"); setTimeout(() => planted()); fetch("planted.json").catch(() => true)`)
	seen := strings.Join(p.takeComplaints(), "\n")
	for _, kind := range []string{"console: ", "exception: ", "request: ", "log: "} {
		if !strings.Contains(seen, kind) {
			t.Errorf("no %s is among\n%s", kind, seen)
		}
	}
}
