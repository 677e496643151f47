// A panel shows one search at one step.

// mostEvents keeps a step quick, where a state has very many successors.
const mostEvents = 40;
const keptActions = ["keep", "improve", "reopen", "generate", "goal"];

function newPanel(search) {
  const root = byId("panel").content.firstElementChild.cloneNode(true);
  root.querySelector("h2").textContent = search.title;
  const [canvas, counters, events] = ["canvas", ".counters", ".events"].map(part => root.querySelector(part));
  return {search, root, canvas, counters, events};
}

// showPanel shows a step. A search that has ended stays at its end.
function showPanel(panel, layout, step, selected) {
  const {search} = panel;
  const ended = step >= endOf(search);
  step = Math.min(step, endOf(search));
  const shows = `${step} ${selected} ${layout.pageWidth}`;
  if (panel.shows === shows) return;
  panel.shows = shows;

  const events = eventsOf(search, step);
  const states = statesAfter(search, step);
  const expansion = events.findIndex(event => event.action === "expand");
  const isSuccessor = event => event.action !== "goal" && event.action !== "off-the-beam";
  drawPicture(panel.canvas, layout, {
    marked: states.marked,
    path: ended ? search.path : null,
    current: events[expansion]?.state,
    successors: events.slice(expansion + 1, expansion + 1 + mostEvents).filter(isSuccessor).map(event => event.state),
    selected,
  });
  panel.counters.replaceChildren(...drawCounters(search, step, states));

  const shown = [];
  const note = text => shown.push(element("p", {}, text));
  const firstOffTheBeam = events.find(event => event.action === "off-the-beam");
  for (const event of events.slice(0, mostEvents)) {
    if (event === firstOffTheBeam) note("Then the whole layer is narrowed:");
    shown.push(...drawEvent(search, event, ended || step === 0));
  }
  if (events.length > mostEvents) note(`And ${grouped(events.length - mostEvents)} more.`);
  if (ended) shown.unshift(...drawEnd(search));
  else if (events.length === 0) shown.push(drawEventBox(0, "start", "main"));
  else if (expansion === events.length - 1 && step > 0) note("No successor follows.");
  if (events.some(event => event.action === "generate")) {
    note("This search has no full trace, so what became of each successor is not known.");
  }
  panel.events.replaceChildren(...shown);
}

function drawCounters(search, step, {open, closed, spared}) {
  const ended = step === endOf(search);
  const rows = search.counters.map(({name, running, final}) => [name, ended ? final : running?.[step]]);
  const bySide = (search.roots[1] ? [" →", " ←"] : [""]).flatMap((arrow, side) =>
    [[`open${arrow}`, open[side]], [`closed${arrow}`, closed[side]]]);
  rows.splice(2, 0, ...bySide);
  if (search.standIns) rows.push(["spared", spared]);
  return rows.map(([name, value]) =>
    element("div", {}, element("dt", {}, name), element("dd", {}, value === undefined ? "–" : grouped(value))));
}

function drawEvent(search, {action, state, backward, g, h, f}, standsAlone) {
  if (action === "restart") {
    return [element("p", {}, element("b", {className: "action"}, action), ` with the bound ${f}`)];
  }
  const isMain = action === "expand" || standsAlone;
  const box = drawEventBox(state, action, isMain ? "main" : keptActions.includes(action) ? "" : "dropped");
  if (action === "goal" && search.roots.every(Boolean) && data.left[state] !== 0) box.append(" (the sides meet)");
  else if (isMain && backward) box.append(" from the goal");
  if (search.own && action !== "generate") {
    box.append(" ", element("span", {className: "costs"}, `g\u00a0${g}, h\u00a0${h}, f\u00a0${f}`));
  }
  const images = action === "expand" ? imagesOf(search, state) : [];
  if (images.length === 0) return [box];
  return [box, element("div", {className: "boards images"}, ...drawBoards("This spares", images, 5))];
}

function drawEventBox(state, action, kind) {
  return element("div", {className: `event ${kind}`},
    drawBoard(state, kind === "main" ? 1.4 : 0.9), element("b", {className: "action"}, action));
}

function drawEnd(search) {
  const end = [element("p", {className: "verdict"}, search.verdict)];
  if (search.moves?.length > 0) end.push(element("p", {className: "path"}, `Path: ${search.moves.join(" ")}`));
  return end;
}
