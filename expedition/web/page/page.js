// Joins the terminal, the line to the game, the buttons and the card that covers them all.

import { Line } from "./line.js";
import { fit, openTerminal } from "./terminal.js";
import { followFingers } from "./touch.js";
import { Words } from "./words.js";

const KEYS = { escape: "\x1b[27u", up: "\x1b[A", down: "\x1b[B", enter: "\r" };
const PASTE = /^\x1b\[200~(.*)\x1b\[201~$/s;
const MOUSE_MOVE = /^\x1b\[<35;/;
const MOUSE_MOVE_MS = 30;
const TYPED_AT_ONCE = 100; // characters, past which they go as a paste
const SETTLING_MS = 200;
const FULL = 1013;

const [card, notice, again, paper] = ["card", "notice", "again", "paper"].map((id) =>
  document.getElementById(id),
);
const byTouch = matchMedia("(pointer: coarse)").matches;
document.body.classList.toggle("by-touch", byTouch);

const terminal = await openTerminal({ byTouch });
const size = () => ({ width: terminal.cols, height: terminal.rows });
const line = new Line(size, {
  output(bytes) {
    terminal.write(bytes, () => (card.hidden ||= line.isOpen));
  },
  words: (wanted) => byTouch && words.want(wanted),
  paper(html) {
    URL.revokeObjectURL(paper.href);
    paper.href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    paper.hidden = false;
  },
  download: () => paper.click(),
  dropped(seated) {
    const kept = seated ? "Your seat is kept for a few minutes. " : "";
    cover(`The line to the lounge has dropped. ${kept}Trying again…`);
  },
  parted(code, reason) {
    cover(reason || "The lounge has closed the line.");
    again.textContent = code === FULL ? "Try again" : "Play again";
    again.hidden = false;
    again.focus();
  },
});
const words = new Words(document.getElementById("words"), line, () => press("enter"));

function cover(text) {
  words.want(null);
  notice.textContent = text;
  card.hidden = false;
}

function press(key) {
  words.finish();
  line.send("stdin", KEYS[key]);
}

let lastMove = 0;
terminal.onData((data) => {
  if (MOUSE_MOVE.test(data)) {
    // A mouse can report more often than the lounge allows keys, and passing over is not playing.
    if (!line.isSeated || performance.now() - lastMove < MOUSE_MOVE_MS) return;
    lastMove = performance.now();
  }
  const pasted = PASTE.exec(data)?.[1] ?? (data.length > TYPED_AT_ONCE ? data : null);
  if (pasted !== null) line.sendText("paste", pasted);
  // The terminal answers the game's questions by itself, and that is not playing either.
  else if (!data.startsWith("\x1b[?")) line.send("stdin", data);
});
followFingers(terminal, (report) => line.send("stdin", report));

for (const button of document.querySelectorAll("[data-key]")) {
  button.addEventListener("click", () => press(button.dataset.key));
}
again.addEventListener("click", () => location.reload());
addEventListener("focus", () => line.send("focus"));
addEventListener("blur", () => line.send("blur"));
if (!byTouch) {
  terminal.focus();
  addEventListener("click", () => card.hidden && terminal.focus());
}

let settling;
function refit() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    // Some phones shrink the page for their keyboard, and the game would have no room.
    if (words.isBeingTyped) return;
    fit(terminal, { byTouch });
    line.send("resize", size());
  }, SETTLING_MS);
}
addEventListener("resize", refit);
document.getElementById("words").addEventListener("blur", refit);

fit(terminal, { byTouch });
line.open();
