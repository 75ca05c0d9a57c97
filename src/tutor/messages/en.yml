label:
  error: "error"
  warning: "warning"
  note: "note"

count:
  case: { one: "%{n} case", many: "%{n} cases" }
  cell: { one: "%{n} cell", many: "%{n} cells" }
  column: { one: "%{n} column", many: "%{n} columns" }
  line: { one: "%{n} line", many: "%{n} lines" }
  move: { one: "%{n} move", many: "%{n} moves" }
  row: { one: "%{n} row", many: "%{n} rows" }
  rung: { one: "%{n} rung", many: "%{n} rungs" }
  walk: { one: "%{n} walk ends", many: "%{n} walks end" }

quantity:
  lines: "lines (N)"
  rungs: "rungs (M)"
  rows: "rows"
  columns: "columns"
  cells: "cells (rows × columns)"
  bytes: "bytes in the input"

character:
  end: "the end of the file"
  newline: "a newline (LF)"
  return: "a carriage return (CR)"
  space: "a space"
  tab: "a tab"
  mark: "a byte-order mark"

input:
  empty: "the input is empty, or has no line of numbers"
  bad_header:
    ladder: "a ladder starts with three numbers on one line: `N M H` (lines, rungs, rows)"
    coin: "a board starts with two numbers on a line of their own: `N M` (rows, columns)"
  other_puzzle:
    ladder: "a ladder starts with three numbers; this looks like a board for the other puzzle, `coin`"
    coin: "a board starts with two numbers; this looks like input for the other puzzle, `ladder`"
  size_out_of_range: "size outside the limits: the number of %{quantity} must be from %{min} to %{max}"
  stray_character:
    ladder: "unexpected character %{found}; a ladder is written in digits alone, with no signs or decimals"
    coin: "unexpected character %{found}; a cell is a digit from 1 to 9, or H for a hole"
  trailing_text: "there is text after the data"
  half_rung: "a rung needs two numbers on one line, its row and its gap; this one has only one"
  too_few_rungs: "too few rungs: the header promises %{expected}, but the input has %{found}"
  too_many_rungs: "too many rungs: the header promises only %{expected}"
  row_out_of_range: "this rung is out of range: its row must be from 1 to %{rows}"
  gap_out_of_range: "this rung is out of range: with %{lines} lines, its gap must be from 1 to %{gaps}"
  no_gaps: "this rung is out of range: a ladder of one line has no gap to hold it"
  repeated_rung: "the rung `%{rung}` is repeated"
  touching_rungs: "the rungs `%{left}` and `%{right}` touch: they are in one row and share line %{line}"
  target_length: "--target needs one entry for each of the %{expected} lines, but has %{found}; write `_` for a walk that may end anywhere"
  target_out_of_range: "entry %{entry} of --target is out of range: it must be from 1 to %{lines}, or `_`"
  target_repeated: "line %{line} is repeated in --target, but two walks cannot end on one line"
  too_large: "this ladder is too large for a search past 3 rungs: its table would have at least %{size} cells, and the limit is %{limit}"
  short_row: "this row is too short: it has %{found}, but the header promises %{expected}"
  long_row: "this row is too long: it has %{found}, but the header promises %{expected}"
  too_few_rows: "too few rows: the header promises %{expected}, but the input has %{found}"
  too_many_rows: "too many rows: the header promises only %{expected}"
  hole_at_start: "the coin starts on the top left cell, so that cannot be a hole"
  encoding: "the strict format is plain ASCII, but this file is in %{encoding}"
  not_strict: "the strict format has %{expected} here, but the file has %{found}"
  other: "%{cause}"

file:
  refused: "%{file}%{at}: %{cause}"
  stdin: "standard input"
  paste: "paste the input, then press Enter and Ctrl-D (Windows: Ctrl-Z, Enter)"
  title: "%{file}:%{line}: skipped `%{title}` as a title"
  valid: "%{file}: valid"
  missing: "cannot read %{file}: no such file"
  is_folder: "cannot read %{file}: it is a folder, not a file"
  unreadable: "cannot read %{file}: %{cause}"
  unwritable: "cannot write %{file}: %{cause}"
  no_folder: "cannot write %{file}: its folder does not exist"
  in_the_way: "cannot write %{file}: a file is where a folder has to be"
  no_output: "cannot write the result: %{cause}"
  exists: "%{file} already exists and is not ladderhop's own unedited output; choose another name, or remove it"
  not_empty: "%{file} already exists and is not an empty folder"
  not_html: "%{file}: a report's name must end in .html"
  not_svg_or_html: "%{file}: the name must end in .svg or .html"
  written: "wrote %{file}"
  exported: "wrote %{cases} to %{file}"

