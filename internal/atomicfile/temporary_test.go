//go:build linux || darwin

package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"
)

// The test binary is also another process, which claims a file, and stays in the
// middle of writing it until its input ends.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "write" {
		os.Exit(m.Run())
	}
	release, err := Claim(os.Args[2])
	check(err)
	defer release()
	check(Write(os.Args[2], func(w io.Writer) error {
		fmt.Println("writing")
		_, err := io.Copy(io.Discard, os.Stdin)
		return errors.Join(err, writeNew(w))
	}))
}

func check(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func startWriter(t *testing.T, path string) (*exec.Cmd, io.Closer) {
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), "write", path)
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	input, output := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	check(cmd.Start())
	must(bufio.NewReader(output).ReadString('\n'))
	return cmd, input
}

func TestWhatAKillLeftIsRemovedByTheNextWriter(t *testing.T) {
	path := filepath.Join(t.TempDir(), "file")
	writer, _ := startWriter(t, path)
	check(writer.Process.Kill())
	_ = writer.Wait()
	if left := must(os.ReadDir(filepath.Dir(path))); len(left) != 2 {
		t.Fatalf("the kill left %v; want a claim and a temporary file", left)
	}
	release := must(Claim(path))
	check(Write(path, writeNew))
	release()
	expectAlone(t, path, "new")
}

func TestALiveWriterKeepsItsFilesAndItsClaim(t *testing.T) {
	path := oldFile(t)
	dir, link := filepath.Dir(path), filepath.Join(t.TempDir(), "link")
	check(os.Symlink(path, link))
	writer, input := startWriter(t, path)
	for _, entry := range must(os.ReadDir(dir)) {
		check(os.Chtimes(filepath.Join(dir, entry.Name()), time.Time{}, time.Now().Add(-2*abandoned)))
	}
	tidy(dir)
	for _, name := range []string{path, link} {
		if _, err := Claim(name); !errors.Is(err, ErrClaimed) {
			t.Errorf("a second claim of %s gave %v", name, err)
		}
	}
	must(Claim(path + "2"))()
	check(input.Close())
	check(writer.Wait())
	expectAlone(t, path, "new")
}

func TestOnlyOurOwnFilesAreTidiedAndAnotherMachinesAfterADay(t *testing.T) {
	const ours = ".tmp-ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	for _, c := range []struct {
		name    string
		age     time.Duration
		removed bool
	}{
		{ours + machine(), 0, true},
		{ours + "-00000000", time.Hour, false},
		{ours + "-00000000", 2 * abandoned, true},
		{ours, time.Hour, false},
		{ours, 2 * abandoned, true},
		{".tmp-notes", 2 * abandoned, false},
		{ours + ".txt", 2 * abandoned, false},
		{"file.partial", 2 * abandoned, false},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		check(os.WriteFile(path, nil, 0o666))
		check(os.Chtimes(path, time.Time{}, time.Now().Add(-c.age)))
		tidy(filepath.Dir(path))
		if _, err := os.Stat(path); (err != nil) != c.removed {
			t.Errorf("%s, %v old: removed is %t", c.name, c.age, !c.removed)
		}
	}
}

func TestTidyingNeverFailsAWrite(t *testing.T) {
	path := oldFile(t)
	done := make(chan struct{})
	var tidier sync.WaitGroup
	tidier.Go(func() {
		for {
			select {
			case <-done:
				return
			default:
				tidy(filepath.Dir(path))
			}
		}
	})
	for range 100 {
		if err := Write(path, writeNew); err != nil {
			t.Error(err)
		}
	}
	close(done)
	tidier.Wait()
	expectAlone(t, path, "new")
}
