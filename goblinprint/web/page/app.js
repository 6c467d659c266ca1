// Draws the whole window from the state, and switches between its views.
import { characterView } from "./character.js";
import { connect, live, send } from "./connection.js";
import { byId, draw, h } from "./dom.js";
import { jobsView, order } from "./jobs.js";
import { noticesView, showStatus } from "./notices.js";
import { showPages } from "./pages.js";
import { partyView } from "./party.js";
import { printView } from "./print.js";
import { readerTools } from "./reader.js";
import { setupView } from "./setup.js";
import { showShelf } from "./shelf.js";
import { button, icon, themed } from "./widgets.js";

const VIEWS = { party: "Party", pages: "Read", print: "Print" };

function currentView({ roster, bundled, asked_for }) {
  const [name, number] = location.hash.slice(1).split("/");
  // Someone who is writing a pack, or who named a document, has come to see pages.
  const usual = bundled && !asked_for ? "party" : "pages";
  const view = name in VIEWS ? name : usual;
  const card = view === "party" && roster?.cards.find((one) => String(one.number) === number);
  return { view, card };
}

function tabsView(state, view) {
  const step = (words, history, possible) =>
    button(h("span", {}, words), () => send({ history }), { icon: history, class: "bare", off: !possible });
  return [
    Object.entries(VIEWS).map(([name, words]) =>
      (name !== "party" || state.has_characters) &&
        h("a", { href: `#${name}`, "aria-current": name === view && "page" }, icon(name), words)),
    h("span", { class: "history" }, step("Undo", "undo", state.can_undo), step("Redo", "redo", state.can_redo)),
  ];
}

let shown = null;

// A turn to another view is drawn at once, from the last state, even while a change is on its way.
function show(turned = false) {
  showStatus(live);
  if (live.stopped !== byId("stopped").open) byId("stopped")[live.stopped ? "showModal" : "close"]();
  if (!live.state || (live.behind && !turned)) return;
  const { state } = live;
  let { view, card } = currentView(state);
  if (view === "party" && state.has_characters === false) view = "pages";
  document.title = `${state.title} · goblinprint`;
  for (const [name, value] of Object.entries(themed(state))) document.body.style.setProperty(name, value);
  draw(byId("setup"), setupView(state));
  draw(byId("jobs"), jobsView(state));
  draw(byId("tabs"), tabsView(state, view));
  draw(byId("notices"), noticesView(state));
  byId("reader").hidden = view !== "pages";
  byId("view").hidden = view === "pages";
  if (view === "pages") {
    draw(byId("reader-tools"), readerTools(state));
    showPages(state);
  }
  const content = card ? characterView(state, card) : { party: partyView, print: printView }[view]?.(state);
  draw(byId("view"), content);
  showShelf(state);
  moveFocus({ view, number: card?.number });
}

// Opening a character puts the focus at the top of it, and closing it gives the focus back.
function moveFocus(now) {
  if (shown && (now.view !== shown.view || now.number !== shown.number)) {
    byId("view").scrollTop = 0;
    // On a phone, the view is below the settings.
    scrollTo(0, byId("setup").offsetTop + byId("setup").offsetHeight);
    if (now.number && !shown.number) byId("back").focus({ preventScroll: true });
    else if (now.view === "party" && !now.number) byId(`edit-${shown.number}`)?.focus();
  }
  shown = now;
}

addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const inWords = event.target.matches("textarea, input:not([type=checkbox], [type=radio])");
  if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || inWords) return;
  event.preventDefault();
  send({ history: key === "y" || event.shiftKey ? "redo" : "undo" });
});
new ResizeObserver(([{ target }]) => document.body.style.setProperty("--dock", `${target.offsetHeight}px`))
  .observe(byId("dock"));
addEventListener("hashchange", () => show(true));
byId("skip").onclick = () => byId("tabs").querySelector("[aria-current]").focus();
byId("tonight").onclick = () => order({ kind: "tonight" });
byId("stopped").oncancel = (event) => event.preventDefault();
connect(show);
