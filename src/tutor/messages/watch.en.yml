watch:
  observed: "What your program did"
  flag: "in your program's run: %{places}"
  flag_outside: "in your program's run: %{places}; out of bounds: %{outside}"
  second_look: "With that output set aside"
  second_passes: "Without the lines that print too much, the program passes all %{cases}."
  second_fails: "Without the lines that print too much, the program still fails: %{verdict}."
  second_unjudged: "Without the lines that print too much, the program could not be judged."
  second_too_long: "It is too long to show here. Remove those lines and judge again, and it is saved as a file."