usage:
  ladder_only: "--max-rungs, --target and --time-limit are for the ladder only"
  textbook_rules: "--method textbook answers only the contest's question, so it takes no other --max-rungs or --target"
  textbook_size: "%{cause} for --method textbook, which takes only the contest's sizes"
  wrong_width: "%{flag} is for the other puzzle; use %{right}"
  unknown_shape: "there is no shape `%{shape}`; `ladderhop gen %{puzzle} --list` names them all"
  misspelt_shape: "there is no shape `%{shape}`; did you mean `%{nearest}`?"
  no_such_answer:
    ladder: "a ladder's answer is -1, or from 0 to 3"
    coin: "a board's answer is -1, or from 1 to its number of cells"
  no_such_input: "found no `%{shape}` input with %{request}; the shape may not allow that answer or that size"

progress:
  building: "building"
  suite: "running the fixed suite"
  random: "searching at random, %{cases} cases so far"
  shrinking: "making the counterexample smaller"
  diagnosing: "looking for the likely mistake"
  bound: "at least %{least} rungs; no repair found yet"
  bounds: "at least %{least} rungs; best so far %{best}"

button:
  back: "← Back"
  play: "Play"
  pause: "Pause"
  forward: "Next →"
  all: "Show all"

legend:
  given: "given rung"
  added: "added rung"
  wrong_end: "ends on the wrong line"
  hop: "a move and its number"
  loop: "on the loop"
  hole: "hole"
  unreachable: "out of the coin's reach"
  heat: "deeper blue, longer game"

ladder:
  summary: "A ladder of %{lines} and %{rows}, with %{rungs}"
  before: "As given"
  after: "With %{rungs} added"
  step: "The walk from line %{walk} ends on line %{end}."
  step_after: "%{before} After the repair, it ends on line %{end}."
  too_large: "There is no picture: past %{lines} lines or %{rows} rows, a ladder is too large to read."
  all_right: "Every walk already ends where it should."
  cycles: "As given, %{walks} on the wrong line. Following each start to its end gives the cycles: %{cycles}."
  target: "The walks from line 1 on must end on these lines: %{ends}."
  target_cycles: "As given, %{walks} on the wrong line: %{cycles}, where a→b means that walk a ends where walk b should."
  splits: "A new rung swaps the ends of two walks, which at best splits one cycle in two, so a cycle of k walks takes k−1 rungs or more."
  open_chains: "A chain that ends in _, on a line that no walk asks for, takes a rung for each of its walks."
  bound: "That gives a lower bound of %{rungs}."
  meets_bound: "This repair meets the bound, so no fewer will do."
  above_bound: "But the walks that need swapping do not pass free slots together in the right order: the search ruled out every repair with fewer than %{rungs}."
  bound_over_budget: "That is already more than the %{rungs} allowed, so no search is needed."
  search_over_budget: "The bound alone would allow a repair, but the search ruled out every way to add up to %{rungs}: the walks that need swapping do not pass free slots together in the right order."
  impossible: "But the search ruled out every way to add rungs, however many: the free slots cannot bring all the walks home."
  true_minimum: "With no cap, the true minimum is %{count}. As (row,gap), they are %{rungs}."
  never: "With no cap it is no better: no repair exists, however many rungs are added."
  undecided_none: "Any repair needs at least %{least}, and none was found in the time."
  undecided_best: "Any repair needs at least %{least}. The best found has %{best}, and may not be the shortest."
  stopped: "%{file}: undecided. %{known}"
  wait_longer: "a longer --time-limit may settle it"
  add: "The rungs to add, as (row,gap), where gap b joins lines b and b + 1: %{rungs}."
  answer:
    none_needed: "Answer: 0. No rung is needed."
    solved: "Answer: %{answer}. The shortest repair adds %{rungs}."
    not_as_given: "Answer: -1. It cannot be done without adding a rung."
    over_budget: "Answer: -1. There is no repair of up to %{rungs}."
    impossible: "Answer: -1. No repair exists."
    undecided: "Undecided: the search stopped before it had proven an answer."

coin:
  summary: "A board of %{rows} and %{cols}"
  game_caption: "A longest game"
  loop_caption: "A game without end"
  heat_caption: "Most moves from each cell"
  too_large: "There is no picture: past %{side} rows or columns, a board is too large to read."
  game: "By (row,column), the coin goes %{route}. Its last jump lands in a hole or off the board, and counts as a move too."
  why_longest: "No game is longer: the most moves from a cell is one more than the most from any cell that it can jump to, and the coin can reach no loop."
  starts_on_loop: "The starting cell is itself on a loop."
  way_in: "The coin reaches a loop in %{moves}. By (row,column), it goes %{route}."
  loop: "The loop takes %{moves}: %{route}. The coin can go round it forever."
  way: { U: "up", D: "down", L: "left", R: "right" }
  step: "Move %{number}: from %{from}, %{far} %{way}"
  step_lands: "%{jump}, to %{to}."
  step_loops: "%{jump}, back to %{to}, and round again."
  step_ends: "%{jump}, and the game is over."
  answer:
    finite: "Answer: %{answer}. The longest game has %{moves}."
    endless: "Answer: -1. The coin can move forever."

