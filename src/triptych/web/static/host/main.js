/** The host's page, which is shown on the projector. */

import { hostFetch, hostHeader, RequestFailed, secret } from "../common/host.js";
import { html } from "../common/lit.js";
import { notify } from "../common/notices.js";
import { Room } from "../common/room.js";
import { show } from "../common/screens.js";
import { newToken } from "../common/storage.js";
import { chooseFromLink, loadPacks } from "./choices.js";
import { fitText } from "./fit.js";
import { frame } from "./frame.js";
import { loadLinks } from "./joining.js";
import { chooseParty, openNewParty } from "./parties.js";
import { playCues } from "./sound.js";
import "./space.js";

/** @import { Page } from "../common/screens.js" */
/** @import { HostState } from "types/online/wire/party.d.ts" */
/** @import { HostView } from "types/party/pages.d.ts" */

/** @typedef {Page<HostView> & {code: string, room: Room<HostState>}} HostPage */

const NO_SECRET =
  "Open it from the arcade's Party button, or by the link that Triptych printed as it started.";
const STOPPED = "Triptych has stopped. Start a party again, and press Results.";

const reload = html`
  <button class="button primary" @click=${() => location.reload()}>Try again</button>
`;
const toGuests = html`<a class="button" href="./">I am a guest</a>`;
const afterParty = html`
  <button class="button" @click=${openResults}>See the results</button>
  <button class="button primary" @click=${openNewParty}>Open a new party</button>
`;

/** Open the results, unless the party ended because Triptych was stopped. */
function openResults() {
  hostFetch("api/parties").then(() => location.assign("results"), () => notify(STOPPED));
}

/** @param {string} title @param {string} text @param {unknown} wayOn */
function showMessage(title, text, wayOn) {
  show(html`
    ${hostHeader("Party")}
    <main class="message">
      <div class="card lit stack">
        <h1>${title}</h1>
        <p>${text}</p>
        <div class="row">${wayOn}</div>
      </div>
    </main>
  `);
}

/** @param {string} code @param {boolean} toLobby whether to leave a podium that is still up */
function host(code, toLobby) {
  /** @type {Room<HostState>} */
  const room = new Room({ code, token: newToken(), secret }, {
    changed() {
      redraw();
      if (!toLobby || !room.state) return;
      toLobby = false;
      if (room.state.view.over) send({ type: "to_lobby" });
    },
    refused: (problem) => notify(problem.text),
  });

  /** @param {object} input */
  const send = (input) => room.send({ type: "party_command", input });

  function redraw() {
    const { ended, state, pending } = room;
    if (ended?.cause === "over" || ended?.cause === "no_room") {
      showMessage("The party is over", "Its results are kept until you delete them.", afterParty);
    } else if (ended) {
      showMessage("The party cannot be shown", ended.text, reload);
    } else if (state) {
      show(frame({ view: state.view, send, pending: pending?.input ?? null, redraw, code, room }));
      fitText();
      playCues(state.view);
    } else {
      showMessage("Connecting…", "If this lasts, check that Triptych is still running.", reload);
    }
  }

  // Meanwhile the host may have written a pack, or changed to another network.
  addEventListener("focus", () => Promise.allSettled([loadLinks(code), loadPacks()]).then(redraw));
}

try {
  const namesPack = chooseFromLink();
  const code = await chooseParty();
  await Promise.all([loadLinks(code), loadPacks()]);
  host(code, namesPack);
} catch (error) {
  if (!(error instanceof RequestFailed)) throw error;
  if (error.status === 401) showMessage("This page is the host's", NO_SECRET, toGuests);
  else showMessage("The party cannot be shown", error.message, reload);
}
