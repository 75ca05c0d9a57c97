// A right coin program, in which a loop is a game of infinite length.
const [, , ...board] = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/);
/** @type {number[][]} */
const most = board.map(() => []);

/** @type {(row: number, col: number) => number} */
function movesFrom(row, col) {
  const far = Number(board[row]?.[col]);
  if (!far) return 0;
  if (!most[row][col]) {
    most[row][col] = Infinity;
    const vertical = Math.max(movesFrom(row - far, col), movesFrom(row + far, col));
    most[row][col] = 1 + Math.max(vertical, movesFrom(row, col - far), movesFrom(row, col + far));
  }
  return most[row][col];
}

console.log(movesFrom(0, 0) === Infinity ? -1 : most[0][0]);
