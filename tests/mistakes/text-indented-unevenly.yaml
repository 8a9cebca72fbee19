title: Pig
rules:
  turn:
    name: Your turn
    text: |
        Roll the die.
      Then bank.
#     ^ error[bad-indent] first line
