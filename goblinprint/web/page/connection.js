// The server holds the state. The page sends it changes, and draws what comes back.
import { finishTyping } from "./dom.js";

export const live = { state: null, stopped: false, behind: false };

let socket, sent, onNews;
let waiting = [];

export function connect(listener) {
  onNews = listener;
  sent = 0;
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    live.stopped = false;
    // A state from before the last change would put a control back for a moment.
    live.behind = state.heard < sent;
    if (!live.behind) {
      live.state = state;
      waiting = waiting.filter((wake) => wake(state));
    }
    onNews();
  };
  socket.onclose = () => {
    live.stopped = true;
    waiting = [];
    onNews();
    setTimeout(() => connect(listener), 1000);
  };
}

export function send(change) {
  // Whatever is on the screen goes first, whether or not Enter was pressed.
  finishTyping();
  if (socket.readyState !== WebSocket.OPEN) return;
  socket.send(JSON.stringify(change));
  sent += 1;
  live.behind = true;
  onNews();
}

// Calls back once the state takes in all that has been typed, and passes the test.
export function when(test, then) {
  send({});
  waiting.push((state) => !test(state) || void then(state));
}

export const redraw = () => onNews();

addEventListener("beforeunload", finishTyping);
