//go:build browser

package browser

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/puzzlebench/puzzlebench/bench"
)

// cell selects a cell of the board, counted from 1.
func cell(n int) string { return fmt.Sprintf("#position g:nth-child(%d) > *", n) }

// holeOf numbers a triangle's hole, such as b3, from 1.
func holeOf(name string) int {
	column, row := int(name[0]-'a'), int(name[1]-'1')
	return row*(row+1)/2 + column + 1
}

// jump clicks a peg, and then the hole that it goes to if the page asks.
func (p *tab) jump(move string) {
	p.Helper()
	holes := strings.Split(move, "-")
	p.click(cell(holeOf(holes[0])))
	if strings.Contains(p.text("#message"), "where it goes") {
		p.click(cell(holeOf(holes[len(holes)-1])))
	}
}

func (p *tab) wantBoard(selector, want string) {
	p.Helper()
	if got := p.all(selector+" .board", "ariaLabel"); !slices.Equal(got, []string{want}) {
		p.Fatalf("%s shows the board %v, want %s", selector, got, want)
	}
}

func TestTheShuttleIsPlayedToALossAndToAWin(t *testing.T) {
	p := open(t, "#play", "shuttle:3", "bfs")
	p.click(cell(1)) // which cannot move
	p.wantBoard("#position", "WWW_BBB")
	for _, hole := range []int{3, 5, 4, 2, 3, 1} {
		p.click(cell(hole))
	}
	if shown := p.text("#loss"); shown != "" {
		t.Errorf("a game that goes on, without hints, shows %q", shown)
	}
	p.click(cell(2))
	p.wantBoard("#position", "B_WWWBB")
	p.wantText("#message", "You are stuck after 7 moves.")
	p.wantText("#loss", "The game was lost at move 3")
	p.wantText("#loss", "Here you played 4. You could still have won with 6.")
	p.wantBoard("#loss", "WWBW_BB")

	p.click("#undo")
	p.wantBoard("#position", "_BWWWBB")
	p.click("#hints")
	p.wantText("#message", "You can no longer win.")
	p.click("#retry")
	p.wantText("#message", "At best you win in 13 more moves.")
	p.wantText("#moves .wins", "6 ✓ wins in 13")
	if ticks := p.all("#position circle.tick", "tagName"); len(ticks) != 1 {
		t.Errorf("%d marbles are marked", len(ticks))
	}

	p.click("#restart")
	for _, hole := range []int{3, 5, 6, 4, 2, 1, 3, 5, 7, 6, 4, 2, 3, 5, 4} {
		p.click(cell(hole))
	}
	p.wantBoard("#position", "BBB_WWW")
	p.wantText("#message", "You won in 15 moves. No game has fewer.")
}

type census struct {
	Winning       int
	WinningLayers []int `json:"winning_layers"`
}

// canBeWon asks a census about a position of the triangle of side 5, such as x/.x/xxx/xxxx/xxxxx.
func canBeWon(t *testing.T, position string) bool {
	var pegs []string
	for row, marks := range strings.Split(position, "/") {
		for column, mark := range marks {
			if mark == 'x' {
				pegs = append(pegs, fmt.Sprintf("%c%d", 'a'+column, row+1))
			}
		}
	}
	return fromJSON[census](t, "census", "peg:5,pegs="+strings.Join(pegs, "+"), "--solutions").Winning > 0
}

func TestPegsArePlayedToALossAndToAWin(t *testing.T) {
	p := open(t, "#play", "peg:5", "dfs")
	made, lostAt := 0, 0
	for moves := p.all("#moves button", "textContent"); len(moves) > 0; moves = p.all("#moves button", "textContent") {
		p.jump(moves[len(moves)-1])
		if made++; lostAt == 0 && !canBeWon(t, p.all("#position .board", "ariaLabel")[0]) {
			lostAt = made
		}
	}
	p.wantText("#message", fmt.Sprintf("You are stuck after %d moves.", made))
	p.wantText("#loss", fmt.Sprintf("The game was lost at move %d\n", lostAt))

	p.click("#restart")
	for _, move := range fromJSON[bench.Answer](t, "solve", "peg:5").Moves {
		p.jump(move)
	}
	p.wantText("#message", "You won in 13 moves.")
}

