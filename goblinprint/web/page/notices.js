// What went wrong, and the line of status.
import { redraw } from "./connection.js";
import { byId, h } from "./dom.js";
import { capital, counted, iconButton } from "./widgets.js";

function problem({ place, message, excerpt, hint }) {
  return h("li", {},
    place && h("p", { class: "place" }, place),
    h("p", { class: "message" }, message),
    excerpt && h("pre", {}, excerpt),
    hint && h("p", { class: "hint" }, capital(hint)));
}

// By notice, what it said when it was dismissed.
const dismissed = new Map();

// A notice that has been put away stays away, until it has something else to say.
function notice(key, title, problems, severe, lasting) {
  const said = JSON.stringify(problems);
  if (dismissed.get(key) !== said) dismissed.delete(key);
  if (!problems.length || (!lasting && dismissed.has(key))) return null;
  const dismiss = () => {
    dismissed.set(key, said);
    redraw();
  };
  return h("section", { key, class: `notice paper ${severe ? "severe" : ""}`, "aria-label": title, tabindex: 0 },
    h("h2", { class: "bar", role: severe && "alert" }, title),
    !lasting && iconButton("cross", "Dismiss", dismiss, { class: "bare close" }),
    h("ol", {}, problems.map(problem)));
}

function replyNotice({ reply }) {
  // A refused edit is shown beside its field.
  const problems = reply && !(reply.edit?.field && reply.edit.field !== "portrait") ? reply.problems : [];
  const refused = problems.some(({ severity }) => severity === "error");
  let title = refused ? "That was not changed" : "Take note";
  if (reply?.opened) title = refused ? `${reply.opened} could not be opened` : `${reply.opened} is open, with warnings`;
  return notice("reply", title, problems, refused, false);
}

export function noticesView(state) {
  const { problems, failed } = state;
  const title = failed ? `${counted(problems.length, "problem")} to mend` : counted(problems.length, "warning");
  return [replyNotice(state), notice("problems", title, problems, failed, failed)];
}

function status({ state, stopped, behind }) {
  if (stopped) return ["stopped", "goblinprint has stopped."];
  if (!state || behind || state.building) return ["building", "Drawing the pages…"];
  const { problems, failed, edition, seed } = state;
  if (failed) {
    const pages = edition ? "These are the last good pages." : "The pages will come when all is mended.";
    return ["failed", `${counted(problems.length, "problem")}. ${pages}`];
  }
  const facts = [counted(edition.sizes.length, "page"), problems.length && counted(problems.length, "warning"), `seed ${seed}`];
  return ["ready", `${edition.title}: ${facts.filter(Boolean).join(", ")}`];
}

export function showStatus(live) {
  const [state, words] = status(live);
  document.body.dataset.state = state;
  document.body.toggleAttribute("data-waiting", live.behind && !live.stopped);
  if (byId("status").textContent !== words) byId("status").textContent = byId("status").title = words;
  const old = live.state?.edition;
  byId("sign").hidden = state === "ready" || (state !== "building" && !old);
  byId("sign").textContent = state === "building" ? `${old ? "Out of date. " : ""}Drawing the pages…` : "Out of date";
}
