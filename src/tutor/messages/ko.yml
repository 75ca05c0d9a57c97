label:
  error: "오류"
  warning: "경고"
  note: "안내"

count:
  case: { one: "테스트 %{n}개", many: "테스트 %{n}개" }
  cell: { one: "%{n}칸", many: "%{n}칸" }
  column: { one: "%{n}열", many: "%{n}열" }
  line: { one: "세로선 %{n}개", many: "세로선 %{n}개" }
  move: { one: "%{n}번", many: "%{n}번" }
  row: { one: "%{n}행", many: "%{n}행" }
  rung: { one: "가로선 %{n}개", many: "가로선 %{n}개" }
  walk: { one: "경로 %{n}개", many: "경로 %{n}개" }

quantity:
  lines: "세로선(N)"
  rungs: "가로선(M)"
  rows: "행"
  columns: "열"
  cells: "칸(행 × 열)"
  bytes: "입력 바이트"

character:
  end: "파일의 끝"
  newline: "줄바꿈(LF)"
  return: "캐리지 리턴(CR)"
  space: "공백"
  tab: "탭"
  mark: "BOM"

input:
  empty: "입력이 비어 있거나 숫자로 된 줄이 없습니다"
  bad_header:
    ladder: "사다리의 첫 줄에는 세 수 `N M H`(세로선, 가로선, 행의 수)가 있어야 합니다"
    coin: "보드의 첫 줄에는 두 수 `N M`(행, 열의 수)만 있어야 합니다"
  other_puzzle:
    ladder: "사다리의 첫 줄에는 수가 세 개 있어야 합니다. 다른 문제인 `coin`(게임)의 입력 같습니다"
    coin: "보드의 첫 줄에는 수가 두 개 있어야 합니다. 다른 문제인 `ladder`(사다리 조작)의 입력 같습니다"
  size_out_of_range: "크기 제한을 벗어났습니다. %{quantity}의 수는 %{min} 이상 %{max} 이하여야 합니다"
  stray_character:
    ladder: "쓸 수 없는 문자가 있습니다(%{found}). 사다리 입력에는 0 이상의 정수만 쓸 수 있습니다"
    coin: "쓸 수 없는 문자가 있습니다(%{found}). 칸에는 1부터 9까지의 숫자나 구멍을 뜻하는 H만 쓸 수 있습니다"
  trailing_text: "입력이 끝난 뒤에 불필요한 내용이 있습니다"
  half_rung: "가로선은 한 줄에 두 수 `a b`로 적어야 하는데 수가 하나뿐입니다"
  too_few_rungs: "가로선이 모자랍니다. 첫 줄에는 %{expected}라고 되어 있는데 %{found}개뿐입니다"
  too_many_rungs: "가로선이 너무 많습니다. 첫 줄에는 %{expected}라고 되어 있습니다"
  row_out_of_range: "가로선이 범위를 벗어났습니다. 행 번호 a는 1 이상 %{rows} 이하여야 합니다"
  gap_out_of_range: "가로선이 범위를 벗어났습니다. 세로선이 %{lines}개이므로 b는 1 이상 %{gaps} 이하여야 합니다"
  no_gaps: "가로선이 범위를 벗어났습니다. 세로선이 하나뿐이면 가로선을 놓을 수 없습니다"
  repeated_rung: "같은 가로선(`%{rung}`)이 두 번 나옵니다"
  touching_rungs: "두 가로선(`%{left}`, `%{right}`)이 같은 행의 %{line}번 세로선에서 맞닿습니다"
  target_length: "--target에는 세로선마다 하나씩 %{expected}개를 적어야 하는데 %{found}개입니다. 어디에 도착해도 되는 경로는 `_`로 적으세요"
  target_out_of_range: "--target의 %{entry}번째 값이 범위를 벗어났습니다. 1 이상 %{lines} 이하의 수나 `_`여야 합니다"
  target_repeated: "--target에 %{line}번 세로선이 두 번 나옵니다. 두 경로가 같은 세로선에 도착할 수는 없습니다"
  too_large: "가로선을 4개 이상 추가하는 경우까지 탐색하기에는 사다리가 너무 큽니다. 탐색 표가 %{size}칸 이상 필요한데 한도는 %{limit}칸입니다"
  short_row: "이 행은 너무 짧습니다. %{expected}칸이어야 하는데 %{found}입니다"
  long_row: "이 행은 너무 깁니다. %{expected}칸이어야 하는데 %{found}입니다"
  too_few_rows: "행이 모자랍니다. 첫 줄에는 %{expected}이라고 되어 있는데 %{found}행뿐입니다"
  too_many_rows: "행이 너무 많습니다. 첫 줄에는 %{expected}이라고 되어 있습니다"
  hole_at_start: "동전이 출발하는 왼쪽 위 칸은 구멍일 수 없습니다"
  encoding: "엄격한 형식은 ASCII만 허용하는데 이 파일의 인코딩은 %{encoding}입니다"
  not_strict: "엄격한 형식에 맞지 않습니다. 와야 할 것: %{expected}, 실제: %{found}"
  other: "%{cause}"

