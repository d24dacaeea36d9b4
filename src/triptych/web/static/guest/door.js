/** What a device with no seat sees: the nickname form, and the way back to a seat that it had elsewhere. */

import { icon } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { anotherCode, message } from "./messages.js";
import { entrance, waiting } from "./parts.js";

/** @import { Problem, Room } from "../common/room.js" */
/** @import { DoorView } from "types/party/pages.d.ts" */

const LONGEST_NICKNAME = 20;
const NEWS = {
  new: "",
  refused: "The host did not give you that seat. Ask them, or join under a new nickname.",
  replaced: "Your seat has moved to another device.",
};

/** The form that the guest has asked for, in place of the usual one. @type {"join" | "claim" | null} */
let wanted = null;
let nickname = "";

/** @param {string} problem */
const nicknameField = (problem) =>
  html`
    <label class="field">
      <span>Nickname</span>
      <input class="nickname" dir="auto" .value=${nickname} @input=${(
        /** @type {{target: HTMLInputElement}} */ event,
      ) => nickname = event.target.value} maxlength=${LONGEST_NICKNAME}
        required
        autofocus autocomplete="off" autocorrect="off" spellcheck="false" enterkeyhint="go"
        aria-invalid=${Boolean(problem)} aria-describedby="problem">
    </label>
  `;

/**
 * @param {DoorView} view
 * @param {Room<unknown>} room
 * @param {Problem | null} problem
 * @param {() => void} redraw
 */
export function door(view, room, problem, redraw) {
  /** @param {typeof wanted} form */
  const turnTo = (form) => () => {
    wanted = form;
    redraw();
  };
  /** @param {"party_join" | "party_claim"} type @param {() => string} name */
  const request = (type, name) => (/** @type {Event} */ event) => {
    event.preventDefault();
    if (room.pending) return;
    if (type === "party_claim" && wanted === "join") wanted = null;
    room.send({ type, nickname: name() });
  };
  const claim = request("party_claim", () => nickname);

  if (view.status === "removed") {
    return message(
      "You are out of this party",
      "The host has removed you. If that was a mistake, tell them.",
      anotherCode,
    );
  }
  if (view.status === "claiming" && wanted !== "join") {
    wanted = null;
    return message(
      "Asking the host",
      "You will be back in your seat as soon as they allow it.",
      html`${waiting}<button class="button" @click=${
        turnTo("join")
      }>Take a new seat instead</button>`,
    );
  }
  const news = html`<p id="problem" class="problem" role="alert">${
    problem?.text ?? (view.status === "claiming" ? "" : NEWS[view.status])
  }</p>`;
  if (wanted === "claim") {
    return keyed(
      "claim",
      entrance(html`
        <form class="card lit stack" @submit=${claim}>
          <h1>Get your seat back</h1>
          <p>Type the name that you had on your other device.</p>
          ${nicknameField(problem?.text ?? "")}${news}
          <button class="button primary large">Ask the host</button>
        </form>
        <button class="button bare" @click=${turnTo(null)}>Go back</button>
      `),
    );
  }
  const returning = html`<button class="button bare" @click=${
    turnTo("claim")
  }>I was playing on another device</button>`;
  if (view.locked) {
    return message(
      "This party is locked",
      "Ask the host to unlock it. This page will change when they do.",
      anotherCode,
      returning,
    );
  }
  if (view.full) {
    return message(
      "This party is full",
      "Ask the host to make room. This page will change when they do.",
      anotherCode,
      returning,
    );
  }
  return keyed(
    "join",
    entrance(html`
      <form class="card lit stack" @submit=${request(
        "party_join",
        () => view.generated_names ? "" : nickname,
      )}>
        <h1>${view.generated_names ? "Ready to play?" : "Who is playing?"}</h1>
        ${view.generated_names
          ? html`<p>You will be given a nickname.</p>`
          : nicknameField(problem?.text ?? "")}${news}
        ${problem?.cause === "name_taken"
          ? html`<button type="button" class="button" @click=${claim}>That is me: ask for my seat back</button>`
          : nothing}
        <button class="button primary large" aria-busy=${Boolean(room.pending)}>Join</button>
        ${view.generated_names
          ? nothing
          : html`<button type="button" class="button" @click=${request("party_join", () => "")}>${
            icon("dice")
          }Pick a name for me</button>`}
      </form>
      ${returning}
    `),
  );
}
