package main

import (
	"fmt"
	"go/build"
	"strings"
	"testing"
	"time"
)

func execute(args string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(strings.Fields(args), &out, &errs)
	return status, out.String(), errs.String()
}

func checkRun(t *testing.T, args string, wantStatus int, want ...string) {
	t.Helper()
	status, stdout, _ := execute(args)
	if status != wantStatus {
		t.Errorf("%s: exit status %d, want %d", args, status, wantStatus)
	}
	for _, text := range want {
		if !strings.Contains(stdout, text) {
			t.Errorf("%s: want %q in\n%s", args, text, stdout)
		}
	}
}

// bell is S by side, from G. I. Bell, Solving Triangular Peg Solitaire, Journal
// of Integer Sequences 11 (2008), article 08.4.8.
var bell = map[int]int{6: 9, 7: 12, 8: 13, 9: 16}

func checkConfirms(t *testing.T, side int) {
	t.Helper()
	args := fmt.Sprintf("-side %d -below %d", side, bell[side])
	checkRun(t, args, exitConfirmed, fmt.Sprintf("S(%d) >= %d is confirmed\n", side, bell[side]))
}

// checkRefutes may be given a vacancy, because one short solution is enough.
func checkRefutes(t *testing.T, side int, vacancy string) {
	t.Helper()
	args := fmt.Sprintf("-side %d -below %d -vacancy=%s", side, bell[side]+1, vacancy)
	checkRun(t, args, exitRefuted, fmt.Sprintf("solved in %d moves", bell[side]), "is refuted\n")
}

func TestConfirmsPublishedValues(t *testing.T) {
	checkConfirms(t, 6)
	checkConfirms(t, 7)
	checkConfirms(t, 8)
}

func TestRefutesOneMoreThanPublishedValues(t *testing.T) {
	checkRefutes(t, 6, "")
	checkRefutes(t, 7, "b4")
}

func TestOneVacancyMakesNoClaimAboutS(t *testing.T) {
	checkRun(t, "-side 6 -below 10 -vacancy a1", exitConfirmed, "moves from a1 on side 6 >= 10 is confirmed\n")
}

func TestOneVacancyOverTheLimitLeavesTheClaimUndecided(t *testing.T) {
	checkRun(t, "-side 8 -below 13 -max-stored 10", exitUndecided,
		"a2: undecided", "c5: no solution", "S(8) >= 13 is undecided")
}

func TestBadArgumentsGetOneError(t *testing.T) {
	for args, want := range map[string]string{
		"":                               "-side",
		"-side 3 -below 5":               "from 4 to 12",
		"-side 13 -below 5":              "from 4 to 12",
		"-side five":                     `"five"`,
		"-side 5":                        "-below",
		"-side 5 -below 9 -vacancy c2":   "a1 to e5",
		"-side 5 -below 9 -max-stored 0": "-max-stored",
		"-side 5 -below 9 a1":            `"a1"`,
		"-depth 9":                       "-depth",
	} {
		status, stdout, stderr := execute(args)
		if status != exitError || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, want) {
			t.Errorf("%q: got status %d, %q and %q, want one error with %q", args, status, stdout, stderr, want)
		}
	}
}

func TestHelpFitsAndItsExampleRuns(t *testing.T) {
	status, help, _ := execute("-help")
	if status != 0 {
		t.Errorf("exit status %d", status)
	}
	for line := range strings.SplitSeq(help, "\n") {
		if len(line) > 80 {
			t.Errorf("over 80 columns: %s", line)
		}
	}
	_, example, _ := strings.Cut(help, "Example:\n  plainprover")
	checkRun(t, example, exitConfirmed)
}

func TestProgressWaitsForItsInterval(t *testing.T) {
	var out strings.Builder
	progressTo(&out, "a1", time.Hour)(9, 8, 7)
	progressTo(&out, "a2", 0)(9, 8, 7)
	if want := "  a2: at 9 pegs, 8 positions examined, 7 stored\n"; out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
}

func TestImportsOnlyTheStandardLibrary(t *testing.T) {
	everyFile := build.Default
	everyFile.UseAllFiles = true
	pkg, err := everyFile.ImportDir(".", 0)
	if err != nil {
		t.Fatal(err)
	}
	for _, path := range pkg.Imports {
		// Only the standard library has no dot in the first part of its paths.
		first, _, _ := strings.Cut(path, "/")
		if strings.Contains(first, ".") {
			t.Errorf("the prover imports %s", path)
		}
	}
}
