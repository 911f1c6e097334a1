// Bursts and confetti. A few elements take turns to be the pieces, and the browser flies each by itself.

import { byId, make } from "./dom.js";
import { animate, isStill, kit } from "./kit.js";

/**
 * @param {string} id
 * @param {number} length
 */
function pool(id, length) {
  const pieces = Array.from({ length }, () => make("i", ""));
  let next = 0;
  byId(id).append(...pieces);
  return () => pieces[next++ % length];
}

const nextChip = pool("debris", 36), nextScrap = pool("confetti", 52);

/** The size of a piece in the style sheet, in pixels. */
const drawnSize = 16;

/**
 * A piece flies out fast and slows, shrinking and fading, as juice.Piece does.
 * @param {HTMLElement} element
 * @param {Piece} piece
 * @param {{x: number, y: number}} from
 * @param {number} unit the pixels in one of the piece's lengths
 * @param {Millis} delay
 */
function fly(element, piece, from, unit, delay) {
  const frames = [0, 0.08, 0.2, 0.35, 0.55, 0.78, 1].map((done) => {
    const flown = 1 - (1 - done) ** 3, size = (piece.size * unit * (1 - 0.8 * done)) / drawnSize;
    const x = from.x + unit * piece.x * flown, y = from.y + unit * (piece.y * flown + piece.fall * done ** 2);
    return { offset: done, opacity: 1 - done ** 3, transform: `translate(${x}px,${y}px) rotate(${piece.spin * done}rad) scale(${size})` };
  });
  animate(element, frames, { duration: piece.millis, delay });
}

/**
 * @param {{x: number, y: number}} from within the field
 * @param {number} unit
 * @param {Piece[]} pieces
 * @param {Millis} delay
 */
export function burst(from, unit, pieces, delay) {
  if (isStill()) return;
  const side = Math.random() < 0.5 ? -1 : 1;
  for (const piece of pieces) fly(nextChip(), { ...piece, x: side * piece.x }, from, unit, delay);
}

export function confetti() {
  if (isStill()) return;
  const from = { x: innerWidth / 2, y: innerHeight / 3 }, unit = Math.max(innerWidth, innerHeight) / 13;
  for (const piece of kit.confetti) fly(nextScrap(), piece, from, unit, 0);
}
