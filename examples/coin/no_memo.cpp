// WRONG on purpose: it plays out every game, and there can be exponentially many.
#include <bits/stdc++.h>

std::vector<std::string> board;
std::set<std::pair<int, int>> path;
int longest;

bool loops(int y, int x, int moves) {
    longest = std::max(longest, moves);
    if (y < 0 || x < 0 || y >= int(board.size()) || x >= int(board[0].size())) return false;
    if (board[y][x] == 'H') return false;
    if (!path.insert({y, x}).second) return true;
    int d = board[y][x] - '0';
    for (auto [dy, dx] : {std::pair{0, d}, {d, 0}, {0, -d}, {-d, 0}})
        if (loops(y + dy, x + dx, moves + 1)) return true;
    path.erase({y, x});
    return false;
}

int main() {
    int n, m;
    std::cin >> n >> m;
    board.resize(n);
    for (auto &row : board) std::cin >> row;
    std::cout << (loops(0, 0, 0) ? -1 : longest) << '\n';
}
