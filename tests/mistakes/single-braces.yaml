title: Pig
facts:
  target: 100
rules:
  turn:
    name: Bank {{ target }}
#                 ^ warning[bad-reference] `summary` or `text`
    text: Bank {target} points, or {anything else}.
#              ^ warning[single-braces] {{ target }}
