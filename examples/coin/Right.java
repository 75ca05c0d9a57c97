import java.util.Scanner;

/** A right coin program: a game that is still going after N x M moves has met a loop. */
public class Right {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt(), cols = in.nextInt();
        char[][] board = new char[rows][];
        for (int row = 0; row < rows; row++) board[row] = in.next().toCharArray();

        boolean[][] here = new boolean[rows][cols];
        here[0][0] = true;
        int moves = 0;
        for (boolean alive = true; alive && moves <= rows * cols; moves++) {
            boolean[][] next = new boolean[rows][cols];
            alive = false;
            for (int cell = 0; cell < rows * cols; cell++) {
                int row = cell / cols, col = cell % cols, far = board[row][col] - '0';
                for (int way = 0; way < 4 && here[row][col]; way++) {
                    int y = row + far * ((way - 1) % 2), x = col + far * ((way - 2) % 2);
                    if (y >= 0 && y < rows && x >= 0 && x < cols && board[y][x] != 'H') {
                        alive = next[y][x] = true;
                    }
                }
            }
            here = next;
        }
        System.out.println(moves > rows * cols ? -1 : moves);
    }
}
