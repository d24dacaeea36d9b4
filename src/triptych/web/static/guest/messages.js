/** Screens that say one thing and offer a way on. */

import { brand, waiting } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { codeEntry } from "./code.js";
import { misses } from "./misses.js";
import { entrance } from "./parts.js";

/** @import { Problem } from "../common/room.js" */
/** @import { DoorView, GuestView } from "types/party/pages.d.ts" */
/** @import { DuelRoomView } from "types/online/wire/duel_page.d.ts" */

export const anotherCode = html`<a class="button" href="./">Enter another code</a>`;

export const connecting = () =>
  html`<main class="entrance">${brand}<h1 class="unseen">Connecting</h1>${waiting}</main>`;

/** @param {string} title @param {string} text @param {unknown} wayOn @param {unknown} [below] */
export const message = (title, text, wayOn, below) =>
  keyed(
    title,
    entrance(
      html`<div class="card lit stack"><h1>${title}</h1><p>${text}</p>${wayOn}</div>${below}`,
    ),
  );

/** @param {string} label */
const reload = (label) =>
  html`<button class="button primary large" @click=${() => location.reload()}>${label}</button>`;

/**
 * Say why the page has left its room.
 * @param {Problem} problem
 * @param {string} code
 * @param {GuestView | DoorView | DuelRoomView} [last] the view that it showed
 */
export function ending({ cause, text }, code, last) {
  if (cause === "elsewhere") {
    return message(
      "Open in another tab",
      "You can play in one tab at a time. Your seat and points are safe.",
      reload("Play here"),
    );
  }
  if (cause === "no_room" && !last) {
    return codeEntry(
      code,
      "No party has that code. Check it, or ask the host whether the party is over.",
    );
  }
  if (cause !== "over" && cause !== "no_room") {
    return message("You cannot get in", text, html`${reload("Try again")}${anotherCode}`);
  }
  if (last?.type === "duel_room") {
    const why = cause === "over" ? text : "Ask your rival for a new link.";
    return message("The room has closed", why, anotherCode);
  }
  const missed = last?.type === "guest" && "misses" in last.screen
    ? misses(last.screen.misses)
    : nothing;
  return message("The party is over", "Thank you for playing.", anotherCode, missed);
}
