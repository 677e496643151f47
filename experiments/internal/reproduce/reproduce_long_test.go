//go:build long

package reproduce

import "testing"

// korf2002 uses the user's cache, where its tables take 488 MB.
func TestEveryQuickFormIsReproduced(t *testing.T) {
	for _, study := range Studies() {
		t.Run(study.Name, func(t *testing.T) {
			dir := t.TempDir()
			result := mustRun(t.Context(), t, study.claims, Options{Dir: dir})
			if result.Count(Open)+result.Count(Mismatch) > 0 {
				t.Error(result.Table().Text())
			}
			// A table of means rests on too many solutions to keep.
			if verifyAll(t, dir) == 0 && study.Name != "siag2023" && study.Name != "heavy-tiles" {
				t.Error("no solution was saved")
			}
		})
	}
}

func TestTheFullFormOfHeavyTilesIsWithinFivePercent(t *testing.T) {
	result := mustRun(t.Context(), t, heavyTilesClaims, Options{Dir: t.TempDir(), Full: true})
	if result.Count(Reproduced)+result.Count(Close) != 2*len(heavyTable) {
		t.Error(result.Table().Text())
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
