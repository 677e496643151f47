//go:build linux || darwin

package pdb_test

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"syscall"
	"testing"

	"github.com/puzzlebench/puzzlebench/algos/pdb"
)

// The test binary is also another process that loads the tree.
func TestMain(m *testing.M) {
	if len(os.Args) != 3 || os.Args[1] != "load" {
		os.Exit(m.Run())
	}
	// It prints its notes, and builds once its input has ended.
	note := func(note string) {
		fmt.Println(note)
		must(io.Copy(io.Discard, os.Stdin))
	}
	if os.Getenv("FULL_DISK") != "" {
		check(syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: 500_000, Max: 500_000}))
	}
	table := pdb.New(tree())
	check(table.Load(context.Background(), pdb.Options{Cache: os.Args[2], Note: note}))
	fmt.Println("the leaf is at", table.At((treeNodes-1)*treeGap))
}

func otherProcess(t *testing.T, dir string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), must(os.Executable()), "load", dir)
	cmd.Env = append(os.Environ(), "GORACE=atexit_sleep_ms=0")
	return cmd
}

// startBuilder returns a process that is in the middle of the tree's build, and
// goes on when its input is closed.
func startBuilder(t *testing.T, dir string) (*exec.Cmd, io.Closer) {
	cmd := otherProcess(t, dir)
	input, output := must(cmd.StdinPipe()), must(cmd.StdoutPipe())
	check(cmd.Start())
	if note := must(bufio.NewReader(output).ReadString('\n')); !strings.HasPrefix(note, "building") {
		t.Fatalf("the other process says %q", note)
	}
	return cmd, input
}

// loadWhile loads the tree, and calls during when it has to wait.
func loadWhile(ctx context.Context, dir string, during func()) (table *pdb.Table, notes string, err error) {
	table = pdb.New(tree())
	err = table.Load(ctx, pdb.Options{Cache: dir, Note: func(note string) {
		notes += strings.Fields(note)[0] + " "
		if strings.HasPrefix(note, "waiting") {
			during()
		}
	}})
	return table, notes, err
}

func TestOfTwoProcessesOneBuildsAndTheOtherWaits(t *testing.T) {
	dir := t.TempDir()
	builder, input := startBuilder(t, dir)

	ctx, cancel := context.WithCancel(t.Context())
	if _, _, err := loadWhile(ctx, dir, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("an interrupted wait gave %v", err)
	}
	table, notes, err := loadWhile(t.Context(), dir, func() { check(input.Close()) })
	if err != nil || notes != "waiting " {
		t.Fatalf("got %v, after %q; want only a wait", err, notes)
	}
	expectTree(t, table)
	check(builder.Wait())
	onlyTable(t, dir)
}

func TestAKilledBuildIsTakenOver(t *testing.T) {
	dir := t.TempDir()
	builder, _ := startBuilder(t, dir)
	if files := must(pdb.List(dir)); len(files) != 1 || files[0].Key != "" {
		t.Errorf("during the build, the list is %+v; want one unfinished file", files)
	}
	table, notes, err := loadWhile(t.Context(), dir, func() { check(builder.Process.Kill()) })
	if err != nil || notes != "waiting building " {
		t.Fatalf("got %v, after %q; want a wait and a build", err, notes)
	}
	expectTree(t, table)
	_ = builder.Wait()
	onlyTable(t, dir)
	expectLoad(t, dir, "")
}

func TestAFullDiskLeavesNoFileAndTheTableStillServes(t *testing.T) {
	dir := t.TempDir()
	cmd := otherProcess(t, dir)
	cmd.Env = append(cmd.Env, "FULL_DISK=1")
	out := string(must(cmd.Output()))
	if !strings.Contains(out, "cannot be cached") || !strings.Contains(out, "the leaf is at 12") {
		t.Errorf("the process says %q", out)
	}
	if files := must(pdb.List(dir)); files != nil {
		t.Errorf("it left %+v", files)
	}
}
