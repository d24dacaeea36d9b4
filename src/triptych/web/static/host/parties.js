/** Which party the page shows, and the dialog that ends it or changes to another. */

import { counted, moment } from "../common/format.js";
import { hostJson } from "../common/host.js";
import { html, nothing } from "../common/lit.js";
import { confirmed, notify } from "../common/notices.js";
import { recall, remember } from "../common/storage.js";
import { closeDialog, openDialog } from "./dialog.js";

/** @import { PartySummary } from "types/online/wire/party.d.ts" */
/** @import { HostPage } from "./main.js" */

/** @returns {Promise<PartySummary[]>} */
const openParties = () => hostJson("api/parties");

/** @returns {Promise<PartySummary>} */
const newParty = () => hostJson("api/parties", { method: "POST" });

/**
 * Return the code of the party that the link names, or the one last shown, or the newest, or a new
 * one.
 */
export async function chooseParty() {
  const codes = (await openParties()).map((party) => party.code);
  const wanted = [new URLSearchParams(location.search).get("code"), recall("party"), codes[0]];
  const code = wanted.find((each) => each && codes.includes(each)) ?? (await newParty()).code;
  remember("party", code);
  return code;
}

export function openNewParty() {
  newParty().then(
    ({ code }) => location.assign(`host?code=${code}`),
    (error) => notify(error.message),
  );
}

/** @param {HostPage} page */
async function end(page) {
  closeDialog();
  const consequence = "Its code stops working, and any homework closes. The results are kept.";
  if (await confirmed("End this party?", consequence, "End the party")) {
    page.room.send({ type: "party_close" });
  }
}

/** @param {PartySummary} party */
const otherParty = ({ code, guests, homework, title, opened }) =>
  html`
    <li>
      <a class="display" href="host?code=${code}">${code}</a>
      ${homework ? html`Homework: <bdi>${title}</bdi>,` : nothing}
      ${counted(guests, "guest")}, since ${moment(opened)}
    </li>
  `;

/** @param {HostPage} page */
export async function showParties(page) {
  const others = (await openParties().catch(() => [])).filter((party) => party.code !== page.code);
  openDialog(page, `Party ${page.code}`, () =>
    html`
      <p class="quiet">A new party has its own code and guests. This one stays open.</p>
      <div class="row">
        <button class="button" @click=${openNewParty}>Open a new party</button>
        <button class="button danger" @click=${() => end(page)}>End this party</button>
      </div>
      ${others.length
        ? html`
          <h3>Also open</h3>
          <ul class="plain stack">${others.map(otherParty)}</ul>
        `
        : nothing}
    `);
}
