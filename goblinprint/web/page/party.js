// The party: a card for each character.
import { send, when } from "./connection.js";
import { byId, h } from "./dom.js";
import { chooseFile } from "./uploads.js";
import {
  button, counted, faults, icon, iconButton, line, picture, save, sentence, tick, withArticle,
} from "./widgets.js";

const LONGEST_FACT = 46;
const isSentence = (words) => /\s.*\.$/.test(words);

export const edit = (card, field, more) => send({ edit: { number: card.number, field, ...more } });

// Why the server would not take the last edit, if it was to this field.
export function refusals({ reply }, card, field) {
  const { number, field: name } = reply?.edit ?? {};
  return number === card.number && name === field ? reply.problems.map(sentence) : [];
}

export const portrait = ({ portrait: key, name }) =>
  h("div", { class: "portrait burst" },
    key ? picture(key, `A portrait of ${name}`) : h("span", { "aria-hidden": "true" }, [...name][0]));

export function nameLines(state, card, ...beside) {
  const rename = (field) => (text) => edit(card, field, { text });
  const player = `player-${card.number}`;
  return [
    h("div", { class: "name" },
      line(card.name, rename("name"), { "aria-label": `Name of ${state.noun} ${card.number}` }),
      beside),
    h("div", { class: "player" },
      h("label", { class: "label", for: player }, "Played by"),
      line(card.player, rename("player"), { id: player })),
    faults([...refusals(state, card, "name"), ...refusals(state, card, "player")]),
  ];
}

export const score = (label, value, props = {}) =>
  h("div", { class: "score", ...props }, h("dd", {}, value), h("dt", { class: "label" }, label));

function facts({ fields }) {
  const words = ({ items }) => items.map(([name]) => name).join(", ");
  const short = (field) => ["one", "many"].includes(field.kind) && !field.derived &&
    words(field) && words(field).length <= LONGEST_FACT && !isSentence(words(field));
  // What is a single choice, such as a class, says most about someone.
  const telling = fields.filter(short).sort((a, b) => (a.kind === "many") - (b.kind === "many"));
  return h("dl", { class: "facts" }, telling.slice(0, 3).map((field) =>
    h("div", {}, h("dt", { class: "label" }, field.label), h("dd", {}, words(field)))));
}

function numbers({ fields }) {
  const found = fields.flatMap(({ kind, label, items, derived, gained }) => {
    if (kind === "scores") return items.length <= 4 ? items : [];
    return kind === "number" && (derived || gained) && label.length < 9 ? [[label, items[0][0]]] : [];
  });
  return h("dl", { class: "scores" }, found.slice(0, 4).map(([label, value]) => score(label, value)));
}

function cardView(state, card, index) {
  const { number, name, kept } = card;
  const { players, sizes, cards } = state.roster;
  const problems = [...card.problems, ...card.fields.flatMap((field) => field.problems)];
  const remove = () => {
    send({ remove: number });
    byId("add").focus({ preventScroll: true });
  };
  return h("li", { key: number, class: "card paper" },
    h("a", { href: `#party/${number}`, tabindex: -1, "aria-hidden": "true" }, portrait(card)),
    index >= players && cards.length <= sizes[1] && h("p", { class: "flag" }, "Spare"),
    nameLines(state, card),
    facts(card),
    numbers(card),
    problems.length > 0 && h("a", { class: "flag check", href: `#party/${number}`, title: problems.join("\n") },
      icon("warning"), `${problems.length} to check`),
    h("div", { class: "actions" },
      h("a", { class: "button", id: `edit-${number}`, href: `#party/${number}`, "aria-label": `Edit ${name}` },
        icon("pencil"), "Edit"),
      tick("Keep", kept, (keep) => send({ [keep ? "keep" : "release"]: number }), { "aria-label": `Keep ${name}` }),
      iconButton("die", `Roll someone else for ${name}`, () => edit(card, "")),
      iconButton("cross", `Remove ${name}`, remove, { off: cards.length <= sizes[0] })));
}

function openFile() {
  chooseFile(".yaml,.yml,.csv,.tsv,.xlsx,.ods", (file) => {
    const reader = new FileReader();
    reader.onload = () => send({ open: { name: file.name, data: reader.result.split(",")[1] ?? "" } });
    // The server refuses a file of this size by itself, and would hang up on a larger one.
    reader.readAsDataURL(file.slice(0, 2_000_001));
  });
}

export function partyView(state) {
  const { roster, noun } = state;
  if (!roster) return h("p", { class: "waiting" }, state.failed ? "" : "Rolling…");
  const { cards, players, sizes } = roster;
  const kept = cards.filter((card) => card.kept).length;
  const saving = (file) => () => when(() => true, () => save(`/download/${file}`));
  const full = cards.length === players && players >= sizes[1];
  return h("div", { key: "party" },
    h("div", { class: "toolbar" },
      button(kept ? "Reroll the rest" : "Reroll everyone", () => send({ reroll: "party" }),
        { icon: "die", off: kept === cards.length }),
      button(`Add ${withArticle(noun)}`, () => send({ add: true }), { id: "add", icon: "plus", class: "plain", off: full }),
      h("span", { class: "gap" }),
      button("Open a file", openFile, { icon: "open", class: "plain" }),
      button("Save", saving("party.yaml"), { icon: "download", class: "plain" }),
      button("Save as a spreadsheet", saving("party.csv"), { icon: "download", class: "plain" })),
    cards.length > sizes[1] && h("p", { class: "aside" },
      `${counted(cards.length, noun)} are too many for one table, so downloads seat them at tables of ${players}.`),
    h("ul", { class: "cards" }, cards.map((card, index) => cardView(state, card, index))),
    h("p", { class: "aside" }, "Type over a name to change it. A reroll keeps anyone that you have changed or ticked, and the players’ names."));
}
