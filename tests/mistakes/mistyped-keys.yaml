titel: Pig
#< error[unknown-key] did you mean `title`
rules:
  turn:
    nmae: Your turn
#   ^ error[unknown-key] did you mean `name`
    txet: Roll.
#   ^ error[unknown-key] did you mean `text`
    value: 3
#   ^ error[unknown-key] under `facts:`
    rolling:
#   ^ error[unknown-key] under `entries:`
      name: Rolling
  end:
    name: End
    text: See [[rolling]] and {{ turn.value }}.
