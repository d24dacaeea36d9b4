/** A page's place in a room: the latest state, and the request that is not yet acknowledged. */

import { sentence } from "./format.js";
import { html, nothing } from "./lit.js";
import { ReconnectingSocket } from "./socket.js";

const PASSING_CAUSES = ["closing", "busy", "stalled", "flooding"];

/** @typedef {{cause: string, text: string}} Problem */

/**
 * Describe a state without the fields of one name.
 * @param {unknown} state
 * @param {string} ignored
 */
const gist = (state, ignored) =>
  JSON.stringify(state, (key, value) => key === ignored ? undefined : value);

/** @template State */
export class Room {
  /** @type {State | null} */
  state = null;
  /** The last request, until a changed state or a refusal answers it. @type {any} */
  pending = null;
  /** Why the page has left the room for good. @type {Problem | null} */
  ended = null;
  lost = false;
  #socket;
  #listener;

  /**
   * @param {{code: string, token: string, secret?: string, name?: string}} hello
   * @param {{changed(): void, refused(problem: Problem): void}} listener
   */
  constructor(hello, listener) {
    this.#listener = listener;
    this.#socket = new ReconnectingSocket({
      opened: () => this.#socket.send({ type: "browser_hello", protocol: 1, ...hello }),
      received: (message) => this.#receive(message),
      lost: () => {
        this.lost = true;
        listener.changed();
      },
    });
  }

  /**
   * Send a request. If the line drops, it is sent again, unless the room has moved on.
   * @param {object} request
   */
  send(request) {
    this.pending = request;
    if (!this.lost) this.#socket.send(request);
    this.#listener.changed();
  }

  close() {
    this.#socket.stop();
  }

  /** @param {any} message */
  #receive(message) {
    if (message.type === "moved") this.#follow(message.url);
    else if (message.type === "left") this.#end({ cause: "over", text: sentence(message.why) });
    else if (message.type === "refusal") this.#refuse({ ...message, text: sentence(message.text) });
    else this.#update(message);
    this.#listener.changed();
  }

  /** @param {string} server the process that has the room */
  #follow(server) {
    this.lost = true;
    this.#socket.connect(`${server}/`);
  }

  /** @param {State} state */
  #update(state) {
    // Time passes by itself, and a server that has restarted also gives more of it.
    const ignored = this.lost ? "timer" : "left_ms";
    if (this.pending && gist(state, ignored) !== gist(this.state, ignored)) this.pending = null;
    if (this.lost && this.pending) this.#socket.send(this.pending);
    this.state = state;
    this.lost = false;
  }

  /** @param {Problem & {fatal?: boolean}} refusal */
  #refuse(refusal) {
    if (!refusal.fatal) {
      this.pending = null;
      this.#listener.refused(refusal);
    } else if (!PASSING_CAUSES.includes(refusal.cause)) this.#end(refusal);
  }

  /** @param {Problem} problem */
  #end(problem) {
    this.close();
    this.ended = problem;
    this.lost = false;
  }
}

/**
 * Say so while the connection is lost.
 * @param {{lost: boolean}} room
 * @param {string} advice
 */
export function connectionNotice(room, advice) {
  const notice = html`<p class="notice lost">Connection lost. ${advice}</p>`;
  return html`<div role="status">${room.lost ? notice : nothing}</div>`;
}
