title: Pig
rules:
  turn:
    name: Your turn
    text: Bank your total
#         ^ warning[lines-run-together] text: |
      - or roll again.
