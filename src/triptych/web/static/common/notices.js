/** Ways to tell or ask the user something, over whatever the page shows. */

import { html, render } from "./lit.js";

const NOTICE_MS = 5000;

const spoken = document.body.appendChild(document.createElement("div"));
spoken.className = "unseen";
spoken.setAttribute("aria-live", "polite");

/**
 * Say something to screen readers only.
 * @param {string} text
 */
export function announce(text) {
  if (spoken.textContent !== text) spoken.textContent = text;
}

/**
 * Show a sentence for a few seconds.
 * @param {string} text
 */
export function notify(text) {
  document.querySelector(".notice.brief")?.remove();
  const notice = document.createElement("p");
  notice.className = "notice brief";
  notice.setAttribute("role", "alert");
  notice.textContent = text;
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  setTimeout(() => notice.remove(), NOTICE_MS);
}

/**
 * Ask before something that cannot be undone.
 * @param {string} question
 * @param {string} consequence
 * @param {string} action the label of the button that agrees
 * @returns {Promise<boolean>}
 */
export function confirmed(question, consequence, action) {
  const dialog = document.body.appendChild(document.createElement("dialog"));
  dialog.setAttribute("aria-label", question);
  render(
    html`
      <form method="dialog" class="stack">
        <h2>${question}</h2>
        <p class="quiet">${consequence}</p>
        <div class="row">
          <button class="button push">Cancel</button>
          <button class="button danger" value="yes">${action}</button>
        </div>
      </form>
    `,
    dialog,
  );
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
