/** A WebSocket that connects again by itself. A locked phone can lose its socket with no event, so silence counts as loss. */

const HEARTBEAT_MS = 5000;
const PATIENCE_MS = 4000; // for a connection to open, or a ping to be answered
const RETRY_MS = [250, 500, 1000, 2000];

/**
 * @template Incoming, Outgoing
 */
export class ReconnectingSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  #failures = 0;
  #timer = 0;
  #stopped = false;
  #path;
  #listener;

  /**
   * @param {string} path
   * @param {{opened(): void, received(message: Incoming): void, lost(): void}} listener
   */
  constructor(path, listener) {
    this.#path = path;
    this.#listener = listener;
    const wake = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", wake);
    addEventListener("online", wake);
    this.#connect();
  }

  /** Send a message if the socket is open, and return whether it was. @param {Outgoing | {type: "ping"}} message */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    this.#after(PATIENCE_MS, () => this.#retry());
    return true;
  }

  /** Close for good. */
  stop() {
    this.#stopped = true;
    this.#drop();
  }

  #connect() {
    const socket = this.#socket = new WebSocket(location.origin.replace("http", "ws") + this.#path);
    this.#after(PATIENCE_MS * 2, () => this.#retry());
    socket.onopen = () => this.#listener.opened();
    socket.onclose = () => this.#retry();
    socket.onmessage = ({ data }) => {
      this.#failures = 0;
      this.#after(HEARTBEAT_MS, () => this.#check());
      const message = JSON.parse(data);
      if (message.type !== "pong") this.#listener.received(message);
    };
  }

  #check() {
    if (this.#stopped) return;
    if (this.#socket) this.send({ type: "ping" });
    else this.#connect();
  }

  #retry() {
    this.#drop();
    const wait = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(wait * (0.5 + Math.random()), () => this.#connect()); // so that a whole room does not knock at once
    this.#listener.lost();
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
    this.#socket = null;
  }

  /** Replace whatever was due with `action`. @param {number} ms @param {() => void} action */
  #after(ms, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, ms);
  }
}
