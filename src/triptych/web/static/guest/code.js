/** The screen that asks for a party's code. */

import { html } from "../common/lit.js";
import { entrance } from "./parts.js";

const ADVICE = "The code is the five letters on the host's screen.";

/** @param {SubmitEvent & {target: HTMLFormElement}} event */
function go(event) {
  event.preventDefault();
  location.assign(`./${event.target.code.value.trim().toUpperCase()}`);
}

/** @param {string} [tried] @param {string} [problem] what was wrong with it */
export const codeEntry = (tried = "", problem = "") =>
  entrance(html`
    <form class="card lit stack" @submit=${go}>
      <h1>Join a party</h1>
      <label class="field">
        <span>Code</span>
        <input name="code" class="code" value=${/^[A-Z]{5}$/.test(tried) ? tried : ""}
          pattern=" *[A-Za-z]{5} *" title=${ADVICE} aria-describedby="advice" required autofocus
          autocomplete="off" autocapitalize="characters" autocorrect="off" spellcheck="false">
      </label>
      <p id="advice" class=${problem ? "problem" : "quiet"}>${problem || ADVICE}</p>
      <button class="button primary large">Continue</button>
    </form>
  `);
