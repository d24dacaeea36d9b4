/** A free duel's room before its match: the terms, the two seats, and the way into one. */

import { waiting } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { useStyles } from "../common/screens.js";
import { recall, remember } from "../common/storage.js";
import { entrance } from "../guest/parts.js";
import { mark } from "./marks.js";

/** @import { DuelRoomView, DuelSeat } from "types/online/wire/duel_page.d.ts" */
/** @import { Page } from "../common/screens.js" */

await useStyles("static/duel/free.css");

const LONGEST_NAME = 24;
const ORIGINS = {
  builtin: "Built-in questions",
  host: "Host's own questions",
  mixed: "Built-in and host's questions",
};

/** @param {DuelSeat | null} seat @param {string} side @param {boolean} own */
function seatCard(seat, side, own) {
  const state = seat?.ready ? "Ready" : seat?.present ? "Not ready" : "Away";
  return html`
    <li class="seat ${seat?.ready ? "ready" : ""} ${seat ? "" : "empty"}">
      ${mark(side)}
      <bdi class="display">${seat?.name ?? "Empty seat"}</bdi>
      ${seat
        ? html`<span class=${seat.ready ? "good" : "quiet"}>${own ? "You · " : ""}${state}</span>`
        : nothing}
    </li>
  `;
}

/** @param {Page} page */
function nicknameForm({ send, pending }) {
  /** @param {SubmitEvent & {target: HTMLFormElement}} event */
  const sit = (event) => {
    event.preventDefault();
    const nickname = event.target.nickname.value;
    remember("nickname", nickname);
    if (!pending) send({ type: "take_seat", nickname });
  };
  return html`
    <form class="stack" @submit=${sit}>
      <label class="field">
        <span>Nickname</span>
        <input name="nickname" dir="auto" value=${recall("nickname") ??
          ""} maxlength=${LONGEST_NAME}
          required autofocus autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go">
      </label>
      <button class="button primary large" aria-busy=${Boolean(pending)}>Join</button>
    </form>
  `;
}

/** @param {DuelRoomView} view @param {Page} page */
function wayOn({ seats, seat, can_sit, terms }, page) {
  if (can_sit) return nicknameForm(page);
  if (seat !== null && !seats[seat]?.ready) {
    return html`
      <p class="quiet">Choose a square, then earn it with a right answer. Three in a row wins.</p>
      <button class="button primary large" autofocus aria-busy=${Boolean(page.pending)}
        @click=${() => page.send({ type: "ready", terms })}>Ready</button>
    `;
  }
  const own = seats.includes(null) ? "Waiting for a rival." : "It begins when you are both ready.";
  return html`<p role="status">${
    seat === null ? "You are watching. It begins when both are ready." : own
  }</p>${waiting}`;
}

/** @param {DuelRoomView} view @param {Page} page */
export const seats = (view, page) =>
  keyed(
    view.can_sit,
    entrance(html`
      <div class="card lit stack duel-room">
        <h1>${view.title}</h1>
        <ul class="plain row terms">
          ${[...view.details, view.questions && ORIGINS[view.questions]].map((term) =>
            term && html`<li class="chip">${term}</li>`
          )}
        </ul>
        <ul class="plain seats">
          ${view.seats.map((seat, index) => seatCard(seat, "XO"[index], index === view.seat))}
        </ul>
        ${wayOn(view, page)}
      </div>
    `),
  );
