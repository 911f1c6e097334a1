// Small helpers for the document. Words only ever go in as text.

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string)} children
 */
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Reports whether an element is to show something new, and remembers it.
 * @param {Element} element
 * @param {unknown} data
 */
export function changes(element, data) {
  const now = JSON.stringify(data ?? null), isNew = shown.get(element) !== now;
  shown.set(element, now);
  return isNew;
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
const lineBreaks = /[ \u3000-\u9fff]/; // a space, or anywhere in Chinese and Japanese

/** @param {string} text */
function ems(text) {
  ruler.font = "bold 100px Rubik, sans-serif";
  return Math.max(ruler.measureText(text).width / 100, 1);
}

/**
 * Sets an element's words, and reports whether they are new. Its style gets their width as --ems, and
 * that of the longest as --word-ems, so that it can shrink them to fit without laying the page out.
 * @param {HTMLElement} element
 * @param {string} [text]
 */
export function say(element, text = "") {
  if (element.textContent === text) return false;
  element.textContent = text;
  element.style.setProperty("--ems", String(ems(text)));
  element.style.setProperty("--word-ems", String(Math.max(...text.split(lineBreaks).map(ems))));
  return true;
}

/**
 * Gives an element a seat's colours and emblems.
 * @param {HTMLElement} element
 * @param {Seat} seat
 */
export function dress(element, seat) {
  if (element.dataset.seat === String(seat)) return;
  element.dataset.seat = String(seat);
  for (const name of ["bright", "deep", "wash", "fire", "lamplit", "emblem", "ink-emblem"]) {
    element.style.setProperty(`--${name}`, `var(--${name}${seat})`);
  }
}

/**
 * @param {HTMLElement} image
 * @param {Address} file
 */
export function picture(image, file) {
  if (image.getAttribute("src") !== file) image.setAttribute("src", file);
}
