// What the hand feels, where a phone can vibrate, and the pops that a player may turn on.

import { byId } from "./dom.js";
import { kit } from "./kit.js";

/** Milliseconds on, off and on. */
const buzzes = { claim: [10], chain: [10, 40, 16], tier: [20, 40, 20, 40, 40], power: [45], miss: [80], hurt: [60, 50, 140] };

/** @param {keyof buzzes} name */
export function buzz(name) {
  const { userActivation } = /** @type {{userActivation?: {hasBeenActive: boolean}}} */ (navigator);
  if (userActivation?.hasBeenActive !== false) navigator.vibrate?.(buzzes[name]);
}

const toggle = byId("sound");
/** @type {AudioContext | undefined} */
let speaker;
/** @type {AudioBuffer | undefined} */
let clip;

/**
 * @param {number} semitones above the game's first pop
 * @param {Millis} delay
 */
export function pop(semitones, delay) {
  if (!speaker || !clip) return;
  if (speaker.state !== "running") void speaker.resume(); // the phone has slept
  const source = new AudioBufferSourceNode(speaker, { buffer: clip, playbackRate: 2 ** (Math.min(semitones, 24) / 12) });
  source.connect(speaker.destination);
  source.start(speaker.currentTime + delay / 1000);
}

toggle.addEventListener("click", async () => {
  void speaker?.close();
  speaker = speaker ? undefined : new AudioContext(); // a browser allows it only in answer to a press
  toggle.setAttribute("aria-pressed", String(Boolean(speaker)));
  clip ??= await speaker?.decodeAudioData(await (await fetch(kit.pop)).arrayBuffer());
  pop(0, 0);
});
