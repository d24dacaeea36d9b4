/** What every duel on a phone is made of: its layout, its question, and the verdict on an answer. */

import { figure } from "../common/format.js";
import { icon, waiting } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { explanation, option, options, prompt } from "../common/question.js";
import { useStyles } from "../common/screens.js";
import { timer } from "../common/timer.js";
import { sides } from "./sides.js";

/** @import { BoardView } from "types/party/duels/board_view.d.ts" */
/** @import { Outcome, Side } from "types/party/duels/views.d.ts" */
/** @import { QuestionView, Timer } from "types/party/views.d.ts" */
/** @import { Answering } from "../common/question.js" */
/** @import { Mark } from "./marks.js" */

await Promise.all(["phone", "sides"].map((name) => useStyles(`static/duel/${name}.css`)));

/**
 * What is going on, in two lines.
 * @typedef {object} Status
 * @property {string} headline
 * @property {string} [detail]
 * @property {Mark | null} [side] whose colour it has
 * @property {Timer | null} [clock]
 */

/** @typedef {{question: QuestionView, right: number, chosen: number | null, explanation: string}} Judged */

/**
 * Lay a duel out. While a question is `asked` the board is small, unless there is room for both.
 * @param {{sides: unknown, board: unknown, status: Status, asked?: unknown, below?: unknown, paused?: boolean}} parts
 */
export function duelLayout({ sides, board, status, asked, below, paused }) {
  const headline = html`<bdi>${status.headline}</bdi>`;
  return html`
    <div class="duel ${asked ? "asking" : ""}">
      ${sides}
      <div class="status side-${status.side}">
        <div role="status">
          ${asked
            ? html`<p class="display inked">${headline}</p>`
            : html`<h1 class="inked">${headline}</h1>`}
          <p class="quiet">${status.detail}</p>
        </div>
        ${timer(status.clock, paused)}
      </div>
      ${board}
      <div class="panel">${asked}${below}</div>
    </div>
  `;
}

/**
 * @param {{x: Side, o: Side, board: BoardView}} duel
 * @param {Mark | null} own
 * @param {Mark | null | undefined} lit
 */
export const players = ({ x, o, board }, own, lit) =>
  sides(board, (side) => {
    const { name, right } = side === "X" ? x : o;
    return { name, detail: `${side === own ? "You · " : ""}${right} right` };
  }, lit);

/** @param {QuestionView} question @param {Answering} answering */
export const openQuestion = (question, answering) =>
  keyed(
    question.id,
    html`
      <div class="question">
        ${prompt(question)}
        ${question.options.length
          ? options(question.options, answering)
          : html`<div class="options reading">${waiting}</div>`}
      </div>
    `,
  );

/**
 * Draw a question that has been answered, with its key and explanation.
 * @param {Judged & {gained?: number}} judged
 * @param {string | null} name of whoever answered, or null for the viewer
 */
export function recap({ question, right, chosen, gained, ...judged }, name) {
  const [style, picture, own, other] = chosen === right
    ? /** @type {const} */ (["right", "check", "Correct!", "was right"])
    : chosen === null
    ? /** @type {const} */ (["late", "clock", "No answer", "gave no answer"])
    : /** @type {const} */ (["wrong", "cross", "Not this time", "was wrong"]);
  const shown = chosen === null || chosen === right ? [right] : [right, chosen];
  return keyed(
    question.text,
    html`
      <section class="card lit stack recap verdict ${style} rise" aria-label="The last question">
        <h2>
          <span class="stamp pop">${icon(picture)}</span>
          <span>${name === null ? own : html`<bdi>${name}</bdi> ${other}`}</span>
          ${gained && name === null
            ? html`<span class="number good push">+${figure(gained)}</span>`
            : nothing}
        </h2>
        <p class="written" dir="auto" .textContent=${question.text}></p>
        ${shown.map((index) => option(question.options[index], index, { right, chosen }))}
        ${explanation(judged.explanation)}
      </section>
    `,
  );
}

/** @param {Outcome} outcome @param {Mark | null} own @param {string} [won] @returns {Status} */
export const ending = ({ winner, headline, reason }, own, won = "You win!") => ({
  headline: winner && winner === own ? won : headline,
  detail: reason,
  side: winner,
});
