/** A tournament's round: its name, and the minutes and seconds that are left of it. */

import { icon } from "../common/icons.js";
import { html, nothing, render } from "../common/lit.js";

/** @import { Timer } from "types/party/views.d.ts" */

const REDRAW_MS = 250;
const URGENT_SECONDS = 30;

class RoundClock extends HTMLElement {
  /** @type {Timer | undefined} */
  #clock;
  #received = 0;
  #interval = 0;

  /** @param {Timer} clock */
  set clock(clock) {
    if (clock === this.#clock) return; // the same view, drawn again
    this.#clock = clock;
    this.#received = performance.now();
  }

  connectedCallback() {
    this.#draw();
    this.#interval = setInterval(() => this.#draw(), REDRAW_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#interval);
  }

  #draw() {
    const passed = this.hasAttribute("paused") ? 0 : performance.now() - this.#received;
    const seconds = Math.max(0, Math.ceil(((this.#clock?.left_ms ?? 0) - passed) / 1000));
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.classList.toggle("problem", seconds <= URGENT_SECONDS);
    render(html`${icon("clock")}${text}`, this);
  }
}

customElements.define("round-clock", RoundClock);

/** @param {Timer | null} clock @param {boolean} paused */
export const roundClock = (clock, paused) =>
  clock
    ? html`
      <round-clock class="row number" role="timer" aria-label="Time left" .clock=${clock}
        ?paused=${paused}></round-clock>
    `
    : nothing;

/** Name a round, as a knockout names its last three. @param {string} format @param {number} round @param {number} rounds */
export const roundName = (format, round, rounds) =>
  (format === "knockout" && ["Final", "Semi-finals", "Quarter-finals"][rounds - round]) ||
  `Round ${round} of ${rounds}`;
