title: Pig
rules:
  turn:
    name: Your turn
    faq:
      - q: Can I stop?
#       ^ error[missing-key] `a`
      - a: Yes.
#       ^ error[missing-key] `q`
