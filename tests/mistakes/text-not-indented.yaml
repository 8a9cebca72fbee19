title: Pig
rules:
  turn:
    name: Your turn
    text: |
    Roll the die.
#   ^ error[bad-indent] further in than `text:`
    Then bank.
