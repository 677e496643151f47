"use strict";

const byId = id => document.getElementById(id);

// data.go and search.go describe this.
const data = JSON.parse(byId("data").textContent);
const stateCount = data.text.length;

// element makes an HTML element. A child that is a string stays text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// shape makes an SVG element.
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// grouped writes a number with commas.
const grouped = new Intl.NumberFormat("en").format;
const counted = (n, noun) => `${grouped(n)} ${noun}${n === 1 ? "" : "s"}`;
const sum = numbers => numbers.reduce((total, n) => total + n, 0);
const clamp = (n, least, most) => Math.max(least, Math.min(n, most));

// leastBy returns the first item of the least finite measure, or undefined.
function leastBy(items, measure) {
  let best;
  let least = Infinity;
  for (const item of items) {
    const own = measure(item);
    if (own < least) [best, least] = [item, own];
  }
  return best;
}
