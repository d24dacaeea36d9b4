/** The list of packs, with the ways to make another. */

/** @import { ListedPack } from "types/web/editor.d.ts" */
/** @import { IconName } from "../common/icons.js" */

import { counted, sentence } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html, nothing } from "../common/lit.js";
import { deletePack, playAddress } from "./pack.js";
import {
  attempt,
  BUILTIN,
  chooseFile,
  createPack,
  following,
  go,
  packAddress,
  packTitle,
  page,
  tool,
} from "./page.js";
import { beginUpload } from "./upload.js";

/**
 * @param {IconName} picture @param {number} colour @param {string} title @param {string} about
 * @param {() => unknown} press
 */
const way = (picture, colour, title, about, press) =>
  html`
    <button class="card way colour-${colour}" @click=${press}>
      <span class="emblem">${icon(picture)}</span>
      <span><span class="display">${title}</span> <span class="quiet">${about}</span></span>
    </button>
  `;

/** @param {ListedPack} pack */
function drawPack({ name, count, drafts, trouble }) {
  const title = packTitle(name);
  if (trouble) {
    return html`
      <li class="card pack">
        <div><span class="display">${title}</span><p class="problem">${sentence(trouble)}</p></div>
        ${tool("trash", `Delete ${title}`, () => deletePack(name))}
      </li>
    `;
  }
  const play = html`<a class="button" href=${playAddress(name)} aria-label="Play ${title}">
    ${icon("play")}Play</a>`;
  return html`
    <li class="card pack">
      <div>
        <a class="display" dir="auto" href=${packAddress(name)} @click=${following(
          name,
        )}>${title}</a>
        <p class="quiet">
          ${counted(count, "question")}${name === BUILTIN ? ", built in" : ""}
          ${drafts ? html`<span class="chip draft">${counted(drafts, "draft")}</span>` : nothing}
        </p>
      </div>
      ${count ? play : nothing}
    </li>
  `;
}

export function drawShelf() {
  const write = () => attempt(async () => go(await createPack("My questions")));
  const choose = () => chooseFile((file) => beginUpload(file));
  return html`
    <main class="page stack shelf">
      <h1 tabindex="-1">Questions</h1>
      <div class="ways">
        ${way("pencil", 2, "Write a new pack", "Type your questions. They save as you go.", write)}
        ${way(
          "upload",
          0,
          "Import a file",
          "Word, Excel, Kahoot and more. Or drop it here.",
          choose,
        )}
        ${way(
          "copy",
          1,
          "Paste text",
          "From a worksheet, or a spreadsheet's cells.",
          () => beginUpload(null),
        )}
      </div>
      <h2>Your packs</h2>
      <ul class="packs plain">${page.list.packs.map(drawPack)}</ul>
    </main>
  `;
}
