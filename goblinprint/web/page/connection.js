// The server holds the state. The page sends it changes, and draws what comes back.
import { finishTyping } from "./dom.js";

// `behind` is true while the server has yet to answer the last change.
export const live = { state: null, stopped: false, behind: false };

let socket, sent, onChange;
let waiting = [];

export function connect(listener) {
  onChange = listener;
  sent = 0;
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    live.stopped = false;
    // A state from before the last change would put a control back for a moment.
    live.behind = state.heard < sent;
    if (!live.behind) {
      live.state = state;
      const ready = waiting.filter(({ test }) => test(state));
      waiting = waiting.filter((one) => !ready.includes(one));
      for (const { then } of ready) then(state);
    }
    onChange();
  };
  socket.onclose = () => {
    live.stopped = true;
    waiting = [];
    onChange();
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
  onChange();
}

// Calls back once the state takes in all that has been typed, and passes the test.
export function when(test, then) {
  send({});
  waiting.push({ test, then });
}

export const redraw = () => onChange();

addEventListener("beforeunload", finishTyping);
