title: Pig
rules:
  - name: Your turn
# ^ error[wrong-type] no `-`
    text: Roll.