file:
  refused: "%{file}%{at}: %{cause}"
  stdin: "표준 입력"
  paste: "입력을 붙여 넣은 뒤 Enter와 Ctrl-D를 누르세요(Windows: Ctrl-Z)"
  title: "%{file}:%{line}: `%{title}` 줄은 제목으로 보고 건너뜁니다"
  valid: "%{file}: 올바른 입력입니다"
  missing: "%{file}: 그런 파일이 없습니다"
  is_folder: "%{file}: 파일이 아니라 폴더입니다"
  unreadable: "%{file}: 읽을 수 없습니다(%{cause})"
  unwritable: "%{file}: 쓸 수 없습니다(%{cause})"
  no_folder: "%{file}: 저장할 폴더가 없습니다"
  in_the_way: "%{file}: 폴더가 있어야 할 자리에 파일이 있습니다"
  no_output: "결과를 출력할 수 없습니다(%{cause})"
  exists: "%{file}: 이미 있는 파일이고 ladderhop이 만든 그대로가 아니어서 덮어쓰지 않습니다. 다른 이름을 쓰거나 먼저 지우세요"
  not_empty: "%{file}: 이미 있고 빈 폴더가 아닙니다"
  not_html: "%{file}: 보고서의 이름은 .html로 끝나야 합니다"
  not_svg_or_html: "%{file}: 이름은 .svg나 .html로 끝나야 합니다"
  written: "%{file} 파일을 만들었습니다"
  exported: "%{file} 폴더에 %{cases}를 내보냈습니다"

usage:
  ladder_only: "--max-rungs, --target, --time-limit 옵션은 사다리에만 쓸 수 있습니다"
  textbook_rules: "--method textbook은 원래 문제만 풀기 때문에 --max-rungs를 바꾸거나 --target을 줄 수 없습니다"
  textbook_size: "%{cause}(--method textbook은 원래 문제의 크기까지만 풉니다)"
  wrong_width: "%{flag} 옵션은 다른 문제용입니다. %{right} 옵션을 쓰세요"
  unknown_shape: "`%{shape}` 모양은 없습니다. `ladderhop gen %{puzzle} --list`로 목록을 볼 수 있습니다"
  misspelt_shape: "`%{shape}` 모양은 없습니다. `%{nearest}` 모양을 찾으시나요?"
  no_such_answer:
    ladder: "사다리의 답은 -1이거나 0 이상 3 이하입니다"
    coin: "보드의 답은 -1이거나 1 이상 칸의 수 이하입니다"
  no_such_input: "%{request} 조건에 맞는 `%{shape}` 입력을 찾지 못했습니다. 이 모양으로는 그 답이나 크기가 불가능할 수 있습니다"

progress:
  building: "컴파일하는 중"
  suite: "고정 테스트를 채점하는 중"
  random: "무작위로 반례를 찾는 중, 지금까지 %{cases}개"
  shrinking: "반례를 줄이는 중"
  diagnosing: "원인을 추정하는 중"
  bound: "최소 %{least}개 필요, 아직 찾은 방법 없음"
  bounds: "최소 %{least}개 필요, 지금까지 최선은 %{best}개"

