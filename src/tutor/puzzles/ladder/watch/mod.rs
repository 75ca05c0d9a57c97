//! Where a ladder program's run leaves the truth.

mod accepted;
mod asking;
mod check;
mod encodings;
mod holdings;
mod placing;
mod search;
mod truth;
mod unfound;
mod untried;
mod walks;

use crate::ladder::Ladder;
use crate::tutor::puzzles::parsed;
use crate::tutor::watch::{Ending, Kind, Observation, Reading, Testimony, Witness, dropped_value};
use search::Search;

/// Two rungs repair it, and it has few free slots.
pub const EXAMPLE: &str = "3 2 4/1 1/2 2";
/// It looks different from every side. Two of its five free slots repair it, in four ways.
const LOPSIDED: &str = "4 4 5/1 2/2 2/4 3/5 1";
/// It needs no rung, and its first walk goes there and back.
const SOLVED: &str = "3 4 4/1 1/2 2/3 2/4 1";
const UNSOLVABLE: &str = "3 2 3/1 1/2 2";
pub const PROBES: [&str; 3] = [LOPSIDED, SOLVED, UNSOLVABLE];

pub async fn read(witness: &impl Witness<Ladder>, testimony: &Testimony<'_, Ladder>) -> Reading {
    let probe = parsed(LOPSIDED);
    let mut search = None;
    // A large ladder's table is not recorded whole.
    if let Some(run) = testimony.run.filter(|_| testimony.ending != Ending::Unfinished)
        && let Some(on_probe) = witness.trace(&probe).await
    {
        search = Search::recognise(&on_probe, &probe, run, testimony.puzzle);
    }
    let observed = observe(witness, testimony, search.as_ref()).await;
    Reading { moments: search.map_or(Vec::new(), |search| search.moments()), observed }
}

async fn observe(
    witness: &impl Witness<Ladder>,
    testimony: &Testimony<'_, Ladder>,
    search: Option<&Search<'_>>,
) -> Option<Observation> {
    let dropped = || Some(dropped_value(testimony.run?, Kind::Lost)?.0);
    let got = match testimony.ending {
        Ending::Settled | Ending::Unfinished => return None,
        Ending::Crashed => return dropped(),
        Ending::Wrong(got) => got,
    };
    let mut observed = dropped().filter(|_| got.is_none());
    if let (None, Some(search)) = (&observed, search) {
        observed = search.misread();
        if let (None, Some(got)) = (&observed, got) {
            observed = accepted::observe(witness, search, testimony.answer, got).await;
        }
        if observed.is_none() && testimony.answer >= 0 {
            observed = unfound::observe(witness, search, testimony).await;
        }
    }
    match observed.or_else(dropped) {
        None => Some(asking::observe(witness, testimony, got).await),
        observed => observed,
    }
}
