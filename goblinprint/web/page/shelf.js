// The dialog of games, each with its picture.
import { send } from "./connection.js";
import { byId, draw, h } from "./dom.js";
import { bar, closeButton, closeOnBackdrop, picture, themed } from "./widgets.js";

const dialog = byId("shelf");

export function openShelf() {
  dialog.showModal();
  send({ browse: true });
}

export function coverOf(game) {
  const pictures = game.pictures ?? [];
  return h("span", { class: "cover", style: themed(game) },
    h("span", { class: `art burst of-${pictures.length}` }, pictures.map((key) => picture(key))),
    h("span", { class: "name" }, game.title));
}

function choice(game, current) {
  const onclick = () => {
    dialog.close();
    if (game.key !== current) send({ game: game.key });
    location.replace("#party");
  };
  return h("li", { key: game.key },
    h("button", { type: "button", onclick, "aria-current": game.key === current && "true" },
      coverOf(game),
      h("span", { class: "note" }, game.broken ? "It has a problem. Open it to see." : game.tagline)));
}

export function showShelf({ games, game }) {
  const list = (bundled) => games.filter((one) => one.bundled === bundled).map((one) => choice(one, game));
  const own = list(false);
  draw(dialog,
    bar("Choose a game"),
    h("div", { class: "inside" },
      h("ul", {}, list(true), own),
      !own.length && h("p", { class: "note" },
        "Your own games appear here too, if they are in the folder where goblinprint was started.")),
    closeButton(dialog));
}

closeOnBackdrop(dialog);
