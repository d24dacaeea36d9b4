/** The reveal: the right answer, how the room voted, the explanation, and who leads. */

import { html } from "../common/lit.js";
import { explanation, option, picture } from "../common/question.js";
import { caption } from "./question.js";
import { standings } from "./standings.js";

/** @import { HostReveal } from "types/party/views.d.ts" */

/**
 * Draw the question with a bar beside each option.
 * @param {HostReveal} screen
 */
function votesCard({ question, right, votes, ...screen }) {
  const rows = question.options.map((text, index) => {
    const share = votes[index] / Math.max(1, ...votes);
    const style = `votes colour-${index} ${index === right ? "right" : ""}`;
    return html`
      ${option(text, index, { right })}
      <p class=${style} .style=${`--share: ${share}`}>
        <span class="number">${votes[index]}</span><span class="unseen">chose it</span>
      </p>
    `;
  });
  return html`
    <div class="card">
      <div class="revealed fit">
        <div class="asked">
          <div>
            ${caption(question)}
            <h1 class="written" dir="auto" .textContent=${question.text}></h1>
          </div>
          ${picture(question.picture)}
        </div>
        <div class="tallied">${rows}</div>
        ${explanation(screen.explanation)}
      </div>
    </div>
  `;
}

/** @param {HostReveal} screen */
function summary({ votes, right, unanswered, void: isVoid }) {
  if (isVoid) return html`<p class="card summary display">This question does not count</p>`;
  const asked = votes.reduce((sum, count) => sum + count, unanswered);
  return html`
    <p class="card summary">
      <span class="number good">${Math.round(100 * votes[right] / (asked || 1))}%</span>
      <span>
        ${votes[right]} of ${asked} got it right
        <span class="quiet">${unanswered ? `${unanswered} did not answer` : ""}</span>
      </span>
    </p>
  `;
}

/** @param {HostReveal} screen */
export const draw = (screen) =>
  html`
    <div class="reveal">
      ${votesCard(screen)}
      <div class="leaders">
        ${summary(screen)}
        <h2 class="eyebrow">In the lead</h2>
        ${standings(screen.top, "leaders", screen.question.number)}
      </div>
    </div>
  `;
