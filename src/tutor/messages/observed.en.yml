observed:
  line: "line %{line}"
  program: "the program"
