name: Ladder Repair
source: After problem 15684 of Baekjoon Online Judge; statement and tests by ladderhop
license: permission
rights_owner: The ladderhop authors
limits:
  memory: 512
