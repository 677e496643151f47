package tiles

// Korf100Optima returns the published least costs of the positions of [Korf100], in
// their order, to the goal 0 1 2 …. It returns nil for a cost under which none are published.
// No Puzzle knows them.
//
// Those of unit costs are from Korf's Table 1. Those of heavy tiles are from L. Siag, A. Felner and
// S. Shperberg, Heuristics for Bounded-Suboptimal Search, SoCS 2025, in SPL-BGU/BSS-Heuristics on GitHub.
func Korf100Optima(cost Cost) []int {
	switch cost {
	case Unit:
		return []int{
			57, 55, 59, 56, 56, 52, 52, 50, 46, 59, 57, 45, 46, 59, 62, 42, 66, 55, 46, 52,
			54, 59, 49, 54, 52, 58, 53, 52, 54, 47, 50, 59, 60, 52, 55, 52, 58, 53, 49, 54,
			54, 42, 64, 50, 51, 49, 47, 49, 59, 53, 56, 56, 64, 56, 41, 55, 50, 51, 57, 66,
			45, 57, 56, 51, 47, 61, 50, 51, 53, 52, 44, 56, 49, 56, 48, 57, 54, 53, 42, 57,
			53, 62, 49, 55, 44, 45, 52, 65, 54, 50, 57, 57, 46, 53, 50, 49, 44, 54, 57, 54,
		}
	case Heavy:
		return []int{
			461, 389, 418, 429, 436, 392, 383, 402, 324, 429, 432, 340, 365, 446, 479, 321, 526, 463, 368, 400,
			376, 467, 384, 425, 387, 461, 428, 427, 443, 386, 400, 398, 475, 360, 457, 377, 447, 425, 378, 424,
			363, 313, 510, 378, 394, 373, 406, 348, 460, 370, 427, 446, 512, 419, 325, 365, 376, 394, 443, 519,
			316, 464, 401, 403, 313, 460, 368, 382, 401, 424, 321, 428, 350, 463, 354, 456, 430, 397, 314, 436,
			444, 494, 388, 416, 316, 325, 355, 510, 385, 396, 421, 412, 353, 383, 373, 376, 325, 408, 409, 377,
		}
	}
	return nil
}

// KorfFelnerOptima is the same for [KorfFelner]. Those of unit costs are from their paper,
// as transcribed in clausecker/24puzzle on GitHub.
func KorfFelnerOptima(cost Cost) []int {
	if cost == Unit {
		return []int{
			95, 96, 97, 98, 100, 101, 104, 108, 113, 114, 106, 109, 101, 111, 103, 96, 109, 110, 106, 92,
			103, 95, 104, 107, 81, 105, 99, 98, 88, 92, 99, 97, 106, 102, 98, 90, 100, 96, 104, 82,
			106, 108, 104, 93, 101, 100, 92, 107, 100, 113,
		}
	}
	return nil
}
