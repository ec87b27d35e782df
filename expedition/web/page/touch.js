// Fingers as a mouse: a tap is a click, and a swipe turns the wheel where it began.

const SLOP_PIXELS = 10; // how far a finger may slip and still be tapping
const ROWS_A_NOTCH = 2;
const BUTTONS = { left: 0, wheelUp: 64, wheelDown: 65 };

export function followFingers(terminal, send) {
  const screen = terminal.element.querySelector(".xterm-screen");
  let finger = null;

  const report = (button, ending = "M") =>
    send(`\x1b[<${button};${finger.column};${finger.row}${ending}`);

  function begin({ touches }) {
    const { clientX: x, clientY: y } = touches[0];
    const { left, top, width, height } = screen.getBoundingClientRect();
    const cell = (share, count) => Math.min(count, Math.max(1, Math.ceil(share * count)));
    // A second finger is zooming.
    finger = touches.length > 1 ? null : {
      x,
      y,
      column: cell((x - left) / width, terminal.cols),
      row: cell((y - top) / height, terminal.rows),
      notch: (ROWS_A_NOTCH * height) / terminal.rows,
      notches: 0,
      swiped: false,
    };
  }

  function move({ touches: [{ clientX, clientY }] }) {
    if (!finger) return;
    finger.swiped ||= Math.hypot(clientX - finger.x, clientY - finger.y) > SLOP_PIXELS;
    const notches = Math.round((clientY - finger.y) / finger.notch);
    for (; finger.notches < notches; finger.notches += 1) report(BUTTONS.wheelUp);
    for (; finger.notches > notches; finger.notches -= 1) report(BUTTONS.wheelDown);
  }

  function end(event) {
    // Otherwise the browser follows with a click of its own, and the terminal takes the keyboard.
    if (event.cancelable) event.preventDefault();
    if (finger && !finger.swiped && !finger.notches) {
      report(BUTTONS.left);
      report(BUTTONS.left, "m");
    }
    finger = null;
  }

  const frame = document.getElementById("window");
  frame.addEventListener("touchstart", begin, { passive: true });
  frame.addEventListener("touchmove", move, { passive: true });
  frame.addEventListener("touchend", end);
}
