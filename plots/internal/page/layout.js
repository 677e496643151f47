// Layouts: the place of each state in the picture, and what lies behind the states.
// A layout has the top left corner of each state's mark in x and y, and the marks' side in size.

// A picture has this many pixels for each of the page's.
const density = 2;

// layOut fits the picture into so many of the page's pixels.
function layOut(width, height) {
  const layout = (data.map ? layOutMap : layOutLayers)(density * width, density * height);
  const {canvas} = layout.context;
  layout.background = layout.context.getImageData(0, 0, canvas.width, canvas.height);
  layout.stamps = markList.map(mark => stampOf(mark, layout.size, canvas.width));
  layout.centre = state => [layout.x[state] + layout.size / 2, layout.y[state] + layout.size / 2];
  return layout;
}

function blankLayout(width, height, size) {
  const context = element("canvas", {width, height}).getContext("2d", {willReadFrequently: true});
  context.fillStyle = "#fff";
  context.fillRect(0, 0, width, height);
  return {context, size, x: new Int32Array(stateCount), y: new Int32Array(stateCount), pageWidth: width / density};
}

// terrainColours is indexed by puzzles.Terrain.
const terrainColours = ["#f7f7f7", "#404040", "#f2f0b8", "#d0f4fc"];

function layOutMap(width, height) {
  const {map} = data;
  const pitch = Math.min(width / map.width, height / map.height, 80);
  const size = Math.ceil(pitch);
  const layout = blankLayout(size * map.width, size * map.height, size);
  const corner = place => [place % map.width * size, Math.floor(place / map.width) * size];
  layout.pageWidth = pitch * map.width / density;
  map.terrain.forEach((terrain, place) => {
    layout.context.fillStyle = terrainColours[terrain];
    layout.context.fillRect(...corner(place), size, size);
  });
  map.places.forEach((place, state) => [layout.x[state], layout.y[state]] = corner(place));
  return layout;
}

// Each layer has the states of one depth, and apart from them those that the start does not lead to.
const layers = [];
data.depth.forEach((depth, state) => {
  layers[depth] ??= {states: [], apart: []};
  layers[depth][state < data.reachable ? "states" : "apart"].push(state);
});
const tallest = kind => layers.reduce((most, layer) => Math.max(most, layer[kind].length), 0);

const margin = 10;
const textHeight = 32;
// With less than this between two states, an edge cannot be followed.
const edgePitch = 14;
const [leastMark, largestMark] = [3, 30];
// With this much, a state that has no board has room for its name.
const namePitch = 76;

// layOutLayers gives each layer a column, or as many as it needs in a crowded space.
function layOutLayers(width, height) {
  const gap = tallest("apart") > 0 ? textHeight + margin : 0;
  const room = [width - 2 * margin, height - 2 * margin - textHeight - gap];
  const {pitch, rows, rowsApart, columns, wraps} = fitLayers(...room);
  const size = clamp(pitch, leastMark, largestMark);
  const rule = Math.round(margin + rows * pitch);
  const bottom = Math.round(rule + gap + rowsApart * pitch + margin);
  const layout = blankLayout(width, bottom + textHeight, size);

  // place fills a block of columns, from the top or round the middle.
  const place = (states, middle, top, centred, wide) => {
    const first = centred ? (rows - Math.ceil(states.length / wide)) / 2 : 0;
    states.forEach((state, i) => {
      layout.x[state] = middle + (i % wide + 0.5 - wide / 2) * pitch - size / 2;
      layout.y[state] = top + (first + Math.floor(i / wide) + 0.5) * pitch - size / 2;
    });
  };
  const spare = (width - 2 * margin - pitch * sum(columns)) / layers.length;
  let left = margin;
  const middles = layers.map((layer, depth) => {
    const middle = left + (columns[depth] * pitch + spare) / 2;
    left += columns[depth] * pitch + spare;
    place(layer.states, middle, margin, true, Math.min(columns[depth], layer.states.length));
    place(layer.apart, middle, rule + gap, false, Math.min(columns[depth], layer.apart.length));
    return middle;
  });

  if (!wraps && sum(data.successors.map(list => list.length)) <= 4000) drawEdges(layout);
  Object.assign(layout.context, {font: "24px system-ui, sans-serif", fillStyle: "#555", textAlign: "center"});
  if (pitch === namePitch && data.cells.length === 0) drawNames(layout, pitch + spare);
  drawAxis(layout.context, middles, bottom + textHeight - 6, gap > 0 ? rule + margin / 2 : null);
  return layout;
}

