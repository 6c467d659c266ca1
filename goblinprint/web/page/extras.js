// Downloads that are not tonight's: a big batch, a convention's tables and a handout.
import { redraw, send } from "./connection.js";
import { byId, h } from "./dom.js";
import { order, PREVIEW } from "./jobs.js";
import { chooseFile, shrunk } from "./uploads.js";
import { bar, button, faults, labelled, plural, sentence } from "./widgets.js";

const EXAMPLE = "# Wanted\n\nFor the theft of **one bridge**.\n\nReward: 20 turnips";
const STYLES = {
  "": "Automatic",
  poster: "Wanted poster",
  letter: "Letter",
  ransom: "Ransom note",
  notice: "Notice",
  prices: "Price list",
};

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

// The picture that the user has brought for a handout, or why it could not be read.
let own = {};

// A preview is an order like any other, but it is shown here in place of being saved.
function handout({ roster, jobs }) {
  const asked = (kind) => ({
    kind, style: byId("style").value || null, face: byId("face")?.value ?? "", picture: own.picture, text: typed("words"),
  });
  const preview = () => send({ order: { ticket: crypto.randomUUID(), ...asked(PREVIEW) } });
  const previews = jobs.filter(({ kind }) => kind === PREVIEW);
  const last = previews.at(-1);
  const shown = last?.state !== "failed" && previews.findLast(({ file }) => file);
  const faces = (roster?.cards ?? []).map(({ name }, index) => [String(index + 1), name]);
  const refresh = () => last && preview();
  const use = (found) => {
    own = found;
    redraw();
    if (!own.fault) refresh();
  };
  const bring = () => chooseFile("image/*", (file) => shrunk(file).then(
    (picture) => use({ picture, name: file.name }),
    () => use({ fault: `${file.name} cannot be read as a picture. Use a PNG or JPEG file.` })));
  const page = (_, index) => h("img", {
    class: "prop", src: `/jobs/${shown.number}?page=${index + 1}`, alt: `The handout, page ${index + 1}`,
    onload: ({ target }) => index || target.scrollIntoView({ block: "nearest" }),
  });
  return panel("Make a handout", "a prop for the table",
    labelled("words", "Its words", h("textarea", { id: "words", rows: 6, maxlength: 20_000, placeholder: EXAMPLE })),
    h("p", { class: "note" }, "# starts a heading, **stars** make bold, and “- Rope - 3 teeth” is a price."),
    h("div", { class: "pair", onchange: refresh },
      labelled("style", "Style", choices("style", Object.entries(STYLES))),
      roster && !own.picture && labelled("face", "Face", choices("face", [["", "On posters"], ["none", "None"], ...faces]))),
    own.picture
      ? button(`Take out ${own.name}`, () => use({}), { icon: "cross", class: "quiet" })
      : button("Use a picture of your own", bring, { icon: "open", class: "quiet" }),
    own.fault && faults([own.fault]),
    button("Preview the handout", preview, { class: "plain" }),
    ["waiting", "running"].includes(last?.state) && h("progress", { "aria-label": "Drawing the handout" }),
    h("div", { "aria-live": "polite" }, last?.problems.map((one) => h("p", { class: "note" }, one.line && `Line ${one.line}: `, sentence(one)))),
    shown && Array.from({ length: shown.pages }, page),
    download("Download the handout", () => asked("handout")));
}

export const extras = (state) => [handout(state), state.roster && batch(state), state.roster && groups(state)];
