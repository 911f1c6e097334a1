// The line to the game: events come down a stream, and messages go up in numbered posts. Each post
// repeats all that has had no answer, and the game takes a number once, so no tap counts twice.

import { deadline } from "./time.js";

const heartbeat = 500, patience = 1500, lostAfter = 2000, retryAfter = 300, fullRetryAfter = 3000;
const staleAfter = 1000; // a tap any later is no longer what the player meant
const largestPost = 1024;

/** @type {{onState: (state: State) => void, onTrouble: (trouble: Trouble) => void}} */
let listener;
/** @type {EventSource | undefined} */
let stream;
/** @type {{message: Message & {n: number}, at: Millis}[]} */
let unanswered = [];
let page = "", token = "", count = 0;
let isGreeted = false, isWanted = false, heardAt = 0, reopenAt = 0, postedAt = 0, tickedAt = 0;

/** @param {typeof listener} to */
export function connect(to) {
  listener = to;
  token = location.hash.slice(1) || remembered();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  setInterval(tick, 100);
  join();
}

// A locked phone's connection dies silently, so a page that comes back opens a new one.
function wake() {
  if (!isWanted || document.hidden) return;
  heardAt = performance.now();
  open();
}

/** Starts afresh, also after the game has said goodbye. */
export function join() {
  page = Math.random().toString(36).slice(2, 12); // plain HTTP has no randomUUID
  unanswered = [];
  isGreeted = false;
  isWanted = true;
  heardAt = performance.now();
  open();
}

/** @param {Message} message */
export function send(message) {
  if (message.kind === "aim" || message.kind === "name") unanswered = unanswered.filter((old) => old.message.kind !== message.kind);
  unanswered.push({ message: { ...message, n: ++count }, at: performance.now() });
  void post();
}

function query() {
  return `?${new URLSearchParams({ page, token })}`;
}

function open() {
  close(patience);
  const source = (stream = new EventSource(`events${query()}`));
  /** @type {Record<string, (data: string) => void>} */
  const handlers = {
    hello(data) {
      keep(JSON.parse(data));
      isGreeted = true;
      void post();
    },
    state: (data) => listener.onState(JSON.parse(data)),
    beat() {},
    bye: (data) => part(JSON.parse(data)),
  };
  for (const [name, handle] of Object.entries(handlers)) {
    source.addEventListener(name, (event) => {
      heardAt = performance.now();
      reopenAt = heardAt + patience;
      handle(event.data);
    });
  }
  source.addEventListener("error", () => close(retryAfter));
}

/** @param {Millis} wait until the next try */
function close(wait) {
  stream?.close();
  reopenAt = performance.now() + wait;
}

/** @param {Trouble | "full"} reason */
function part(reason) {
  close(fullRetryAfter);
  isGreeted = false;
  if (reason === "full") return;
  if (reason === "removed") keep("");
  isWanted = false;
  listener.onTrouble(reason);
}

function tick() {
  const now = performance.now();
  if (now - tickedAt > patience) heardAt = now; // it was the page that stood still, and not the game
  tickedAt = now;
  if (!isWanted || document.hidden) return;
  if (now - heardAt > lostAfter) listener.onTrouble("lost");
  if (now > reopenAt) open();
  if (now - postedAt >= (unanswered.length > 0 ? retryAfter : heartbeat)) void post();
}

// Taps go on while a broken stream is replaced. A page that has lost the game falls silent, so that the match waits for it.
async function post() {
  if (!isGreeted || performance.now() - heardAt > lostAfter) return;
  const now = (postedAt = performance.now()), from = page;
  unanswered = unanswered.filter(({ message, at }) => message.cell === undefined || now - at < staleAfter);
  const messages = unanswered.map(({ message }) => message);
  while (messages.length > 1 && new TextEncoder().encode(JSON.stringify(messages)).length > largestPost) messages.pop();
  const reply = await fetch(`send${query()}`, { method: "POST", body: JSON.stringify(messages), signal: deadline(patience) }).catch(() => undefined);
  if (!reply || reply.status === 408 || reply.status >= 500 || from !== page || !isWanted) return;
  if (reply.status === 410) part("removed");
  if (reply.status === 409) part("replaced");
  unanswered = unanswered.filter(({ message }) => !messages.includes(message));
}

/**
 * The token goes in the address, since a scanner's own browser forgets its storage.
 * @param {string} given
 */
function keep(given) {
  token = given;
  history.replaceState(null, "", `#${token}`);
  try {
    localStorage.setItem(location.pathname, token);
  } catch {
    // Storage is turned off.
  }
}

function remembered() {
  try {
    return localStorage.getItem(location.pathname) ?? "";
  } catch {
    return "";
  }
}
