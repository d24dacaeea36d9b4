/** The results page. Its address says what it shows: the list, one result, or one guest in it. */

/** @import { Summary } from "types/results/report.d.ts" */
/** @import { PicturedReport } from "types/web/results.d.ts" */

import { hostHeader, hostJson, RequestFailed } from "../common/host.js";
import { html, keyed, render } from "../common/lit.js";
import { drawGuest } from "./guest.js";
import { drawList } from "./list.js";
import { link, page, query } from "./page.js";
import { drawResult } from "./result.js";

/** @type {{id: string, reply: Summary[] | PicturedReport | RequestFailed} | null} */
let loaded = null;
let latestRequest = 0;

async function load() {
  const id = query("id"), request = ++latestRequest;
  const path = id ? `api/results/${encodeURIComponent(id)}` : "api/results";
  const reply = await hostJson(path).catch((failure) => failure);
  if (request !== latestRequest) return;
  const isOffline = reply instanceof RequestFailed && reply.status === 0;
  if (!(isOffline && loaded?.id === id)) loaded = { id, reply }; // what is shown stays readable
  draw();
}

/** @param {RequestFailed} failure */
const drawFailure = ({ message, status }) =>
  html`
    <section class="card stack empty">
      <h1 tabindex="-1">Nothing to show</h1>
      <p>${message}</p>
      ${status === 404
        ? link({}, "See all results", "button primary")
        : html`<button class="button primary" @click=${load}>Try again</button>`}
    </section>
  `;

function content() {
  if (loaded?.id !== query("id")) return html`<h1 class="eyebrow loading">Loading…</h1>`;
  const { reply } = loaded;
  if (reply instanceof RequestFailed) return drawFailure(reply);
  if (Array.isArray(reply)) return drawList(reply);
  const guest = reply.report.guests.find(({ name }) => name === query("guest"));
  return guest ? drawGuest(guest, reply) : drawResult(reply);
}

const place = () => `${query("id")}/${query("guest")}`;

function draw() {
  render(
    html`${hostHeader("Results")}<main class="page stack">${keyed(place(), content())}</main>`,
    /** @type {HTMLElement} */ (document.getElementById("page")),
  );
}

async function followAddress() {
  draw();
  if (loaded?.id !== query("id")) await load();
  if (document.activeElement === document.body) { // the link that was followed has gone
    document.querySelector("h1")?.focus({ preventScroll: true });
  }
}

/** @param {boolean} on */
function setPrinting(on) {
  page.printing = on;
  draw();
}

page.redraw = draw;
page.reload = load;
addEventListener("popstate", followAddress);
addEventListener("beforeprint", () => setPrinting(true));
addEventListener("afterprint", () => setPrinting(false));
document.addEventListener("visibilitychange", () => document.hidden || load());
draw();
load();
