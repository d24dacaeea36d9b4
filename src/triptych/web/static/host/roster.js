/** The host's list of guests, with the tools for each and for the door. */

import { byName, figure } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { confirmed } from "../common/notices.js";
import { badge } from "../common/question.js";
import { repeat } from "../vendor/lit-html/directives/repeat.js";
import { openDialog } from "./dialog.js";
import { checkbox } from "./fields.js";

/** @import { RosterLine } from "types/party/views.d.ts" */
/** @import { HostPage } from "./main.js" */

const MOST_LINES = 60; // the search finds the rest

let search = "";

/** @param {RosterLine} guest @param {HostPage} page */
function line({ seat, name, connected, double_time, total }, { send }) {
  /** @param {{target: HTMLInputElement}} event */
  const rename = ({ target }) => {
    send({ type: "rename", seat, nickname: target.value });
    target.value = name; // until the server agrees
  };
  const remove = async () => {
    const consequence = "They lose their seat and their place. Their answers stay in the results.";
    if (await confirmed(`Remove ${name}?`, consequence, "Remove")) send({ type: "remove", seat });
  };
  const toggleTime = () => send({ type: "double_time", seat, on: !double_time });
  return html`
    <li>
      ${badge(seat)}
      <input aria-label="Rename ${name}" dir="auto" maxlength="20" .value=${name} @change=${rename}>
      <span class="quiet">${connected ? "" : "Away"}</span>
      <span class="number">${figure(total)}</span>
      <button class="button" aria-label="Double time for ${name}" aria-pressed=${double_time}
        @click=${toggleTime}>
        ${icon(double_time ? "check" : "clock")}Double time
      </button>
      <button class="button square danger" aria-label="Remove ${name}" @click=${remove}>
        ${icon("trash")}
      </button>
    </li>
  `;
}

/**
 * @param {string} label
 * @param {string} type of its input
 * @param {boolean} on
 * @param {HostPage} page
 */
function toggle(label, type, on, { pending, send }) {
  const asked = pending?.type === type && !("seat" in pending);
  return checkbox(label, asked ? pending.on : on, (on) => send({ type, on }));
}

/** @param {HostPage} page */
function roster(page) {
  const { guests } = page.view;
  const found = guests.filter((guest) => guest.name.toLowerCase().includes(search.toLowerCase()));
  const lines = repeat(
    byName(found).slice(0, MOST_LINES),
    (guest) => guest.seat,
    (guest) => line(guest, page),
  );
  /** @param {{target: HTMLInputElement}} event */
  const find = ({ target }) => {
    search = target.value;
    page.redraw();
  };
  return html`
    <div class="row switches">
      ${toggle("Lock the door", "lock", page.view.locked, page)}
      ${toggle("Generated nicknames only", "generated_names", page.view.generated_names, page)}
      ${toggle("Double time for everyone", "double_time", page.view.double_time, page)}
    </div>
    <input type="search" aria-label="Find a guest" placeholder="Find a guest" .value=${search}
      @input=${find}>
    <ul class="plain roster">${lines}</ul>
    <p class="quiet">${advice(found.length)}</p>
  `;
}

/** @param {number} found */
function advice(found) {
  if (!found) return search ? "Nobody has a name like that." : "Nobody has arrived yet.";
  if (found > MOST_LINES) return `Search to find the other ${found - MOST_LINES}.`;
  return "Type over a name to change it, or clear it for a generated one.";
}

/** @param {HostPage} page @param {string} [name] to search for */
export function showRoster(page, name = "") {
  search = name;
  openDialog(page, "Guests", roster);
}

/**
 * Ask about the first device that wants a guest's seat.
 * @param {HostPage} page
 */
export function claimRequest({ view, send }) {
  if (!view.claims.length) return nothing;
  const [{ claim, name, connected }] = view.claims;
  /** @param {boolean} allow */
  const settle = (allow) => () => send({ type: "settle_claim", claim, allow });
  return html`
    <aside class="claim card lit stack rise" aria-label="Request for a seat">
      <p role="alert">
        Someone on a new device says that they are <b><bdi>${name}</bdi></b>.
        ${connected
          ? html`<span class="problem">That guest is still connected, so check first.</span>`
          : nothing}
      </p>
      <div class="row">
        <button class="button primary" @click=${settle(true)}>Allow</button>
        <button class="button" @click=${settle(false)}>Refuse</button>
        ${view.claims.length > 1
          ? html`<span class="quiet push">${view.claims.length - 1} more</span>`
          : nothing}
      </div>
    </aside>
  `;
}
