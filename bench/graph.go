package bench

import "github.com/puzzlebench/puzzlebench/puzzles/graph"

func graphFamily() Family {
	return Family{
		Name:     "graph",
		Help:     `a directed graph from a file with a line "from to cost" for each edge`,
		Examples: []string{"graph:@FILE,from=S,to=G", "graph:@FILE,from=Arad,to=Bucharest,h=@FILE2"},
		Options: []Option{
			{Key: "from", Default: "S", Role: Position, Help: "the start"},
			{Key: "to", Default: "G", Role: Position, Help: "the goal"},
			{Key: "h", Role: Aid, Help: `@FILE with lines "node estimate"; other nodes have 0`},
		},
		Open: openGraph,
	}
}

func openGraph(args *Args) (*Instance, error) {
	g, err := parseFile(args, args.Word, graph.Parse)
	if err != nil {
		return nil, err
	}
	route, err := g.Route(args.Get("from"), args.Get("to"))
	if err == nil && args.Has("h") {
		route, err = parseFile(args, args.Get("h"), route.WithEstimates)
	}
	if err != nil {
		return nil, err
	}
	return &Instance{
		Size: g.Size(), Space: NewSpace(route.Problem(), route.Move, route.Show),
		Check: route.Check, Boards: route.Boards, Notes: route.Notes(),
		ReadMoves: func(text string, _ int) ([]string, error) { return route.ReadMoves(text) },
	}, nil
}
