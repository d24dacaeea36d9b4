/** An ordinary free duel's room in a browser, before, during and after its matches. */

import { html, nothing } from "../common/lit.js";
import { confirmed } from "../common/notices.js";
import { match } from "./free_match.js";
import { seats } from "./free_seats.js";

/** @import { DuelRoomView } from "types/online/wire/duel_page.d.ts" */
/** @import { Page } from "../common/screens.js" */

/** @param {string} mark @param {Page} page */
async function resign(mark, { send }) {
  if (await confirmed("Resign this duel?", "Your rival will win it.", "Resign")) {
    send({ type: "move", text: `resign:${mark}`, seen: 0 });
  }
}

/** @param {DuelRoomView} view @param {Page} page its `send` takes whole requests */
export function draw(view, page) {
  const { play } = view;
  if (!play) return seats(view, page);
  const { mark, outcome } = play;
  return html`
    <header class="me duel-header">
      <bdi class="display">${view.title}</bdi>
      ${view.watching ? html`<span class="quiet">${view.watching} watching</span>` : nothing}
      ${mark && !outcome
        ? html`<button class="button bare push" @click=${() => resign(mark, page)}>Resign</button>`
        : nothing}
    </header>
    <main class="seated">${match(play, view, page)}</main>
  `;
}
