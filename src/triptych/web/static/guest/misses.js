/** The questions that a guest missed, to learn from. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { explanation, picture } from "../common/question.js";

/** @import { Miss } from "types/party/views.d.ts" */

/** @param {boolean} right @param {string} text */
const answer = (right, text) =>
  html`
    <p class=${right ? "good" : "problem"}>
      ${icon(right ? "check" : "cross")}
      <span class="unseen">${right ? "The right answer:" : "Your answer:"}</span>
      <bdi class="written" .textContent=${text}></bdi>
    </p>
  `;

/** @param {Miss} missed */
const miss = (missed) =>
  html`
    <li class="card miss">
      <h3 class="written" dir="auto" .textContent=${missed.text}></h3>
      ${picture(missed.picture)}
      ${answer(true, missed.answer)}
      ${answer(false, missed.chosen || "No answer")}
      ${explanation(missed.explanation)}
    </li>
  `;

/** @param {Miss[]} missed */
export const misses = (missed) =>
  missed.length
    ? html`
      <section class="stack misses">
        <h2>What you missed</h2>
        <ul class="plain stack">${missed.map(miss)}</ul>
      </section>
    `
    : nothing;
