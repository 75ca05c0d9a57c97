// A right coin program, in which a loop is a game longer than the board has cells.
const val FOREVER: Int = 1 shl 20

val board: List<String> = generateSequence(::readLine).drop(1).toList()
val most: Array<IntArray> = Array(50) { IntArray(50) }

fun movesFrom(place: Pair<Int, Int>): Int {
    val (row, col) = place
    val cell = board.getOrNull(row)?.getOrNull(col) ?: 'H'
    if (cell == 'H') return 0
    if (most[row][col] == 0) {
        most[row][col] = FOREVER
        val far = cell - '0'
        val targets = listOf(row - far to col, row + far to col, row to col - far, row to col + far)
        most[row][col] = 1 + targets.fold(0) { best, target -> maxOf(best, movesFrom(target)) }
    }
    return most[row][col]
}

fun main() {
    println(if (movesFrom(0 to 0) < FOREVER) most[0][0] else -1)
}
