title: Pig
rules:
  turn:
    name: Your turn
    text:
      1. Roll.
#     ^ warning[lines-run-together] text: |
      2. Bank.
  b:
    name: B
    text: >
#         ^ warning[lines-run-together] text: |
      - Roll.
      - Bank.
  c:
    name: C
    text:
      - Roll.
#     ^ warning[lines-run-together] text: |
      - Bank.
  d:
    name: D
    text: Do this
#         ^ warning[lines-run-together] text: |
      - Roll.
      - Bank.
