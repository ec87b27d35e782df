// The socket to the game. It comes back to the same seat after a reload or a dropped connection.

const RETRY_MS = 1500;
const PING_MS = 4000;
const SILENCE_MS = 3 * PING_MS;
const DROPPED = [1005, 1006]; // the lounge gives any other code on purpose
// Characters. It is twice what the game takes, so the game refuses a text that is cut here.
const LONGEST_TEXT = 4001;

// A browser may refuse storage, and then the seat is still kept through all but a reload.
const store = (() => {
  try {
    return sessionStorage;
  } catch {
    return {};
  }
})();

export class Line {
  #socket = null;
  #parted = false;
  #heardAt = 0;
  #retry;

  // `listeners` has `output`, `dropped`, `parted`, and one for each thing the game can say.
  constructor(size, listeners) {
    this.size = size;
    this.listeners = { ticket: (ticket) => (store.ticket = ticket), ...listeners };
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("offline", () => this.#drop());
    // A phone that is locked or put away soon loses its socket, and says nothing of it.
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#hangUp() : this.open(),
    );
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  get isSeated() {
    return Boolean(store.ticket);
  }

  open() {
    if (this.#socket || this.#parted) return;
    const url = new URL("ws", location.href.replace(/^http/, "ws"));
    url.search = new URLSearchParams({ ...this.size(), ticket: store.ticket ?? "" });
    this.#heardAt = performance.now();
    this.#socket = Object.assign(new WebSocket(url), {
      binaryType: "arraybuffer",
      onopen: () => this.send("resize", this.size()),
      onmessage: ({ data }) => this.#hear(data),
      onclose: ({ code, reason }) =>
        DROPPED.includes(code) ? this.#drop() : this.#part(code, reason),
    });
  }

  send(...message) {
    if (this.isOpen) this.#socket.send(JSON.stringify(message));
  }

  sendText(kind, text) {
    const characters = [...text.replace(/[\p{Cc}\p{Cs}]/gu, " ")];
    this.send(kind, characters.slice(0, LONGEST_TEXT).join(""));
  }

  #hear(data) {
    this.#heardAt = performance.now();
    const [name, value] = typeof data === "string" ? JSON.parse(data) : ["output", data];
    this.listeners[name]?.(name === "output" ? new Uint8Array(value) : value);
  }

  #ping() {
    if (this.#socket && performance.now() - this.#heardAt > SILENCE_MS) this.#drop();
    else this.send("ping");
  }

  #hangUp() {
    clearTimeout(this.#retry);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #drop() {
    if (this.#parted) return;
    this.#hangUp();
    this.listeners.dropped(this.isSeated);
    this.#retry = setTimeout(() => document.hidden || this.open(), RETRY_MS);
  }

  #part(code, reason) {
    this.#hangUp();
    this.#parted = true;
    delete store.ticket;
    this.listeners.parted(code, reason);
  }
}
