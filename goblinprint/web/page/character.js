// One character, with every field open to change.
import { h } from "./dom.js";
import { edit, nameLines, portrait, refusals, score } from "./party.js";
import { pick } from "./picker.js";
import { button, faults, icon, iconButton, input, line, picture, stepper, withArticle } from "./widgets.js";

function choose(state, card, field, at, current) {
  const groups = [[field.finds.length > 0 && `For a new ${state.noun}`, field.choices], ...field.finds].filter(([, key]) => key);
  pick({
    title: field.label,
    groups: groups.map(([title, key]) => [title, state.roster.choices[key]]),
    current,
    then: (text) => edit(card, field.name, { text, at }),
  });
}

function entry(state, card, field, [name, hint] = ["", ""], at = undefined) {
  const label = `${field.label}: ${name || "none"}`;
  return button([h("span", { class: "value" }, name || "—"), hint && h("span", { class: "note" }, hint)],
    () => choose(state, card, field, at, name), { class: "entry", "aria-label": label, "aria-haspopup": "dialog" });
}

function list(state, card, field) {
  const add = `add-${field.name}`;
  const remove = (at) => () => {
    edit(card, field.name, { text: "", at });
    document.getElementById(add).focus();
  };
  return [
    h("div", {}, field.items.map((item, at) =>
      h("div", { class: "item" },
        entry(state, card, field, item, at), iconButton("cross", `Remove ${item[0]}`, remove(at))))),
    button("Add", () => choose(state, card, field),
      { id: add, icon: "plus", class: "quiet", "aria-label": `Add to ${field.label}`, "aria-haspopup": "dialog" }),
  ];
}

function control(state, card, field) {
  const { kind, name, label, items, derived } = field;
  const change = (at) => (text) => edit(card, name, { text, at });
  if (derived) {
    return items.map(([words, hint]) =>
      h("p", { class: "fixed" }, words, kind === "scores" ? ` ${hint}` : hint && h("span", { class: "note" }, hint)));
  }
  if (kind === "many") return list(state, card, field);
  if (kind === "one") return entry(state, card, field, items[0]);
  if (kind === "number") return stepper(items[0][0], change(), { "aria-label": label });
  if (kind === "text") return line(items[0]?.[0] ?? "", change(), { "aria-label": label });
  return h("div", { class: "scores" }, items.map(([which, value]) =>
    h("label", { class: "score", key: which },
      input(value, change(which), { type: "number" }), h("span", { class: "label" }, which))));
}

function fieldView(state, card, field) {
  const { name, label, note, rolled, kind } = field;
  return h("div", { key: name, class: `field ${kind}`, id: `field-${name}` },
    h("h3", { class: "label" }, label),
    rolled && iconButton("die", `Reroll ${label}`, () => edit(card, name)),
    h("div", { class: "held" }, control(state, card, field)),
    note && h("p", { class: "note" }, note),
    faults([...refusals(state, card, name), ...field.problems]));
}

function gain(card, { name, label, items }) {
  const words = label === label.toUpperCase() ? `1 ${label}` : withArticle(label);
  return button(`Gain ${words}`, () => edit(card, name, { text: String(Number(items[0][0]) + 1) }), { icon: "up" });
}

function face({ number, name, portrait: key }, current) {
  return h("a", {
    key: number, href: `#party/${number}`, class: "burst", title: name, "aria-label": name,
    "aria-current": number === current.number && "page",
  }, key ? picture(key) : [...name][0]);
}

export function characterView(state, card) {
  const isTotal = ({ derived, kind }) => derived && kind === "number";
  const totals = card.fields.filter(isTotal);
  const gains = card.fields.filter((field) => field.gained);
  const fields = card.fields.filter((one) => one.name !== "name" && !isTotal(one) && (one.items.length || !one.derived));
  return h("div", { key: "character" },
    h("div", { class: "toolbar" },
      h("a", { id: "back", class: "button plain", href: "#party" }, icon("back"), "Back to everyone"),
      h("span", { class: "gap" }),
      h("span", { class: "faces" }, state.roster.cards.slice(0, 12).map((one) => face(one, card)))),
    h("div", { class: "character", key: card.number },
      h("div", { class: "who" },
        h("div", { class: "card paper" },
          portrait(card),
          nameLines(state, card, iconButton("die", "Reroll the name", () => edit(card, "name"))),
          h("div", { class: "actions" },
            gains.map((field) => gain(card, field)),
            card.portrait && button("New face", () => edit(card, "portrait"), { class: "plain" }))),
        h("div", { class: "totals paper" },
          h("dl", { class: "scores" }, gains.map(({ label, items }) => score(label, items[0][0])), totals.map(({ name, label, items, problems }) =>
            score(label, items[0][0], { id: `field-${name}`, "data-broken": problems.length > 0 }))),
          faults([...card.problems, ...totals.flatMap(({ problems }) => problems)]))),
      h("div", { class: "fields paper" }, fields.map((field) => fieldView(state, card, field)))));
}
