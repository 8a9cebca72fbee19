title: Pig
rules:
  turn:
    name: Your turn
    text: Roll.
# ^ error[bad-indent] no-break space
    sumary: Roll.
#   ^ error[unknown-key] did you mean `summary`
