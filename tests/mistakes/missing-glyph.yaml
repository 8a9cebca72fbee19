title: Pig
rules:
  turn:
    name: Your turn
    text: Roll the 🎲 twice.
#                  ^ error[missing-glyph] U+1F3B2
