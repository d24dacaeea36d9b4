/** A question on the projector, with its timer and the count of answers. */

import { questionNumber } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { options, prompt } from "../common/question.js";
import { timer } from "../common/timer.js";

/** @import { HostQuestion, QuestionView } from "types/party/views.d.ts" */
/** @import { HostPage } from "./main.js" */

/** @param {QuestionView} question */
export function caption(question) {
  const category = question.category ? [" · ", html`<bdi>${question.category}</bdi>`] : nothing;
  return html`<p class="eyebrow">${questionNumber(question)}${category}</p>`;
}

/** @param {HostQuestion} screen @param {HostPage} page */
export function draw({ question, answered, expected, overtime, ...screen }, page) {
  const reading = !question.options.length;
  const count = html`
    <p class="answered" .style=${`--share: ${answered / (expected || 1)}`}>
      ${overtime ? html`<span class="chip">Extra time</span>` : nothing}
      <span class="number">${answered}</span> of ${expected} answered
    </p>
  `;
  return html`
    <div class="asking">
      ${caption(question)} ${timer(screen.timer, page.view.paused)}
      ${reading ? html`<p class="answered">Get ready…</p>` : count}
    </div>
    <div class="question staged fit">
      ${prompt(question)} ${reading ? nothing : options(question.options)}
    </div>
  `;
}
