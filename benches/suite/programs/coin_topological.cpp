// Finds what the coin can reach, and then takes those cells in topological order.
#include <algorithm>
#include <iostream>
using namespace std;
int n, m, reached;
char board[2510];
int entries[2510], moves[2510], order[2510];
bool seen[2510];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};
int target(int cell, int d) {
    int step = board[cell] - '0';
    int x = cell / m + dx[d] * step, y = cell % m + dy[d] * step;
    if (x < 0 || x >= n || y < 0 || y >= m) return -1;
    return board[x * m + y] == 'H' ? -1 : x * m + y;
}
void reach(int cell) {
    seen[cell] = true;
    reached++;
    for (int d = 0; d < 4; d++) {
        int next = target(cell, d);
        if (next == -1) continue;
        entries[next]++;
        if (!seen[next]) reach(next);
    }
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) cin >> board[i];
    reach(0);
    int head = 0, tail = 0, answer = 0;
    if (entries[0] == 0) order[tail++] = 0;
    while (head < tail) {
        int cell = order[head++];
        answer = max(answer, moves[cell] + 1);
        for (int d = 0; d < 4; d++) {
            int next = target(cell, d);
            if (next == -1) continue;
            moves[next] = max(moves[next], moves[cell] + 1);
            entries[next]--;
            if (entries[next] == 0) order[tail++] = next;
        }
    }
    cout << (tail < reached ? -1 : answer) << "\n";
    return 0;
}
