package number

import "testing"

func TestLimitsAreReadWithTheirUnits(t *testing.T) {
	for text, want := range map[string]int64{"2GiB": 2 << 30, "500 MB": 5e8, "1.5g": 3 << 29, "0": 0, "10": -1, "-1GiB": -1, "1e30GB": -1, "0.1B": -1} {
		if got, err := ParseBytes(text); err == nil && got != want || err != nil && want >= 0 {
			t.Errorf("ParseBytes(%q) = %d, %v", text, got, err)
		}
	}
	for text, want := range map[string]int64{"010": 10, "1e6": 1e6, "1_000": 1000, "2.5": -1, "-3": -1, "1e19": -1, "": -1} {
		if got, err := ParseCount(text); err == nil && got != want || err != nil && want >= 0 {
			t.Errorf("ParseCount(%q) = %d, %v", text, got, err)
		}
	}
	for text, want := range map[string]float64{"10s": 10, "1h 30m": 5400, "0": 0, "10": -1, "-1s": -1} {
		if got, err := ParseDuration(text); err == nil && got.Seconds() != want || err != nil && want >= 0 {
			t.Errorf("ParseDuration(%q) = %v, %v", text, got, err)
		}
	}
}

func FuzzLimits(f *testing.F) {
	for _, seed := range []string{"2GiB", "1.5 g", "1e6", "1_000", "1h 30m"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		bytes, _ := ParseBytes(text)
		count, _ := ParseCount(text)
		duration, _ := ParseDuration(text)
		if bytes < 0 || count < 0 || duration < 0 {
			t.Errorf("%q is read as a negative limit", text)
		}
	})
}
