/** The top of an uploaded table, where the host says what each column is. */

/** @import { TableStart } from "types/store/import_messages.d.ts" */

import { html, nothing } from "../common/lit.js";
import { menu } from "./page.js";

/** @typedef {{columns?: string[], key?: string, header?: boolean, [more: string]: unknown}} Choices */

const ROLES = {
  unknown: "Work it out",
  question: "Question",
  option: "Option",
  key: "Which is right",
  answer: "Right answer",
  wrong: "Wrong answer",
  tick: "Option's tick",
  explanation: "Explanation",
  category: "Category",
  difficulty: "Difficulty",
  seconds: "Time",
  picture: "Picture",
  "fixed-order": "Keep the order",
  shuffle: "Shuffle",
  feedback: "Option's feedback",
  "answer-picture": "Answer's picture",
  kind: "Kind of question",
  unused: "Leave out",
};
const MANY = ["unknown", "option", "wrong", "tick", "feedback", "unused"]; // columns may share these
const KEYS = {
  "": "Work it out",
  letter: "Its letter",
  "from-1": "Its number, from 1",
  "from-0": "Its number, from 0",
  text: "Its text",
  answer: "The answer itself",
};

/** @param {number} column @returns {string} */
const letters = (column) =>
  (column < 26 ? "" : letters(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + column % 26);

/** @param {TableStart} table @param {Choices} choices @param {(choices: Choices) => void} choose */
export function drawColumns(table, choices, choose) {
  const length = Math.max(...table.rows.map((row) => row.length));
  const said = (/** @type {number} */ column) => choices.columns?.[column] ?? "unknown";
  const roles = Array.from(
    { length },
    (_, column) => said(column) === "unknown" ? table.columns[column] ?? "unknown" : said(column),
  );
  const hasHeader = choices.header ?? table.header ?? false;

  /** @param {number} column @param {string} role */
  function setRole(column, role) {
    const isTaken = (/** @type {string} */ old) => old === role && !MANY.includes(role);
    const columns = roles.map((old, at) => at === column ? role : isTaken(old) ? "unknown" : old);
    const { sheet, encoding, header, html } = choices; // the rest may contradict the columns
    const isKeyMoved = [role, roles[column]].some((each) => ["key", "answer"].includes(each));
    choose({ sheet, encoding, header, html, columns, key: isKeyMoved ? undefined : choices.key });
  }

  const headings = roles.map((role, column) =>
    html`<th scope="col" data-role=${role}>${
      menu(`Column ${letters(column)}`, Object.entries(ROLES), role, (to) => setRole(column, to))
    }<span class="unseen">Column ${letters(column)}</span></th>`
  );
  const rows = table.rows.map((cells, index) =>
    html`<tr class=${hasHeader && !index ? "header" : ""}>${
      roles.map((role, column) =>
        html`<td data-role=${role} dir="auto">${cells[column] ?? ""}</td>`
      )
    }</tr>`
  );
  const key = html`<label class="row">The right option is given by ${
    menu(
      "The right option is given by",
      Object.entries(KEYS),
      choices.key ?? table.key ?? "",
      (key) => choose({ ...choices, key: key || undefined }),
    )
  }</label>`;
  return html`
    <section class="card columns" aria-label="Columns">
      <div class="row">
        <h2>What is in each column?</h2>
        <label class="check push">
          <input type="checkbox" .checked=${hasHeader}
            .indeterminate=${(choices.header ?? table.header) === null}
            @change=${() => choose({ ...choices, header: !hasHeader })}>
          The first row is a header
        </label>
        ${roles.includes("key") ? key : nothing}
      </div>
      <div class="cells">
        <table>
          <thead>
            <tr>${headings}</tr>
          </thead>
          <tbody>${rows}</tbody>
        </table>
      </div>
    </section>
  `;
}