// fitLayers finds the largest distance between states at which all have room.
function fitLayers(width, height) {
  const [tall, tallApart] = [tallest("states"), tallest("apart")];
  const unwrapped = Math.min(namePitch, height / (tall + tallApart), width / layers.length);
  if (unwrapped >= edgePitch) {
    return {pitch: Math.floor(unwrapped), rows: tall, rowsApart: tallApart, columns: layers.map(() => 1), wraps: false};
  }
  for (let pitch = 24; ; pitch = pitch > 1 ? pitch - 1 : 0.92 * pitch) {
    const room = Math.floor(height / pitch);
    const rowsApart = Math.min(tallApart, room - 1, Math.ceil(room * tallApart / (tall + tallApart)));
    const rows = Math.min(tall, room - rowsApart);
    const columns = layers.map(({states, apart}) =>
      Math.ceil(Math.max(states.length / rows, apart.length / Math.max(rowsApart, 1))));
    // Marks that overlap merge into one shape, whose height must then show the layers' sizes.
    const overlap = pitch < leastMark;
    if (overlap) columns.fill(columns.reduce((most, n) => Math.max(most, n)));
    const gaps = overlap ? 0 : layers.length;
    if ((sum(columns) + gaps) * pitch <= width) return {pitch, rows, rowsApart, columns, wraps: true};
  }
}

// addEdge bows an edge within a layer, so that it does not seem to join the states that it passes.
function addEdge(c, layout, from, to) {
  const half = layout.size / 2;
  const [x, y] = [layout.x[to] + half, layout.y[to] + half];
  const [across, down] = [layout.x[from] - layout.x[to], layout.y[from] - layout.y[to]];
  const bow = across === 0 && !data.map ? Math.min(Math.abs(down) / 2, 2 * layout.size) : 0;
  c.moveTo(x + across, y + down);
  c.quadraticCurveTo(x + across / 2 + bow, y + down / 2, x, y);
}

function drawEdges(layout) {
  const c = layout.context;
  c.beginPath();
  data.successors.forEach((successors, from) => successors.forEach(to => addEdge(c, layout, from, to)));
  [c.strokeStyle, c.lineWidth] = ["#d0d0d0", 1.5];
  c.stroke();
}

// drawNames writes each state's text under it, if that fits.
function drawNames({context, x, y, size}, room) {
  data.text.forEach((text, state) => {
    if (context.measureText(text).width < room) context.fillText(text, x[state] + size / 2, y[state] + size + 30);
  });
}

// drawAxis numbers the layers that there is room for, and draws the rule above the states that stand apart.
function drawAxis(c, middles, baseline, rule) {
  const room = c.measureText(`${layers.length}  `).width;
  const isClear = every => middles.every((x, i) => i % every || i < every || x - middles[i - every] >= room);
  const every = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 5000, 10000, 50000].find(isClear);
  for (let depth = 0; depth < layers.length; depth += every) {
    const half = c.measureText(depth).width / 2;
    c.fillText(depth, clamp(middles[depth], half, c.canvas.width - half), baseline);
  }
  if (rule === null) return;
  for (let x = 0; x < c.canvas.width; x += 12) c.fillRect(x, rule, 6, 1);
  c.textAlign = "left";
  c.fillText("Not reachable from the start", 0, rule + textHeight - 6);
}
