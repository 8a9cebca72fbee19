title: Pig
rules:
  turn:
    name: Your turn
    facts:
      prize: $500
      fine: $500
    text: Win $500, or $5000.
#             ^ warning[typed-fact] {{ turn.prize }} … {{ turn.fine }}
