// The xterm.js terminal that textual-serve ships, and the size of its type.

// The game's two smallest windows, and the one that shows everything.
const NARROW = { columns: 40, rows: 30 };
const WIDE = { columns: 80, rows: 24 };
const ROOMY = { columns: 120, rows: 34 };
const FONT_PIXELS = { least: 6, easy: 16 };
const FINGER_PIXELS = 32; // the height of a row on a touch screen, as far as there is room

const frame = document.getElementById("window");
const ruler = document.createElement("canvas").getContext("2d");

// textual.js starts its client when the page has loaded. It is started below instead.
const startClient = window.onload;
window.onload = null;

// A browser that imitates a phone misreports the pixels in a canvas, and the terminal would then
// draw its type three times too large. It does well enough without such a report.
window.ResizeObserver = class extends ResizeObserver {
  constructor(listener) {
    const isSound = ({ contentRect, devicePixelContentBoxSize: pixels }) =>
      !pixels || Math.abs(pixels[0].inlineSize - contentRect.width * devicePixelRatio) < 2;
    super((reports) => listener(reports.filter(isSound)));
  }
};

export async function openTerminal({ byTouch }) {
  // textual.js would act on whatever the query says.
  history.replaceState(null, "", location.pathname);
  // The terminal measures its cells at once, so the font must be there first.
  await Promise.allSettled([...document.fonts].map((font) => font.load()));
  document.getElementById("terminal").dataset.fontSize = FONT_PIXELS.easy;
  const { terminal } = takeOverClient();
  // The browser pastes on Ctrl+V, provided that the terminal does not take it for a key.
  terminal.attachCustomKeyEventHandler((key) => !(key.ctrlKey && key.keyCode === 86));
  if (byTouch) terminal.textarea.inputMode = "none";
  return terminal;
}

// textual.js exports nothing, and its client can neither reconnect nor change its type. So the
// client is caught as its constructor sets a field, and all but its terminal is switched off.
function takeOverClient() {
  let client;
  Object.defineProperty(Object.prototype, "websocket_url", {
    configurable: true,
    set() {
      client = Object.assign(this, { connect() {}, fit() {} });
    },
  });
  try {
    startClient();
  } finally {
    delete Object.prototype.websocket_url;
  }
  client.socket = { send() {} };
  return client;
}

export function fit(terminal, { byTouch }) {
  // All in the screen's own pixels, and rounded as the terminal rounds them.
  const scale = devicePixelRatio;
  const [width, height] = [frame.clientWidth * scale, frame.clientHeight * scale];
  const cell = (font) => {
    ruler.font = `${font}px ${terminal.options.fontFamily}`;
    const letter = ruler.measureText("W");
    const tall = letter.fontBoundingBoxAscent + letter.fontBoundingBoxDescent;
    return { wide: Math.floor(letter.width * scale), tall: Math.ceil(tall * scale) };
  };
  const largestFont = ({ columns, rows }) => {
    const fits = ({ wide, tall }) => columns * wide <= width && rows * tall <= height;
    let font = FONT_PIXELS.least;
    while (fits(cell(font + 1))) font += 1;
    return font;
  };

  const font = Math.min(
    Math.max(largestFont(NARROW), largestFont(WIDE)),
    Math.max(largestFont(ROOMY), FONT_PIXELS.easy),
  );
  const { wide, tall } = cell(font);
  const columns = Math.floor(width / wide);
  const { rows: fewest } = columns < WIDE.columns ? NARROW : WIDE;
  const wanted = byTouch ? FINGER_PIXELS * scale : tall * 1.12;
  const row = Math.max(tall, Math.floor(Math.min(wanted, height / fewest)));
  terminal.options.fontSize = font;
  terminal.options.lineHeight = (row + 0.5) / tall;
  terminal.resize(columns, Math.floor(height / row));
  terminal.element.dataset.fontPixels = font;
}
