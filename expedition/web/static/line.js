// The socket to the server, which is opened again whenever it drops or falls silent.

const SILENCE = 25_000; // the server sends something every ten seconds
const REPLY = 6_000;
const LONGEST_WAIT = 3_000;

export class Line {
  #socket = null;
  #watch;
  #retry;
  #failures = 0;

  constructor({ opened, heard, dropped }) {
    Object.assign(this, { opened, heard, dropped });
  }

  open() {
    this.close();
    const url = new URL("ws", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    const socket = (this.#socket = new WebSocket(url));
    this.#expect(REPLY);
    socket.onopen = () => this.opened();
    socket.onclose = (event) => this.#drop(event.reason);
    socket.onmessage = (event) => {
      this.#failures = 0;
      this.#expect(SILENCE);
      this.heard(JSON.parse(event.data));
    };
  }

  close() {
    clearTimeout(this.#watch);
    clearTimeout(this.#retry);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  send(message, wantsReply) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(JSON.stringify(message));
    if (wantsReply) this.#expect(REPLY);
  }

  #expect(within) {
    clearTimeout(this.#watch);
    this.#watch = setTimeout(() => this.#drop(""), within);
  }

  #drop(reason) {
    this.close();
    this.dropped(reason);
    this.#retry = setTimeout(() => this.open(), Math.min(LONGEST_WAIT, 250 * 2 ** this.#failures++));
  }
}
