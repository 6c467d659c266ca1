// Long downloads: ordering one, its progress, and saving it when it is ready.
import { send } from "./connection.js";
import { h } from "./dom.js";
import { button, iconButton, save, sentence } from "./widgets.js";

export const PREVIEW = "handout-preview";
const NAMES = {
  tonight: "tonight’s kit",
  kit: "the whole kit",
  documents: "your documents",
  batch: "the batch",
  groups: "each table’s kit",
  handout: "the handout",
  calibration: "the test sheet",
};
const READ_FIRST = { tonight: "print-guide.pdf", groups: "roster.pdf" };

// This tab's orders that have yet to be saved. They outlast a reload, as the work itself does.
const awaited = new Set(JSON.parse(sessionStorage.awaited ?? "[]"));
const remember = () => { sessionStorage.awaited = JSON.stringify([...awaited]); };

export function order(asked) {
  const ticket = crypto.randomUUID();
  awaited.add(ticket);
  remember();
  send({ order: { ticket, ...asked } });
}

function working({ number, kind, state, progress: [done, total] }) {
  const words = `${state === "waiting" ? "Next:" : "Making"} ${NAMES[kind]}`;
  return [
    h("p", {}, `${words}…`),
    button("Cancel", () => send({ cancel: number }), { class: "quiet" }),
    h("progress", { "aria-label": words, max: total || null, value: done || null }),
  ];
}

function finished({ number, kind, file, problems }) {
  return [
    file
      ? h("p", {}, "Saved ", h("a", { href: `/jobs/${number}`, download: true }, file))
      : h("p", {}, `Could not make ${NAMES[kind]}`),
    iconButton("cross", "Dismiss", () => send({ cancel: number })),
    kind in READ_FIRST && file && h("p", { class: "note" }, `Unzip it, and read ${READ_FIRST[kind]} first.`),
    problems.map((problem) => h("p", { class: "note" }, problem.place && `${problem.place}: `, sentence(problem))),
  ];
}

export function jobsView(state) {
  const jobs = state.jobs.filter(({ kind }) => kind !== PREVIEW);
  for (const { ticket, number, file } of jobs) {
    if (file && awaited.delete(ticket)) {
      remember();
      save(`/jobs/${number}`);
    }
  }
  const isOver = ({ state }) => state === "done" || state === "failed";
  const shown = jobs.filter((job) => !isOver(job) || job === jobs.findLast(isOver));
  return shown.map((job) =>
    h("div", { key: job.number, class: `job ${job.state}` }, isOver(job) ? finished(job) : working(job)));
}
