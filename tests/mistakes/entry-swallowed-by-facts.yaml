title: Pig
rules:
  turn:
    name: Your turn
    facts:
      dice: 1
      text: Roll.
#     ^ error[reserved-name] indent
