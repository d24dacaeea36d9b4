/** A question on a phone: read it, tap an option, and wait for the rest. */

import { questionNumber } from "../common/format.js";
import { waiting } from "../common/icons.js";
import { html } from "../common/lit.js";
import { options, prompt } from "../common/question.js";
import { timer } from "../common/timer.js";

/** @import { Page } from "../common/screens.js" */
/** @import { GuestView } from "types/party/pages.d.ts" */
/** @import { GuestQuestion } from "types/party/views.d.ts" */

/** @param {GuestQuestion} screen @param {Page<GuestView>} page */
function progress({ question, chosen, can_answer }, { pending, view }) {
  if (chosen !== null) return "Your answer is in";
  if (pending) return "Sending your answer…";
  if (!question.options.length) return "Get ready…";
  if (view.paused) return "Paused";
  return can_answer ? "Choose an answer" : "Time is up";
}

/** @param {GuestQuestion} screen @param {Page<GuestView>} page */
export function draw(screen, page) {
  const { question } = screen;
  const chosen = screen.chosen ?? page.pending?.option ?? null;
  const ruledOut = (screen.can_answer && !page.view.paused) || chosen !== null
    ? []
    : [...question.options.keys()];
  /** @param {number} option */
  const choose = (option) => page.send({ type: "answer", question: question.id, option });
  const below = question.options.length
    ? options(question.options, { choose, chosen, ruledOut })
    : html`<div class="options reading">${waiting}</div>`;
  const tone = screen.chosen === null ? "" : "good";
  return html`
    <div class="progress">
      <div>
        <p class="eyebrow">${questionNumber(question)}</p>
        <p class="display ${tone}" role="status">${progress(screen, page)}</p>
      </div>
      ${timer(screen.timer, page.view.paused)}
    </div>
    <div class="question">${prompt(question)}${below}</div>
  `;
}