verdict:
  passed: "passed"
  wrong_answer: "wrong answer"
  runtime_error: "runtime error"
  time_limit: "time limit exceeded"
  memory_limit: "memory limit exceeded"
  output_limit: "output limit exceeded"
  compile_error: "compile error"
  error: "not judged"

column:
  source: "Source"
  verdict: "Verdict"
  cases: "Cases"
  slowest: "Slowest"
  mistake: "Likely mistake"
  saved: "Saved case"

judge:
  title:
    ladder: "ladderhop's verdict: the ladder (15684)"
    coin: "ladderhop's verdict: the coin (1103)"
  use_wsl: "judge does not run on Windows itself; run `wsl --install`, then install and use ladderhop inside WSL"
  no_tool: "`%{tool}` is not installed, or not on PATH; on Ubuntu or WSL, run `sudo %{install}`"
  no_scratch: "cannot use a scratch folder: %{cause}"
  no_sources: "there is no source file of a known language under %{file}"
  no_cases: "there is no .in file under %{file}"
  unknown_language: "%{file}: the extension does not say which language this is; name it with --toolchain, or put a command after --"
  huge: "%{file} is too large to be a source file"
  cannot_run: "cannot run `%{program}`: %{cause}"
  other_answer: "%{file} disagrees with the exact answer, %{answer}, which is used instead"
  redirected: "%{file}:%{line}: this line redirects input or output to a local file, which a real judge would not have; it is turned off in the copy that is judged"
  java_name: "%{file}: running the class %{class}; the contest wants a class Main with no package line"
  counterexample: "Counterexample. %{summary}:"
  too_long: "It is too long to show here."
  how_to_save: "It is too long to show here. To save it, run:"
  saved: "Saved as %{file}. After your fix, `--case` with that file runs it first."
  expected: "Expected"
  got: "Got"
  nothing: "(no output)"
  warnings: "The compiler warned:"
  crash: "The program crashed:"
  seconds: "%{n} s"
  slow: "Run alone, it had used %{cpu} of CPU time when it ended or was stopped; the limit is %{limit}."
  idle: "Run alone, it was stopped after %{wall} on the clock, having used %{cpu} of CPU time. It may be waiting for something."
  finished_right: "Every answer that it finished was right (%{cases})."
  none_finished: "It finished no case."
  time_scale: "If this machine is slow or busy, `--time-scale 2` doubles the limits."
  try_pypy: "Python is often too slow for this puzzle even when it is right; try `--toolchain pypy`."
  memory: "It needed more than %{limit} MB. Recursion that never ends does this too."
  output: "It went on printing until it was stopped. The answer is one number; the limit is %{limit} MB."
  first_case: "It failed the very first case. Check that it is a program for the `%{puzzle}` puzzle, and how it reads and prints."
  flaky: "This did not happen again when the case was run alone. The program may read uninitialised memory, or depend on chance."
  likely: "Likely mistake: %{name} (%{id})"
  passed: " %{cases} (slowest %{slowest}, limit %{limit})"
  failed: " (%{cases} run)"
  for_details: "For the counterexamples and messages, judge one source alone, or add `--report class.html`."
  no_proof: "Passing means that no counterexample was found. It is no proof, and no official verdict."
  class: "%{passed} of %{total} passed"

