// Right, and written with much of what makes probes hard to place.
const lines = []
require("readline")
  .createInterface({ input: process.stdin })
  .on("line", (line) => lines.push(line))
  .on("close", () => {
    const board = lines.slice(1).map((line) => [...line].map((it) => Number(it) || 0))
    console.log(play(board))
  })

function play(board) {
  let layer = new Map([[0, { row: 0, col: 0 }]]), moves = 0
  while (layer.size > 0 && moves <= LIMIT) {
    const next = new Map()
    layer.forEach(({ row, col }) => {
      for (const [down, across] of WAYS) {
        const r = row + down * board[row][col],
          c = col + across * board[row][col]
        if (board[r]?.[c]) next.set(r * 50 + c, { row: r, col: c })
        else continue
      }
    })
    ;[layer, moves] = [next, moves + 1]
  }
  return moves > LIMIT
    ? -1
    : moves
}
const [WAYS, LIMIT] = [[[0, 1], [1, 0], [0, -1], [-1, 0]], 2500]
