title: Pig
rules:
  turn:
    name: Your turn
    text: |
      | Dice | Points |
      |------|--------|
      | 1    | 5      | 6 |
#     ^ error[bad-table] more cells