button:
  back: "← 이전"
  play: "재생"
  pause: "멈춤"
  forward: "다음 →"
  all: "모두 보기"

legend:
  given: "원래 가로선"
  added: "추가한 가로선"
  wrong_end: "잘못 도착한 경로"
  hop: "이동과 그 순서"
  loop: "사이클 위의 칸"
  hole: "구멍"
  unreachable: "갈 수 없는 칸"
  heat: "진할수록 긴 게임"

ladder:
  summary: "%{lines}, %{rungs}, %{rows}의 사다리"
  before: "처음 사다리"
  after: "%{rungs} 추가"
  step: "%{walk}번에서 출발하면 %{end}번에 도착합니다."
  step_after: "%{before} 가로선을 추가하면 %{end}번에 도착합니다."
  too_large: "세로선이 %{lines}개를 넘거나 %{rows}행을 넘는 사다리는 알아보기 어려워 그림을 그리지 않습니다."
  all_right: "모든 경로가 이미 제자리에 도착합니다."
  cycles: "처음에는 %{walks}가 엉뚱한 세로선에 도착합니다. 출발점에서 도착점으로 따라가면 이런 사이클이 나옵니다: %{cycles}."
  target: "1번 경로부터 차례로 다음 세로선에 도착해야 합니다: %{ends}."
  target_cycles: "처음에는 %{walks}가 엉뚱한 세로선에 도착합니다: %{cycles}. a→b는 a번 경로가 b번 경로의 목적지에 도착한다는 뜻입니다."
  splits: "가로선을 하나 놓으면 두 경로의 도착점이 맞바뀌어 기껏해야 사이클 하나가 둘로 나뉩니다. 그래서 길이가 k인 사이클에는 가로선이 k−1개 이상 필요합니다."
  open_chains: "누구의 목적지도 아닌 곳(_)에서 끝나는 사슬에는 경로 수만큼 가로선이 필요합니다."
  bound: "따라서 적어도 %{rungs}가 필요합니다."
  meets_bound: "이 방법은 딱 그만큼만 쓰므로 더 줄일 수 없습니다."
  above_bound: "하지만 맞바꿔야 할 경로들이 알맞은 순서로 빈자리에서 만나지 않습니다. 탐색해 보니 %{rungs}보다 적게 쓰는 방법은 없습니다."
  bound_over_budget: "이것만으로 허용된 %{rungs}를 넘으므로 탐색할 필요도 없습니다."
  search_over_budget: "사이클만 보면 가능할 것 같지만, 탐색해 보니 %{rungs} 이하로는 어떻게 놓아도 안 됩니다. 맞바꿔야 할 경로들이 알맞은 순서로 빈자리에서 만나지 않기 때문입니다."
  impossible: "하지만 탐색해 보니 가로선을 몇 개 놓든 안 됩니다. 남은 빈자리로는 모든 경로를 제자리로 보낼 수 없습니다."
  true_minimum: "개수 제한이 없다면 실제 최솟값은 %{count}입니다. 이때 추가할 가로선(행, 왼쪽 세로선): %{rungs}."
  never: "개수 제한이 없어도 마찬가지입니다. 가로선을 몇 개 놓든 고칠 수 없습니다."
  undecided_none: "적어도 %{least}가 필요하며, 시간 안에 고치는 방법을 찾지 못했습니다."
  undecided_best: "적어도 %{least}가 필요합니다. 지금까지 찾은 최선은 %{best}이며 최솟값이 아닐 수 있습니다."
  stopped: "%{file}: 답을 확정하지 못했습니다. %{known}"
  wait_longer: "--time-limit을 늘리면 답을 확정할 수도 있습니다"
  add: "추가할 가로선(행, 왼쪽 세로선): %{rungs}."
  answer:
    none_needed: "답: 0. 가로선을 추가할 필요가 없습니다."
    solved: "답: %{answer}. %{rungs}를 추가하는 것이 최소입니다."
    not_as_given: "답: -1. 가로선을 추가하지 않고는 안 됩니다."
    over_budget: "답: -1. %{rungs} 이하로는 고칠 수 없습니다."
    impossible: "답: -1. 고칠 방법이 없습니다."
    undecided: "미확정: 답을 증명하기 전에 탐색이 멈췄습니다."

