// What went wrong, and the line that says how things stand.
import { byId, counted, fill, make } from "./elements.js";

function problem({ place, message, excerpt, hint }) {
  return make("li", {},
    place && make("p", { className: "place" }, place),
    make("p", { className: "message" }, message),
    excerpt && make("pre", {}, excerpt),
    hint && make("p", { className: "hint" }, `Hint: ${hint}`));
}

export function say(state, words) {
  document.body.dataset.state = state;
  if (byId("status").textContent !== words) byId("status").textContent = words;
}

export function showProblems({ problems, failed, building, edition, seed }) {
  const tally = counted(problems.length, failed ? "problem" : "warning");
  byId("problems-part").hidden = !problems.length;
  byId("problems-part").classList.toggle("warnings", !failed);
  byId("problems-title").textContent = failed ? `${tally} to mend` : tally;
  fill(byId("problems"), problems, problem);
  if (building) {
    say("building", "Building…");
  } else if (failed) {
    const behind = edition ? "These are the last good pages." : "The pages will come when all is mended.";
    say("failed", `${tally}. ${behind}`);
  } else {
    const facts = [counted(edition.sizes.length, "page"), `seed ${seed}`, problems.length && tally];
    say("ready", `${edition.title}: ${facts.filter(Boolean).join(", ")}`);
  }
}
