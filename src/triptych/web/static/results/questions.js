/** The questions, each with how the room voted. */

/** @import { QuestionRow } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { figure } from "../common/format.js";
import { html, nothing } from "../common/lit.js";
import { meter, ring } from "./charts.js";
import { page } from "./page.js";
import { asAsked, duration, explanation, mark, picture, written } from "./parts.js";

let hardestFirst = true;

/** @param {string} label @param {boolean} order */
function orderButton(label, order) {
  function choose() {
    hardestFirst = order;
    page.redraw();
  }
  return html`<button class="button" aria-pressed=${
    hardestFirst === order
  } @click=${choose}>${label}</button>`;
}

/** @param {QuestionRow} question */
function votes({ options, answer, votes, counts }) {
  const asked = counts.right + counts.wrong + counts.unanswered || 1;
  /** @param {import("./parts.js").Outcome} outcome @param {unknown} label @param {number} count */
  const line = (outcome, label, count) =>
    html`
      <li class=${outcome}>
        ${mark(outcome)}
        <span>${outcome === "right"
          ? html`<span class="unseen">The right answer:</span>`
          : nothing}${label}</span>
        ${meter(count / asked)}<b class="number">${figure(count)}</b>
      </li>
    `;
  return html`
    <ul class="plain votes">
      ${options.map((text, index) =>
        line(index === answer ? "right" : "wrong", written(text), votes[index])
      )}
      ${counts.unanswered ? line("unanswered", "No answer", counts.unanswered) : nothing}
    </ul>
  `;
}

/** @param {QuestionRow} question @param {PicturedReport} shown */
function entry(question, { report, pictures }) {
  const { number, counts } = question, answers = counts.right + counts.wrong;
  const facts = [
    `Question ${number}`,
    answers && `${duration(question.time_ms / answers)} on average`,
    question.void && "Not counted",
    report.most_missed.includes(number) && "Among the most missed",
  ];
  return html`
    <li class="asked">
      ${question.void
        ? html`<span class="ring void"><b class="number">Void</b></span>`
        : ring(counts)}
      <div>
        <p class="quiet facts">${facts.filter(Boolean).join(" · ")}</p>
        <h3>${written(question.text)}</h3>
        ${picture(question, pictures)}${explanation(question)}
      </div>
      ${votes(question)}
    </li>
  `;
}

/** @param {PicturedReport} shown */
export function drawQuestions(shown) {
  const { questions } = shown.report;
  return html`
    <div class="row tools paging" role="group" aria-label="Order">
      ${orderButton("Hardest first", true)}${orderButton("As asked", false)}
    </div>
    <ol class="plain">${(hardestFirst ? questions : asAsked(questions)).map((each) =>
      entry(each, shown)
    )}</ol>
  `;
}