coin:
  summary: "%{rows} %{cols} 보드"
  game_caption: "가장 긴 게임"
  loop_caption: "끝나지 않는 게임"
  heat_caption: "칸별 최대 이동 횟수"
  too_large: "행이나 열이 %{side}개를 넘는 보드는 알아보기 어려워 그림을 그리지 않습니다."
  game: "동전의 이동 경로(행,열)는 %{route}입니다. 마지막에는 구멍에 빠지거나 보드 밖으로 나가는데, 이 이동도 횟수에 들어갑니다."
  why_longest: "이보다 긴 게임은 없습니다. 어떤 칸의 최대 이동 횟수는 거기서 갈 수 있는 칸들의 최댓값에 1을 더한 값이고, 동전이 닿을 수 있는 사이클은 없기 때문입니다."
  starts_on_loop: "출발하는 칸이 사이클 위에 있습니다."
  way_in: "동전은 %{moves} 움직여 사이클에 들어갑니다. 이동 경로(행,열)는 %{route}입니다."
  loop: "%{moves} 움직이면 제자리로 돌아옵니다: %{route}. 동전은 이 사이클을 무한히 돌 수 있습니다."
  way: { U: "위로", D: "아래로", L: "왼쪽으로", R: "오른쪽으로" }
  step: "%{number}번째 이동: %{from}에서 %{way} %{far}칸"
  step_lands: "%{jump} 가서 %{to}에 도착합니다."
  step_loops: "%{jump} 가서 %{to}에 돌아오고, 같은 길을 되풀이합니다."
  step_ends: "%{jump} 가면 게임이 끝납니다."
  answer:
    finite: "답: %{answer}. 최대 %{moves} 움직일 수 있습니다."
    endless: "답: -1. 동전을 무한히 움직일 수 있습니다."

verdict:
  passed: "맞았습니다"
  wrong_answer: "틀렸습니다"
  runtime_error: "런타임 에러"
  time_limit: "시간 초과"
  memory_limit: "메모리 초과"
  output_limit: "출력 초과"
  compile_error: "컴파일 에러"
  error: "채점 불가"

column:
  source: "소스"
  verdict: "결과"
  cases: "테스트 수"
  slowest: "최대 시간"
  mistake: "추정 원인"
  saved: "저장한 반례"

