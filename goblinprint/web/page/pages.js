// The pages. Their elements are reused, so the scroll holds and each old picture stays
// until its new one has come.
import { send } from "./connection.js";
import { byId, draw, h } from "./dom.js";
import { tick } from "./widgets.js";

// How the reader is looking at them. `spreads` is by document.
export const looking = { zoom: 1, whole: false, spreads: {} };

const pages = byId("pages");
const narrow = matchMedia("(max-width: 50rem)");
const SHARP_UP_TO = 1300;
const scrolls = new Map();
let shown = null;
let shape = null;

export const showsSpreads = ({ document, spreads }) => looking.spreads[document] ?? (spreads && !narrow.matches);

// Only pages in view are asked for, so that those being read are drawn first.
const inView = new Set();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  load();
}, { root: pages, rootMargin: "30% 0px" });

function load() {
  for (const image of inView) {
    const large = image.clientWidth * devicePixelRatio > SHARP_UP_TO && looking.zoom > 1;
    const src = image.dataset.src + (large ? "?large" : "");
    if (!image.isConnected) inView.delete(image);
    else if (image.getAttribute("src") !== src) {
      image.parentNode.ariaBusy = "true";
      image.src = src;
    }
  }
}

function page({ title, stamp, party, sizes }, noun, [width, height], index) {
  const member = party.length === sizes.length && party[index];
  const keep = (kept) => send({ [kept ? "keep" : "release"]: member.number });
  const arrived = ({ target }) => { target.parentNode.ariaBusy = null; };
  return h("figure", {},
    h("img", {
      alt: `Page ${index + 1} of ${title}${member ? `: ${member.name}` : ""}`,
      style: { "aspect-ratio": `${width} / ${height}` },
      "data-src": `/pages/${stamp}/${index + 1}.png`,
      onload: arrived,
    }),
    h("figcaption", {}, `Page ${index + 1}`, member && tick(`Keep this ${noun}`, member.kept, keep)));
}

// Changes the size of the pages, and keeps the same spot in the middle of the window.
function arrange(edition) {
  const [width, height] = edition.sizes[0];
  const classes = [showsSpreads(edition) && "spreads", width > height && "wide", looking.whole && "whole"];
  const next = [...classes, looking.zoom, width / height].join();
  if (next === shape) return;
  shape = next;
  const x = (pages.scrollLeft + pages.clientWidth / 2) / pages.scrollWidth;
  const y = pages.scrollTop && (pages.scrollTop + pages.clientHeight / 2) / pages.scrollHeight;
  pages.className = classes.filter(Boolean).join(" ");
  pages.style.setProperty("--zoom", looking.zoom);
  pages.style.setProperty("--shape", width / height);
  pages.scrollTo(x * pages.scrollWidth - pages.clientWidth / 2, y * pages.scrollHeight - pages.clientHeight / 2);
}

export function showPages({ edition, noun, game }) {
  const name = edition && `${game} ${edition.document}`;
  const another = shown !== name;
  if (another) {
    scrolls.set(shown, pages.scrollTop);
    observer.disconnect();
    pages.replaceChildren();
  }
  shown = name;
  if (!edition) return;
  draw(pages, edition.sizes.map((size, index) => page(edition, noun, size, index)));
  arrange(edition);
  if (another) pages.scrollTop = scrolls.get(name) ?? 0;
  for (const image of pages.querySelectorAll("img")) observer.observe(image);
  load();
}
