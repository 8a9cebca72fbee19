title: Pig
rules:
  turn:
    name: Your turn
    text: Roll the 󰄣 twice.
#                  ^ error[missing-glyph] U+F0123
