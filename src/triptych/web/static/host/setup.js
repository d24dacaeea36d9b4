/** The bar under the lobby, where the host picks the next activity and its pack, and starts it. */

import { counted } from "../common/format.js";
import { icon } from "../common/icons.js";
import { html } from "../common/lit.js";
import {
  ACTIVITIES,
  available,
  choose,
  chosenActivity,
  chosenPacks,
  library,
  packTitle,
  startRequest,
  wantedCount,
} from "./choices.js";
import { openDialog } from "./dialog.js";
import { select } from "./fields.js";
import { optionsForm } from "./options.js";
import { spaceButton } from "./space.js";

/** @import { HostPage } from "./main.js" */

/** @param {HostPage} page */
function activityChoice(page) {
  /** @param {string} activity */
  const pick = (activity) => () => {
    choose({ activity });
    page.redraw();
  };
  const tabs = ACTIVITIES.map(({ id, name, picture }) => {
    const checked = id === chosenActivity().id;
    return html`
      <label>
        <input type="radio" name="activity" .checked=${checked} @change=${pick(id)}>
        ${icon(picture)}${name}
      </label>
    `;
  });
  return html`<div class="activities" role="radiogroup" aria-label="Activity">${tabs}</div>`;
}

/** @param {HostPage} page */
function packChoice(page) {
  const chosen = chosenPacks();
  const mix = chosen.length > 1 ? [chosen] : [];
  const menu = [...mix, ...library.packs.map((pack) => [pack])];
  /** @type {[number, string][]} */
  const titles = menu.map((packs, index) => [index, packs.map(packTitle).join(" + ")]);
  return select("Pack", titles, mix.length ? 0 : library.packs.indexOf(chosen[0]), (index) => {
    choose({ packs: menu[index].map((pack) => pack.name) });
    page.redraw();
  });
}

/** @param {HostPage} page */
export function setupBar(page) {
  const { name, duels } = chosenActivity();
  const count = counted(Math.min(available(), wantedCount() ?? Infinity), "question");
  const start = () => page.room.pending?.type === "party_start" || page.room.send(startRequest());
  return html`
    ${activityChoice(page)} ${packChoice(page)}
    <button class="button" @click=${() => openDialog(page, `${name} options`, optionsForm)}>
      ${icon("sliders")}
      <span>Options<small class="quiet">${duels ? "Board, time…" : count}</small></span>
    </button>
    ${spaceButton("Start", start)}
  `;
}
