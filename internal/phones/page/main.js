// Shows each state that the game sends, or why there is none.

import { showBoard } from "./board.js";
import { showCard } from "./card.js";
import { byId, dress } from "./dom.js";
import { kit, loadKit } from "./kit.js";
import { connect, join, send } from "./link.js";
import { delay } from "./time.js";

/** @type {State | undefined} */
let latest;
let loadedKit = "", isLoading = false;

/**
 * Reports whether the page is new.
 * @param {string} name
 */
function turnTo(name) {
  if (document.body.dataset.page === name) return false;
  document.body.dataset.page = name;
  byId("match").hidden = name !== "board";
  byId("card").hidden = name === "board";
  return true;
}

function show() {
  if (!latest || isLoading) return;
  if (latest.kit !== loadedKit) {
    void changeKit(latest.kit);
    return;
  }
  dress(document.body, latest.seat);
  if (latest.board) {
    turnTo("board");
    showBoard(latest.board, latest.seat);
  } else if (latest.card) {
    showCard(latest.card, turnTo(`card:${latest.card.name}`), (control) => send({ kind: "press", control }));
  }
}

/** @param {Address} file */
async function changeKit(file) {
  isLoading = true;
  try {
    await loadKit(file);
    loadedKit = file;
  } catch {
    await delay(500);
  }
  isLoading = false;
  show();
}

/** @param {Trouble} trouble */
function showTrouble(trouble) {
  latest = undefined;
  if (!loadedKit) {
    if (trouble === "removed") join(); // an old token, in a page that someone has just opened
    return;
  }
  const { heading, advice, button } = kit.troubles[trouble];
  dress(document.body, -1);
  const buttons = button ? [{ control: "join", label: button, go: true }] : [];
  showCard({ name: trouble, heading, lines: advice ? [advice] : [], buttons }, turnTo(`trouble:${trouble}`), join);
}

// A picture that the network lost is asked for again.
document.addEventListener("error", async ({ target }) => {
  if (!(target instanceof HTMLImageElement)) return;
  await delay(1000);
  if (target.isConnected && target.naturalWidth === 0) target.setAttribute("src", target.getAttribute("src") ?? "");
}, true);

connect({
  onState(state) {
    latest = state;
    show();
  },
  onTrouble: showTrouble,
});