judge:
  title:
    ladder: "ladderhop 채점 결과: 사다리 조작(15684)"
    coin: "ladderhop 채점 결과: 게임(1103)"
  use_wsl: "judge는 Windows에서 바로 실행할 수 없습니다. `wsl --install`을 실행한 뒤 WSL 안에 ladderhop을 설치해 쓰세요"
  no_tool: "`%{tool}` 프로그램이 없거나 PATH에 없습니다. Ubuntu나 WSL에서는 `sudo %{install}` 명령으로 설치하세요"
  no_scratch: "임시 폴더를 쓸 수 없습니다(%{cause})"
  no_sources: "%{file} 아래에 채점할 수 있는 소스 파일이 없습니다"
  no_cases: "%{file} 아래에 .in 파일이 없습니다"
  unknown_language: "%{file}: 확장자로는 언어를 알 수 없습니다. --toolchain으로 언어를 정하거나 -- 뒤에 실행 명령을 적으세요"
  huge: "%{file}: 소스 파일로 보기에는 너무 큽니다"
  cannot_run: "`%{program}` 프로그램을 실행할 수 없습니다(%{cause})"
  other_answer: "%{file}에 적힌 답이 정답(%{answer})과 다릅니다. 정답으로 채점합니다"
  redirected: "%{file}:%{line}: 이 줄은 표준 입출력 대신 로컬 파일을 사용합니다. 채점용 사본에서는 표준 입출력으로 바꿨지만, 실제로 제출할 때는 지워야 합니다"
  java_name: "%{file}: %{class} 클래스를 실행합니다. 실제로 제출할 때는 package 줄을 지우고 클래스 이름을 Main으로 해야 합니다"
  counterexample: "반례(%{summary})"
  too_long: "너무 길어서 여기에는 보이지 않습니다."
  how_to_save: "너무 길어서 여기에는 보이지 않습니다. 파일로 저장하려면 다음을 실행하세요."
  saved: "반례를 %{file}에 저장했습니다. 코드를 고친 뒤 이 파일을 `--case`로 주면 가장 먼저 채점합니다."
  expected: "정답"
  got: "실제 출력"
  nothing: "(출력 없음)"
  warnings: "컴파일러 경고"
  crash: "프로그램이 비정상 종료했습니다"
  seconds: "%{n}초"
  slow: "단독으로 다시 실행해도 CPU 시간을 %{cpu} 써서 제한인 %{limit}를 넘었습니다."
  idle: "단독으로 다시 실행해도 %{wall} 동안 끝나지 않아 중단했습니다. CPU 시간은 %{cpu}만 썼으므로 무언가를 기다리고 있을 수 있습니다."
  finished_right: "시간 안에 끝난 %{cases}는 모두 맞았습니다."
  none_finished: "시간 안에 끝난 테스트가 없습니다."
  time_scale: "컴퓨터가 느리거나 바쁘다면 `--time-scale 2`로 제한 시간을 두 배로 늘릴 수 있습니다."
  try_pypy: "이 문제는 맞는 풀이도 Python으로는 시간 초과가 나기 쉽습니다. `--toolchain pypy`로 채점해 보세요."
  memory: "메모리를 %{limit} MB보다 많이 썼습니다. 재귀가 끝나지 않을 때도 이렇게 됩니다."
  output: "출력이 끝나지 않아 중단했습니다. 답은 수 하나이고, 출력 한도는 %{limit} MB입니다."
  first_case: "첫 번째 테스트부터 실패했습니다. `%{puzzle}` 문제의 코드가 맞는지, 입출력 형식이 맞는지 확인하세요."
  flaky: "같은 입력으로 다시 실행했을 때는 재현되지 않았습니다. 초기화하지 않은 메모리를 읽거나 실행할 때마다 결과가 달라지는 코드일 수 있습니다."
  likely: "추정 원인: %{name} (%{id})"
  passed: " (%{cases} 통과, 최대 %{slowest}, 제한 %{limit})"
  failed: " (%{cases} 실행)"
  for_details: "반례와 오류 메시지를 보려면 소스 하나만 따로 채점하거나 `--report class.html`을 붙이세요."
  no_proof: "통과는 반례를 찾지 못했다는 뜻입니다. 옳다는 증명도, 공식 채점 결과도 아닙니다."
  class: "%{total}개 중 %{passed}개 통과"

