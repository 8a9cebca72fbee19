title: Pig
rules:
  turn:
    name: Your turn
    text: |
      Roll.
   winning:
#  ^ error[bad-indent] line up
    name: Winning
