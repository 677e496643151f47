package algos

import "context"

func BFS[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func DFS[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func AStar[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func Bidir[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func UCS[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func Greedy[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func IDDFS[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func IDAStar[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func BFIDA[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func MM[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func BAE[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
func Beam[S comparable](context.Context, Problem[S], Options) (Result[S], error) {
	return Result[S]{}, Unsupported("not built")
}
