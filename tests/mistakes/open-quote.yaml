title: Pig
rules:
  turn:
    name: Your turn
    summary: "Roll the die.
#            ^ error[syntax] quotation mark
    text: Then say "pig".
