/**
 * A WebSocket that connects again by itself. A locked phone can lose its socket with no event, so
 * silence counts as loss.
 */

const HEARTBEAT_MS = 5000;
const PATIENCE_MS = 6000; // for a connection to open, or a message to be answered
const WAKING_PATIENCE_MS = 1500; // shorter, since the socket is then likely to be dead
const RETRY_MS = [250, 500, 1000, 2000];

export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  #running = new AbortController();
  #listener;

  /** @param {{opened(): void, received(message: any): void, lost(): void}} listener */
  constructor(listener) {
    this.#listener = listener;
    const wake = () => {
      if (document.hidden) return;
      if (this.#socket) this.send({ type: "ping" }, WAKING_PATIENCE_MS);
      else this.connect();
    };
    for (const event of ["visibilitychange", "pageshow", "online"]) {
      addEventListener(event, wake, { signal: this.#running.signal });
    }
    this.connect();
  }

  /**
   * Connect to the page's own server, or this once to another.
   * @param {string} [server]
   */
  connect(server = location.href) {
    this.#drop();
    const socket = this.#socket = new WebSocket(
      new URL("socket", server).href.replace("http", "ws"),
    );
    this.#after(PATIENCE_MS, () => this.#retry());
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#after(HEARTBEAT_MS, () => this.send({ type: "ping" }));
      const message = JSON.parse(data);
      if (!message.fatal) this.#failures = 0;
      if (message.type !== "pong") this.#listener.received(message);
    };
  }

  /**
   * Send a message if the socket is open, and return whether it was.
   * @param {object} message
   */
  send(message, patience = PATIENCE_MS) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#after(patience, () => this.#retry());
    return true;
  }

  /** Close for good. */
  stop() {
    this.#running.abort();
    this.#drop();
  }

  #retry() {
    this.#drop();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    // At a random moment, so that a whole room does not knock at once.
    this.#after(wait * (0.5 + Math.random()), () => this.connect());
    this.#listener.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /**
   * Replace whatever was due with `action`.
   * @param {number} ms
   * @param {() => void} action
   */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
