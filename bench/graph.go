package bench

import "github.com/puzzlebench/puzzlebench/puzzles/graph"

func graphFamily() Family {
	return Family{
		Name:     "graph",
		Help:     `a directed graph from a file with a line "from to cost" for each edge`,
		Examples: []string{"graph:@FILE,from=S,to=G", "graph:@FILE,from=Arad,to=Bucharest,h=@FILE2"},
		Options: []Option{
			{Key: "from", Default: "S", Role: RolePosition, Help: "the start"},
			{Key: "to", Default: "G", Role: RolePosition, Help: "the goal"},
			{Key: "h", Role: RoleAid, Help: `@FILE with lines "node estimate"; other nodes have 0`},
		},
		Open: openGraph,
	}
}

func openGraph(args *Args) (*Instance, error) {
	p, err := parseFile(args, args.Word, func(text string) (*graph.Puzzle, error) {
		return graph.Parse(text, args.Get("from"), args.Get("to"))
	})
	if err == nil && args.Has("h") {
		p, err = parseFile(args, args.Get("h"), p.WithEstimates)
	}
	if err != nil {
		return nil, err
	}
	return &Instance{
		Size: p.Size(), Space: NewSpace(p.Problem(), p.Move, p.Show),
		Check: p.Check, Boards: p.Boards, Notes: p.Notes(), ParseMoves: withoutHoles(p.ParseMoves),
	}, nil
}
