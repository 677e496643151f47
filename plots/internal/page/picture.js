// The picture of all the states, or of the map.

// drawPicture paints a canvas. A scene has the id of each state's mark in marked, and may have
// a path, the state that is being expanded with its successors, and a selected state.
function drawPicture(canvas, layout, {marked, path, current, successors, selected}) {
  const {width, height} = layout.background;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, {width, height});
  canvas.style.width = `${layout.pageWidth}px`;
  const c = canvas.getContext("2d");
  c.putImageData(stampMarks(layout, marked), 0, 0);

  const unit = width / layout.pageWidth;
  const radius = Math.max(layout.size / 2, 2 * unit);
  // Each line has a white rim, so that it shows on any mark.
  const stroke = (lineWidth, colour, addLines) => {
    c.beginPath();
    addLines();
    c.lineJoin = c.lineCap = "round";
    for (const [style, rim] of [["#fff", 2], [colour, 0]]) {
      [c.strokeStyle, c.lineWidth] = [style, (lineWidth + rim) * unit];
      c.stroke();
    }
  };
  const ring = (state, r) => {
    const [x, y] = layout.centre(state);
    c.moveTo(x + r, y);
    c.arc(x, y, r, 0, 2 * Math.PI);
  };

  const thickness = clamp(radius / unit / 2, 1.5, 3);
  stroke(thickness, "#000", () => path?.slice(1).forEach((to, i) => addEdge(c, layout, path[i], to)));
  // Many rings would hide the marks.
  const ends = data.goals.length <= layout.size ? data.goals : path?.slice(-1) ?? [];
  stroke(1, "#000", () => [0, ...ends].forEach(state => ring(state, radius + unit)));
  if (current !== undefined) {
    stroke(1.5, "#d81b60", () => successors?.forEach(to => addEdge(c, layout, current, to)));
    stroke(2.5, "#d81b60", () => ring(current, radius + 3 * unit));
  }
  if (selected !== undefined) {
    const [x, y] = layout.centre(selected);
    const half = radius + 4 * unit;
    stroke(2, "#005a8f", () => c.rect(x - half, y - half, 2 * half, 2 * half));
  }
}

function stampMarks(layout, marked) {
  const {background, stamps, x, y} = layout;
  const image = new ImageData(background.data.slice(), background.width);
  const pixels = new Uint32Array(image.data.buffer);
  // The states not reached lie under the rest, and on a map are left out. Where other
  // marks overlap they take turns, so that no kind seems more common than it is.
  for (const reached of data.map ? [true] : [false, true]) {
    for (let state = 0; state < stateCount; state++) {
      if ((marked[state] !== marks.unreached.id) !== reached) continue;
      const {offsets, colours} = stamps[marked[state]];
      const corner = y[state] * background.width + x[state];
      for (let i = 0; i < offsets.length; i++) pixels[corner + offsets[i]] = colours[i];
    }
  }
  return image;
}

// stateNearest returns the one of some states that is nearest to a click on a picture.
function stateNearest(click, layout, states) {
  const scale = click.target.width / click.target.clientWidth;
  return leastBy(states, state => {
    const [x, y] = layout.centre(state);
    return Math.hypot(x - click.offsetX * scale, y - click.offsetY * scale);
  });
}

// stateBeside returns the next state in a direction, or the same one at the picture's edge.
function stateBeside(from, [right, down], layout) {
  const beside = leastBy(data.text.keys(), state => {
    const [x, y] = [layout.x[state] - layout.x[from], layout.y[state] - layout.y[from]];
    const along = x * right + y * down;
    return along > 0 ? along + 3 * Math.abs(x * down + y * right) : Infinity;
  });
  return beside ?? from;
}
