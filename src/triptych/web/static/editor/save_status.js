/** Whether everything is saved, and what can be done if it is not. */

import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { confirmed } from "../common/notices.js";
import { attempt, createPack, page } from "./page.js";
import { flush, hasUnsaved, redirect, saving, waitingPack } from "./saving.js";

export function saveStatus() {
  if (saving.failure) return html`<span class="status problem">${icon("warning")}Not saved</span>`;
  if (hasUnsaved()) return html`<span class="status quiet">Saving…</span>`;
  return html`<span class="status good">${icon("check")}Saved</span>`;
}

async function saveInNewPack() {
  const pack = waitingPack();
  await redirect(pack, await createPack(pack));
  await page.follow();
}

async function giveUp() {
  const consequence = "Whatever has not been saved is lost.";
  if (!await confirmed("Discard these changes?", consequence, "Discard")) return;
  await redirect(waitingPack(), null);
  await page.follow();
}

export function saveFailure() {
  if (!saving.failure) return nothing;
  const { message, status } = saving.failure;
  const refused = html`
    <button class="button" @click=${() => attempt(saveInNewPack)}>Save them in a new pack</button>
    <button class="button" @click=${giveUp}>Discard them</button>
  `;
  return html`
    <section class="row unsaved" aria-label="Unsaved changes">
      <p role="alert"><b>Your latest changes are not saved yet.</b> ${message}</p>
      <button class="button push" @click=${flush}>Try now</button>
      ${status === 404 || status === 422 ? refused : nothing}
    </section>
  `;
}
