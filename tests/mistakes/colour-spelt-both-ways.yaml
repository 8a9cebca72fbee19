title: Pig
rules:
  turn:
    name: Your turn
    colour: red
    color: blue
#   ^ error[duplicate] game.yaml:5:5
