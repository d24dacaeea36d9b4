/** A countdown in minutes and seconds, for a time that is too long for the draining ring. */

import { icon } from "../common/icons.js";
import { html, render } from "../common/lit.js";
import { Countdown } from "../common/timer.js";

/** @import { Clock } from "../common/timer.js" */

class MinutesClock extends Countdown {
  /** @override */
  urgentSeconds = 30;

  /** @override @param {number} seconds */
  write(seconds) {
    const text = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    render(html`${icon("clock")}${text}`, this);
  }
}

customElements.define("minutes-clock", MinutesClock);

/** @param {Clock | null | undefined} clock */
export const minutesClock = (clock, paused = false) =>
  clock && html`
    <minutes-clock class="row number" role="timer" aria-label="Time left" .clock=${clock}
      ?paused=${paused}></minutes-clock>
  `;
