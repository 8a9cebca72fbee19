title: Pig
rules:
  Your Turn:
# ^ error[bad-id] `your-turn:`
    name: Your turn
    show: tabel
#         ^ error[unknown-value] did you mean `table`
    only: print
#         ^ error[unknown-value] `paper`
    text: See [[your-turn]].
  end:
# ^ error[missing-key] `name`
    text: Stop.
