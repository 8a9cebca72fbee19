title: Pig
rules:
  turn:
    name: Your turn
    text: |
      Roll the die.
      summary: Roll.
#     ^ warning[key-in-text] `summary`
