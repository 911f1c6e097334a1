// Every page that is not a board. Each part is made again only when it changes, so a finger or a caret keeps its place.

import { touchedAt } from "./board.js";
import { confetti } from "./debris.js";
import { byId, changes, dress, make, picture, say } from "./dom.js";
import { kit, play, runDown } from "./kit.js";
import { sendName, showJoin } from "./join.js";
import { buzz, pop } from "./senses.js";
import { showHeat } from "./sky.js";

const page = byId("card");

// Someone who is still drumming on the board must not press what takes its place.
const deafness = 500;
let deafUntil = 0;

/** @type {(control: string) => void} */
let onPress;

/**
 * @param {Card} card
 * @param {boolean} isNew
 * @param {typeof onPress} press
 */
export function showCard(card, isNew, press) {
  onPress = press;
  const won = Boolean(card.won), hasList = Boolean(card.ranking?.length || card.choices?.length);
  page.classList.toggle("won", won);
  page.classList.toggle("joining", Boolean(card.join));
  page.classList.toggle("bare", !hasList && !card.join && !card.buttons?.length);
  page.classList.toggle("crowded", (card.ranking?.length ?? 0) + (card.choices?.length ?? 0) > 4);
  showHeat(won ? kit.heats.length - 1 : 0, Number(document.body.dataset.seat));
  say(byId("heading"), card.heading);
  if (!card.join) picture(byId("hero-face"), card.face ?? kit.sadFace);
  showJoin(card.join);
  fill("lines", card.lines, (line) => make("p", "", line));
  fill("roster", card.join?.roster, choice);
  fill("ranking", card.ranking, row);
  fill("choices", card.choices, choice);
  fill("buttons", card.buttons, button);
  byId("patience").hidden = !card.timer;
  runDown(byId("card-timer"), card.timer);
  if (changes(page, won) || isNew) enter(won);
}

/** @param {boolean} won */
function enter(won) {
  const now = performance.now();
  deafUntil = now - touchedAt < deafness ? now + deafness : 0;
  play(byId("hero"), "arrive");
  page.querySelectorAll("#ranking > *, #choices > *").forEach((item, i) => play(item, "arrive", i * kit.chainGap));
  if (!won) return;
  play(byId("heading"), "stamp");
  confetti(Number(document.body.dataset.seat));
  buzz("tier");
}

/**
 * @template Item
 * @param {string} id
 * @param {Item[] | undefined} items
 * @param {(item: Item) => HTMLElement} show
 */
function fill(id, items, show) {
  if (changes(byId(id), items)) byId(id).replaceChildren(...(items ?? []).map(show));
}

/**
 * @param {string} className
 * @param {string} [text]
 */
function words(className, text) {
  const element = make("span", className);
  element.dir = "auto";
  say(element, text);
  return element;
}

/** @param {Row} row */
function row({ seat, name, note, value }) {
  const item = make("li", String(seat) === document.body.dataset.seat ? "own" : "", make("i", ""), make("div", "", words("name", name), words("note", note)), words("value", value));
  dress(item, seat);
  return item;
}

/**
 * @param {string | undefined} control
 * @param {string} className
 * @param {...HTMLElement} children
 */
function pressable(control, className, ...children) {
  const element = make("button", className, make("span", "cap", ...children));
  element.disabled = !control;
  if (control) element.dataset.control = control;
  return element;
}

/** @param {Choice} choice */
function choice({ control, label, note, picture: file, chosen }) {
  const image = make("img", "");
  image.alt = "";
  if (file) image.src = file;
  const text = make("span", "words", words("name", label), words("note", note));
  const element = pressable(control, file || note ? "choice" : "choice plain", ...(file ? [image, text] : [text]));
  element.classList.toggle("chosen", Boolean(chosen));
  return element;
}

/** @param {Button} button */
function button({ control, label, go }) {
  const element = pressable(control, "button", words("name", label));
  if (go) element.id = "go";
  return element;
}

/** @param {Event} event */
function pressedIn(event) {
  const target = /** @type {Element} */ (event.target).closest("button");
  return target && !target.disabled && performance.now() >= deafUntil ? target : undefined;
}

page.addEventListener("pointerdown", (event) => {
  const cap = pressedIn(event)?.firstElementChild;
  if (cap) play(cap, "bump");
});

page.addEventListener("click", (event) => {
  const control = pressedIn(event)?.dataset.control;
  if (!control) return;
  sendName();
  onPress(control);
  buzz("claim");
  pop(0, 0);
});
