/** The lobby: the way in, the names as they arrive, and the running total. */

import { counted } from "../common/format.js";
import { icon, waiting } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";
import { repeat } from "../vendor/lit-html/directives/repeat.js";
import { chosenPacks, isBuiltin } from "./choices.js";
import { chosenLink, invitation } from "./joining.js";
import { showRoster } from "./roster.js";
import { standings } from "./standings.js";

/** @import { HostLobby, RosterLine } from "types/party/views.d.ts" */
/** @import { HostPage } from "./main.js" */

const MOST_NAMES = 60; // more could not be read from the back, so only the newest are shown
const PATIENCE_MS = 60_000;

let waitedLong = false;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let patience;

const OWN_QUESTIONS = html`
  <a class="button" href="questions">${icon("pencil")}Use your own questions</a>
`;

const UNREACHABLE = html`
  <div class="card advice rise">
    <h2>${icon("warning")}Only this computer can join</h2>
    <p>Connect it to the guests' Wi-Fi, and start the party again without <code>--host</code>.</p>
  </div>
`;

const BLOCKED = html`
  <div class="card advice rise">
    <h2>${icon("warning")}Can nobody get in?</h2>
    <ul>
      <li>Phones must be on the same Wi-Fi as this computer, and not on mobile data.</li>
      <li>This computer's firewall may be blocking Python. Allow it to take connections.</li>
      <li>School and guest Wi-Fi often keeps devices apart. Try a phone's hotspot.</li>
    </ul>
  </div>
`;

/** @param {HostPage} page */
function nobodyYet(page) {
  patience ??= setTimeout(() => {
    waitedLong = true;
    page.redraw();
  }, PATIENCE_MS);
  const advice = [chosenLink().local_only ? UNREACHABLE : nothing, waitedLong ? BLOCKED : nothing];
  return html`
    <div class="nobody">
      ${waiting}
      <h1>Waiting for guests</h1>
      <p class="quiet">Any phone or laptop will do. There is nothing to install.</p>
      ${chosenPacks().every(isBuiltin) ? OWN_QUESTIONS : nothing}
      <div role="status">${advice}</div>
    </div>
  `;
}

/** @param {HostPage} page */
function arrivals(page) {
  const { guests } = page.view;
  const earlier = guests.length - MOST_NAMES;
  /** @param {RosterLine} guest */
  const name = ({ seat, name, connected }) =>
    html`
      <li class="chip pop ${connected ? "" : "away"}" @click=${() => showRoster(page, name)}>
        ${badge(seat)}<bdi>${name}</bdi>
      </li>
    `;
  return html`
    <h1 aria-live="polite">${counted(guests.length, "guest")}</h1>
    <ul class="plain names fit">
      ${repeat(guests.slice(-MOST_NAMES), (guest) => guest.seat, name)}
      ${earlier > 0 ? html`<li class="chip more">and ${earlier} more</li>` : nothing}
    </ul>
  `;
}

/** @param {HostLobby} screen @param {HostPage} page */
function company({ played, totals }, page) {
  if (!page.view.guests.length) return nobodyYet(page);
  if (!totals.some((line) => line.points)) return arrivals(page);
  return html`
    <div class="row">
      <h1>Running total</h1>
      <p class="eyebrow push">After ${played} ${played === 1 ? "activity" : "activities"}</p>
    </div>
    ${standings(totals, "totals", played)}
  `;
}

/** @param {HostLobby} screen @param {HostPage} page */
export const draw = (screen, page) =>
  html`
    <div class="lobby">
      <div class="card lit">${invitation(page)}</div>
      <div class="company">${company(screen, page)}</div>
    </div>
  `;
