// Watch: the searches side by side, moved by one set of controls.

const watch = {
  panels: data.searches.map(newPanel),
  lastStep: Math.max(...data.searches.map(endOf)),
  step: 0,
  selected: undefined,
  // playing is the request for the next frame, or undefined.
  playing: undefined,
  layout: undefined,
  layoutWidth: 0,
};

function showWatch() {
  if (byId("watch").hidden) return;
  const width = Math.max(watch.panels[0].root.clientWidth, 100);
  if (width !== watch.layoutWidth) {
    const height = Math.round(clamp(width, 200, Math.max(200, (data.map ? 0.5 : 0.34) * innerHeight)));
    [watch.layout, watch.layoutWidth] = [layOut(width, height), width];
    drawLegend(watch.layout.size);
    byId("panels").style.setProperty("--hole", `clamp(1rem, ${width / 22}px, 1.6rem)`);
  }
  for (const panel of watch.panels) showPanel(panel, watch.layout, watch.step, watch.selected);
  const where = watch.step === watch.lastStep ? "The end" : `Step ${grouped(watch.step)} of ${grouped(watch.lastStep - 1)}`;
  byId("slider").value = watch.step;
  byId("slider").ariaValueText = byId("step").textContent = where;
}

function goTo(step) {
  watch.step = clamp(step, 0, watch.lastStep);
  showWatch();
  keepAddress();
}

function pauseAt(step) {
  pause();
  goTo(step);
}

function pause() {
  cancelAnimationFrame(watch.playing);
  watch.playing = undefined;
  byId("play").textContent = "Play";
}

function playOrPause() {
  if (watch.playing !== undefined) return pause();
  if (watch.step === watch.lastStep) goTo(0);
  let before = performance.now();
  let due = 0;
  const frame = () => {
    const now = performance.now();
    // A page that was hidden gets no frames, and must not leap when it is shown again.
    due += Math.min(now - before, 250) / 1000 * byId("speed").value;
    before = now;
    if (due >= 1) goTo(watch.step + Math.floor(due));
    due %= 1;
    watch.playing = requestAnimationFrame(frame);
    if (watch.step === watch.lastStep) pause();
  };
  watch.playing = requestAnimationFrame(frame);
  byId("play").textContent = "Pause";
}

function select(state) {
  watch.selected = state;
  byId("selection").hidden = state === undefined;
  if (state !== undefined) {
    const lines = [describeState(state), ...data.searches.map(search => describeHistory(search, state))];
    const list = element("ul", {}, ...lines.map(line => element("li", {}, ...line)));
    byId("selected").replaceChildren(drawBoard(state, 1.6), list);
  }
  goTo(watch.step);
}

function describeState(state) {
  if (state >= data.reachable) return ["The start does not lead here."];
  const left = data.left[state];
  const behind = state === 0 ? "The start. " : `${counted(data.depth[state], "move")} from the start. `;
  if (left < 0) return [behind, "No goal can be reached."];
  return [behind, left > 0 ? `A goal is ${counted(left, "move")} away.` : "It is a goal."];
}

function describeHistory(search, state) {
  const standIn = search.standIns?.[state] ?? state;
  const {reached, expanded, expansions} = historyOf(search, standIn);
  const link = step => element("button", {onclick: () => pauseAt(step)}, `step ${grouped(step)}`);
  const name = element("b", {}, search.title);
  if (reached === undefined) return [name, " never reached it."];
  const what = standIn === state ? "it" : "an image of it";
  const line = [name, ` reached ${what} at `, link(reached)];
  if (expanded === undefined) return [...line, " and never expanded it."];
  const often = expansions > 1 ? `, ${grouped(expansions)} times in all.` : ".";
  return [...line, " and expanded it at ", link(expanded), often];
}

const arrows = {ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1]};

// watchKey acts on a key, and reports whether it did.
function watchKey({key, shiftKey, target}) {
  const arrow = arrows[key];
  if (key === "Escape") select(undefined);
  else if (target.matches("select")) return false;
  else if (arrow && target.matches("canvas")) {
    select(watch.selected === undefined ? 0 : stateBeside(watch.selected, arrow, watch.layout));
  } else if (arrow?.[0]) pauseAt(watch.step + arrow[0] * (shiftKey ? 10 : 1));
  else if (key === "Home") pauseAt(0);
  else if (key === "End") pauseAt(watch.lastStep);
  else if (key === " " && !target.matches("button")) playOrPause();
  else return false;
  return true;
}

const some = test => data.searches.some(test);
const hasBackward = some(search => search.roots[1]);

// drawLegend shows the marks as they look at a size.
function drawLegend(size) {
  const drops = ["dead-end", "over-bound", "off-the-beam"].some(action => data.actions.includes(action));
  const shown = [
    marks.open, marks.closed, hasBackward && marks.openBackward, hasBackward && marks.closedBackward,
    some(search => search.roots[0] && search.roots[1]) && marks.closedBoth,
    drops && marks.dropped, some(search => search.standIns) && marks.spared, !data.map && marks.unreached,
    {name: "start or goal", outline: ringedDot, stroke: "#000", lineWidth: 2},
    {name: "being expanded", outline: ringedDot, stroke: "#d81b60", lineWidth: 6},
  ];
  const swatch = mark => drawMark(mark, size < leastShape && markList.includes(mark) ? 1 : 32);
  byId("legend").replaceChildren(...shown.filter(Boolean).map(mark => element("li", {}, swatch(mark), mark.name)));
}

function explain() {
  byId("inexact").hidden = !some(search => search.inexact);
  byId("about").append(
    `The start leads to ${counted(data.reachable, "state")}. `,
    data.map ? "" : "They stand from left to right by their fewest moves from it, in the same places for each search. ",
    hasBackward ? "A count with → is from the start, and one with ← is from the goal. " : "",
    some(search => search.standIns) ? "Under sym one state stands for its images, so it may look mirrored." : "");
}

function setUpWatch() {
  explain();
  for (const {root, canvas} of watch.panels) {
    byId("panels").append(root);
    canvas.onclick = click => select(stateNearest(click, watch.layout, data.text.keys()));
    // After a click, the arrow keys should still step.
    canvas.onmousedown = press => press.preventDefault();
  }
  byId("slider").max = watch.lastStep;
  byId("slider").oninput = () => pauseAt(byId("slider").valueAsNumber);
  byId("first").onclick = () => pauseAt(0);
  byId("back").onclick = () => pauseAt(watch.step - 1);
  byId("play").onclick = playOrPause;
  byId("next").onclick = () => pauseAt(watch.step + 1);
  byId("last").onclick = () => pauseAt(watch.lastStep);
  byId("deselect").onclick = () => select(undefined);
  // After a click with a pointer, Space should play, and not press that button again.
  addEventListener("click", click => {
    if (click.detail > 0 && !byId("watch").hidden) click.target.closest("button")?.blur();
  });
  addEventListener("keydown", press => {
    const isOurs = !byId("watch").hidden && !press.altKey && !press.ctrlKey && !press.metaKey;
    if (isOurs && watchKey(press)) press.preventDefault();
  });
}
