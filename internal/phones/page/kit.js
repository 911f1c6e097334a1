// The game's colours, pictures and motions, and the phone's say in how much moves.

import { byId, changes } from "./dom.js";
import { deadline, delay } from "./time.js";

/** @type {Kit} */
export let kit;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the phone asks for reduced motion. If the game does, the kit has none to begin with. */
export function isStill() {
  return stillness.matches;
}

/** @param {Address} file */
export async function loadKit(file) {
  const font = document.fonts.load("bold 1em Rubik").catch(() => []);
  const [reply] = await Promise.all([fetch(file, { signal: deadline(5000) }), Promise.race([font, delay(2000)])]);
  kit = await reply.json();
  const root = document.documentElement;
  root.lang = kit.language;
  root.classList.toggle("lively", kit.isLively);
  for (const [name, value] of Object.entries(kit.style)) root.style.setProperty(`--${name}`, value);
  byId("browser-color").setAttribute("content", kit.style.ink);
  const { pause, sound, name, nextFace, previousFace } = kit.words;
  for (const [id, label] of Object.entries({ pause, sound, name, "next-face": nextFace, "previous-face": previousFace })) {
    byId(id).setAttribute("aria-label", label);
  }
  preload();
}

/** @type {HTMLImageElement[]} */
const kept = [];

// A first claim must not wait for its emblem, and the sad face is needed just when it cannot be fetched.
function preload() {
  const signs = Object.entries(kit.style).filter(([name]) => !name.startsWith("flames")).flatMap(([, value]) => value.match(/art\/[\w.]+/) ?? []);
  for (const src of [kit.sadFace, ...signs]) kept.push(Object.assign(new Image(), { src }));
}

/** @type {Map<Element, {animation: Animation, length: Millis}>} */
const running = new Map();

/**
 * Replaces an element's animation, since a browser runs two at once more slowly.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {KeyframeAnimationOptions & {duration: Millis}} timing
 */
export function animate(element, frames, timing) {
  running.get(element)?.animation.cancel();
  const animation = element.animate(frames, timing);
  running.set(element, { animation, length: timing.duration + (timing.delay ?? 0) });
  animation.addEventListener("finish", () => running.get(element)?.animation === animation && running.delete(element));
  return animation;
}

/** The page's own thread draws only as an animation starts or nears its end. */
function isFrameDue() {
  return [...running.values()].some(({ animation, length }) => animation.pending || length - (animation.currentTime ?? 0) < 60);
}

/**
 * Shows a touch in the very next frame. If a touch's own handler asks for that frame, Chromium holds back all other
 * tasks until it is drawn, and the game's answer with them. So unless one is due anyway, a task of its own asks.
 * @param {() => void} change
 */
export function showTouch(change) {
  if (isFrameDue()) change();
  else setTimeout(change);
}

/**
 * @param {Element} element
 * @param {MotionName} name
 * @param {Millis} [after]
 */
export function play(element, name, after = 0) {
  const { frames, millis } = kit.motions[name];
  return frames && !isStill() ? animate(element, frames, { duration: millis, delay: after, fill: "backwards" }) : undefined;
}

/**
 * Empties a bar. With reduced motion it steps instead of gliding.
 * @param {HTMLElement} bar
 * @param {Timer} [timer]
 */
export function runDown(bar, timer) {
  if (!changes(bar, timer)) return;
  const { left, whole } = timer ?? { left: 0, whole: 1 };
  const easing = isStill() || !kit.isLively ? "steps(4)" : "linear";
  animate(bar, [{ transform: "scaleX(1)" }, { transform: "scaleX(0)" }], { duration: whole, delay: left - whole, easing });
}
