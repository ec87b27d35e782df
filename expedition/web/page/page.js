// Starts textual-serve's terminal: sized for the game, holding the keyboard, and with a way back in.
"use strict";

const SMALLEST = { columns: 80, rows: 24 };
const ROOMY = { columns: 120, rows: 34 };
const FONT_PIXELS = { least: 6, easy: 16 };
// The terminal keeps room for a scroll bar, shown or not.
const GUTTER_PIXELS = 20;
const CLOSED = { ended: 1000, full: 1013 };

const terminal = document.getElementById("terminal");
const again = document.getElementById("again");

// The pixels that so many cells take at most. A cell is 0.6 by 1.32 of the font's size, rounded.
function extent({ columns, rows }, font) {
  return {
    width: columns * Math.ceil(font * 0.6) + GUTTER_PIXELS,
    height: rows * Math.ceil(font * 1.32 + 1),
  };
}

function largestFont(cells) {
  const fits = ({ width, height }) => width <= innerWidth && height <= innerHeight;
  let font = FONT_PIXELS.least;
  while (fits(extent(cells, font + 1))) font += 1;
  return font;
}

function sizeTerminal() {
  const font = Math.min(largestFont(SMALLEST), Math.max(largestFont(ROOMY), FONT_PIXELS.easy));
  terminal.dataset.fontSize = font;
  // The font can't change later, so a window that shrinks will scroll.
  const { width, height } = extent(SMALLEST, font);
  Object.assign(terminal.style, { minWidth: `${width}px`, minHeight: `${height}px` });
}

function takeKeyboard() {
  (again.hidden ? terminal.querySelector("textarea") : again)?.focus({ preventScroll: true });
}

function offerAnother({ code, reason }) {
  const notices = {
    [CLOSED.ended]: "The Committee has risen. Thank you for coming.",
    [CLOSED.full]: reason,
  };
  document.getElementById("notice").textContent = notices[code] ?? "The lounge is out of reach.";
  again.textContent = code === CLOSED.ended ? "Play again" : "Try again";
  again.hidden = false;
  takeKeyboard();
}

// textual.js keeps its socket to itself, and this is the one way to hear why it closed.
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("close", offerAnother);
  }

  send(message) {
    if (this.readyState === WebSocket.OPEN) super.send(message);
  }
};

const connect = window.onload;
window.onload = async () => {
  // textual.js would fetch any address that the query names.
  history.replaceState(null, "", location.pathname);
  terminal.dataset.sessionWebsocketUrl = new URL("ws", location).href.replace(/^http/, "ws");
  // The terminal measures its cells once, so the font must be there first.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  sizeTerminal();
  connect();
  takeKeyboard();
};
addEventListener("click", takeKeyboard);
again.addEventListener("click", () => location.reload());
