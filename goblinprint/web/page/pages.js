// The pages. Their elements are reused, so the scroll holds and each old picture stays
// until its new one has come.
import { byId, fill, keepBox, make } from "./elements.js";

const pages = byId("pages");
const scrolls = new Map();
let shown = null;

// Only pages in view are asked for, so that those being read are drawn first.
const inView = new Set();
const observer = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) inView[isIntersecting ? "add" : "delete"](target);
  load();
}, { root: pages, rootMargin: "30% 0px" });

function load() {
  for (const image of inView) {
    if (image.getAttribute("src") !== image.dataset.src) image.src = image.dataset.src;
  }
}

function addPage() {
  const image = make("img");
  pages.append(make("figure", {}, image, make("figcaption")));
  observer.observe(image);
}

function removePage() {
  const image = pages.lastChild.firstChild;
  observer.unobserve(image);
  inView.delete(image);
  pages.lastChild.remove();
}

export function showPages({ edition, noun }) {
  if (!edition) return;
  const { sizes, party, stamp } = edition;
  const another = shown !== edition.document;
  if (another) {
    scrolls.set(shown, pages.scrollTop);
    while (pages.lastChild) removePage();
  }
  while (pages.children.length < sizes.length) addPage();
  while (pages.children.length > sizes.length) removePage();
  pages.classList.toggle("spreads", edition.spreads);
  pages.classList.toggle("wide", sizes[0][0] > sizes[0][1]);
  sizes.forEach(([width, height], index) => {
    const [image, caption] = pages.children[index].children;
    const member = party.length === sizes.length && party[index];
    image.alt = `Page ${index + 1} of ${edition.title}${member ? `: ${member.name}` : ""}`;
    image.style.aspectRatio = `${width} / ${height}`;
    image.dataset.src = `/pages/${stamp}/${index + 1}.png`;
    fill(caption, [`Page ${index + 1}`, ...(member ? [[member.number, noun]] : [])], (item) =>
      Array.isArray(item)
        ? keepBox(`keep-page-${index}`, item[0], `Keep this ${item[1]}`)
        : make("span", {}, item));
  });
  if (another) pages.scrollTop = scrolls.get(edition.document) ?? 0;
  shown = edition.document;
  load();
}
