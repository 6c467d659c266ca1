// The options that say what the pages are for, and how cards get their backs.
import { send } from "./connection.js";
import { h } from "./dom.js";
import { order } from "./jobs.js";
import { bar, button, capital, input, labelled, select, switches, tick } from "./widgets.js";

const TARGETS = [["home", "My printer"], ["digital", "A screen"], ["press", "A print shop"]];
const BACKS = [["", "No backs"], ["fold", "Backs that fold over"], ["duplex", "Backs on the other side"]];
const GRIDS = [["", "The usual grid"], ["square", "Squares"], ["hex", "Hexes"], ["none", "No grid"]];
const FLIPS = [["", "As the print guide says"], ["long", "On the long edge"], ["short", "On the short edge"]];

const change = (printing) => send({ printing });

function offset({ back_offset: [right, up] }) {
  const field = (id, words, value, moved) =>
    labelled(id, words, input(value, (mm) => change({ back_offset: moved(Number(mm)) }), { id, type: "number", step: 0.5 }));
  return h("div", {},
    h("div", { class: "pair" },
      field("right", "Move backs right, mm", right, (mm) => [mm, up]),
      field("up", "Move backs up, mm", up, (mm) => [right, mm])),
    button("Download a sheet that measures this", () => order({ kind: "calibration" }), { class: "quiet" }));
}

export function optionsPanel({ printing: now, printers = [], card_sizes = [], catalogue }) {
  const hasCards = catalogue.some(({ size }) => size === "card");
  const atHome = now.target === "home";
  const list = (name, words, options, value = now[name]) =>
    labelled(name, words, select(name, options, value, (chosen) => change({ [name]: chosen || null })));
  const sizes = [...new Set([...card_sizes, now.card_size].filter(Boolean))].map((size) => [size, capital(size)]);
  return h("section", { class: "paper" },
    bar("How to print"),
    switches("target", "Made for", TARGETS, now.target, (target) => change({ target })),
    now.target === "press" && list("printer", "Print shop", printers, now.printer ?? "generic"),
    atHome && hasCards && list("cards", "Card backs", BACKS, now.cards === "single" ? "" : now.cards),
    atHome && now.cards === "duplex" && offset(now),
    hasCards && list("card_size", "Card size", [["", "As designed"], ...sizes]),
    catalogue.some(({ template }) => template === "battle-map.html") && list("grid", "Battle maps have", GRIDS),
    atHome && list("flip", "My printer flips a sheet", FLIPS),
    atHome && tick("Booklet covers on their own sheet", now.cover_sheet, (cover_sheet) => change({ cover_sheet })),
    now.target !== "press" && tick("Sheets are forms to type into", now.fillable, (fillable) => change({ fillable })),
    (!atHome || now.fillable) && h("p", { class: "note" }, "Tonight’s kit is always plain pages for your own printer."));
}
