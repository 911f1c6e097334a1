// Waiting, and giving up.

/** @param {Millis} length */
export function delay(length) {
  return new Promise((resume) => setTimeout(resume, length));
}

/**
 * AbortSignal.timeout, for the iPhones that lack it.
 * @param {Millis} length
 */
export function deadline(length) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), length);
  return controller.signal;
}
