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
    const move = {from, to: data.successors[from][i], route: [], moving: [], joins: [], ...data.moveKinds[kind]};
    return {...move, pieces: move.moving.length > 0 ? move.moving : move.route.slice(0, 1)};
  });
}

// continues reports whether the rules count a move as part of the one before, as they may a peg's next jump.
const continues = (before, move) => before?.joins.includes(move.name) ?? false;

// movesMade counts moves as the rules do.
const movesMade = played => played.filter((move, i) => !continues(played[i - 1], move)).length;

// movesLeft returns the fewest moves that win after one, which may be none. It is -1 if none do.
function movesLeft(last) {
  if (!last) return data.left[0];
  const goingOn = movesFrom(last.to).filter(move => continues(last, move) && canWin(move));
  return Math.min(data.left[last.to], ...goingOn.map(move => data.left[move.to]));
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
  const {picture, preview} = data.map ? drawGameMap(moves) : drawGameBoard(moves, hints);
  byId("position").replaceChildren(picture);
  byId("moves").replaceChildren(...(game.choices ?? moves).map(move => drawMoveButton(move, hints, preview)));
  const names = game.played.map((move, i) => (continues(game.played[i - 1], move) ? "+" : " ") + move.name);
  const made = counted(movesMade(game.played), "move");
  byId("played").textContent = names.length > 0 ? `You have made ${made}:${names.join("")}` : "";
  byId("undo").ariaDisabled = byId("restart").ariaDisabled = game.played.length === 0;
  showLoss(hints || moves.length === 0);
  if (wasFocused) (byId("moves").firstChild ?? byId("message")).focus();
}

function gameMessage(moves, hints) {
  const [left, made] = [movesLeft(game.played.at(-1)), movesMade(game.played)];
  if (data.left[position()] === 0) {
    const best = made === data.left[0] ? "No game has fewer." : `It can be done in ${grouped(data.left[0])}.`;
    return `You won in ${counted(made, "move")}. ${best}`;
  }
  const hopeless = data.left[0] < 0 ? "This puzzle cannot be won from its start." : "";
  if (moves.length === 0) return `You are stuck after ${counted(made, "move")}. ${hopeless}`;
  let prompt = "Choose a move from the list.";
  if (game.choices) prompt = endsOf(game.choices).length > 1 ? "Choose where it goes." : prompt;
  else if (data.map) prompt = "Click where to go, or choose a move from the list.";
  else if (moves.some(move => move.pieces.length > 0)) prompt = "Click a piece, or choose a move from the list.";
  if (!hints) return prompt;
  const hint = left >= 0 ? `At best you win in ${counted(left, "more move")}.` : hopeless || "You can no longer win.";
  return `${prompt} ${hint}`;
}

// endsOf lists the cells on which some moves end.
const endsOf = moves => [...new Set(moves.flatMap(move => move.route.slice(-1)))];

// drawGameBoard returns the picture, and a function that shows a move on it before it is made, or none.
function drawGameBoard(moves, hints) {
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
  return {picture: board, preview: move => drawMove(board, state, move)};
}

// drawGameMap is drawGameBoard for a map.
function drawGameMap(moves) {
  const width = byId("game").clientWidth;
  const height = Math.max(200, innerHeight / 2);
  if (width !== game.layoutWidth) [game.layout, game.layoutWidth] = [layOut(width, height), width];
  const marked = new Uint8Array(stateCount);
  const successors = moves.map(move => move.to);
  for (const state of successors) marked[state] = marks.open.id;
  const canvas = element("canvas", {role: "img", ariaLabel: data.text[position()]});
  const path = [0, ...game.played.map(move => move.to)];
  const preview = move => drawPicture(canvas, game.layout, {marked, path, current: path.at(-1), selected: move?.to});
  preview();
  canvas.onclick = click => {
    const nearest = stateNearest(click, game.layout, successors);
    choose(moves.filter(move => move.to === nearest));
  };
  return {picture: canvas, preview};
}

function drawMoveButton(move, hints, preview) {
  const button = element("button", {onclick: () => choose([move])}, move.name);
  if (hints) {
    button.className = canWin(move) ? "wins" : "loses";
    const left = movesLeft(move) + (continues(game.played.at(-1), move) ? 0 : 1);
    button.append(element("small", {}, canWin(move) ? ` ✓ wins in ${grouped(left)}` : " ✗ loses"));
  }
  button.onpointermove = () => preview(move);
  button.onfocus = () => button.matches(":focus-visible") && preview(move);
  button.onpointerleave = button.onblur = () => preview();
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
  const either = new Intl.ListFormat("en", {type: "disjunction"}).format(better);
  byId("lost-at").textContent = `The game was lost at move ${grouped(movesMade(game.played.slice(0, number + 1)))}`;
  byId("lost-position").replaceChildren(board);
  byId("instead").textContent = `Here you played ${move.name}. You could still have won with ${either}.`;
  byId("retry").onclick = () => setGame(game.played.slice(0, number));
}

function setUpGame() {
  byId("undo").onclick = () => setGame(game.played.slice(0, -1));
  byId("restart").onclick = () => setGame([]);
  byId("hints").onchange = showGame;
  const {goals} = data;
  const caption = goals.length > 1 ? "The goal is any of" : "The goal is";
  if (goals.length > 0) byId("goals").append(...drawBoards(caption, goals, 6));
}
