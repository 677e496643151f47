//go:build unix

package cli_test

import (
	"bufio"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/puzzlebench/puzzlebench/bench"
)

// censusOf runs a census of the 8-puzzle to its end, and returns its counts.
func censusOf(t *testing.T, flags ...string) (c bench.Census) {
	t.Helper()
	out, err := exec.Command("puzzlebench", append([]string{"census", "tiles:3x3", "--format", "json"}, flags...)...).Output()
	if err == nil {
		err = json.Unmarshal(out, &c)
	}
	if err != nil {
		t.Fatal(err)
	}
	c.Seconds, c.Store = 0, ""
	return c
}

func TestACensusThatIsKilledAgainAndAgainEndsWithTheSameLayers(t *testing.T) {
	t.Parallel()
	want := censusOf(t)
	random := rand.New(rand.NewPCG(1, 2))
	for _, store := range []string{"index", "hash"} {
		flags := []string{"--spill", t.TempDir(), "--store", store}
		for range 10 {
			cmd := exec.Command("puzzlebench", append([]string{"census", "tiles:3x3"}, flags...)...)
			log, err := cmd.StderrPipe()
			if err == nil {
				err = cmd.Start()
			}
			if err != nil {
				t.Fatal(err)
			}
			lines := bufio.NewScanner(log)
			for range 1 + random.IntN(3) {
				lines.Scan()
			}
			time.Sleep(time.Duration(random.IntN(3000)) * time.Microsecond)
			cmd.Process.Kill()
			if err := cmd.Wait(); cmd.ProcessState.ExitCode() > 0 {
				t.Fatalf("%v: %s", err, lines.Text())
			}
		}
		if got := censusOf(t, flags...); !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, want %+v", store, got, want)
		}
	}
}

func TestACensusGoesOnAfterAWriteHasFailed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	out, err := exec.Command("sh", "-c", `ulimit -f 64; exec puzzlebench census tiles:3x3 --store hash --spill "$0"`, dir).CombinedOutput()
	if text := string(out); err == nil || !strings.Contains(text, "file too large; the finished layers are kept") || !strings.Contains(text, "depth 12 is saved") {
		t.Fatalf("%v\n%s", err, out)
	}
	if got, want := censusOf(t, "--spill", dir), censusOf(t); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
