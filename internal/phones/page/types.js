// The types of internal/phones/view, which explains each field. No browser loads this file.

/** @typedef {number} Seat -1 is nobody. */
/** @typedef {number} Millis */
/** @typedef {string} Address */

/** @typedef {{kit: Address, seat: Seat, board?: Board, card?: Card}} State */
/** @typedef {{ends: Millis, left: Millis, whole: Millis}} Timer */

/**
 * @typedef {object} Board
 * @property {number} columns
 * @property {Tile[]} tiles
 * @property {{seat: Seat, points: number}[]} [shares]
 * @property {Moment[]} [moments]
 * @property {boolean} [isSheet]
 * @property {boolean} [isForChild]
 * @property {boolean} [isDark]
 * @property {boolean} [isOpen]
 * @property {boolean} [repeats]
 * @property {boolean} [won]
 * @property {string} [caption]
 * @property {string} call
 * @property {Address} [callPicture]
 * @property {string} [clock]
 * @property {{text: string, color: number[]}} [ribbon]
 * @property {{big: string, heading?: string, note?: string}} [sign]
 * @property {Address} face
 * @property {number} score
 * @property {string} [place]
 * @property {string} [goal]
 * @property {number} [roundsWon]
 * @property {number} roundsToWin
 * @property {number} tier
 * @property {"locked" | "frozen"} [hold]
 * @property {string} [stamp]
 * @property {Timer} [timer]
 */
/** @typedef {{look?: string, seat?: Seat, number?: number, label?: string, power?: string, bonus?: string, tilt?: number, underlined?: boolean, hasCursor?: boolean}} Tile */
/** @typedef {{id: number, kind: string, seat: Seat, cell: number, link?: number, links?: number, points?: number, hurts?: boolean}} Moment */

/** @typedef {{name: string, heading: string, lines?: string[], face?: Address, won?: boolean, join?: Join, ranking?: Row[], choices?: Choice[], timer?: Timer, buttons?: Button[]}} Card */
/** @typedef {{faces: Address[], face: number, name: string, placeholder: string, roster?: Choice[]}} Join */
/** @typedef {{seat: Seat, name: string, note?: string, value: string}} Row */
/** @typedef {{control?: string, label: string, note?: string, picture?: Address, chosen?: boolean}} Choice */
/** @typedef {{control?: string, label: string, go?: boolean}} Button */

/** @typedef {{kind: "tap" | "aim" | "mark" | "press" | "name" | "face", cell?: number, number?: number, control?: string, name?: string, face?: number}} Message */

/**
 * @typedef {object} Kit
 * @property {string} language
 * @property {Record<string, string>} style
 * @property {Record<"pause" | "sound" | "name" | "nextFace" | "previousFace" | "square" | "hidden", string>} words
 * @property {Record<Trouble, {heading: string, advice?: string, button?: string}>} troubles
 * @property {Record<string, string>} powers
 * @property {Address} sadFace
 * @property {Address} pop
 * @property {Record<MotionName, {millis: Millis, frames?: Keyframe[]}>} motions
 * @property {Piece[][]} bursts
 * @property {Piece[]} confetti
 * @property {Record<"tint" | "frame" | "flames" | "embers" | "rays", number>[]} heats
 * @property {boolean} isLively
 * @property {number} linkShare
 * @property {Millis} chainGap
 * @property {Millis} longestChain
 */
/** @typedef {"lost" | "removed" | "replaced" | "closed"} Trouble */
/** @typedef {"press" | "bump" | "arrive" | "stamp" | "comeback" | "bonus" | "glow" | "jolt" | "shake"} MotionName */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {{pieces: Piece[], colors: string[], from: Point, unit: number, delay: Millis, isPaper?: boolean, view: {width: number, height: number}, density: number}} Throw Its unit is the pixels in one of a piece's lengths. */
/** @typedef {{x: number, y: number, fall: number, size: number, spin: number, round: boolean, millis: Millis}} Piece */
