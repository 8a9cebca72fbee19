title: Pig
rules:
  turn:
    name: Your turn
    colour: #f00
#           ^ error[lost-to-comment] "#f00"
    text: Player #1 starts
#                ^ warning[lost-to-comment] "Player #1 starts"
    summary: Count the # of dice
#                      ^ warning[lost-to-comment] "Count the # of dice"
  b:
    name: #1 fan
#         ^ error[lost-to-comment] "#1 fan"
    text: Fine.  # a real comment
