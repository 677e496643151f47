// What a search's events add up to at a step.

const sides = [{open: 1, closed: 2}, {open: 4, closed: 8}];
const anyClosed = sides[0].closed | sides[1].closed;
const droppedBit = 16;

// effects gives a state's bits after an action, on one side. Other actions change nothing.
const effects = new Map([
  ["keep", (bits, side) => bits & ~side.closed | side.open],
  ["reopen", (bits, side) => bits & ~side.closed | side.open],
  ["generate", (bits, side) => bits & side.closed ? bits : bits | side.open],
  ["expand", (bits, side) => bits & ~side.open | side.closed],
  ["dead-end", bits => bits | droppedBit],
  ["over-bound", bits => bits | droppedBit],
  ["off-the-beam", (bits, side) => bits & ~side.open | droppedBit],
]);
// changes is the same as a table, by the action's place, the side and the bits.
const changes = data.actions.map(action =>
  sides.map(side => Uint8Array.from({length: 32}, (_, bits) => effects.get(action)?.(bits, side) ?? bits)));

function markOfBits(bits) {
  if ((bits & anyClosed) === anyClosed) return marks.closedBoth;
  if (bits & sides[0].closed) return marks.closed;
  if (bits & sides[1].closed) return marks.closedBackward;
  if (bits & sides[0].open) return marks.open;
  if (bits & sides[1].open) return marks.openBackward;
  return bits ? marks.dropped : marks.unreached;
}
const markIds = Uint8Array.from({length: 32}, (_, bits) => markOfBits(bits).id);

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

// bitsAfter replays the events since the last restart, up to the end of a step.
function bitsAfter(search, step) {
  const bits = new Uint8Array(stateCount);
  sides.forEach((side, i) => search.roots[i]?.forEach(root => bits[root] |= side.open));
  const end = search.steps[step + 1];
  const restart = end > 0 ? search.action.lastIndexOf(data.actions.indexOf("restart"), end - 1) : -1;
  for (let i = restart + 1; i < end; i++) {
    const state = search.state[i];
    bits[state] = changes[search.action[i]][search.side[i]][bits[state]];
  }
  return bits;
}

// statesAfter returns each state's mark after a step, and how many states are open, closed and spared.
function statesAfter(search, step) {
  const bits = bitsAfter(search, step);
  const marked = new Uint8Array(stateCount);
  const withBits = new Int32Array(32);
  let spared = 0;
  for (let state = 0; state < stateCount; state++) {
    const standIn = search.standIns ? search.standIns[state] : state;
    const isSpared = standIn !== state && (bits[standIn] & anyClosed) !== 0;
    marked[state] = isSpared ? marks.spared.id : markIds[bits[state]];
    withBits[bits[state]]++;
    if (isSpared) spared++;
  }
  const count = bit => sum(withBits.filter((_, own) => own & bit));
  return {marked, spared, open: sides.map(side => count(side.open)), closed: sides.map(side => count(side.closed))};
}

// imagesOf lists the states that one stands in for.
function imagesOf(search, state) {
  const images = [];
  search.standIns?.forEach((standIn, image) => {
    if (standIn === state && image !== state) images.push(image);
  });
  return images;
}

// historyOf returns the steps at which a search first reached a state and first expanded it,
// where it did, and how often it expanded it.
function historyOf(search, state) {
  const history = {expansions: 0};
  if (search.roots.some(roots => roots?.includes(state))) history.reached = 0;
  let step = 0;
  for (let i = search.state.indexOf(state); i >= 0; i = search.state.indexOf(state, i + 1)) {
    while (search.steps[step + 1] <= i) step++;
    history.reached ??= step;
    if (data.actions[search.action[i]] === "expand") {
      history.expanded ??= step;
      history.expansions++;
    }
  }
  return history;
}
