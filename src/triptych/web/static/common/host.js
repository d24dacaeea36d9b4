/** What the host's pages share: the secret, requests that carry it, and the header. */

import { sentence } from "./format.js";
import { brand, icon } from "./icons.js";
import { html, nothing } from "./lit.js";
import { recall, remember } from "./storage.js";

const PAGES = /** @type {const} */ ([
  { name: "Party", path: "host", picture: "players" },
  { name: "Questions", path: "questions", picture: "pencil" },
  { name: "Results", path: "results", picture: "chart" },
]);

/** Move the secret out of the address, which the projector would show, and into storage. */
function takeSecret() {
  const given = new URLSearchParams(location.hash.slice(1)).get("secret");
  if (given) {
    remember("secret", given);
    history.replaceState(null, "", location.pathname + location.search);
  }
  return recall("secret") ?? "";
}

export const secret = takeSecret();

// The host's link, pasted into a tab that is at the same page, does not load it again.
addEventListener("hashchange", () => location.hash.includes("secret=") && location.reload());

/** A request that failed. Its message is a sentence to show. */
export class RequestFailed extends Error {
  /** @param {string} message @param {number} status 0 if the server did not answer */
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

/**
 * Make a request as the host. A Blob is sent as it is, and any other body as JSON.
 * @param {string} path
 * @param {{method?: string, body?: unknown, keepalive?: boolean}} [options]
 * @throws {RequestFailed}
 */
export async function hostFetch(
  path,
  { body, method = body === undefined ? "GET" : "POST", keepalive } = {},
) {
  const raw = body === undefined || body instanceof Blob;
  const headers = {
    Authorization: `Bearer ${secret}`,
    ...(raw ? {} : { "Content-Type": "application/json" }),
  };
  const response = await fetch(path, {
    method,
    headers,
    keepalive,
    body: raw ? body : JSON.stringify(body),
  }).catch(() => {
    throw new RequestFailed(
      "Triptych is not answering. Check that it is still running, and try again.",
      0,
    );
  });
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  throw new RequestFailed(
    sentence(refusal?.text ?? "that did not work, so try again"),
    response.status,
  );
}

/**
 * Make a request as the host, and return the JSON of its reply.
 * @param {Parameters<typeof hostFetch>} request
 */
export const hostJson = async (...request) => (await hostFetch(...request)).json();

/**
 * Save a file that only the host may fetch.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await hostFetch(path)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {(typeof PAGES)[number]["name"]} current @param {unknown} [tools] drawn at the far end */
export function hostHeader(current, tools = nothing) {
  const links = PAGES.map(({ name, path, picture }) => {
    const state = name === current ? "page" : nothing;
    return html`<a href=${path} aria-current=${state}>${icon(picture)}${name}</a>`;
  });
  return html`
    <header class="host-header">
      ${brand}
      <nav aria-label="Host's pages">${links}</nav>
      <div class="row push">${tools}</div>
    </header>
  `;
}
