//! Makes the walk from line 2 end on line 5 with the fewest new rungs: `cargo run --example repair`.

use ladderhop::ladder::{Ladder, Rung, Target};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let ladder = Ladder::new(5, 6, [Rung { row: 1, gap: 1 }, Rung { row: 4, gap: 3 }])?;
    let target = Target::new(5, [None, Some(5), None, None, None])?;
    let outcome = ladder.search().max_rungs(None).target(&target).run()?;
    let added = outcome.added().ok_or("no repair exists")?;
    ladder.replay(added, Some(&target))?;
    println!("before: {:?}", ladder.ends());
    println!("after {} more rungs: {:?}", added.len(), ladder.with_rungs(added)?.ends());
    Ok(())
}
