watch:
  observed: "내 프로그램이 한 일"
  flag: "실행에서 눈여겨볼 곳: %{places}"
  flag_outside: "실행에서 눈여겨볼 곳: %{places}, 이 중 범위 밖: %{outside}"
  second_look: "불필요한 출력을 빼고 다시 채점하면"
  second_passes: "불필요한 출력을 하는 줄을 빼면 %{cases}를 모두 통과합니다."
  second_fails: "불필요한 출력을 하는 줄을 빼도 통과하지 못합니다(%{verdict})."
  second_unjudged: "불필요한 출력을 하는 줄을 뺀 코드는 채점하지 못했습니다."
  second_too_long: "반례가 너무 길어서 화면에 표시하지 않습니다. 그 줄들을 지우고 다시 채점하면 파일로 저장됩니다."
