// Downloads that are not tonight's: a big batch, a convention's tables and a handout.
import { byId, h } from "./dom.js";
import { order } from "./jobs.js";
import { bar, button, labelled, plural } from "./widgets.js";

const EXAMPLE = "# Wanted\n\nFor the theft of **one bridge**.\n\nReward: 20 turnips";

// These fields are the browser's own, and are read when their button is pressed.
const count = (id, first, max) => h("input", { id, type: "number", min: 1, max, placeholder: first });
const typed = (id) => byId(id).value || (byId(id).validity.badInput ? "" : byId(id).placeholder);
const choices = (id, options) => h("select", { id }, options.map(([value, words]) => h("option", { value }, words)));
const panel = (title, aside, ...inside) => h("section", { class: "paper", key: title }, bar(title, aside), inside);
const download = (words, asked) => button(words, () => order(asked()), { icon: "download", class: "plain" });

function batch({ noun, catalogue }) {
  const forms = catalogue.filter(({ party }) => party).map(({ size }) => (size === "card" ? "card" : "sheet"));
  return forms.length > 0 && panel("Big batches", `of rolled ${plural(noun)}`,
    h("div", { class: "pair" },
      labelled("batch", "How many", count("batch", "50", 10_000)),
      labelled("form", "Printed as", choices("form", [...new Set(forms)].map((form) => [form, plural(form)])))),
    download("Download the batch", () => ({ kind: "batch", count: typed("batch"), form: byId("form").value })));
}

function groups({ roster: { cards, players } }) {
  const signedUp = cards.length > players;
  return panel("Conventions", "a kit for each table",
    labelled("tables", `How many tables of ${players}`, count("tables", signedUp ? Math.ceil(cards.length / players) : 4, 99)),
    h("p", { class: "note" }, signedUp
      ? `Your ${cards.length} are shared out in order, and any spare seats are rolled.`
      : "Each table is rolled afresh. To seat a sign-up list, open its spreadsheet under Party."),
    download("Download the tables", () => ({ kind: "groups", count: typed("tables") })));
}

function handout({ handout_styles: styles = [] }) {
  return styles.length > 0 && panel("Handouts", "props for the table",
    labelled("style", "Style", choices("style", styles.map((style) => [style, style]))),
    labelled("words", "Its words, in Markdown", h("textarea", { id: "words", rows: 6, maxlength: 20_000, placeholder: EXAMPLE })),
    download("Download the handout", () => ({ kind: "handout", style: byId("style").value, text: typed("words") })));
}

export const extras = (state) => [handout(state), state.roster && batch(state), state.roster && groups(state)];
