source:
  too_deep: "%{file} nests brackets or statements more than %{limit} deep at line %{line}, so it is not judged"
  too_long: "%{file} has more than %{limit} tokens in line %{line}, so it is not judged. Break the line into shorter ones"

choice:
  within_limits: "it is within the limits on nesting and on the length of a line"

note:
  other_helper: "it was built with %{taken}, since it does not build with %{dropped}."
