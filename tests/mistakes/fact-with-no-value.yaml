title: Pig
rules:
  turn:
    name: Your turn
facts:
  target:
# ^ error[missing-key] no value
checks:
  - rule: target > 1
