title: Pig
rules:
  turn:
# ^ error[bad-indent] indent
  name: Your turn
  text: Roll.
