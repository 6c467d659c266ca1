// The view of everything that can be printed, and of how.
import { redraw, send } from "./connection.js";
import { h } from "./dom.js";
import { extras } from "./extras.js";
import { order } from "./jobs.js";
import { optionsPanel } from "./options.js";
import { bar, button, counted, icon } from "./widgets.js";

const GROUPS = {
  "": "Sheets and handouts",
  booklet: "Booklets to fold",
  cards: "Cards to cut out",
  tents: "Figures for the table",
  figures: "Figures for the table",
  panels: "For the GM’s screen",
};
const KINDS = {
  booklet: "Half-size pages",
  cards: "Cards, several to a sheet",
  tents: "Labels that stand up",
  figures: "Figures that stand up",
  panels: "Panels to mount",
};

// By game, the documents whose ticks have been changed.
const changed = {};

// The documents under the print guide's headings, in its order.
export function grouped(catalogue, reading) {
  // Choosing an adventure leaves the usual one's documents as spare copies of the chosen one's.
  const isSpare = (one) => !one.usual && one.name !== reading &&
    catalogue.some(({ usual, title, template }) => usual && title === one.title && template === one.template);
  const groups = new Map();
  for (const one of catalogue.filter((document) => !isSpare(document))) {
    const title = one.tonight ? "For tonight" : GROUPS[one.finish] ?? GROUPS[""];
    groups.set(title, [...(groups.get(title) ?? []), one]);
  }
  return [...groups];
}

function row({ name, title, note, finish, size }, ticked, change) {
  const read = () => send({ document: name });
  const kind = KINDS[finish] ?? (size === "half" ? KINDS.booklet : "Full sheets");
  return h("li", { key: name },
    h("label", {},
      h("input", { type: "checkbox", checked: ticked, onchange: ({ target }) => change(target.checked) }),
      icon(finish in KINDS ? finish : "sheet"),
      h("span", {}, title, h("span", { class: "note" }, [kind, note].filter(Boolean).join("; ")))),
    h("a", { href: "#pages", onclick: read, "aria-label": `Read ${title}` }, "Read"));
}

export function printView(state) {
  const ticks = (changed[state.game] ??= new Map());
  const isTicked = ({ name, tonight }) => ticks.get(name) ?? tonight;
  const set = (documents) => (ticked) => {
    for (const { name } of documents) ticks.set(name, ticked);
    redraw();
  };
  const only = state.catalogue.filter(isTicked).map(({ name }) => name);
  return h("div", { key: "print" },
    h("div", { class: "toolbar" },
      button(`Download ${counted(only.length, "ticked document")}`, () => order({ kind: "documents", only }),
        { icon: "download", off: !only.length }),
      button("Download the whole kit", () => order({ kind: "kit" }), { icon: "download", class: "plain" }),
      h("span", { class: "gap" }),
      button("Tick none", () => set(state.catalogue)(false), { class: "plain" })),
    h("div", { class: "print" },
      h("div", { class: "documents paper" }, grouped(state.catalogue).map(([title, documents]) =>
        h("section", { key: title }, bar(title),
          h("ul", {}, documents.map((one) => row(one, isTicked(one), set([one]))))))),
      h("div", { class: "side" }, optionsPanel(state), extras(state))));
}
