// Views describe their elements with h(), and draw() changes only what differs. So the focus, the
// scroll and half-typed words all last. A pack's words only ever reach the page as text.

export const byId = (id) => document.getElementById(id);
export const h = (tag, props = {}, ...children) => ({ tag, props, children });

const SVG = "http://www.w3.org/2000/svg";
const drawn = new WeakMap();

// The field whose words have been typed but not yet sent.
let typing = null;
addEventListener("input", ({ target }) => { typing = target; }, true);
addEventListener("change", () => { typing = null; }, true);

export function finishTyping() {
  typing?.dispatchEvent(new Event("change", { bubbles: true }));
}

export function draw(parent, ...children) {
  const wanted = new Map();
  children.flat(Infinity).forEach((child, index) => {
    if (child || child === 0) wanted.set(`${child.tag} ${child.props?.key ?? index}`, child);
  });
  const nodes = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.key, node]));
  for (const [key, node] of nodes) if (!wanted.has(key)) node.remove();
  [...wanted].forEach(([key, child], index) => {
    const node = nodes.get(key) ?? create(child);
    if (child.tag) update(node, child, drawn.get(node)?.props ?? {});
    else if (node.data !== String(child)) node.data = child;
    drawn.set(node, { key, props: child.props });
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
  });
}

function create({ tag }) {
  if (!tag) return new Text();
  return ["svg", "use"].includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

function update(node, { props, children }, before) {
  draw(node, children);
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name.startsWith("on")) node[name] = value ?? null;
    else if (name === "checked") node.checked = value;
    else if (name === "value" && "form" in node) setValue(node, value);
    else if (name === "style") setStyle(node, value ?? {});
    else if (name === "key" || value === before[name]) continue;
    else if (value === false || value == null) node.removeAttribute(name);
    else node.setAttribute(name, value === true ? "" : value);
  }
}

function setValue(node, value) {
  if (node.tagName === "OPTION") node.setAttribute("value", value);
  else if (node !== typing && node.value !== String(value)) node.value = value;
}

function setStyle(node, style) {
  for (const [name, value] of Object.entries(style)) node.style.setProperty(name, value);
}
