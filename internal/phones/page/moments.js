// The game's answers. A rival's are quiet, and the player's own get everything.

import { burst } from "./debris.js";
import { byId, make, say } from "./dom.js";
import { layout, middleOf, tiles } from "./grid.js";
import { animate, isStill, kit, play } from "./kit.js";
import { buzz, pop } from "./senses.js";

/**
 * @param {Moment} moment
 * @param {Board} board
 * @param {Seat} seat
 */
export function celebrate(moment, board, seat) {
  const tile = tiles[moment.cell], isOwn = moment.seat === seat;
  if (moment.kind === "claim") {
    claim(moment, board, isOwn);
  } else if (moment.kind === "miss" || moment.kind === "wobble") {
    play(tile.face, "jolt");
    play(tile.label, "jolt");
    if (moment.kind === "miss") buzz("miss");
  } else if (isOwn) { // a find, or a power
    burst(inWindow(moment.cell), layout.width, kit.bursts[kit.bursts.length - 1], seat, 0);
    play(byId("faces"), "shake");
    play(byId("board"), "shake");
    buzz("power");
    pop(12, 0);
  } else if (moment.hurts) {
    play(byId("player"), "shake");
    buzz("hurt");
  }
}

/**
 * A chain pops in turn, and a long one faster.
 * @param {Moment} moment
 * @param {Board} board
 * @param {boolean} isOwn
 */
function claim({ seat, cell, link = 0, links = 1, points }, board, isOwn) {
  const delay = link * Math.min(kit.chainGap, kit.longestChain / links), pieces = kit.bursts[board.tier];
  if (board.tiles[cell].look === "taken") glow(tiles[cell].face, delay);
  if (link > 0 || !isOwn || board.isSheet) play(tiles[cell].face, isOwn ? "press" : "bump", delay);
  if (!isOwn) return;
  pop(2 * (board.tier + link), delay);
  if (link > 0) {
    burst(inWindow(cell), kit.linkShare * layout.width, pieces.filter((_, i) => i % links === link), seat, delay);
    return;
  }
  burst(inWindow(cell), layout.width, pieces, seat, 0);
  buzz(links > 1 ? "chain" : "claim");
  if (points) showBonus(cell, `+${points}`);
}

/** @param {number} cell */
function inWindow(cell) {
  const { x, y } = middleOf(cell);
  return { x: layout.corner.x + x, y: layout.corner.y + y };
}

/**
 * @param {HTMLElement} face
 * @param {Millis} delay
 */
function glow(face, delay) {
  const light = make("i", "glow"), fading = play(light, "glow", delay);
  if (!fading) return;
  face.replaceChildren(light);
  fading.addEventListener("finish", () => light.remove());
}

/**
 * @param {number} cell
 * @param {string} text
 */
function showBonus(cell, text) {
  const bonus = byId("bonus"), { x, y } = middleOf(cell);
  say(bonus, text);
  bonus.style.left = `${x}px`;
  bonus.style.top = `${y}px`;
  const { frames, millis } = kit.motions.bonus;
  animate(bonus, frames && !isStill() ? frames : [{ opacity: 1 }, { opacity: 1 }], { duration: millis });
}
