// The two views, and the address, which is #play or #step=12&state=5.

function showView(name) {
  pause();
  for (const view of ["watch", "game"]) {
    byId(view).hidden = view !== name;
    byId(`to-${view}`).ariaPressed = view === name;
  }
  showWatch();
  showGame();
  keepAddress();
}

let addressTimer;

// keepAddress waits a little, since a browser refuses an address that changes too often.
function keepAddress() {
  addressTimer ??= setTimeout(() => {
    addressTimer = undefined;
    const state = watch.selected === undefined ? "" : `&state=${watch.selected}`;
    history.replaceState(null, "", byId("watch").hidden ? "#play" : `#step=${watch.step}${state}`);
  }, 300);
}

function followAddress() {
  const address = new URLSearchParams(location.hash.slice(1));
  const number = key => /^\d+$/.test(address.get(key)) ? Number(address.get(key)) : undefined;
  watch.step = Math.min(number("step") ?? watch.step, watch.lastStep);
  showView(address.has("play") ? "game" : "watch");
  select(number("state") < stateCount ? number("state") : undefined);
}

setUpWatch();
setUpGame();
byId("to-watch").onclick = () => showView("watch");
byId("to-game").onclick = () => showView("game");
addEventListener("hashchange", followAddress);
// The width also changes when a scroll bar comes or goes.
let pageWidth = document.body.clientWidth;
new ResizeObserver(() => {
  if (pageWidth === document.body.clientWidth) return;
  pageWidth = document.body.clientWidth;
  requestAnimationFrame(() => {
    showWatch();
    showGame();
  });
}).observe(document.body);
followAddress();
