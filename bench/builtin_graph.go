package bench

import (
	"errors"

	"github.com/puzzlebench/puzzlebench/puzzles/graph"
)

func graphFamily() Family {
	return Family{
		Name:     "graph",
		Help:     `a graph from a file with a line "from to cost" for each edge, or from DIMACS, Matrix Market, networkx or DOT`,
		Examples: []string{"graph:@FILE,from=S,to=G", "graph:@FILE,from=Arad,to=Bucharest,h=@FILE2"},
		Options: []Option{
			{Key: "from", Default: "S", Role: RolePosition, Help: "the start"},
			{Key: "to", Default: "G", Role: RolePosition, Help: "the goal"},
			{Key: "h", Role: RoleAid, Help: `@FILE with lines "node estimate"; other nodes have 0`},
			{
				Key: "edges", Role: RolePosition, OfBoard: true, OmitDefault: true, Values: []string{"directed", "undirected"},
				Help: "undirected takes each edge both ways; by default edges are directed, unless the file says otherwise",
			},
			{
				Key: "cost", Role: RolePosition, OfBoard: true, OmitDefault: true,
				Help: "the column or attribute of the costs, or none for a cost of 1 an edge",
			},
			{Key: "estimate", Role: RoleAid, OmitDefault: true, Help: "the heading of the column of estimates in the file of h"},
			{
				Key: "first", Role: RolePosition, OfBoard: true, OmitDefault: true, Values: []string{"edge", "counts"},
				Help: "what a first line is that could be an edge, or else the numbers of nodes and edges, or a header",
			},
		},
		Open: openGraph,
	}
}

func openGraph(args *Args) (*Instance, error) {
	if args.Get("estimate") != "" && !args.Has("h") {
		return nil, errors.New("estimate names a column of the file of h; add h=@FILE, or leave estimate out")
	}
	opt := graph.Options{Edges: args.Get("edges"), Cost: args.Get("cost"), Estimate: args.Get("estimate"), First: args.Get("first")}
	p, err := ParseFile(args, args.Word, func(text string) (*graph.Puzzle, error) {
		return graph.Read(text, args.Get("from"), args.Get("to"), opt)
	})
	if err == nil && args.Has("h") {
		p, err = ParseFile(args, args.Get("h"), p.WithEstimates)
	}
	if err != nil {
		return nil, err
	}
	moves := withoutHoles(p.ReadMoves)
	return &Instance{
		Size: p.Size(), Space: NewSpace(p.Problem(), p.Move, p.Show),
		Check: p.Check, Boards: p.Boards, Notes: p.Notes(), ParseMoves: moves.parse, MoveNotes: moves.notes,
	}, nil
}
