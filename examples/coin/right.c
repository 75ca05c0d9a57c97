/* A right coin program: remember the most moves from each cell, and mark the current path. */
#include <stdio.h>
#include <stdlib.h>

enum { ON_PATH = -1 };
static int rows, cols, most[50][50];
static char board[50][52];

static int moves_from(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || board[row][col] == 'H') return 0;
    if (most[row][col] == ON_PATH) {
        puts("-1");
        exit(0);
    }
    if (most[row][col] == 0) {
        int far = board[row][col] - '0', best = 0;
        int steps[4][2] = {{-far, 0}, {far, 0}, {0, -far}, {0, far}};
        most[row][col] = ON_PATH;
        for (int way = 0; way < 4; way++) {
            int onward = moves_from(row + steps[way][0], col + steps[way][1]);
            if (onward > best) best = onward;
        }
        most[row][col] = best + 1;
    }
    return most[row][col];
}

int main(void) {
    if (scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%51s", board[row]) != 1) return 1;
    printf("%d\n", moves_from(0, 0));
    return 0;
}
