title: Pig
rules:
  turn:
    name: Your turn
    text Roll the die.
#   ^ error[syntax] key: value
