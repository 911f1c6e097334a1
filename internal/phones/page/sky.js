// The heat behind everything. The style sheet moves it, so no script runs for it in a frame.

import { byId, changes } from "./dom.js";
import { kit } from "./kit.js";

/**
 * @param {number} tier
 * @param {Seat} seat
 */
export function showHeat(tier, seat) {
  const sky = byId("sky"), heat = kit.heats[tier];
  if (!changes(sky, [heat, seat])) return;
  for (const [name, amount] of Object.entries(heat)) {
    sky.style.setProperty(`--${name}`, String(amount));
    sky.classList.toggle(name, amount > 0);
  }
  byId("faces").classList.toggle("blazing", heat.frame > 0);
  [...byId("flames").querySelectorAll("i")].forEach((layer, depth) => {
    layer.style.backgroundImage = kit.style[`flames${depth}-${seat}`] ?? "";
  });
}
