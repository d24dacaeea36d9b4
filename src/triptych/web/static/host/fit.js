/** Shrinks the text of each `.fit` element until it fits, since nobody can scroll a projector. */

const SMALLEST = 0.4;
const CROWDED = 0.7; // if this is not small enough, the styles for `.crowded` make room
const HALVINGS = 5;

/** What each element held when it was last fitted. @type {WeakMap<Element, string>} */
let fitted = new WeakMap();

/** @param {HTMLElement} element @param {number} scale */
function fitsAt(element, scale) {
  element.style.setProperty("--fit", String(scale));
  return element.scrollHeight <= element.clientHeight + 1 &&
    element.scrollWidth <= element.clientWidth + 1;
}

/** @param {HTMLElement} element */
function fit(element) {
  element.classList.remove("crowded");
  if (fitsAt(element, 1)) return;
  element.classList.toggle("crowded", !fitsAt(element, CROWDED));
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(element, middle)) low = middle;
    else high = middle;
  }
  fitsAt(element, low);
}

/** Fit whatever has changed since the last call. */
export function fitText() {
  for (
    const element of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".fit"))
  ) {
    const content = `${element.clientHeight} ${element.textContent}`;
    if (fitted.get(element) === content) continue;
    element.classList.add("measuring");
    fit(element);
    element.classList.remove("measuring");
    fitted.set(element, content);
  }
}

function fitAfresh() {
  fitted = new WeakMap();
  fitText();
}

addEventListener("resize", fitAfresh);
document.addEventListener("load", fitAfresh, { capture: true }); // of a picture
document.fonts.addEventListener("loadingdone", fitAfresh);
