//go:build long

package reproduce

import "testing"

func TestEveryQuickFormIsReproduced(t *testing.T) {
	for _, study := range Studies() {
		t.Run(study.Name, func(t *testing.T) {
			dir := t.TempDir()
			result := mustRun(t.Context(), t, study.claims, Options{Dir: dir})
			if result.Count(Open)+result.Count(Mismatch) > 0 {
				t.Error(result.Table().Text())
			}
			// The table of means rests on too many solutions to keep.
			if verifyAll(t, dir) == 0 && study.Name != "siag2023" {
				t.Error("no solution was saved")
			}
		})
	}
}

func TestTheFullFormOfBellImprovesBothRanges(t *testing.T) {
	dir := t.TempDir()
	result := mustRun(t.Context(), t, bellClaims, Options{Dir: dir, Full: true})
	if result.Count(Improved) != 2 || result.Count(Open)+result.Count(Mismatch) > 0 {
		t.Error(result.Table().Text())
	}
	if verifyAll(t, dir) == 0 {
		t.Error("no solution was saved")
	}
}
