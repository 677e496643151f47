// Boards: one state as a picture, or as text if the puzzle has no picture of it.

// bounds holds every cell of every board, so that all boards have one size.
const bounds = {left: Infinity, right: -Infinity, top: Infinity, bottom: -Infinity};
for (const cell of data.cells) {
  const across = cell.width ? cell.width / 2 + 0.05 : 0.5;
  const down = cell.height ? cell.height / 2 + 0.05 : 0.5;
  bounds.left = Math.min(bounds.left, cell.x - across);
  bounds.right = Math.max(bounds.right, cell.x + across);
  bounds.top = Math.min(bounds.top, cell.y - down);
  bounds.bottom = Math.max(bounds.bottom, cell.y + down);
}

// On a board of one row, an arrow arches over the cells.
const isRow = data.cells.every(cell => cell.y === data.cells[0].y);

const cellOf = (state, index) => data.cells[data.boards[state][index]];

// drawBoard draws a state with neighbouring holes so many times --hole apart. The first children
// of a picture are its cells, in their order. room is left above them, for an arch.
function drawBoard(state, size, room = 0) {
  if (!data.boards[state]) return element("code", {className: "board"}, data.text[state]);
  const width = bounds.right - bounds.left;
  const board = shape("svg", {
    class: "board",
    role: "img",
    "aria-label": data.text[state],
    viewBox: `${bounds.left} ${bounds.top - room} ${width} ${bounds.bottom - bounds.top + room}`,
  });
  board.style.width = `calc(${width * size} * var(--hole))`;
  for (const place of data.boards[state]) board.append(drawCell(data.cells[place]));
  return board;
}

// drawLargeBoard leaves room for drawMove.
const drawLargeBoard = (state, size) => drawBoard(state, size, isRow ? 0.6 : 0);

function drawCell({x, y, width, height, piece, label}) {
  const outline = width
    ? shape("rect", {class: piece, x: x - width / 2, y: y - height / 2, width, height})
    : shape("circle", {class: piece, cx: x, cy: y, r: piece === "empty" ? 0.09 : 0.39});
  const group = shape("g", {}, outline);
  if (label) {
    const size = Math.min(0.6 * (height || 0.8), 1.4 * (width || 0.8) / label.length);
    group.append(shape("text", {x, y, "font-size": size}, label));
  }
  return group;
}

const outlineOf = (board, index) => board.children[index].firstChild;

// drawMove shows a move on the board of the state that it is made from, in place of any other.
function drawMove(board, state, move = {moving: [], route: []}) {
  for (const arrow of board.querySelectorAll(".arrow")) arrow.remove();
  for (const outline of board.querySelectorAll(".moving")) outline.classList.remove("moving");
  for (const index of move.moving) outlineOf(board, index).classList.add("moving");
  const cells = move.route.map(index => cellOf(state, index));
  for (let i = 1; i < cells.length; i++) {
    const [from, to] = [cells[i - 1], cells[i]];
    const d = isRow
      ? `M${from.x} ${from.y - 0.45}Q${(from.x + to.x) / 2} ${from.y - 1.5} ${to.x} ${to.y - 0.3}`
      : `M${0.8 * from.x + 0.2 * to.x} ${0.8 * from.y + 0.2 * to.y}L${to.x} ${to.y}`;
    board.append(shape("path", {class: "arrow", d}));
  }
}

function drawTick(board, {x, y, width}) {
  const transform = `translate(${x + (width || 0.8) / 2 - 0.16} ${y + (width ? 0 : 0.25)})`;
  board.append(
    shape("circle", {class: "tick", r: 0.19, transform}),
    shape("path", {class: "tick", d: "M-.1 0l.07 .08l.13 -.16", transform}));
}

// drawBoards draws a few states small, after a caption.
function drawBoards(caption, states, most) {
  const boards = states.slice(0, most).map(state => drawBoard(state, 0.9));
  const more = states.length > most ? [`and ${grouped(states.length - most)} more`] : [];
  return [element("span", {}, caption), ...boards, ...more];
}
