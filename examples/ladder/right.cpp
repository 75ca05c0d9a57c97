// A right ladder program: add rungs in reading order, and give up when too many walks are wrong.
#include <iostream>
#include <numeric>
#include <utility>

int lines, rows;
bool rung[32][12];

int wrong_walks() {
    int walk_on[12];
    std::iota(walk_on, walk_on + 12, 0);
    for (int row = 1; row <= rows; row++)
        for (int gap = 1; gap < lines; gap++)
            if (rung[row][gap]) std::swap(walk_on[gap], walk_on[gap + 1]);
    int wrong = 0;
    for (int line = 1; line <= lines; line++) wrong += walk_on[line] != line;
    return wrong;
}

bool repair(int left, int first_row, int first_gap) {
    // One rung puts at most two walks right.
    if (wrong_walks() > 2 * left) return false;
    if (left == 0) return true;
    for (int row = first_row; row <= rows; row++)
        for (int gap = row == first_row ? first_gap : 1; gap < lines; gap++) {
            if (rung[row][gap - 1] || rung[row][gap] || rung[row][gap + 1]) continue;
            rung[row][gap] = true;
            bool repaired = repair(left - 1, row, gap);
            rung[row][gap] = false;
            if (repaired) return true;
        }
    return false;
}

int main() {
    int count;
    std::cin >> lines >> count >> rows;
    for (int row, gap; count-- > 0 && std::cin >> row >> gap;) rung[row][gap] = true;
    int answer = 0;
    while (answer <= 3 && !repair(answer, 1, 1)) answer++;
    std::cout << (answer <= 3 ? answer : -1) << '\n';
}
