title: Pig
rules:
  turn:
    name: Your turn
    aliases:
      -go
#     ^ error[syntax] space after the dash
      -move
#     ^ error[syntax] space after the dash
