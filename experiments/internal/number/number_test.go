package number

import "testing"

func TestNumbersKeepThreeDigitsOrAllWholeOnes(t *testing.T) {
	for _, c := range [][2]string{
		{Seconds(0), "0 ns"}, {Seconds(999.6e-6), "1.00 ms"}, {Seconds(9.996e-6), "10.0 µs"}, {Seconds(7200), "7200 s"},
		{Bytes(512), "512 B"}, {Bytes(1 << 31), "2.00 GiB"},
		{Count(40600768), "40,600,768"}, {Count(62.14), "62.1"}, {Factor(12345), "12,345×"}, {Factor(0.5), "0.500×"},
		{Whole(999), "999"}, {Whole(-123456), "-123,456"}, {Whole(int64(1<<53 + 1)), "9,007,199,254,740,993"},
		{Of(1, "run"), "1 run"}, {Of(0, "run"), "0 runs"}, {Of(1200, "run"), "1,200 runs"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}