mistake:
  gap-parity:
    name: "가로선 개수의 홀짝으로 가지치기"
    why: "이웃한 세로선 사이마다 가로선이 짝수 개여야 한다고 가정한 것 같습니다. 하지만 1–2번 세로선 사이와 2–3번 세로선 사이에 번갈아 세 개씩 놓아도 모든 경로가 제자리로 돌아옵니다. 홀수 개수를 세는 가지치기는 지우고, 필요하면 가로선 하나로 고칠 수 있는 경로가 최대 두 개라는 점을 이용하세요."
  scan-not-reset:
    name: "다음 행에서 열을 처음부터 보지 않음"
    why: "가로선을 놓은 뒤 아래 행들도 그 열부터 탐색하는 것 같습니다. 그러면 더 아래이면서 더 왼쪽인 자리는 시도하지 못합니다. 같은 행에서만 열을 이어서 보고, 다음 행부터는 1번 열에서 다시 시작하세요."
  first-slot-skipped:
    name: "첫 번째 자리를 건너뜀"
    why: "첫 번째 빈자리가 꼭 필요할 때만 틀립니다. 반복문이 한 칸 늦게 시작하지 않는지, 첫 호출에서 그 자리를 이미 시도한 것처럼 넘기지 않는지 확인하세요."
  array-too-small:
    name: "배열의 행 크기가 모자람"
    why: "낮은 사다리에서는 맞고 높은 사다리에서는 비정상 종료합니다. H는 30까지, N은 10까지이므로 배열의 두 크기가 뒤바뀌었을 수 있습니다. 선언한 크기와 인덱스 순서를 비교해 보세요."
  any-line-check:
    name: "경로 하나만 맞아도 성공으로 처리"
    why: "경로 하나가 제자리에 도착하면 바로 성공으로 보는 것 같습니다. 하나라도 틀리면 실패로 처리하고, 모든 세로선을 확인한 뒤에만 성공을 반환하세요."
  gap-past-last-line:
    name: "마지막 세로선 오른쪽에도 가로선을 놓음"
    why: "세로선이 N개면 가로선은 N−1번 세로선까지만 놓을 수 있는데, N번 세로선의 오른쪽에도 놓아 보는 것 같습니다. 대개는 답이 달라지지 않지만, 이 입력에서는 있지도 않은 세로선을 거쳐 두 경로가 자리를 바꿉니다. 반복문의 조건을 `j<=n`에서 `j<n`으로 고치세요."
  missing-return:
    name: "값을 반환하지 않고 끝나는 함수"
    why: "C++에서 반환형이 있는 함수가 return 없이 끝나면 정의되지 않은 동작이어서, 내 컴퓨터에서는 되던 코드도 -O2에서는 자주 비정상 종료합니다. 컴파일러가 가리키는 함수의 모든 경로에서 값을 반환하거나 반환형을 void로 바꾸세요."
  debug-output:
    name: "불필요한 출력"
    why: "정답은 출력했지만 다른 내용도 함께 나옵니다. 채점은 출력 전체를 비교하므로 디버깅용 출력과 안내 문구를 지우거나 표준 오류로 보내세요."
  no-early-stop:
    name: "답을 찾은 뒤에도 계속 탐색"
    why: "가로선을 하나도 놓을 필요가 없는 사다리에서도 느립니다. 0개, 1개, 2개, 3개 순서로 시도해 처음 성공할 때 끝내거나, 지금까지의 최솟값보다 나아질 수 없는 가지는 잘라 내세요."
  full-search:
    name: "세 자리의 모든 조합을 시도해서 느림"
    why: "거의 빈 사다리에 가로선 세 개를 놓는 방법은 300만 가지가 넘는데, 그때마다 사다리를 타 보는 것 같습니다. 가로선 하나로 고칠 수 있는 경로는 최대 두 개이므로, 틀린 경로가 남은 가로선 수의 두 배보다 많으면 더 탐색하지 마세요."
  recursion-limit:
    name: "재귀 깊이 제한"
    why: "게임은 1,000번을 훌쩍 넘게 이어질 수 있고, 한 번 움직일 때마다 재귀가 한 단계 깊어집니다. Python이라면 맨 위에 sys.setrecursionlimit(10**6)을 넣으세요. 스택을 직접 쓰는 반복문으로 바꿔도 됩니다."
  revisit-slow:
    name: "더 늦게 도착할 때마다 같은 칸을 다시 탐색"
    why: "칸마다 도착한 깊이의 최댓값을 기록하면, 더 깊이 도착할 때마다 그 칸을 수백 번씩 다시 탐색할 수 있습니다. 대신 그 칸에서 출발할 때의 최대 이동 횟수를 저장하세요. 이 값은 바뀌지 않으므로 칸마다 한 번만 탐색하면 됩니다."
  diamond-as-loop:
    name: "같은 칸에 두 번 오면 사이클로 판단"
    why: "사이클이 없어도 서로 다른 두 경로가 한 칸에서 만날 수 있습니다. 지금 따라가는 경로 위의 칸에 다시 왔을 때만 사이클이므로, 탐색이 돌아올 때 방문 표시를 지우고 계산이 끝난 값은 다른 배열에 저장하세요."
  longer-route-skipped:
    name: "방문한 칸으로 오는 더 긴 경로를 버림"
    why: "이미 본 칸에 도착하면 그 경로가 더 길어도 버리는 것 같습니다. 칸마다 거기서부터의 최대 이동 횟수를 저장해 도착할 때마다 더하세요. 도착 깊이를 저장하는 방식이라면 비교가 1만큼 어긋나지 않았는지 확인하세요."
  loop-through-start:
    name: "시작 칸에 방문 표시를 하지 않음"
    why: "동전이 시작 칸으로 돌아왔을 때 사이클로 보지 않고 계산 중인 값을 그대로 쓰는 것 같습니다. 첫 호출 전에 시작 칸에도 방문 표시를 하거나, 함수에 들어오자마자 현재 칸을 표시하세요."
  move-cap:
    name: "이동 횟수의 상한으로 사이클을 판단"
    why: "상한이 낮으면 긴 게임을 무한으로 착각하고, 게임이 끝날 때만 상한을 확인하면 사이클을 놓치며, 상한까지 사이클을 도는 것은 느립니다. 대신 현재 경로 위의 칸을 표시해 두고 그 칸에 다시 오면 바로 -1을 출력하세요."
  no-memo:
    name: "메모이제이션을 하지 않음"
    why: "같은 칸에 이르는 경로는 아주 많은데, 그때마다 남은 게임을 다시 탐색하는 것 같습니다. 그러면 시간이 지수적으로 늘어납니다. 한 칸에서의 최대 이동 횟수는 바뀌지 않으므로 처음 구했을 때 저장해 두고 다시 쓰세요."

