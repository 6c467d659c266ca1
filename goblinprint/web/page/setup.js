// The panel of first choices: the game, the party's size, the adventure and the paper.
import { send } from "./connection.js";
import { h } from "./dom.js";
import { coverOf, openShelf } from "./shelf.js";
import {
  button, faults, iconButton, input, labelled, select, sentence, stepper, switches,
} from "./widgets.js";

const SIZE = "party";

const faultsOf = ({ problems }, name) =>
  faults(problems.filter(({ message }) => message.startsWith(`${name} cannot be`)).map(sentence));

function gameButton(state) {
  return h("button", { id: "game", type: "button", onclick: openShelf },
    coverOf(state),
    h("span", { class: "change" }, "Change game"));
}

function partySize(state) {
  const setting = state.settings.find(({ name }) => name === SIZE);
  if (!state.has_characters && !setting) return null;
  const [min, max] = state.roster?.sizes ?? setting?.limits ?? [1];
  const value = state.chosen[SIZE] ?? state.roster?.players ?? setting?.default ?? "";
  const change = (size) => send({ settings: { [SIZE]: size } });
  return h("div", { class: "size" },
    h("label", { for: "size" }, "Players in the party"),
    stepper(value, change, { id: "size", min, max }),
    faultsOf(state, SIZE));
}

function adventure({ adventures, adventure: chosen }) {
  if (!adventures.length) return null;
  const { rolled, now } = adventures.find(({ name }) => name === chosen) ?? {};
  const options = adventures.map(({ name, title }) => [name, title]);
  return labelled("adventure", "Adventure",
    select("adventure", options, chosen, (name) => send({ adventure: name })),
    rolled && h("div", { class: "rolled" },
      h("p", {}, now),
      iconButton("die", "Reroll the adventure", () => send({ reroll: "adventure" }))));
}

function setting(state, { name, label, note, choices, number, limits, default: usual }) {
  const id = `setting-${name}`;
  const value = state.chosen[name] ?? usual;
  const change = (text) => send({ settings: { [name]: text } });
  const choice = choices.find((one) => one.toLowerCase() === value.toLowerCase());
  const [min, max] = limits ?? [];
  let control = input(value, change, { id });
  if (choices.length) control = select(id, choices.map((one) => [one, one]), choice, change);
  else if (number) control = stepper(value, change, { id, min, max });
  return h("div", { class: "setting", key: name },
    h("label", { class: "label", for: id }, label), control,
    note && h("p", { class: "note" }, note),
    faultsOf(state, name));
}

const seedField = (state, name) =>
  input(state[name], (text) => send({ [name]: text }), { id: name, spellcheck: "false" });

function more(state, others) {
  const { settings, chosen, adventures, adventure: playing } = state;
  const known = [SIZE, ...settings.map(({ name }) => name)];
  const pins = Object.entries(chosen).filter(([name]) => !known.includes(name));
  return h("details", { class: "more" },
    h("summary", {}, "More settings"),
    others.map((one) => setting(state, one)),
    pins.length > 0 && h("p", { class: "note" }, `Also set: ${pins.map((pin) => pin.join("=")).join(", ")}`),
    adventures.some(({ name, rolled }) => rolled && name === playing) &&
      labelled("adventure_seed", "The adventure’s own seed", seedField(state, "adventure_seed")),
    button("Use the pack’s defaults", () => send({ reset: true }), { class: "quiet", key: "reset" }),
    button("Start afresh", () => send({ history: "afresh" }), { class: "quiet", key: "afresh" }));
}

export function setupView(state) {
  const own = state.settings.filter(({ name }) => name !== SIZE);
  // There is room in sight for one of the game's numbers, such as how hard it is.
  const first = own.find(({ number }) => number);
  return [
    gameButton(state),
    partySize(state),
    adventure(state),
    h("div", { class: "pair" },
      switches("paper", "Paper", [["a4", "A4"], ["letter", "Letter"]], state.paper, (paper) => send({ paper })),
      switches("ink", "Ink", [["full", "Full"], ["light", "Light"]], state.ink, (ink) => send({ ink }))),
    first && setting(state, { ...first, note: "" }),
    h("div", { class: "seed", title: "The same seed gives the same rolls." },
      h("label", { class: "label", for: "seed" }, "Seed"), seedField(state, "seed")),
    more(state, own.filter((one) => one !== first)),
  ];
}
