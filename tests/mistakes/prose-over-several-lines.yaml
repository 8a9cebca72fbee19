title: Pig
rules:
  turn:
    name: Your turn
    text: Roll the die.
      Note: no peeking.
#     ^ error[needs-block] text: |
  b:
    name: B
    text:
      Remember: no peeking.
#     ^ error[needs-block] text: |
  c:
    name: C
    text:
      Roll the die.
      Then: pass it on.
#     ^ error[needs-block] text: |
