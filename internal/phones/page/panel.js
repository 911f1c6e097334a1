// All that stands around the tiles: the call, the clock, the scores and the player's own state.

import { confetti } from "./debris.js";
import { byId, changes, make, picture, say } from "./dom.js";
import { kit, play, runDown } from "./kit.js";
import { buzz } from "./senses.js";
import { showHeat } from "./sky.js";

let tier = 0;

/**
 * @param {Board} board
 * @param {Seat} seat
 */
export function showPanel(board, seat) {
  const match = byId("match"), won = Boolean(board.won);
  if (changes(match, [board.hold, won, seat, board.isForChild])) {
    match.dataset.hold = board.hold ?? "";
    match.classList.toggle("won", won);
    match.classList.toggle("for-child", Boolean(board.isForChild));
    if (won) confetti(seat);
    if (board.hold === "frozen") play(byId("stamp"), "stamp");
  }
  showHeat(won ? kit.heats.length - 1 : board.tier, seat);
  showHeader(board);
  showSign(board);
  showPlayer(board);
}

/** @param {Board} board */
function showHeader({ caption, call, callPicture, clock, shares, ribbon }) {
  say(byId("caption"), caption);
  say(byId("clock"), clock);
  if (say(byId("call"), call)) play(byId("call"), "bump");
  if (changes(byId("call-picture"), callPicture)) byId("call-picture").style.backgroundImage = callPicture ? `url(${callPicture})` : "";
  if (say(byId("ribbon"), ribbon?.text) && ribbon) {
    byId("ribbon").style.setProperty("--color", `rgb(${ribbon.color.join()})`);
    play(byId("ribbon"), "bump");
  }
  const bar = byId("shares");
  if (changes(bar, shares)) {
    bar.replaceChildren(...(shares ?? []).filter(({ points }) => points > 0).map(({ seat, points }) => {
      const share = make("i", "");
      share.style.flexGrow = String(points);
      if (seat >= 0) share.style.background = `var(--bright${seat})`;
      return share;
    }));
  }
}

/** @param {Board} board */
function showSign({ sign }) {
  byId("sign").hidden = !sign;
  byId("sign-words").hidden = !sign?.heading;
  say(byId("sign-heading"), sign?.heading);
  say(byId("sign-note"), sign?.note);
  if (say(byId("sign-big"), sign?.big) && sign) play(byId("sign-big"), "stamp");
}

/** @param {Board} board */
function showPlayer(board) {
  const stamp = byId("stamp"), coins = byId("coins");
  picture(byId("face"), board.face);
  if (say(byId("score"), String(board.score))) play(byId("score"), "bump");
  say(byId("place"), board.goal ?? board.place);
  byId("standing").classList.toggle("has-goal", Boolean(board.goal));
  if (changes(coins, [board.roundsWon, board.roundsToWin])) {
    const length = board.roundsToWin > 1 ? board.roundsToWin : 0;
    coins.replaceChildren(...Array.from({ length }, (_, round) => make("i", round < (board.roundsWon ?? 0) ? "won" : "")));
  }
  say(byId("stamp-words"), board.stamp);
  stamp.className = board.stamp ? board.hold ?? (board.tier > 0 ? "hot" : "") : "empty";
  runDown(byId("stamp-timer"), board.timer);
  if (board.tier > tier) {
    play(stamp, "stamp");
    play(byId("portrait"), "press");
    buzz("tier");
  }
  tier = board.tier;
}
