observed:
  line: "%{line}번 줄"
  program: "프로그램"
