//go:build long

package reproduce

import "testing"

func TestEveryQuickFormIsReproduced(t *testing.T) {
	for _, study := range Studies() {
		t.Run(study.Name, func(t *testing.T) {
			dir := t.TempDir()
			result := mustRun(t.Context(), t, study.claims, Options{Dir: dir})
			if result.Count(Open)+result.Count(Mismatch) > 0 || verifyAll(t, dir) == 0 {
				t.Error(result.Table().Text())
			}
		})
	}
}
