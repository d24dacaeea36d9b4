/** The fields of the host's forms. */

import { html } from "../common/lit.js";
import { live } from "../vendor/lit-html/directives/live.js";

/**
 * @template Value
 * @param {string} label
 * @param {[Value, string][]} choices each value, with its words
 * @param {Value} current
 * @param {(value: Value) => void} choose
 */
export function select(label, choices, current, choose) {
  /** @param {{target: HTMLSelectElement}} event */
  const changed = ({ target }) => choose(choices[target.selectedIndex][0]);
  const options = choices.map(([value, words]) =>
    html`<option .selected=${live(value === current)}>${words}</option>`
  );
  return html`
    <label class="field">
      <span>${label}</span>
      <select aria-label=${label} @change=${changed}>${options}</select>
    </label>
  `;
}

/** @param {unknown} label @param {boolean} checked @param {(checked: boolean) => void} set */
export function checkbox(label, checked, set) {
  /** @param {{target: HTMLInputElement}} event */
  const changed = ({ target }) => set(target.checked);
  return html`
    <label class="check">
    <input type="checkbox" .checked=${live(checked)} @change=${changed}>
    ${label}
    </label>
  `;
}

/**
 * @param {string} title
 * @param {string[][]} boxes each value, with its words
 * @param {string[]} ticked
 * @param {(ticked: string[]) => void} set
 */
export function checklist(title, boxes, ticked, set) {
  const lines = boxes.map(([value, words]) => {
    const others = ticked.filter((each) => each !== value);
    return checkbox(
      html`<bdi>${words}</bdi>`,
      ticked.includes(value),
      (on) => set(on ? [...others, value] : others),
    );
  });
  return html`
    <fieldset>
      <legend>${title}</legend>
      <div class="checklist">${lines}</div>
    </fieldset>
  `;
}
