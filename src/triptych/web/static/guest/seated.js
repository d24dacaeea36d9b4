/** The frame round every screen of a guest who has a seat. */

import { figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { badge } from "../common/question.js";
import { stepOf } from "../common/screens.js";
import { SCREENS } from "./screens.js";

/** @import { Room } from "../common/room.js" */
/** @import { GuestView } from "types/party/pages.d.ts" */

const PAUSED = html`<p class="paused-note">${icon("pause")}The host has paused the game</p>`;

/** @param {GuestView} view @param {Room<unknown>} room @param {() => void} redraw */
export function seated(view, room, redraw) {
  const { screen } = view;
  /** @param {object} input */
  const send = (input) => room.send({ type: "party_play", input });
  const page = { view, send, pending: room.pending?.input ?? null, redraw };
  const points = figure(view.activity ? view.points : view.total);
  return html`
    <header class="me">
      ${badge(view.seat)}<bdi>${view.name}</bdi>
      <span class="number push">${points} <span class="eyebrow">points</span></span>
    </header>
    <main class="seated">
      <div role="status">${view.paused ? PAUSED : nothing}</div>
      ${keyed(stepOf(screen), SCREENS[screen.type](screen, page))}
    </main>
  `;
}
