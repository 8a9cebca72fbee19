title: Pig
rules:
  turn:
    name: Your turn
facts:
  deck: 10
  cards: [4, 5]
checks:
  - rule: sum(cards) == deck
#         ^ error[check-failed] Not 10 cards. … 9
    message: Not {{ deck }} cards.
  - rule: deck + 1
#         ^ error[formula-type] yes or no
  - rule: deck // 0 == 1
#         ^ error[formula-failed] zero
  - rule: deck == 10
    message: Not {{ dekc }}.
#                   ^ error[unknown-fact] did you mean `deck`
