/** A ring that drains as time runs out. The server keeps the time; this only shows it. */

import { html } from "./lit.js";

/** @typedef {{left_ms: number, total_ms: number}} Clock */

/** An element that counts a clock down. */
export class Countdown extends HTMLElement {
  urgentSeconds = 5;
  /** @type {Clock} */
  #clock = { left_ms: 0, total_ms: 0 };
  #received = 0;
  #frame = 0;
  #written = NaN;

  /** @param {Clock} clock */
  set clock(clock) {
    if (clock === this.#clock) return; // the same view, drawn again
    this.#clock = clock;
    this.#received = performance.now();
  }

  connectedCallback() {
    const { left_ms, total_ms } = this.#clock;
    const paused = this.hasAttribute("paused");
    const left = Math.max(0, left_ms - (paused ? 0 : performance.now() - this.#received));
    const seconds = Math.ceil(left / 1000);
    this.style.setProperty("--left", (left / total_ms).toFixed(3));
    this.classList.toggle("urgent", seconds <= this.urgentSeconds && left < total_ms / 3);
    if (this.#written !== seconds) this.write(this.#written = seconds);
    this.#frame = requestAnimationFrame(() => this.connectedCallback());
  }

  disconnectedCallback() {
    cancelAnimationFrame(this.#frame);
  }

  /** Show a new second. @param {number} seconds */
  write(seconds) {
    this.textContent = String(seconds);
    this.dispatchEvent(new CustomEvent("second", { bubbles: true, detail: seconds }));
  }
}

customElements.define("draining-timer", Countdown);

/**
 * Draw a timer. Pass the view's own object: a new one restarts the count from its `left_ms`.
 * @param {Clock | null | undefined} clock
 */
export const timer = (clock, paused = false) =>
  clock && html`
    <draining-timer role="timer" aria-label="Seconds left" .clock=${clock}
      ?paused=${paused}></draining-timer>
  `;
