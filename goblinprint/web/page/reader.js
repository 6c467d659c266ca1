// The reader's controls: which document, how large, and its own downloads.
import { redraw, send, when } from "./connection.js";
import { h } from "./dom.js";
import { looking, showsSpreads } from "./pages.js";
import { grouped } from "./print.js";
import { button, icon, iconButton, save } from "./widgets.js";

const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];

function look(changes) {
  Object.assign(looking, changes);
  redraw();
}

function zoom() {
  const step = (by) => {
    const next = ZOOMS[ZOOMS.indexOf(looking.zoom) + by];
    return { off: !next, onclick: () => next && look({ zoom: next, whole: false }) };
  };
  return h("span", { class: "zoom" },
    iconButton("minus", "Zoom out", null, step(-1)),
    h("span", { "aria-live": "polite" }, looking.whole ? "Fit" : `${looking.zoom * 100}%`),
    iconButton("plus", "Zoom in", null, step(1)));
}

function download({ file, label, how }, failed) {
  const href = `/download/${encodeURIComponent(file)}`;
  // What is downloaded gets printed, so it is never older than the pack and the controls.
  const onclick = (event) => {
    event.preventDefault();
    if (!failed) when((state) => !state.building, (state) => state.failed || save(href));
  };
  return h("a", { class: "button plain", href, onclick, title: how, "aria-disabled": failed && "true" },
    icon("download"), label);
}

function reroll({ catalogue, adventures, document }) {
  const { party, adventure } = catalogue.find(({ name }) => name === document) ?? {};
  const rolled = adventures.some(({ name, rolled }) => rolled && name === adventure);
  const what = party ? "party" : rolled ? "adventure" : "pages";
  const title = party ? "Reroll whoever is not kept" : "Reroll these pages. The characters stay.";
  return button("Reroll", () => send({ reroll: what }), { icon: "die", title });
}

export function readerTools(state) {
  const { edition, failed } = state;
  const spreads = edition && showsSpreads(edition);
  const toggle = (words, pressed, changes) =>
    button(words, () => look(changes), { class: "plain", "aria-pressed": String(Boolean(pressed)) });
  return [
    h("select", { "aria-label": "Document", value: state.document, onchange: ({ target }) => send({ document: target.value }) },
      grouped(state.catalogue, state.document).map(([label, documents]) =>
        h("optgroup", { label }, documents.map(({ name, title }) => h("option", { value: name }, title))))),
    reroll(state),
    zoom(),
    toggle("Whole page", looking.whole, { whole: !looking.whole, zoom: 1 }),
    toggle("Spreads", spreads, { spreads: { ...looking.spreads, [edition?.document]: !spreads } }),
    h("span", { class: "gap" }),
    (edition?.downloads ?? []).map((one) => download(one, failed)),
  ];
}
