// The tiles: where they lie, and how each looks.

import { byId, changes, dress, make } from "./dom.js";
import { kit, play } from "./kit.js";

const field = byId("field"), faces = byId("faces"), grid = byId("board");

/**
 * The button never moves, so a squash never moves a target. Its label lies above the debris, and its face below.
 * @typedef {{button: HTMLButtonElement, face: HTMLElement, label: HTMLElement}} Parts
 */

/** @type {Parts[]} */
export let tiles = [];

/** In pixels. Left and top are the grid's, within the field, and the corner is the field's, within the window. */
export const layout = { columns: 1, isTransposed: false, width: 1, height: 1, left: 0, top: 0, corner: { x: 0, y: 0 } };

let room = { width: 0, height: 0 };

new ResizeObserver(([{ contentRect }]) => {
  if (contentRect.width > 0) room = contentRect;
  layOut();
}).observe(field);

// A board turns to suit the screen. It is transposed and not rotated, so every tile keeps its neighbours and the first stays first.
function layOut() {
  const longest = 1.2, columns = layout.columns, rows = tiles.length / columns;
  const pitch = (/** @type {number} */ across, /** @type {number} */ down) => Math.min(room.width / across, room.height / down);
  layout.isTransposed = pitch(rows, columns) > pitch(columns, rows);
  const [across, down] = layout.isTransposed ? [rows, columns] : [columns, rows];
  layout.width = Math.min(room.width / across, longest * pitch(across, down));
  layout.height = Math.min(room.height / down, longest * pitch(across, down));
  layout.left = (room.width - across * layout.width) / 2;
  layout.top = (room.height - down * layout.height) / 2;
  layout.corner = field.getBoundingClientRect();
  field.classList.toggle("transposed", layout.isTransposed);
  for (const [name, value] of Object.entries({ across, down, wide: `${layout.width}px`, tall: `${layout.height}px` })) {
    field.style.setProperty(`--${name}`, String(value));
  }
}

/**
 * The middle of a tile, within the field.
 * @param {number} cell
 */
export function middleOf(cell) {
  const column = cell % layout.columns, row = Math.floor(cell / layout.columns);
  const [across, down] = layout.isTransposed ? [row, column] : [column, row];
  return { x: layout.left + (across + 0.5) * layout.width, y: layout.top + (down + 0.5) * layout.height };
}

/** @param {Board} board */
export function showTiles(board) {
  if (changes(grid, [board.columns, board.tiles.length, board.isSheet, board.isDark, kit.language])) deal(board);
  grid.toggleAttribute("data-open", Boolean(board.isOpen));
  const letters = String(Math.max(2, ...board.tiles.map((tile) => tile.label?.length ?? 0)));
  if (grid.dataset.letters !== letters) grid.dataset.letters = letters;
  board.tiles.forEach((tile, cell) => {
    if (changes(tiles[cell].button, tile)) showTile(tiles[cell], tile, board);
  });
}

/** @param {Board} board */
function deal(board) {
  tiles = board.tiles.map((_, cell) => {
    const face = make("i", "face"), label = make("span", "label"), button = make("button", "tile", label);
    button.dataset[board.isSheet ? "square" : "cell"] = String(cell);
    return { button, face, label };
  });
  field.classList.toggle("sheet", Boolean(board.isSheet));
  field.classList.toggle("dark", Boolean(board.isDark));
  faces.replaceChildren(...tiles.map(({ face }) => face));
  grid.replaceChildren(...tiles.map(({ button }) => button));
  layout.columns = board.columns;
  room = { width: field.clientWidth, height: field.clientHeight };
  layOut();
}

/**
 * @param {Parts} parts
 * @param {Tile} tile
 * @param {Board} board
 */
function showTile({ button, face, label }, tile, { isDark, isSheet }) {
  const look = tile.look ?? "open";
  if (button.dataset.look === "taken" && look === "open") play(face, "comeback");
  for (const part of [button, face]) {
    part.dataset.look = look;
    part.classList.toggle("powered", Boolean(tile.power));
    part.classList.toggle("paying", Boolean(tile.bonus));
  }
  if (look !== "open" || isDark) dress(face, tile.seat ?? 0);
  if (tile.power) {
    button.style.setProperty("--badge", `var(--${tile.power})`);
    face.style.setProperty("--power", `var(--${tile.power}-tile)`);
  }
  button.classList.toggle("cursor", Boolean(tile.hasCursor));

  const number = make("span", tile.underlined ? "underlined" : "", tile.label ?? "");
  if (tile.tilt) number.style.transform = `rotate(${tile.tilt}deg)`;
  label.replaceChildren(number, ...(tile.bonus ? [make("b", "bonus", tile.bonus)] : []));
  const blank = isSheet ? kit.words.square : kit.words.hidden;
  button.setAttribute("aria-label", [tile.label ?? blank, tile.power && kit.powers[tile.power], tile.bonus].filter(Boolean).join(", "));
  button.setAttribute("aria-hidden", String(look === "taken" || look === "spent"));
}
