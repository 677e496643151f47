// Try it yourself: the reader makes the moves.

const game = {
  // played lists the moves so far.
  played: [],
  // choices is the moves that the reader's clicks have left, or undefined if no piece is chosen.
  choices: undefined,
  layout: undefined,
  layoutWidth: 0,
};

const position = () => game.played.at(-1)?.to ?? 0;
const canWin = move => data.left[move.to] >= 0;

// movesFrom lists a state's moves. A game ends at a goal.
function movesFrom(from) {
  if (data.left[from] === 0) return [];
  return data.moves[from].map((kind, i) => {
    const move = {from, to: data.successors[from][i], route: [], moving: [], ...data.moveKinds[kind]};
    return {...move, pieces: move.moving.length > 0 ? move.moving : move.route.slice(0, 1)};
  });
}

// movesOfPiece lists the moves that a click on a cell may mean. Of those that take
// whole piles, such as pancakes, that is the smallest pile with the cell in it.
function movesOfPiece(moves, cell) {
  const own = moves.filter(move => move.pieces.includes(cell));
  const fewest = Math.min(...own.map(move => move.pieces.length));
  return own.filter(move => move.pieces.length === fewest);
}

function setGame(played, choices) {
  Object.assign(game, {played, choices});
  showGame();
}

// choose makes a move if there is only one, and otherwise waits to be told which.
function choose(moves) {
  if (moves.length === 1) setGame([...game.played, moves[0]]);
  else setGame(game.played, moves.length > 0 ? moves : undefined);
}

function showGame() {
  if (byId("game").hidden) return;
  const moves = movesFrom(position());
  const hints = byId("hints").checked;
  const wasFocused = byId("moves").contains(document.activeElement) || document.activeElement === byId("retry");
  byId("message").textContent = gameMessage(moves, hints);
  showPosition(moves, hints);
  byId("moves").replaceChildren(...(game.choices ?? moves).map(move => drawMoveButton(move, moves, hints)));
  byId("played").textContent = game.played.length > 0 ? `Your moves: ${game.played.map(move => move.name).join(" ")}` : "";
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = game.played.length === 0;
  showLoss(hints || moves.length === 0);
  if (wasFocused) (byId("moves").firstChild ?? byId("message")).focus();
}

function gameMessage(moves, hints) {
  const [left, made] = [data.left[position()], game.played.length];
  if (left === 0) {
    const best = made === data.left[0] ? "No game is shorter." : `It can be done in ${whole(data.left[0])}.`;
    return `You won in ${counted(made, "move")}. ${best}`;
  }
  const hopeless = data.left[0] < 0 ? "This puzzle cannot be won from its start." : "";
  if (moves.length === 0) return `You are stuck after ${counted(made, "move")}. ${hopeless}`;
  let prompt = "Choose a move from the list.";
  if (game.choices) prompt = endsOf(game.choices).length > 1 ? "Choose where it goes." : prompt;
  else if (data.map) prompt = "Click where to go, or choose a move from the list.";
  else if (moves.some(move => move.pieces.length > 0)) prompt = "Click a piece, or choose a move from the list.";
  if (!hints) return `Move ${whole(made + 1)}. ${prompt}`;
  const hint = left > 0 ? `At best you win in ${counted(left, "more move")}.` : hopeless || "You can no longer win.";
  return `Move ${whole(made + 1)}. ${prompt} ${hint}`;
}

// endsOf lists the cells on which some moves end.
const endsOf = moves => [...new Set(moves.flatMap(move => move.route.slice(-1)))];

// showPosition may show a move too, before it is made.
function showPosition(moves, hints, preview) {
  byId("position").replaceChildren(data.map ? drawGameMap(moves, preview) : drawGameBoard(moves, hints, preview));
}

function drawGameBoard(moves, hints, preview) {
  const state = position();
  const board = drawLargeBoard(state, 4);
  data.boards[state]?.forEach((_, cell) => {
    const own = movesOfPiece(moves, cell);
    const isChosen = game.choices !== undefined && own.length > 0 && game.choices[0].pieces.includes(cell);
    outlineOf(board, cell).classList.toggle("movable", own.length > 0);
    outlineOf(board, cell).classList.toggle("chosen", isChosen);
    outlineOf(board, cell).onclick = () => choose(isChosen ? [] : own);
    if (hints && !game.choices && own.some(canWin)) drawTick(board, cellOf(state, cell));
  });
  for (const end of endsOf(game.choices ?? [])) {
    const own = game.choices.filter(move => move.route.at(-1) === end);
    const {x, y} = cellOf(state, end);
    const target = shape("circle", {class: "target", cx: x, cy: y, r: 0.33});
    target.onclick = () => choose(own);
    board.append(target);
    if (hints && own.some(canWin)) drawTick(board, {x, y});
  }
  if (preview) drawMove(board, state, preview);
  return board;
}

function drawGameMap(moves, preview) {
  const width = byId("game").clientWidth;
  if (width !== game.layoutWidth) [game.layout, game.layoutWidth] = [layOut(width, Math.max(200, innerHeight / 2)), width];
  const marked = new Uint8Array(stateCount);
  const successors = moves.map(move => move.to);
  for (const state of successors) marked[state] = marks.open.id;
  const canvas = element("canvas", {role: "img", ariaLabel: data.text[position()]});
  const path = [0, ...game.played.map(move => move.to)];
  drawPicture(canvas, game.layout, {marked, path, current: position(), selected: preview?.to});
  canvas.onclick = click => {
    const nearest = stateNearest(click, game.layout, successors);
    choose(moves.filter(move => move.to === nearest));
  };
  return canvas;
}

function drawMoveButton(move, moves, hints) {
  const button = element("button", {onclick: () => choose([move])}, move.name);
  if (hints) {
    button.className = canWin(move) ? "wins" : "loses";
    button.append(element("small", {}, canWin(move) ? ` ✓ wins in ${whole(data.left[move.to] + 1)}` : " ✗ loses"));
  }
  button.onpointerenter = button.onfocus = () => showPosition(moves, hints, move);
  button.onpointerleave = button.onblur = () => showPosition(moves, hints);
  return button;
}

// showLoss shows the move that lost the game, if there is one and the reader may know.
function showLoss(mayKnow) {
  const number = game.played.findIndex(move => !canWin(move));
  byId("loss").hidden = !mayKnow || number < 0 || data.left[0] < 0;
  if (byId("loss").hidden) return;
  const move = game.played[number];
  const board = drawLargeBoard(move.from, 2.4);
  drawMove(board, move.from, move);
  const better = movesFrom(move.from).filter(canWin).map(other => other.name);
  byId("lost-at").textContent = `The game was lost at move ${whole(number + 1)}`;
  byId("lost-position").replaceChildren(board);
  byId("instead").textContent = `Here you played ${move.name}. You could still have won with ${better.join(" or ")}.`;
  byId("retry").onclick = () => setGame(game.played.slice(0, number));
}

function setUpGame() {
  byId("undo").onclick = () => setGame(game.played.slice(0, -1));
  byId("restart").onclick = () => setGame([]);
  byId("hints").onchange = showGame;
  const {goals} = data;
  if (goals.length > 0) byId("goals").append(...drawBoards(goals.length > 1 ? "The goal is any of" : "The goal is", goals, 6));
}
