// Lists the free slots, and tries every choice of 0, 1, 2 and then 3 of them.
#include <cstdlib>
#include <iostream>
using namespace std;
int n, m, h, slots;
int rung[31][11], slot_row[300], slot_gap[300];
int end_of(int line) {
    for (int row = 1; row <= h; row++) {
        if (line < n && rung[row][line] == 1) line += 1;
        else if (line > 1 && rung[row][line - 1] == 1) line -= 1;
    }
    return line;
}
void choose(int from, int chosen, int wanted) {
    if (chosen == wanted) {
        for (int line = 1; line < n; line++) {
            if (end_of(line) != line) return;
        }
        cout << wanted << "\n";
        exit(0);
    }
    for (int k = from; k < slots; k++) {
        int x = slot_row[k], y = slot_gap[k];
        if (rung[x][y - 1] == 0 && rung[x][y + 1] == 0) {
            rung[x][y] = 1;
            choose(k + 1, chosen + 1, wanted);
            rung[x][y] = 0;
        }
    }
}
int main() {
    cin >> n >> m >> h;
    while (m--) {
        int a, b;
        cin >> a >> b;
        rung[a][b] = 1;
    }
    for (int i = 1; i <= h; i++) {
        for (int j = 1; j <= n - 1; j++) {
            if (rung[i][j] == 0) {
                slot_row[slots] = i;
                slot_gap[slots] = j;
                slots++;
            }
        }
    }
    for (int wanted = 0; wanted < 4; wanted++) choose(0, 0, wanted);
    cout << -1 << "\n";
    return 0;
}
