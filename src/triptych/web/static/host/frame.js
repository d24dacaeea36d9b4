/** What surrounds every screen on the projector: the bar above, and the controls below. */

import { hostHeader } from "../common/host.js";
import { brand, icon } from "../common/icons.js";
import { html, keyed, nothing } from "../common/lit.js";
import { connectionNotice } from "../common/room.js";
import { stepOf } from "../common/screens.js";
import { controls } from "./controls.js";
import { dialog } from "./dialog.js";
import { joinReminder } from "./joining.js";
import { showParties } from "./parties.js";
import { claimRequest, showRoster } from "./roster.js";
import { SCREENS } from "./screens.js";
import { setupBar } from "./setup.js";
import { isMuted, toggleSound } from "./sound.js";

/** @import { IconName } from "../common/icons.js" */
/** @import { HostPage } from "./main.js" */

/** @param {string} name @param {IconName} picture @param {() => void} act */
const tool = (name, picture, act) =>
  html`
    <button class="button bare square" aria-label=${name} title=${name}
      @click=${act}>${icon(picture)}</button>
  `;

function toggleFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}

/** @param {HostPage} page */
function header(page) {
  const { screen, guests, locked } = page.view;
  const playing = screen.type !== "lobby" && screen.type !== "homework";
  const mute = () => {
    toggleSound();
    page.redraw();
  };
  const tools = html`
    ${playing ? joinReminder(page) : nothing}
    <button class="button bare" @click=${() => showRoster(page)}>
      ${icon(locked ? "lock" : "players")}Guests <span class="quiet">${guests.length}</span>
    </button>
    ${isMuted() ? tool("Unmute", "mute", mute) : tool("Mute", "sound", mute)}
    ${document.fullscreenEnabled ? tool("Full screen", "expand", toggleFullScreen) : nothing}
    ${tool("End or change party", "power", () => showParties(page))}
  `;
  if (!playing) return hostHeader("Party", tools);
  return html`<header class="host-header">${brand}<div class="row push">${tools}</div></header>`;
}

/** @param {HostPage} page */
export function frame(page) {
  const { screen, activity } = page.view;
  return html`
    ${header(page)}
    <main>${keyed(stepOf(screen), SCREENS[screen.type](screen, page))}</main>
    <footer>${activity ? controls(page) : setupBar(page)}</footer>
    ${claimRequest(page)} ${dialog(page)}
    ${connectionNotice(page.room, "The party will go on when Triptych is running again.")}
  `;
}
