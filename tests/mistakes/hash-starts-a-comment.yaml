title: Pig
rules:
  turn:
    name: Your turn
    text: Roll again. #1 rule
#                     ^ warning[lost-to-comment] "Roll again. #1 rule"
    summary: Count the dice #TODO
#                           ^ warning[lost-to-comment] "Count the dice #TODO"
  b:
    name: #fan
#         ^ error[lost-to-comment] "#fan"
    text: Fine.  # a real comment
