//go:build long

package project

import (
	"os/exec"
	"strings"
	"testing"
)

// Package algos compiles its searches once for the sake of this; see its doc.go.
func TestTheEnginesSmallFunctionsAreInlinedInAUsersModule(t *testing.T) {
	t.Parallel()
	dir := userModule(t, map[string]string{"user.go": `package user

import "` + module + `/algos"

var Searches = []algos.Search[[2]uint32]{algos.AStar[[2]uint32], algos.IDAStar[[2]uint32]}
`})
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-m", ".")
	build.Dir = dir
	decisions, err := build.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, decisions)
	}
	for _, function := range []string{"engine.OneIf", "engine.(*Meter).Expanding", "store.Mix", "table.(*Queue).Peek"} {
		if !strings.Contains(string(decisions), "inlining call to "+function+"\n") {
			t.Errorf("%s is called, and not inlined", function)
		}
	}
}