func TestJumpsOfOnePegCountAsOneMoveWhereTheRulesSaySo(t *testing.T) {
	const puzzle = "peg:5,vacancy=a3,cost=moves"
	p := open(t, "#play", puzzle, "astar")
	p.click("#hints")
	for i, move := range fromJSON[bench.Answer](t, "solve", puzzle).Moves {
		holes := strings.Split(move, "-")
		for k := 1; k < len(holes); k++ {
			left := 9 - i
			if k > 1 {
				left--
			}
			p.wantText("#message", fmt.Sprintf("At best you win in %d more move", left))
			button := slices.Index(p.all("#moves button", "firstChild.data"), holes[k-1]+"-"+holes[k])
			p.click(fmt.Sprintf("#moves button:nth-child(%d)", button+1))
		}
	}
	p.wantText("#message", "You won in 9 moves. No game has fewer.")
}

// winningLayers plays each move that the hints mark, and counts the boards that it comes to by their depth.
const winningLayers = `(() => {
	const seen = new Set(), layers = [];
	const visit = depth => {
		const board = document.querySelector("#position .board").ariaLabel;
		if (seen.has(board)) return;
		seen.add(board);
		layers[depth] = (layers[depth] ?? 0) + 1;
		const winning = () => document.querySelectorAll("#moves .wins");
		for (let i = 0; i < winning().length; i++) {
			winning()[i].click();
			visit(depth + 1);
			document.getElementById("undo").click();
		}
	};
	visit(0);
	return layers;
})()`

func TestTheHintsLeadToTheWinningStatesOfTheCensus(t *testing.T) {
	for _, puzzle := range []string{"shuttle:3", "shuttle:10", "peg:5"} {
		p := open(t, "#play", puzzle, "dfs")
		p.click("#hints")
		want := fromJSON[census](t, "census", puzzle, "--solutions").WinningLayers
		if got := evaluate[[]int](p, winningLayers); !slices.Equal(got, want) {
			t.Errorf("%s: the hints lead to %v, and the census has %v", puzzle, got, want)
		}
	}
}

func TestAGameIsPlayedWithoutAMouse(t *testing.T) {
	p := open(t, "", "shuttle:1", "bfs")
	p.press(kb.Tab + kb.Tab + kb.Enter)
	p.press(strings.Repeat(kb.Tab, 4))
	if arrows := p.all("#position .arrow", "tagName"); len(arrows) != 1 {
		t.Errorf("the move that has the focus is shown by %d arrows", len(arrows))
	}
	p.press(strings.Repeat(kb.Enter, 3))
	p.wantText("#message", "You won in 3 moves.")
}

func TestOnAPhoneATapMovesATileAPileOrADisk(t *testing.T) {
	for _, game := range []struct {
		puzzle string
		taps   []string
		want   string
	}{
		{"tiles:2x2,start=1+3+0+2", []string{cell(4), cell(2), cell(1)}, "You have made 3 moves: 2 3 1"},
		{"pancake:4,start=2+1+0+3", []string{cell(3)}, "You have made 1 move: 3"},
		{"hanoi:2,pegs=3", []string{"#position .movable", "#position .target:last-child"}, "You have made 1 move: 1-3"},
		{"grid:3x3,blocked=0,from=0+0,to=2+2", []string{"#position canvas"}, "You have made 1 move: 1/1"},
	} {
		p := newTab(t)
		p.do(chromedp.EmulateViewport(390, 844, chromedp.EmulateMobile, chromedp.EmulateTouch))
		p.do(chromedp.Navigate(writePage(t, bench.Builtin(), game.puzzle, "bfs") + "#play"))
		for _, selector := range game.taps {
			p.do(chromedp.TapXY(p.centre(selector)))
		}
		p.waitFor(fmt.Sprintf(`document.getElementById("played").textContent === %q`, game.want))
	}
}

func TestAPuzzleThatCannotBeWonBlamesNoMove(t *testing.T) {
	p := open(t, "#play", "peg:4,vacancy=a1", "bfs")
	for len(p.all("#moves button", "textContent")) > 0 {
		p.click("#moves button")
	}
	p.wantText("#message", "cannot be won from its start")
	if shown := p.text("#loss"); shown != "" {
		t.Errorf("the page shows %q", shown)
	}
}
