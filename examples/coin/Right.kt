// A right coin program, in which a loop is a game longer than the board has cells.
const val FOREVER: Int = 1 shl 20

val board: List<String> = generateSequence(::readLine).drop(1).toList()
val most: Array<IntArray> = Array(50) { IntArray(50) }

fun movesFrom(
    row: Int,
    col: Int,
): Int {
    val cell = board.getOrNull(row)?.getOrNull(col) ?: 'H'
    if (cell == 'H') return 0
    if (most[row][col] == 0) {
        most[row][col] = FOREVER
        val far = cell - '0'
        val vertical = maxOf(movesFrom(row - far, col), movesFrom(row + far, col))
        most[row][col] = 1 + maxOf(vertical, movesFrom(row, col - far), movesFrom(row, col + far))
    }
    return most[row][col]
}

fun main() {
    println(if (movesFrom(0, 0) < FOREVER) most[0][0] else -1)
}
