title: Pig
rules:
  turn: Roll the die.
#       ^ error[wrong-type] `name:`
