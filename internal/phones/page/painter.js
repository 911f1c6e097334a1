// A worker that flies debris. The page's own thread stays free for the next touch.

const mostPieces = 72;

/** @type {CanvasRenderingContext2D} */
let pen;
/** @type {{piece: Piece, thrown: Throw, color: string, birth: Millis}[]} */
let flying = [];

addEventListener("message", (/** @type {MessageEvent<Throw | HTMLCanvasElement>} */ { data }) => {
  if ("pieces" in data) add(data);
  else pen = /** @type {CanvasRenderingContext2D} */ (data.getContext("2d"));
});

/** @param {Throw} thrown */
function add(thrown) {
  const { view, density, colors, pieces } = thrown, birth = performance.now() + thrown.delay;
  const width = Math.round(view.width * density), height = Math.round(view.height * density);
  if (pen.canvas.width !== width || pen.canvas.height !== height) Object.assign(pen.canvas, { width, height });
  if (flying.length === 0) requestAnimationFrame(paint);
  flying = [...flying, ...pieces.map((piece, i) => ({ piece, thrown, color: colors[i % colors.length], birth }))].slice(-mostPieces);
}

function paint() {
  const now = performance.now();
  flying = flying.filter(({ piece, birth }) => now < birth + piece.millis);
  pen.resetTransform();
  pen.clearRect(0, 0, pen.canvas.width, pen.canvas.height);
  for (const { piece, thrown, color, birth } of flying) {
    pen.fillStyle = color;
    if (now > birth) paintPiece(piece, thrown, (now - birth) / piece.millis);
  }
  if (flying.length > 0) requestAnimationFrame(paint);
}

/**
 * A piece flies out fast and slows, shrinking and fading, as juice.Piece does.
 * @param {Piece} piece
 * @param {Throw} thrown
 * @param {number} done from 0 to 1
 */
function paintPiece(piece, { from, unit, density, isPaper }, done) {
  const flown = 1 - (1 - done) ** 3, size = density * unit * piece.size * (1 - 0.8 * done);
  const x = from.x + unit * piece.x * flown, y = from.y + unit * (piece.y * flown + piece.fall * done ** 2);
  const cos = size * Math.cos(piece.spin * done), sin = size * Math.sin(piece.spin * done);
  pen.setTransform(cos, sin, -sin, cos, density * x, density * y);
  pen.globalAlpha = 1 - done ** 3;
  pen.beginPath();
  if (isPaper) pen.rect(-0.35, -0.7, 0.7, 1.4);
  else if (piece.round) pen.arc(0, 0, 0.5, 0, 2 * Math.PI);
  else pen.rect(-0.45, -0.45, 0.9, 0.9);
  pen.fill();
}
