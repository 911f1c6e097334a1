// A match's page, and the fingers on it.

import { celebrate } from "./moments.js";
import { byId } from "./dom.js";
import { showTiles, tiles } from "./grid.js";
import { play, showTouch } from "./kit.js";
import { send } from "./link.js";
import { showPanel } from "./panel.js";

const field = byId("field");
const repeatEvery = 150, aimEvery = 50;

/** @type {Board | undefined} */
let board;
/** @type {Map<number, {cell: number, repeating: number, presses: boolean}>} */
const fingers = new Map();
let justPressed = -1, aimedAt = 0, aiming = 0;

/** When a finger last came down on the board. */
export let touchedAt = -Infinity;

/**
 * @param {Board} next
 * @param {Seat} seat
 */
export function showBoard(next, seat) {
  const seen = new Set(board?.moments?.map(({ id }) => id));
  board = next;
  showTiles(board);
  showPanel(board, seat);
  for (const moment of board.moments ?? []) {
    if (!seen.has(moment.id)) celebrate(moment, board, seat);
  }
}

/** @param {EventTarget | null} target */
function cellOf(target) {
  return tiles.findIndex(({ button }) => button === target);
}

/**
 * Sends first, and squashes without waiting for the answer.
 * @param {number} cell
 */
function tap(cell) {
  if (!board?.isOpen || !tiles[cell]) return;
  clearTimeout(aiming);
  send(board.isSheet ? { kind: "mark", cell } : { kind: "tap", cell, number: board.tiles[cell].number });
  const { face, label } = tiles[cell], isHeld = Boolean(board.hold);
  showTouch(() => (isHeld ? play(byId("stamp"), "jolt") : [face, label].forEach((part) => play(part, "press"))));
}

/**
 * A tile stays down while any finger is on it.
 * @param {number} cell
 */
function push(cell) {
  const isDown = [...fingers.values()].some((finger) => finger.cell === cell && finger.presses);
  for (const part of [tiles[cell]?.button, tiles[cell]?.face]) part?.classList.toggle("down", isDown);
}

field.addEventListener("pointerdown", (event) => {
  const cell = cellOf(event.target);
  touchedAt = performance.now();
  if (cell < 0) return;
  tap(cell);
  lift(event);
  justPressed = cell;
  const repeating = board?.repeats ? setInterval(() => board?.repeats && tap(cell), repeatEvery) : 0;
  fingers.set(event.pointerId, { cell, repeating, presses: true });
  showTouch(() => push(cell));
});

// In the dark, a finger drags the lamp along, and a mouse carries it.
field.addEventListener("pointermove", (event) => {
  if (!board?.isDark || !board.isOpen) return;
  const cell = cellOf(document.elementFromPoint(event.clientX, event.clientY));
  const finger = fingers.get(event.pointerId) ?? { cell: -1, repeating: 0, presses: false };
  if (cell < 0 || cell === finger.cell) return;
  fingers.set(event.pointerId, { ...finger, cell, presses: false });
  push(finger.cell);
  aim(cell);
});

/**
 * Keeps under the game's limit on messages, and always ends where the finger did.
 * @param {number} cell
 */
function aim(cell) {
  clearTimeout(aiming);
  aiming = setTimeout(() => {
    aimedAt = performance.now();
    send({ kind: "aim", cell });
  }, aimedAt + aimEvery - performance.now());
}

/** @param {PointerEvent} event */
function lift(event) {
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  clearInterval(finger.repeating);
  fingers.delete(event.pointerId);
  push(finger.cell);
}

for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
  addEventListener(name, (event) => {
    lift(event);
    setTimeout(() => (justPressed = -1)); // after the click that a mouse sends with this
  });
}

// A screen reader or a keyboard clicks with no pointer.
field.addEventListener("click", (event) => {
  const cell = cellOf(event.target);
  if (cell !== justPressed) tap(cell);
});

// Otherwise Chromium holds the game's answer back while it waits to see whether the finger will scroll.
field.addEventListener("touchstart", (event) => event.preventDefault(), { passive: false });
field.addEventListener("contextmenu", (event) => event.preventDefault());

byId("pause").addEventListener("click", () => send({ kind: "press", control: "pause" }));
