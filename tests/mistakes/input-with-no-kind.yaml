title: Pig
rules:
  turn:
    name: Your turn
procedures:
  score:
    inputs:
      roll:
#     ^ error[missing-key] no kind
    steps:
      total: roll
