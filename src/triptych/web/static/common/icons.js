/** Line icons, drawn as the arcade's are. A button must have its name in words too. */

import { html } from "./lit.js";

const RING = "M12 2.5a9.5 9.5 0 1 0 0 19 9.5 9.5 0 0 0 0-19";
const SPEAKER = "M3.5 9.5v5h4l5 4.5V5l-5 4.5z";

const PATHS = {
  back: "M19 12H5M11 6l-6 6 6 6",
  board: "M8.5 3v18M15.5 3v18M3 8.5h18M3 15.5h18",
  chart: "M3.5 3.5v17h17M7.5 15.5l4-5.5 3.5 3 5.5-7",
  check: "m4.5 12.5 5 5.5 10-12",
  clock: `${RING}M12 6.5V12l3.8 2.3`,
  copy: "M4 8h12v13H4zM8 4V3h12v13",
  cross: "M6 6l12 12M18 6 6 18",
  dice: "M4 4h16v16H4zM8.5 8.5v.1M15.5 8.5v.1M12 12v.1M8.5 15.5v.1M15.5 15.5v.1",
  down: "M12 5v14M6 13l6 6 6-6",
  download: "M12 2.5V15M7 10.5l5 5 5-5M3 16v5h18v-5",
  expand: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  grip: "M9 6v.1M15 6v.1M9 12v.1M15 12v.1M9 18v.1M15 18v.1",
  home: "M3 11.5 12 3l9 8.5M5.5 10v10.5h13V10M10 20v-5h4v5",
  letter: "M4 18 9.5 3.5 15 18M6 13.5h7M4 21.5h11M18.5 21.5h2",
  lock: "M4.5 10.5h15V21h-15zM8 10.5V7a4 4 0 0 1 8 0v3.5M12 14.5V17",
  mute: `${SPEAKER}M16.5 9.5l5 5m0-5-5 5`,
  pause: "M7 5h2v14H7zM15 5h2v14h-2z",
  pencil: "M4 20l1-5L16.5 3.5l4 4L9 19zM14 6l4 4",
  picture: "M3 4.5h18v15H3zM3.5 17l5.5-6 4 4 3-2.5 4.5 4M16 8.5v.1",
  play: "M7 4.5 19.5 12 7 19.5z",
  players:
    "M9 3.7a3.8 3.8 0 1 0 .01 0M2 21a6 6 0 0 1 6-6h2a6 6 0 0 1 6 6M16.3 4a3.8 3.8 0 0 1 0 7M19 15.5a5.5 5.5 0 0 1 3 5.5",
  plus: "M12 5v14M5 12h14",
  power: "M12 3v8.5M7 6a8 8 0 1 0 10 0",
  print: "M7 8V3h10v5M7 17H3.5V8h17v9H17M7 13.5h10V21H7z",
  question: `${RING}M9 9.5a3 3 0 1 1 4.5 2.6c-1 .6-1.5 1-1.5 1.7M12 17.2v.1`,
  search: "M10.5 3.5a7 7 0 1 0 .01 0M16 16l5 5",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  skip: "M6 6l8.5 6L6 18zM18.5 6v12",
  sound: `${SPEAKER}M16 9a4.5 4.5 0 0 1 0 6M18.5 6a8.5 8.5 0 0 1 0 12`,
  stop: "M6 6h12v12H6z",
  tag: "M3 3h8.5l10 10.5-8 8L3 11.5zM8 8v.1",
  trash: "M3.5 6.5h17M9 6.5V3h6v3.5M5.5 6.5l1 15h11l1-15M10 11v6M14 11v6",
  trophy:
    "M7.5 3.5h9V9a4.5 4.5 0 0 1-9 0zM7 5.5H3.5c0 3 1.2 5 4 5.5M17 5.5h3.5c0 3-1.2 5-4 5.5M12 14v6M8 20.5h8",
  undo: "M8.5 4 3.5 9l5 5M4 9h11a5.5 5.5 0 0 1 0 11H9",
  up: "M12 19V5M6 11l6-6 6 6",
  upload: "M12 15.5V3M7 7.5l5-5 5 5M3 16v5h18v-5",
  warning: "M12 3.5 22 20.5H2zM12 10v4.5M12 17.4v.1",
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  html`
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d=${PATHS[name]} />
    </svg>
  `;

export const brand =
  html`<span class="brand"><img src="static/common/logo.svg" alt="">Triptych</span>`;

/**
 * Show how many places someone has gained, if any.
 * @param {number} places
 */
export function climbed(places) {
  const arrow = html`${icon("up")}<span class="unseen">up</span>`;
  return places > 0 ? html`<span class="good climbed">${arrow}${places}</span>` : "";
}

export const waiting = html`<div class="waiting" aria-hidden="true"><i></i><i></i><i></i></div>`;
