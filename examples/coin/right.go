// A right coin program, in which a loop is a game longer than the board has cells.
package main

import "fmt"

var board []string
var most [50][50]int

const forever = 1 << 20

func movesFrom(row, col int) int {
	if row < 0 || row >= len(board) || col < 0 || col >= len(board[0]) || board[row][col] == 'H' {
		return 0
	}
	if most[row][col] == 0 {
		most[row][col] = forever
		far, best := int(board[row][col]-'0'), 0
		for _, step := range [][2]int{{-far, 0}, {far, 0}, {0, -far}, {0, far}} {
			if onward := movesFrom(row+step[0], col+step[1]); onward > best {
				best = onward
			}
		}
		most[row][col] = best + 1
	}
	return most[row][col]
}

func main() {
	var rows, cols int
	fmt.Scan(&rows, &cols)
	board = make([]string, rows)
	for row := range board {
		fmt.Scan(&board[row])
	}
	if moves := movesFrom(0, 0); moves < forever {
		fmt.Println(moves)
	} else {
		fmt.Println(-1)
	}
}
