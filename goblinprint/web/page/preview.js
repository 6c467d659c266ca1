// The server holds the state. The page sends it changes, and draws what comes back.
import { listen, showControls } from "./controls.js";
import { showPages } from "./pages.js";
import { say, showProblems } from "./problems.js";

let socket;

function connect() {
  socket = new WebSocket(`ws://${location.host}/live`);
  socket.onmessage = ({ data }) => {
    const state = JSON.parse(data);
    showPages(state);
    showControls(state);
    showProblems(state);
  };
  socket.onclose = () => {
    say("stopped", "The preview has stopped. Start it again with: goblinprint preview");
    setTimeout(connect, 1000);
  };
}

listen((change) => {
  if (socket.readyState !== WebSocket.OPEN) return;
  say("building", "Building…");
  socket.send(JSON.stringify(change));
});
connect();