shape:
  ladder:
    random: "무작위 가로선. --answer로 -1부터 3까지 답을 정할 수 있음"
    dense: "빈자리가 거의 없음"
    shuffled: "가로선 순서를 섞음(정렬된 입력을 가정한 코드용)"
    planted: "올바른 사다리에서 가로선 1~3개를 뺌"
    braid: "최소로 고치면 가로선이 홀수 개인 열이 꼭 남음"
    odd-gaps: "홀수 개인 열이 4개 이상인데도 고칠 수 있음"
    detour: "틀린 경로는 둘뿐인데 가로선이 3개 필요함"
    first-row: "최소로 고치려면 첫 행을 써야 함"
    last-row: "최소로 고치려면 마지막 행을 써야 함"
    first-gap: "최소로 고치려면 맨 왼쪽 열을 써야 함"
    last-gap: "최소로 고치려면 맨 오른쪽 열을 써야 함"
    one-row: "최소로 고치려면 한 행에 두 개를 놓아야 함"
    one-gap: "최소로 고치려면 한 열에 두 개를 놓아야 함"
    against-scan: "아래쪽 가로선을 더 왼쪽에 놓아야 함"
    touching-given: "원래 가로선과 맞닿게 놓아야만 고쳐짐"
    touching-added: "추가한 가로선끼리 맞닿아야만 고쳐짐"
    four: "실제 최솟값이 제한을 갓 넘는 4"
    slow-full: "완전 탐색이 가장 느려지는 입력"
    slow-skip: "중복되는 행을 건너뛰는 탐색이 가장 느려지는 입력"
  coin:
    random: "무작위 칸. --answer로 답을 정할 수 있음"
    game: "갈 수 없는 칸들 사이로 이어지는 제법 긴 게임"
    thin: "game과 같되 기본 크기가 1행"
    tall: "game과 같되 기본 크기가 7열"
    diamond: "사이클 없이 두 경로가 한 칸에서 만남"
    digits: "1부터 9까지 모든 숫자를 거치는 게임"
    directions: "네 방향을 모두 쓰는 게임"
    last-row: "마지막 행을 따라가는 게임"
    last-col: "마지막 열을 따라가는 게임"
    unreachable-loop: "동전이 닿을 수 없는 사이클"
    start-loop: "모든 사이클이 시작 칸을 지남"
    long-loop: "하나뿐인 사이클이 아주 긴 보드"
    lattice: "경로 수가 지수적으로 많음(메모이제이션 확인용)"
    long: "담금질 기법으로 찾은 아주 긴 게임"
    chain: "지름길이 없는 긴 게임(재귀 깊이 확인용)"
