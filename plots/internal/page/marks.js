// Marks: how a state looks in the picture. They differ in shape and in darkness, not in colour alone.

const disc = (c, r) => c.arc(0, 0, r, 0, 2 * Math.PI);
const dot = (c, r) => disc(c, 0.5 * r);
const ringedDot = (c, r) => {
  disc(c, r);
  c.moveTo(1, 0);
  disc(c, 1);
};
const square = (c, r) => c.rect(-0.9 * r, -0.9 * r, 1.8 * r, 1.8 * r);
const polygon = (...corners) => (c, r) => {
  for (const [x, y] of corners) c.lineTo(x * r, y * r);
  c.closePath();
};
const triangle = polygon([0, -1.1], [1.1, 0.9], [-1.1, 0.9]);
const diamond = polygon([0, -1.1], [1.1, 0], [0, 1.1], [-1.1, 0]);
const cross = (c, r) => {
  for (const lean of [-r, r]) {
    c.moveTo(-0.8 * lean, -0.8 * r);
    c.lineTo(0.8 * lean, 0.8 * r);
  }
};

// A mark too small for its shape is a square of its tint, or else its fill.
const marks = {
  unreached: {name: "not reached", outline: dot, fill: "#b4b4b4", tint: "#dcdcdc"},
  spared: {name: "spared by symmetry", outline: diamond, fill: "#a9dcef", stroke: "#0072b2", tint: "#56c1e8"},
  dropped: {name: "dropped", outline: cross, stroke: "#444", tint: "#8a8a8a"},
  closed: {name: "closed", outline: disc, fill: "#332288"},
  closedBackward: {name: "closed from the goal", outline: square, fill: "#c45400"},
  closedBoth: {name: "closed from both", outline: triangle, fill: "#00845f"},
  open: {name: "open", outline: disc, fill: "#fff", stroke: "#332288", tint: "#9d8ff5"},
  openBackward: {name: "open from the goal", outline: square, fill: "#fff", stroke: "#c45400", tint: "#f7b267"},
};
const markList = Object.values(marks);
markList.forEach((mark, id) => mark.id = id);

const leastShape = 6;

// drawMark returns a canvas of size by size pixels with a mark on it.
function drawMark(mark, size) {
  const canvas = element("canvas", {width: size, height: size});
  const c = canvas.getContext("2d", {willReadFrequently: true});
  if (size < leastShape) {
    const side = size < 4 || data.map ? size : size - 1;
    c.fillStyle = mark.tint ?? mark.fill;
    c.fillRect(0, 0, side, side);
    return canvas;
  }
  c.translate(size / 2, size / 2);
  c.lineWidth = mark.lineWidth ?? Math.max(1.2, size / 9);
  mark.outline(c, 0.43 * size - (mark.stroke ? c.lineWidth / 2 : 0));
  [c.fillStyle, c.strokeStyle] = [mark.fill, mark.stroke];
  if (mark.fill) c.fill();
  if (mark.stroke) c.stroke();
  return canvas;
}

// stampOf returns a mark's pixels, with their offsets in an image of the given width.
// Copying those is many times faster than drawing 50,000 shapes.
function stampOf(mark, size, width) {
  const c = drawMark(mark, size).getContext("2d");
  const drawn = c.getImageData(0, 0, size, size).data;
  c.resetTransform();
  c.globalCompositeOperation = "destination-over";
  c.fillStyle = "#fff";
  c.fillRect(0, 0, size, size);
  const onWhite = new Uint32Array(c.getImageData(0, 0, size, size).data.buffer);
  const covered = [...onWhite.keys()].filter(i => drawn[4 * i + 3] > 0);
  return {
    offsets: Int32Array.from(covered, i => Math.floor(i / size) * width + i % size),
    colours: Uint32Array.from(covered, i => onWhite[i]),
  };
}
