title: Pig
rules:
  turn:
    name: Your turn
    text: "Roll and\or stop"
#         ^ error[needs-block] text: |
