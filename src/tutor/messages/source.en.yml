source:
  too_deep: "%{file} nests brackets or statements more than %{limit} deep at line %{line}, so it is not judged"
  too_long: "%{file} has more than %{limit} tokens in line %{line}, so it is not judged. Break the line into shorter ones"
