title: Pig
rules:
  turn:
    name: Your turn
    text:Roll the die.
#   ^ error[syntax] space after the colon
  end:
    name:The end
#   ^ error[syntax] space after the colon
    text: Stop.
facts:
  target:100
# ^ error[syntax] space after the colon
