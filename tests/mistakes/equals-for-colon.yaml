title: Pig
facts:
  target = 100
# ^ error[syntax] `target: 100`
  dice: 1
rules:
  turn:
    name: Bank
    text: Bank {{ target }}.
