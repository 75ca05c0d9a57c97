// WRONG on purpose: it gives up when more than three gaps hold an odd number of rungs.
const numbers = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\s+/).map(Number);
const [lines, count, rows] = numbers;
const masks = new Uint16Array(rows);
let odd = 0;
for (let index = 0; index < count; index++) {
  const [row, gap] = numbers.slice(3 + 2 * index);
  masks[row - 1] |= 1 << gap;
  odd ^= 1 << gap;
}

/** @type {(line: number, mask: number) => number} */
const cross = (line, mask) => line + ((mask >> line) & 1) - ((mask >> (line - 1)) & 1);
const starts = Array.from({ length: lines }, (_, index) => index + 1);

/** @type {(left: number, first: number) => boolean} */
function repair(left, first) {
  if (left === 0) return starts.every((start) => masks.reduce(cross, start) === start);
  for (let slot = first; slot < rows * lines; slot++) {
    const [row, gap] = [Math.floor(slot / lines), slot % lines];
    if (gap === 0 || (masks[row] >> (gap - 1)) & 7) continue;
    masks[row] ^= 1 << gap;
    if (repair(left - 1, slot)) return true;
    masks[row] ^= 1 << gap;
  }
  return false;
}

const oddGaps = starts.filter((gap) => (odd >> gap) & 1).length;
console.log(oddGaps > 3 ? -1 : [0, 1, 2, 3].findIndex((left) => repair(left, 0)));
