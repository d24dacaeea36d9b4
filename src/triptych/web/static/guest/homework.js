/** What comes before a guest's homework, and before their second tries. */

import { counted, moment } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";

/** @import { Page } from "../common/screens.js" */
/** @import { GuestHomework } from "types/party/homework.d.ts" */
/** @import { GuestView } from "types/party/pages.d.ts" */

/** @param {GuestHomework} screen @param {Page<GuestView>} page */
export const draw = ({ count, again, timed, closes_at_ms }, page) =>
  html`
    <div class="middle">
      <div class="stamp pop">${icon(again ? "undo" : "home")}</div>
      <h1>${again ? "Try those again" : "Homework"}</h1>
      <p class="quiet written" dir="auto" .textContent=${again
        ? "Second tries earn no points, but they help it stick."
        : page.view.title}></p>
      <ul class="plain card stack facts">
        <li>${icon("question")}${counted(count, "question")}${again ? " that you missed" : ""}</li>
        <li>${icon("clock")}${timed ? "Each one is timed" : "Take as long as you like"}</li>
        ${closes_at_ms ? html`<li>${icon("lock")}Closes ${moment(closes_at_ms)}</li>` : nothing}
      </ul>
    </div>
    <button class="button primary large onward" @click=${() =>
      page.pending || page.send({ type: "continue" })}>${again ? "Next" : "Start"}</button>
  `;
