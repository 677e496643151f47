package bench

// Figures are what a puzzle itself has to say about a census or a position, by
// name. A name is in lower case with underscores, as in fewest_pegs.
type Figures struct {
	Numbers map[string]int64    `json:"numbers,omitempty"`
	Lists   map[string][]string `json:"lists,omitempty"`
	// Note says why figures are missing, if some are.
	Note string `json:"note,omitempty"`
}

// The JSON of solve and of census repeats three figures of the pegs at its top level.

func (a *Answer) setFigures(f Figures) {
	a.Figures = f
	a.PegsLeft = f.number("pegs_left")
}

func (c *Census) setFigures(f Figures) {
	c.Figures = f
	c.FewestPegs = f.number("fewest_pegs")
	c.Finishes = f.Lists["finishes"]
}

func (f Figures) number(name string) *int {
	n, ok := f.Numbers[name]
	if !ok {
		return nil
	}
	return new(int(n))
}
