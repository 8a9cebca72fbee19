title: Pig
rules:
  turn:
    name: Your turn
    text: Roll.
    Text: Bank.
#   ^ error[duplicate] game.yaml:5:5
    entries:
      turn:
#     ^ error[duplicate] game.yaml:3:3
        name: Again
