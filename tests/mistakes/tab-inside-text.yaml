title: Pig
rules:
  turn:
    name: Your turn
    text: |
    	Roll.
#   ^ error[bad-indent] tab
