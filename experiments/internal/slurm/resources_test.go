package slurm

import "testing"

func TestTimesAreReadAsSlurmReadsThem(t *testing.T) {
	for text, want := range map[string]float64{
		"5": 5, "5:01": 6, "2:00:00": 120, "1-2": 1560, "1-2:03": 1563, "1-2:03:01": 1564, "infinite": 0, "1:2:3:4": 0,
	} {
		if got := parseMinutes(text); got != want {
			t.Errorf("%q is %g minutes, want %g", text, got, want)
		}
	}
}

func TestSizesAreReadAsSlurmReadsThem(t *testing.T) {
	for text, want := range map[string]float64{"500": 500, "2048K": 2, "4g": 4096, "1TB": 1 << 20, "much": 0} {
		if got := parseMebibytes(text); got != want {
			t.Errorf("%q is %g MiB, want %g", text, got, want)
		}
	}
}
