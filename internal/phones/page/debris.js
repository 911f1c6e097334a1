// Bursts and confetti. Dozens of moving elements would be too many for a slow phone, so painter.js draws them on a canvas.

import { byId } from "./dom.js";
import { isStill, kit } from "./kit.js";

const painter = new Worker("painter.js", { type: "module" });

// An iPhone from before 2023 cannot hand a canvas over, and goes without.
const canvas = /** @type {{transferControlToOffscreen?: () => Transferable}} */ (byId("debris")).transferControlToOffscreen?.();
if (canvas) painter.postMessage(canvas, [canvas]);

let view = { width: 1, height: 1 };
new ResizeObserver(([{ contentRect: { width, height } }]) => (view = { width, height })).observe(byId("debris"));

/** @param {Omit<Throw, "view" | "density">} thrown */
function toss(thrown) {
  if (canvas && !isStill() && thrown.pieces.length > 0) painter.postMessage({ ...thrown, view, density: Math.min(devicePixelRatio, 2) }, []);
}

/**
 * @param {Point} from within the window
 * @param {number} unit
 * @param {Piece[]} pieces
 * @param {Seat} seat
 * @param {Millis} delay
 */
export function burst(from, unit, pieces, seat, delay) {
  const bright = kit.style[`bright${seat}`], side = Math.random() < 0.5 ? -1 : 1;
  toss({ from, unit, delay, pieces: pieces.map((piece) => ({ ...piece, x: side * piece.x })), colors: [bright, bright, kit.style[`wash${seat}`]] });
}

/** @param {Seat} seat */
export function confetti(seat) {
  const colors = [0, 1, 2, 3, seat, seat].map((whose) => kit.style[`bright${whose}`] ?? kit.style.quiet);
  const from = { x: view.width / 2, y: view.height / 3 }, unit = Math.max(view.width, view.height) / 13;
  toss({ from, unit, delay: 0, pieces: kit.confetti, colors, isPaper: true });
}
