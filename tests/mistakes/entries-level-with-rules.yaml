title: Pig
rules:
turn:
#< error[unknown-key] under `rules:`
  name: Your turn
