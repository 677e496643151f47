// What a search's events add up to at a step.

// endOf returns the step at which a search has ended. It is one after its last expansion.
const endOf = search => search.steps.length - 2;

// eventsOf lists the events of a step.
function eventsOf(search, step) {
  const events = [];
  for (let i = search.steps[step]; i < search.steps[step + 1]; i++) {
    const [g, h, f] = [search.g, search.h, search.f].map(column => data.costs[column[i]]);
    const action = data.actions[search.action[i]];
    events.push({action, state: search.state[i], backward: search.side[i] === 1, g, h, f});
  }
  return events;
}

// replay plays the events since the last restart, up to the end of a step. For each side, it says which
// states are closed, and how often each is open: iterative deepening may hold a state more than once.
function replay(search, step) {
  const sides = search.roots.map(() => ({open: new Int32Array(stateCount), closed: new Uint8Array(stateCount)}));
  const dropped = new Uint8Array(stateCount);
  const play = i => {
    const state = search.state[i];
    const {open, closed} = sides[search.side[i]];
    switch (data.actions[search.action[i]]) {
      case "keep":
        open[state]++;
        break;
      case "reopen":
        [open[state], closed[state]] = [1, 0];
        break;
      case "generate":
        if (!closed[state]) open[state] = 1;
        break;
      case "expand":
        if (open[state] > 0) open[state]--;
        closed[state] = 1;
        break;
      case "off-the-beam":
        [open[state], dropped[state]] = [0, 1];
        break;
      case "dead-end":
      case "over-bound":
        dropped[state] = 1;
    }
  };
  const end = search.steps[step + 1];
  let i = end > 0 ? search.action.lastIndexOf(data.actions.indexOf("restart"), end - 1) + 1 : 0;
  for (; i < end && data.actions[search.action[i]] !== "expand"; i++) play(i);
  // Not every search tells of its roots.
  sides.forEach(({open}, side) => search.roots[side]?.forEach(root => open[root] = dropped[root] ? 0 : 1));
  for (; i < end; i++) play(i);
  return {sides, dropped};
}

// statesAfter returns each state's mark after a step, and how many states are open, closed and spared.
function statesAfter(search, step) {
  const {sides: [forward, backward], dropped} = replay(search, step);
  const states = {marked: new Uint8Array(stateCount), open: [0, 0], closed: [0, 0], spared: 0};
  const markOf = state => {
    const closed = forward.closed[state] && !forward.open[state];
    const closedBackward = backward.closed[state] && !backward.open[state];
    if (closed) return closedBackward ? marks.closedBoth : marks.closed;
    if (closedBackward) return marks.closedBackward;
    if (forward.open[state]) return marks.open;
    if (backward.open[state]) return marks.openBackward;
    if (dropped[state]) return marks.dropped;
    const standIn = standInFor(search, state);
    return forward.closed[standIn] || backward.closed[standIn] ? marks.spared : marks.unreached;
  };
  for (let state = 0; state < stateCount; state++) {
    const mark = markOf(state);
    states.marked[state] = mark.id;
    states.open[0] += forward.open[state];
    states.open[1] += backward.open[state];
    states.closed[0] += forward.closed[state];
    states.closed[1] += backward.closed[state];
    if (mark === marks.spared) states.spared++;
  }
  return states;
}

// Only a state that the start leads to counts as spared. Which others are shown depends on the other searches.
const standInFor = (search, state) => search.standIns && state < data.reachable ? search.standIns[state] : state;

// imagesOf lists the states that one stands in for.
function imagesOf(search, state) {
  const images = [];
  for (let image = 0; search.standIns && image < stateCount; image++) {
    if (image !== state && standInFor(search, image) === state) images.push(image);
  }
  return images;
}

// historyOf returns the steps at which a search first reached a state and first expanded it,
// where it did, and how often it expanded it.
function historyOf(search, state) {
  const visits = {expansions: 0};
  if (search.roots.some(roots => roots?.includes(state))) visits.reached = 0;
  let step = 0;
  for (let i = search.state.indexOf(state); i >= 0; i = search.state.indexOf(state, i + 1)) {
    while (search.steps[step + 1] <= i) step++;
    visits.reached ??= step;
    if (data.actions[search.action[i]] === "expand") {
      visits.expanded ??= step;
      visits.expansions++;
    }
  }
  return visits;
}
