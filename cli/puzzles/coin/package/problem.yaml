name: Jumping Coin
source: After problem 1103 of Baekjoon Online Judge; statement and tests by ladderhop
license: permission
rights_owner: The ladderhop authors
limits:
  memory: 512
