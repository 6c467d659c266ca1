// The dialog that chooses a field's value from a list, or takes one that is written in.
import { byId, draw, h } from "./dom.js";
import { bar, closeButton, closeOnBackdrop } from "./widgets.js";

const dialog = byId("picker");
const MOST_SHOWN = 300;
const folded = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").replaceAll("’", "'").toLowerCase();
const options = () => [...dialog.querySelectorAll(".option")];

function show(asked, typed) {
  const { title, groups, current, then } = asked;
  const option = (text, words, hint) => {
    const onclick = () => {
      dialog.close();
      then(text);
    };
    return h("button", { type: "button", class: "option", tabindex: -1, onclick, "aria-current": text === current && "true" },
      h("span", { class: "value" }, words), hint && h("span", { class: "note" }, hint));
  };
  const sought = folded(typed);
  const same = ([name]) => folded(name) === sought;
  const listed = new Set();
  const isNew = ([name]) => !listed.has(name) && listed.add(name);
  const found = groups
    .map(([heading, choices]) => [heading, choices.filter(isNew).filter(([name]) => folded(name).includes(sought))])
    .filter(([, choices]) => choices.length)
    .map(([heading, choices]) => [heading, choices.sort((a, b) => same(b) - same(a))])
    .sort(([, a], [, b]) => b.some(same) - a.some(same));
  const words = groups.length ? "Search, or write your own" : "Write your own";
  draw(dialog,
    h("div", { id: "picker-title" }, bar(title)),
    h("input", {
      "aria-label": words, placeholder: words, autocomplete: "off", autofocus: true, maxlength: 1000,
      oninput: ({ target }) => show(asked, target.value.trim()),
    }),
    h("div", { class: `inside ${typed && "searching"}` },
      found.map(([heading, choices]) => [
        heading && h("h3", { class: "label" }, heading),
        choices.slice(0, MOST_SHOWN).map(([name, hint]) => option(name, name, hint)),
        choices.length > MOST_SHOWN && h("p", { class: "note" }, "Search to see the rest."),
      ]),
      typed && !found.some(([, choices]) => choices.some(same)) &&
        option(typed, `Write in “${typed}”`, "It is printed as you wrote it.")),
    closeButton(dialog));
}

export function pick(asked) {
  dialog.replaceChildren();
  show(asked, "");
  dialog.showModal();
}

dialog.onkeydown = (event) => {
  const field = dialog.querySelector("input");
  const stops = [field, ...options()];
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (step) stops.at((stops.indexOf(event.target) + step) % stops.length).focus();
  else if (event.key === "Enter" && event.target === field && field.value.trim()) options()[0].click();
  else return;
  event.preventDefault();
};
closeOnBackdrop(dialog);
