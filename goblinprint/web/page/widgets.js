// Controls and words that several views use.
import { finishTyping, h } from "./dom.js";

export const plural = (noun) =>
  /(s|x|ch|sh|hero)$/.test(noun) ? `${noun}es` : noun.replace(/([^aeiou])y$/, "$1ie") + "s";
export const counted = (count, noun) => `${count} ${count === 1 ? noun : plural(noun)}`;
export const capital = (words) => words.charAt(0).toUpperCase() + words.slice(1);
export const withArticle = (noun) => `${/^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}`;

export const icon = (name) =>
  h("svg", { class: "icon", "aria-hidden": "true" }, h("use", { href: `/page/icons.svg#${name}` }));

// A button that cannot be used stays in the order of Tab, so that it never drops the focus.
export function button(words, onclick, { icon: name, off, ...props } = {}) {
  const state = { "aria-disabled": off ? "true" : null, onclick: off ? null : onclick };
  return h("button", { type: "button", ...state, ...props }, name && icon(name), words);
}

export const iconButton = (name, label, onclick, props = {}) =>
  button("", onclick, { icon: name, class: "bare", "aria-label": label, title: label, ...props });

export const labelled = (id, words, control, ...after) =>
  h("div", { class: "control", key: id }, h("label", { class: "label", for: id }, words), control, after);

export const select = (id, options, value, choose) =>
  h("select", { id, value: value ?? "", onchange: ({ target }) => choose(target.value) },
    options.map(([name, words]) => h("option", { value: name }, words)));

export const input = (value, change, props) =>
  h("input", { autocomplete: "off", value, onchange: ({ target }) => change(target.value), ...props });

// One line of words, which wraps instead of hiding its end.
export function line(value, change, props) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    finishTyping();
  };
  const onchange = ({ target }) => {
    if (target.value !== value) change(target.value.replace(/\s+/g, " "));
  };
  const rows = Math.ceil(value.length / 28) || 1;
  return h("textarea", { rows, spellcheck: "false", value, onkeydown, onchange, ...props });
}

export function stepper(value, change, { id, min, max, ...props }) {
  const step = (by) => ({ currentTarget }) => {
    const field = currentTarget.parentNode.querySelector("input");
    const next = Math.round(Number(field.value)) + by;
    field.value = Math.min(max ?? Infinity, Math.max(min ?? -Infinity, next));
    change(field.value);
  };
  // The field has arrow keys of its own, so these two are for the pointer.
  return h("span", { class: "stepper" },
    iconButton("minus", "One fewer", step(-1), { tabindex: -1 }),
    input(value, change, { type: "number", id, min, max, ...props }),
    iconButton("plus", "One more", step(1), { tabindex: -1 }));
}

export const switches = (name, legend, options, value, choose) =>
  h("fieldset", { class: "control" },
    h("legend", { class: "label" }, legend),
    h("span", { class: "switches" }, options.map(([option, words]) =>
      h("label", {},
        h("input", { type: "radio", name, checked: option === value, onchange: () => choose(option) }),
        words))));

export const tick = (words, checked, change, props = {}) =>
  h("label", { class: "tick" },
    h("input", { type: "checkbox", checked, onchange: ({ target }) => change(target.checked), ...props }),
    words);

export const closeButton = (dialog) => iconButton("cross", "Close", () => dialog.close(), { class: "bare close" });

export function closeOnBackdrop(dialog) {
  dialog.onclick = ({ target }) => { if (target === dialog) dialog.close(); };
}

export const bar = (words, aside) => h("h2", { class: "bar" }, words, aside && h("small", {}, aside));

export const faults = (messages) =>
  h("div", { class: "faults", "aria-live": "polite" },
    messages.map((message) => h("p", {}, icon("warning"), message)));

export const sentence = ({ message, hint }) =>
  [message, hint].filter(Boolean).map((part) => capital(part).replace(/([^.?!])$/, "$1.")).join(" ");

export const picture = (key, alt = "") => h("img", { src: `/pictures/${key}`, alt });

export function save(href) {
  Object.assign(document.createElement("a"), { href, download: "" }).click();
}

const fonts = new Set();

// A game's colour and lettering. Only the bundled fonts are served, so ours stands in for any other.
export function themed({ accent, font }) {
  if (font && !fonts.has(font)) {
    fonts.add(font);
    document.fonts.add(new FontFace(`Own ${font}`, `url("/page/${encodeURIComponent(font)}")`));
  }
  return { "--accent": accent ?? "#5f7f2a", "--lettering": font ? `"Own ${font}", Heading` : "Heading" };
}
