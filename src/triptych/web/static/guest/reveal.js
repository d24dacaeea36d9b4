/** The verdict on a guest's answer, with their points, their place and the explanation. */

import { figure, ordinal } from "../common/format.js";
import { climbed, icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { explanation, option, picture } from "../common/question.js";
import { onward } from "./parts.js";

/** @import { Page } from "../common/screens.js" */
/** @import { GuestReveal, Standing } from "types/party/views.d.ts" */

const VERDICTS = /** @type {const} */ ({
  right: { title: "Correct!", picture: "check" },
  wrong: { title: "Not this time", picture: "cross" },
  late: { title: "No answer", picture: "clock" },
  void: { title: "This one does not count", picture: "undo" },
  unasked: { title: "You are in!", picture: "players" },
});

const JOINING = html`<p class="quiet">You will play from the next question.</p>`;

/** @param {GuestReveal} screen */
function verdictOn(screen) {
  if (!screen.asked) return "unasked";
  if (screen.void) return "void";
  if (screen.chosen === null) return "late";
  return screen.chosen === screen.right ? "right" : "wrong";
}

/** @param {Standing} standing */
const place = ({ place, moved }) =>
  html`<p class="chip">You are in ${ordinal(place)} place ${climbed(moved)}</p>`;

/** @param {GuestReveal} screen @param {Page} page */
export function draw(screen, page) {
  const { question, right, chosen, gained, standing } = screen;
  const verdict = verdictOn(screen);
  const shown = chosen === null || chosen === right ? [right] : [right, chosen];
  const points = gained ? html`<span class="gained number">+${figure(gained)}</span>` : nothing;
  return html`
    <div class="reveal">
      <div class="middle verdict ${verdict}">
        <div class="stamp pop">${icon(VERDICTS[verdict].picture)}</div>
        <h1>${VERDICTS[verdict].title} ${points}</h1>
        ${screen.asked ? standing && place(standing) : JOINING}
      </div>
      <div class="card stack recap rise">
        <p class="written" dir="auto" .textContent=${question.text}></p>
        ${shown.map((index) => option(question.options[index], index, { right, chosen }))}
        ${explanation(screen.explanation)} ${picture(question.picture)}
      </div>
    </div>
    ${standing ? nothing : onward("Next", page)}
  `;
}
