//! A right coin program, in which a loop is a game longer than any other.

use std::collections::HashMap;

const FOREVER: i32 = i32::MAX;

fn moves_from(board: &[&str], most: &mut HashMap<(i32, i32), i32>, (y, x): (i32, i32)) -> i32 {
    let cell = board.get(y as usize).and_then(|row| row.as_bytes().get(x as usize));
    let Some(far) = cell.filter(|&&cell| cell != b'H').map(|cell| i32::from(cell - b'0')) else {
        return 0;
    };
    if let Some(&known) = most.get(&(y, x)) {
        return known;
    }
    most.insert((y, x), FOREVER);
    let targets = [(y - far, x), (y + far, x), (y, x - far), (y, x + far)];
    let onward = targets.map(|target| moves_from(board, most, target));
    let moves = onward.into_iter().fold(0, i32::max).saturating_add(1);
    most.insert((y, x), moves);
    moves
}

fn main() -> std::io::Result<()> {
    let input = std::io::read_to_string(std::io::stdin())?;
    let board: Vec<&str> = input.lines().skip(1).collect();
    let moves = moves_from(&board, &mut HashMap::new(), (0, 0));
    println!("{}", if moves == FOREVER { -1 } else { moves });
    Ok(())
}
