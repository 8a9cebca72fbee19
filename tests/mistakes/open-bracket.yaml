title: Pig
rules:
  turn:
    name: Your turn
    aliases: [go, move
#            ^ error[syntax] bracket
    text: Roll.
