/** The questions that a guest missed, to learn from. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { explanation } from "../common/question.js";

/** @import { Miss } from "types/party/views.d.ts" */

/** @param {Miss} missed */
const miss = (missed) =>
  html`
    <li class="card miss">
      <h3 class="written" dir="auto" .textContent=${missed.text}></h3>
      ${missed.picture
        ? html`<img src="pictures/${missed.picture}" alt="The question's picture" loading="lazy">`
        : nothing}
      <p class="good">${icon(
        "check",
      )}<span class="unseen">The right answer:</span><bdi class="written" .textContent=${missed
        .answer}></bdi></p>
      <p class="problem">${icon(
        missed.chosen ? "cross" : "clock",
      )}<span class="unseen">Your answer:</span><bdi class="written" .textContent=${missed.chosen ||
        "No answer"}></bdi></p>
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