mistake:
  gap-parity:
    name: "pruning by the number of odd gaps"
    why: "The program seems to assume that every gap must end up with an even number of rungs. That is false: the gaps 1 2 1 2 1 2, from the top down, bring every walk home with three rungs in each. Remove the odd-gap count; if you need to prune, use the fact that one rung puts at most two walks right."
  scan-not-reset:
    name: "the scan does not restart in a new row"
    why: "After placing a rung, the search seems to start every later row at that rung's gap, so it never tries a rung that is lower down and further left. Carry the gap over only within the same row, and start each following row at gap 1."
  first-slot-skipped:
    name: "the first slot is never tried"
    why: "The program fails exactly when the repair needs the first free slot. Look for a loop that starts one too late, or a first call that passes that slot as if it had been tried already."
  array-too-small:
    name: "an array is too small for the rows"
    why: "The program is right on low ladders and crashes on tall ones. H goes up to 30 but N only to 10, so the two sizes of an array may be swapped. Check each declaration against the way it is indexed."
  any-line-check:
    name: "one right walk is taken for all"
    why: "The check seems to succeed as soon as one walk ends where it began. It must fail at the first wrong walk, and succeed only after the loop has seen every line."
  gap-past-last-line:
    name: "rungs are tried to the right of the last line"
    why: "N lines have only N−1 gaps, but the search seems to try gap N too, which leads to a line that is not there. That seldom matters, but here two walks can trade places by way of that line. End the loop over gaps at N−1: `j<n`, not `j<=n`."
  missing-return:
    name: "a function ends without returning a value"
    why: "In C++, reaching the end of a non-void function is undefined, and with -O2 it often crashes though it worked in your editor. Return a value on every path of the function that the compiler points at, or make it void."
  debug-output:
    name: "extra output"
    why: "The right answer is there, but so is other text. A judge compares everything that is printed, so remove debugging prints and prompts, or send them to standard error."
  no-early-stop:
    name: "the search goes on after it has the answer"
    why: "The program is slow even on a ladder that needs no rung at all. Try 0 rungs, then 1, 2 and 3, and stop at the first success; or cut off any branch that cannot beat the best so far."
  full-search:
    name: "trying every choice of three slots is too slow"
    why: "A nearly empty ladder has over three million ways to add three rungs, and the program seems to walk the ladder for each. One rung puts at most two walks right, so give up on a branch when more walks are wrong than twice the rungs left."
  recursion-limit:
    name: "the recursion limit is too low"
    why: "A game can last well over 1,000 moves, and the search goes one call deeper for each. In Python, put sys.setrecursionlimit(10**6) at the top; in any language, a loop with its own stack also works."
  revisit-slow:
    name: "a cell is searched again whenever it is reached later"
    why: "Recording the deepest arrival at each cell still searches it once for every deeper arrival, which can be hundreds of times. Store the most moves from the cell instead: that never changes, so each cell is searched once."
  diamond-as-loop:
    name: "reaching a cell twice is taken for a loop"
    why: "Two different routes can meet at one cell without any loop. It is a loop only if the cell is on the path that is being followed right now, so clear the mark when the search returns from a cell, and keep finished results in a separate table."
  longer-route-skipped:
    name: "a longer route to a visited cell is skipped"
    why: "The program seems to drop a route that arrives at a cell it has seen, even when this route is the longer one. Store the most moves from each cell and add that on every arrival; or, if you store arrival depths, check the comparison for an off-by-one."
  loop-through-start:
    name: "the starting cell is not marked"
    why: "When the coin comes back to the start, the program seems to use that cell's unfinished result instead of seeing a loop. Mark the starting cell as on the path before the first call, or mark each cell at the top of the function."
  move-cap:
    name: "loops are detected by a cap on the moves"
    why: "A cap that is too low calls a long game endless, a cap checked only where games end misses some loops, and running round a loop up to the cap is slow. Mark the cells on the current path instead, and answer -1 as soon as the coin lands on one."
  no-memo:
    name: "results are not remembered"
    why: "Many routes lead to the same cell, and the program seems to play out the rest of the game again for each, which takes exponential time. The most moves from a cell never changes, so store it the first time and reuse it."

shape:
  ladder:
    random: "Rungs at random; with --answer, any answer from -1 to 3"
    dense: "Almost no free slot"
    shuffled: "Rungs listed in no order, for programs that assume one"
    planted: "A right ladder with 1 to 3 rungs taken out"
    braid: "Every shortest repair leaves a gap with an odd count"
    odd-gaps: "Repairable, though four or more gaps have an odd count"
    detour: "Only two walks are wrong, yet it takes three rungs"
    first-row: "Every shortest repair uses the first row"
    last-row: "Every shortest repair uses the last row"
    first-gap: "Every shortest repair uses the first gap"
    last-gap: "Every shortest repair uses the last gap"
    one-row: "Every shortest repair has two rungs in one row"
    one-gap: "Every shortest repair has two rungs in one gap"
    against-scan: "A lower rung of the repair must be further left"
    touching-given: "Only a rung that touches a given one would repair it"
    touching-added: "Only added rungs that touch each other would repair it"
    four: "The true minimum is 4, just over the cap"
    slow-full: "The slowest input for trying every choice"
    slow-skip: "The slowest input for a search that skips like rows"
  coin:
    random: "Cells at random; with --answer, any answer that fits"
    game: "A fair game among cells that the coin cannot reach"
    thin: "As game, but one row by default"
    tall: "As game, but 7 columns by default"
    diamond: "A cell reached by two routes, with no loop"
    digits: "A game that needs a jump of each length"
    directions: "A game that needs each direction"
    last-row: "A game that runs along the last row"
    last-col: "A game that runs down the last column"
    unreachable-loop: "A loop that the coin cannot reach"
    start-loop: "Every loop passes through the start"
    long-loop: "The only loop is a long one"
    lattice: "Exponentially many games, for searches with no memo"
    long: "About the longest game that fits, by annealing"
    chain: "A long game with no shortcut, for recursion limits"
