// The panel: drawing it from the server's state, and saying what the user changes.
import { byId, fill, keepBox, make } from "./elements.js";

let typingIn = null;

export function listen(send) {
  addEventListener("input", ({ target }) => { typingIn = target; });
  addEventListener("focusout", () => { typingIn = null; });
  addEventListener("change", ({ target }) => {
    typingIn = null;
    const { name, id, value, dataset, checked } = target;
    if (name === "keep") send({ [checked ? "keep" : "release"]: Number(value) });
    else if (dataset.setting) send({ settings: { [dataset.setting]: value } });
    else send({ [name || id]: value });
  });
  byId("reroll").onclick = byId("reroll-rest").onclick = () => send({ reroll: true });
  byId("reset").onclick = () => send({ reset: true });
  byId("downloads").onclick = (event) => {
    if (event.target.ariaDisabled === "true") event.preventDefault();
  };
}

function setValue(control, value) {
  if (control !== typingIn && control.value !== value) control.value = value;
}

export function showControls(state) {
  byId("title").textContent = state.title;
  document.title = `${state.title} · goblinprint`;
  fill(byId("document"), state.documents, ([name, title]) => new Option(title, name));
  setValue(byId("document"), state.document);
  setValue(byId("seed"), state.seed);
  for (const radio of document.querySelectorAll("[type=radio]")) {
    radio.checked = state[radio.name] === radio.value;
  }
  showSettings(state);
  showParty(state.edition?.party ?? []);
  showDownloads(state);
}

function setting({ name, label, note, choices, number, limits }) {
  const id = `setting-${name}`;
  const control = choices.length
    ? make("select", { id }, ...choices.map((choice) => new Option(choice)))
    : make("input", { id, type: number ? "number" : "text", maxLength: 200 });
  if (limits && !choices.length) [control.min, control.max] = limits;
  control.dataset.setting = name;
  if (note) control.setAttribute("aria-describedby", `note-${name}`);
  return make("div", { className: "setting" },
    make("label", { className: "label", htmlFor: id }, label),
    control,
    note && make("p", { className: "note", id: `note-${name}` }, note));
}

function showSettings({ settings, chosen }) {
  fill(byId("settings"), settings, setting);
  const others = new Map(Object.entries(chosen));
  for (const { name, default: usual, choices } of settings) {
    const value = others.get(name) ?? usual;
    const choice = choices.find((one) => one.toLowerCase() === value.toLowerCase());
    setValue(byId(`setting-${name}`), choice ?? value);
    others.delete(name);
  }
  const pins = [...others].map((pair) => pair.join("="));
  byId("pinned").textContent = pins.length ? `Also set: ${pins.join(", ")}` : "";
  byId("settings-part").hidden = !settings.length && !pins.length;
}

function showParty(party) {
  byId("party-part").hidden = !party.length;
  fill(byId("party"), party.map(({ number, name }) => [number, name]), ([number, name]) => {
    const label = keepBox(`keep-${number}`, number, name);
    label.firstChild.ariaLabel = `Keep ${name}`;
    return label;
  });
  for (const box of document.querySelectorAll("[name=keep]")) {
    box.checked = party.some(({ number, kept }) => kept && String(number) === box.value);
  }
}

function download({ file, label, how }, index) {
  const href = `/download/${encodeURIComponent(file)}`;
  const link = make("a", { id: `download-${index}`, href, download: file, title: file }, label);
  link.setAttribute("aria-describedby", `how-${index}`);
  return make("div", {}, link, make("p", { className: "note", id: `how-${index}` }, how));
}

function showDownloads({ edition, building, failed }) {
  byId("downloads-part").hidden = !edition;
  fill(byId("downloads"), edition?.downloads ?? [], download);
  // What is downloaded gets printed, so it is never older than the pack and the controls.
  for (const link of byId("downloads").querySelectorAll("a")) {
    link.ariaDisabled = String(building || failed);
  }
}
