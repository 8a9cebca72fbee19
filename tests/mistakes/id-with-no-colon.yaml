title: Pig
rules:
  turn:
    name: Your turn
  winning
# ^ error[syntax] `winning:`
    name: Winning
    text: See [[winning]].
