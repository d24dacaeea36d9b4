/** What comes before a guest's homework, and before their second tries. */

import { counted, moment } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { onward } from "./parts.js";

/** @import { Page } from "../common/screens.js" */
/** @import { GuestHomework } from "types/party/homework.d.ts" */
/** @import { GuestView } from "types/party/pages.d.ts" */

const SECOND_TRIES = "Second tries earn no points, but they help you to remember.";

/** @param {GuestHomework} screen @param {Page<GuestView>} page */
export const draw = ({ count, again, timed, closes_at_ms }, page) =>
  html`
    <div class="middle">
      <div class="stamp pop">${icon(again ? "undo" : "home")}</div>
      <h1>${again ? "Try those again" : "Homework"}</h1>
      <p class="quiet"><bdi>${again ? SECOND_TRIES : page.view.title}</bdi></p>
      <ul class="plain card stack facts">
        <li>${icon("question")}${counted(count, "question")}${again ? " that you missed" : ""}</li>
        <li>${icon("clock")}${timed ? "Each one is timed" : "Take as long as you like"}</li>
        ${closes_at_ms ? html`<li>${icon("lock")}Closes ${moment(closes_at_ms)}</li>` : nothing}
      </ul>
    </div>
    ${onward(again ? "Next" : "Start", page)}
  `;
