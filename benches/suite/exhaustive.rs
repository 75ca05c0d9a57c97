//! Every input of each size that has few enough of them.

use ladderhop::coin::Board;
use ladderhop::ladder::{Ladder, Rung};

const MOST_LADDERS_OF_A_SIZE: usize = 20_000;
const MOST_BOARDS_OF_A_SIZE: usize = 100_000;

pub fn ladders() -> Vec<Ladder> {
    let mut all = Vec::new();
    for lines in 2..=10 {
        // A bit for each gap that has a rung, with no two side by side.
        let legal_rows: Vec<u32> =
            (0..1 << (lines - 1)).filter(|bits| bits & bits >> 1 == 0).collect();
        let mut ladders: Vec<Vec<Rung>> = vec![Vec::new()];
        for row in 1.. {
            if ladders.len() * legal_rows.len() > MOST_LADDERS_OF_A_SIZE {
                break;
            }
            ladders = with_one_more_row(&ladders, row, &legal_rows);
            let made = ladders.iter().flat_map(|rungs| Ladder::new(lines, row, rungs.clone()));
            all.extend(made.filter(|ladder| ladder.check_contest_limits().is_ok()));
        }
    }
    all
}

fn with_one_more_row(ladders: &[Vec<Rung>], row: u32, legal_rows: &[u32]) -> Vec<Vec<Rung>> {
    let mut longer = Vec::new();
    for above in ladders {
        for bits in legal_rows {
            let gaps = (1..10).filter(|gap| bits >> (gap - 1) & 1 == 1);
            longer.push(above.iter().copied().chain(gaps.map(|gap| Rung { row, gap })).collect());
        }
    }
    longer
}

/// Cells that the coin cannot reach are holes, and of the digits that leave the board in every
/// direction, only the least is used.
pub fn boards() -> Vec<Board> {
    let mut all = Vec::new();
    for rows in 1.. {
        let of_this_height: Vec<Board> =
            (1..).map_while(|cols| boards_of_size(rows, cols)).flatten().collect();
        if of_this_height.is_empty() {
            break;
        }
        all.extend(of_this_height);
    }
    all
}

/// A board that is being filled in.
#[derive(Clone)]
struct Draft {
    cells: Vec<u8>,
    /// The cells that a jump leads to, in the order in which they are filled.
    reached: Vec<usize>,
    filled: usize,
}

/// `None` if there are too many.
fn boards_of_size(rows: usize, cols: usize) -> Option<Vec<Board>> {
    let mut boards = Vec::new();
    let mut drafts =
        vec![Draft { cells: vec![Board::HOLE; rows * cols], reached: vec![0], filled: 0 }];
    while let Some(draft) = drafts.pop() {
        let Some(&cell) = draft.reached.get(draft.filled) else {
            boards.extend(Board::new(rows as u32, cols as u32, draft.cells));
            if boards.len() > MOST_BOARDS_OF_A_SIZE {
                return None;
            }
            continue;
        };
        let (row, col) = (cell / cols, cell % cols);
        for digit in 0..=rows.max(cols).min(9) {
            let mut next = Draft { filled: draft.filled + 1, ..draft.clone() };
            next.cells[cell] = digit as u8;
            let (up, left) = (row.wrapping_sub(digit), col.wrapping_sub(digit));
            for (row, col) in [(up, col), (row + digit, col), (row, left), (row, col + digit)] {
                if row < rows && col < cols && !next.reached.contains(&(row * cols + col)) {
                    next.reached.push(row * cols + col);
                }
            }
            drafts.push(next);
        }
    }
    Some(boards)
}
