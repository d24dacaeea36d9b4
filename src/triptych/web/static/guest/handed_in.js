/** What follows each question of homework whose answers are withheld until it closes. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { onward } from "./parts.js";

/** @import { Page } from "../common/screens.js" */
/** @import { GuestHandedIn } from "types/party/homework.d.ts" */

/** @param {GuestHandedIn} screen @param {Page} page */
export const draw = ({ number, count, answered, finished }, page) =>
  html`
    <div class="middle">
      <div class="stamp pop">${icon(finished || answered ? "check" : "clock")}</div>
      <p class="eyebrow">${number} of ${count}</p>
      <h1>${finished ? "All done!" : answered ? "Handed in" : "Time is up"}</h1>
      <p class="quiet">You will see the answers and your points when the homework closes.</p>
    </div>
    ${finished ? nothing : onward("Next", page)}
  `;
