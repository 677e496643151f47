package reproduce

// A barkerProblem is a row of Barker and Korf's Table 1, with the figures of their
// best method.
type barkerProblem struct {
	vacancy, finish   string
	seconds, millions float64
}

var barkerTable = []struct {
	board    string
	problems []barkerProblem
}{
	{"english", []barkerProblem{
		{"d4", "d4", 2.9, 3.90},
		{"d1", "d4", 5.2, 6.90},
		{"d1", "d1", 3.2, 4.41},
		{"d1", "d7", 3.2, 4.41},
		{"d4", "d1", 0.3, 0.50},
		{"d3", "d3", 1.3, 1.84},
		{"c1", "c4", 0.3, 0.38},
		{"d1", "a4", 0.5, 0.73}, // the paper misprints the finish
		{"d2", "d5", 1.4, 1.65},
		{"d2", "d2", 52.2, 62.68},
		{"d3", "d6", 6.4, 8.78},
		{"c1", "f4", 12.0, 16.46},
		{"c1", "c1", 1.9, 2.73},
		{"d3", "a3", 1.6, 2.21},
		{"c1", "c7", 1.9, 2.73},
		{"d2", "a5", 1.8, 2.57},
		{"c3", "c3", 1.4, 1.98},
		{"c2", "c5", 1.4, 1.69}, // the paper misprints the finish
		{"c2", "c2", 1.1, 1.54},
		{"c3", "f3", 3.9, 5.56},
		{"c2", "f5", 1.1, 1.54},
	}},
	{"french", []barkerProblem{
		{"c1", "e1", 16, 16.80},
		{"c1", "b4", 7, 8.11},
		{"c1", "e4", 5, 5.42},
		{"c1", "e7", 15, 16.86},
		{"d3", "a5", 363, 354.75},
		{"d3", "d2", 107, 109.43},
		{"d3", "d5", 80, 82.30},
		{"d2", "a3", 22, 25.32},
		{"d2", "d6", 5, 5.84},
		{"d2", "d3", 5, 5.40},
	}},
	{"diamond5", []barkerProblem{
		{"d2", "f2", 63, 61.57},
		{"g5", "f2", 272, 250.68},
		{"d2", "c5", 74, 72.23},
		{"g5", "c5", 73, 70.59},
	}},
}
