// Searches a cell again whenever the coin arrives there later than before.
#include <algorithm>
#include <cstdlib>
#include <iostream>
using namespace std;
int n, m, answer;
char board[52][52];
int arrival[52][52];
bool visited[52][52];
int dy[4] = {1, -1, 0, 0}, dx[4] = {0, 0, 1, -1};
void play(int y, int x, int moves) {
    answer = max(answer, moves);
    arrival[y][x] = moves;
    for (int i = 0; i < 4; i++) {
        int ny = y + (board[y][x] - '0') * dy[i];
        int nx = x + (board[y][x] - '0') * dx[i];
        if (0 <= ny && ny < n && 0 <= nx && nx < m && board[ny][nx] != 'H' && arrival[ny][nx] < moves + 1) {
            if (visited[ny][nx]) {
                cout << -1 << "\n";
                exit(0);
            }
            visited[ny][nx] = true;
            play(ny, nx, moves + 1);
            visited[ny][nx] = false;
        }
    }
}
int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cin >> board[i][j];
    }
    visited[0][0] = true;
    play(0, 0, 1);
    cout << answer << "\n";
    return 0;
}
