// Small helpers. A pack's words only ever reach the page as text, never as HTML.

export const byId = (id) => document.getElementById(id);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

const drawn = new WeakMap();

// Redraws only when the data has changed, and puts the keyboard's focus back where it was.
export function fill(parent, items, draw) {
  const key = JSON.stringify(items);
  if (drawn.get(parent) === key) return;
  drawn.set(parent, key);
  const focused = parent.contains(document.activeElement) && document.activeElement.id;
  parent.replaceChildren(...items.map(draw));
  if (focused) byId(focused)?.focus({ preventScroll: true });
}

export function keepBox(id, number, label) {
  const box = make("input", { type: "checkbox", id, name: "keep", value: number });
  return make("label", {}, box, label);
}
