/**
 * What every duel on a phone is made of: its layout, its question, and the verdict on an answer.
 */

import { figure } from "../common/format.js";
import { icon, waiting } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { explanation, option, options, picture, prompt } from "../common/question.js";
import { useStyles } from "../common/screens.js";
import { timer } from "../common/timer.js";
import { mark } from "./marks.js";
import { minutesClock } from "./minutes_clock.js";
import { sides } from "./sides.js";

/** @import { BoardView } from "types/party/duels/board_view.d.ts" */
/** @import { Outcome, Side } from "types/party/duels/views.d.ts" */
/** @import { QuestionView, Timer } from "types/party/views.d.ts" */
/** @import { Answering } from "../common/question.js" */
/** @import { Mark } from "./marks.js" */

await Promise.all(["phone", "sides"].map((name) => useStyles(`static/duel/${name}.css`)));

const LONGEST_RING_MS = 99_000; // it has room for two digits
const VERDICTS = /** @type {const} */ ({
  right: { picture: "check", own: "Correct!", other: "was right" },
  wrong: { picture: "cross", own: "Not this time", other: "was wrong" },
  late: { picture: "clock", own: "No answer", other: "gave no answer" },
});

/**
 * What is going on, in two lines.
 * @typedef {object} Status
 * @property {string} headline
 * @property {string} [detail]
 * @property {Mark | null} [side] whose colour it has
 * @property {Timer | null} [clock]
 * @property {boolean} [final] it tells how the duel ended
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
      <div class="status side-${status.side} ${status.final ? "final" : ""}">
        <div role="status">
          ${asked
            ? html`<p class="display inked">${headline}</p>`
            : html`<h1 class="inked">${headline}</h1>`}
          <p class="quiet">${status.detail}</p>
        </div>
        ${(status.clock?.total_ms ?? 0) > LONGEST_RING_MS
          ? minutesClock(status.clock, paused)
          : timer(status.clock, paused)}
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
 * @param {string} [unit]
 */
export const players = ({ x, o, board }, own, lit, unit) =>
  sides(
    board,
    (side) => {
      const { name, right } = side === "X" ? x : o;
      return { name, detail: `${side === own ? "You · " : ""}${right} right` };
    },
    lit,
    unit,
  );

/** @param {Mark | null | undefined} side @param {string} title @param {string} [text] */
export const sideCard = (side, title, text) =>
  html`
    <div class="card side-card side-${side}">
      ${mark(side)}
      <div><p class="display inked">${title}</p><p class="quiet">${text}</p></div>
    </div>
  `;

/** Tell a player their side and the rule, as a duel begins. @param {Mark} side */
export const briefing = (side) =>
  sideCard(side, `You play ${side}`, "Choose a square, then earn it with a right answer.");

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
  const verdict = chosen === right ? "right" : chosen === null ? "late" : "wrong";
  const { picture: stamp, own, other } = VERDICTS[verdict];
  const shown = chosen === null || chosen === right ? [right] : [right, chosen];
  return keyed(
    question.text,
    html`
      <section class="card lit stack recap verdict ${verdict} rise" aria-label="The last question">
        <h2>
          <span class="stamp pop">${icon(stamp)}</span>
          <span>${name === null ? own : html`<bdi>${name}</bdi> ${other}`}</span>
          ${gained && name === null
            ? html`<span class="number good push">+${figure(gained)}</span>`
            : nothing}
        </h2>
        <p class="written" dir="auto" .textContent=${question.text}></p>
        ${shown.map((index) => option(question.options[index], index, { right, chosen }))}
        ${explanation(judged.explanation)} ${picture(question.picture)}
      </section>
    `,
  );
}

/** @param {Outcome} outcome @param {Mark | null} own @param {string} [won] @returns {Status} */
export const ending = ({ winner, headline, reason }, own, won = "You win!") => ({
  headline: winner && winner === own ? won : headline,
  detail: reason,
  side: winner,
  final: true,
});
