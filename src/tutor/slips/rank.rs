//! How plain an edit is.

/// From the plainest kind of edit to the most far-fetched. Of two that work, the plainer is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// A trap of the language itself.
    Pitfall,
    Strictness,
    /// Taking an offset away is plainer than adding one elsewhere to make up for it.
    StrayOffset,
    OffByOne,
    Omission,
    Transposition,
    Capacity,
    Operator,
    Constant,
    /// The other of two names such as `dx` and `dy`.
    TwinName,
    Restructuring,
    // There are thousands of the rest, and they seldom help.
    AnyOffset,
    NearName,
    FarName,
}
