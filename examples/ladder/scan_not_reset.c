/* WRONG on purpose: each later row is scanned from the last rung's gap, not from the first gap. */
#include <stdio.h>

static int n, h, best = 4, right_of[32][12];

static int all_home(void) {
    for (int start = 1; start <= n; start++) {
        int at = start;
        for (int y = 1; y <= h; y++) at += right_of[y][at] - right_of[y][at - 1];
        if (at != start) return 0;
    }
    return 1;
}

static void place(int used, int from_y, int from_x) {
    if (all_home()) best = used;
    for (int y = from_y; y <= h; y++)
        for (int x = from_x; x < n && used + 1 < best; x++)
            if (!right_of[y][x - 1] && !right_of[y][x] && !right_of[y][x + 1]) {
                right_of[y][x] = 1;
                place(used + 1, y, x);
                right_of[y][x] = 0;
            }
}

int main(void) {
    int m, y, x;
    if (scanf("%d %d %d", &n, &m, &h) != 3) return 1;
    while (m-- > 0 && scanf("%d %d", &y, &x) == 2) right_of[y][x] = 1;
    place(0, 1, 1);
    printf("%d\n", best > 3 ? -1 : best);
    return 0;
}
