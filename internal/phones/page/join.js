// The player's face and name.

import { byId, changes, picture } from "./dom.js";
import { play } from "./kit.js";
import { send } from "./link.js";
import { buzz, pop } from "./senses.js";

const name = /** @type {HTMLInputElement} */ (byId("name"));

/** @type {Address[]} */
let faces = [];
let face = 0, isEdited = false;

/** @param {Join} [join] */
export function showJoin(join) {
  if (changes(byId("hero-face"), join?.face) && join) face = join.face;
  if (!join) return;
  faces = join.faces;
  picture(byId("hero-face"), faces[face]);
  name.placeholder = join.placeholder;
  if (!isEdited) name.value = join.name;
}

/** Sends what has been typed. An iPhone leaves the caret in the field when a button is pressed, so every press calls this. */
export function sendName() {
  if (isEdited) send({ kind: "name", name: name.value });
  isEdited = false;
  name.blur();
}

/** @param {number} step */
function turn(step) {
  face = (face + step + faces.length) % faces.length;
  send({ kind: "face", face });
  picture(byId("hero-face"), faces[face]);
  buzz("claim");
  pop(face, 0);
}

byId("previous-face").addEventListener("click", () => turn(-1));
byId("next-face").addEventListener("click", () => turn(1));
// A face likes to be poked, on any card.
byId("stage").addEventListener("pointerdown", () => play(byId("hero"), "press"));

name.addEventListener("input", () => (isEdited = true));
name.addEventListener("focus", () => name.select());
name.addEventListener("change", sendName);
name.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && sendName());
