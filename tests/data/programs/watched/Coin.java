// Right, and written with much of what makes probes hard to place.
import java.io.*;
import java.util.*;

public class Coin {
    static class Cell {
        final int row, col;

        Cell(int row, int col) {
            super();
            this.row = row;
            this.col = col;
        }
    }

    char[][] board;

    int digit(int row, int col) {
        if (row < 0 || col < 0 || row >= board.length || col >= board[0].length) return 0;
        else return board[row][col] == 'H' ? 0 : board[row][col] - '0';
    }

    int play() {
        Map<Integer, Cell> layer = new TreeMap<>();
        layer.put(0, new Cell(0, 0));
        int moves, far;
        rounds:
        for (moves = 0; ; moves++) {
            if (layer.isEmpty()) break rounds;
            if (moves > 2500) return -1;
            List<Cell> cells = new ArrayList<>(layer.values());
            cells.sort((a, b) -> { return a.row - b.row; });
            layer.clear();
            for (Cell cell : cells) {
                far = digit(cell.row, cell.col);
                for (int way = 0; way < 4; way++) {
                    int row = cell.row, col = cell.col;
                    switch (way) {
                        case 0: row -= far; break;
                        case 1: row += far; break;
                        default: col += way == 2 ? far : -far;
                    }
                    if (digit(row, col) > 0) layer.put(row * 50 + col, new Cell(row, col));
                }
            }
        }
        return moves;
    }

    public static void main(String[] args) throws IOException {
        Coin coin = new Coin();
        try (BufferedReader in = new BufferedReader(new InputStreamReader(System.in))) {
            coin.board = new char[Integer.parseInt(in.readLine().split(" ")[0])][];
            String line;
            for (int row = 0; (line = in.readLine()) != null; row++) coin.board[row] = line.toCharArray();
        }
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write(coin.play() + "\n");
        out.flush();
    }
}
