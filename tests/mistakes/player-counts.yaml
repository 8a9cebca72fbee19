title: Pig
players: 2-6
facts:
  gap:
    2-3 players: 5
#   ^ error[player-counts] 4 players
    5-6 players: 4
  overlap:
    2-4 players: 5
    4-6 players: 4
#   ^ error[player-counts] both cover 4 players
rules:
  turn:
    name: Your turn
    players: a handful
#            ^ error[wrong-type] `2-6`
    text: Draw {{ gap }}.
