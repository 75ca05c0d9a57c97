source:
  too_deep: "%{file}: %{line}번째 줄에서 괄호나 문장이 %{limit}겹보다 깊이 중첩되어 채점하지 않습니다"
  too_long: "%{file}: %{line}번째 줄의 토큰이 %{limit}개를 넘어 채점하지 않습니다. 여러 줄로 나누어 주세요"

choice:
  within_limits: "중첩 깊이와 줄 길이가 제한을 넘지 않기"

note:
  other_helper: "%{dropped} 파일과는 빌드되지 않아 %{taken} 파일과 함께 빌드했습니다."
