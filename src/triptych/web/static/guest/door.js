/** What a device with no seat sees: the nickname form, and the way back to a seat. */

import { icon, waiting } from "../common/icons.js";
import { html, keyed } from "../common/lit.js";
import { anotherCode, message } from "./messages.js";
import { entrance } from "./parts.js";

/** @import { Problem, Room } from "../common/room.js" */
/** @import { DoorView } from "types/party/pages.d.ts" */

const LONGEST_NICKNAME = 20;

const REMOVED = "The host has removed you. If that was a mistake, tell them.";
const CLAIMING = "You will be back in your seat as soon as they allow it.";
const LOCKED = "Ask the host to unlock the door. This page will change when they do.";
const FULL = "Ask the host to make room. This page will change when they do.";

/** @type {Partial<Record<DoorView["status"], string>>} */
const NEWS = {
  refused: "The host did not give you that seat. Ask them, or join under a new nickname.",
  replaced: "Your seat has moved to another device.",
};

/** The door, with what the guest has typed and asked for there. */
export class Door {
  /** Why the last request was turned down. @type {Problem | null} */
  problem = null;
  /** The form that the guest has turned to. @type {"join" | "claim" | null} */
  #form = null;
  #nickname = "";
  #room;
  #redraw;

  /** @param {Room<unknown>} room @param {() => void} redraw */
  constructor(room, redraw) {
    this.#room = room;
    this.#redraw = redraw;
  }

  /** @param {DoorView} view */
  draw(view) {
    if (view.status === "removed") {
      return message("You are out of this party", REMOVED, anotherCode);
    }
    if (view.status === "claiming" && this.#form !== "join") {
      this.#form = null;
      const giveUp = link("Take a new seat instead", () => this.#turnTo("join"));
      return message("Asking the host", CLAIMING, waiting, giveUp);
    }
    if (this.#form === "claim") return keyed("claim", entrance(this.#claimForm()));

    const returning = link("I was playing on another device", () => this.#turnTo("claim"));
    const news = NEWS[view.status];
    /** @param {string} title @param {string} text */
    const shut = (title, text) =>
      message(title, news ? `${news} ${text}` : text, anotherCode, returning);
    if (view.locked) return shut("This party is locked", LOCKED);
    if (view.full) return shut("This party is full", FULL);

    const problem = this.problem?.text ?? news ?? "";
    const form = view.generated_names ? this.#unnamedForm(problem) : this.#joinForm(problem);
    const claim = link("That is me: get my seat back", () => this.#claim());
    const below = this.problem?.cause === "name_taken" ? claim : returning;
    return keyed("join", entrance([form, below]));
  }

  /** @param {string} problem */
  #joinForm(problem) {
    const join = submitting(() => this.#ask("party_join", this.#nickname));
    return html`
      <form class="card lit stack" @submit=${join}>
        <h1>Who is playing?</h1>
        ${this.#nicknameField(problem)}
        <button class="button primary large" aria-busy=${!!this.#room.pending}>Join</button>
        <button type="button" class="button" @click=${() => this.#ask("party_join", "")}>
          ${icon("dice")}Pick a name for me
        </button>
      </form>
    `;
  }

  /** @param {string} problem */
  #unnamedForm(problem) {
    return html`
      <form class="card lit stack" @submit=${submitting(() => this.#ask("party_join", ""))}>
        <h1>Ready to play?</h1>
        <p>You will be given a nickname.</p>
        <p class="problem" role="alert" .textContent=${problem}></p>
        <button class="button primary large" aria-busy=${!!this.#room.pending}>Join</button>
      </form>
    `;
  }

  #claimForm() {
    return html`
      <form class="card lit stack" @submit=${submitting(() => this.#claim())}>
        <h1>Get your seat back</h1>
        <p>Type the name that you had on your other device.</p>
        ${this.#nicknameField(this.problem?.text ?? "")}
        <button class="button primary large">Ask the host</button>
      </form>
      ${link("Go back", () => this.#turnTo(null))}
    `;
  }

  /** @param {string} problem */
  #nicknameField(problem) {
    /** @param {{target: HTMLInputElement}} event */
    const typed = ({ target }) => this.#nickname = target.value;
    return html`
      <label class="field">
        <span>Nickname</span>
        <input dir="auto" .value=${this.#nickname} @input=${typed} maxlength=${LONGEST_NICKNAME}
          required autofocus autocomplete="off" autocorrect="off" spellcheck="false"
          enterkeyhint="go" aria-invalid=${!!this.problem} aria-describedby="problem">
      </label>
      <p id="problem" class="problem" role="alert" .textContent=${problem}></p>
    `;
  }

  /** @param {"join" | "claim" | null} form */
  #turnTo(form) {
    this.#form = form;
    this.problem = null;
    this.#redraw();
  }

  #claim() {
    if (this.#form === "join") this.#form = null;
    this.#ask("party_claim", this.#nickname);
  }

  /** @param {"party_join" | "party_claim"} type @param {string} nickname */
  #ask(type, nickname) {
    if (this.#room.pending?.type === type && this.#room.pending.nickname === nickname) return;
    this.problem = null;
    this.#room.send({ type, nickname });
  }
}

/** @param {string} label @param {() => void} act */
const link = (label, act) => html`<button class="button bare" @click=${act}>${label}</button>`;

/** @param {() => void} act */
const submitting = (act) => (/** @type {Event} */ event) => {
  event.preventDefault();
  act();
};
