title: Pig
players: lots
#        ^ error[wrong-type] players
facts:
  target: 100
  target: 50
# ^ error[duplicate] twice
  dice:1
# ^ error[syntax] space after the colon
rules:
  turn:
    name: Your turn
    summary: Note: no peeking
#            ^ error[needs-block] summary: |
    txet: Roll {{ dice }}.
#   ^ error[unknown-key] did you mean `text`
    colour: #1st
#           ^ error[lost-to-comment] quotes
  winning:
    name: Winning
    summary: **Never** stop at [[trun]]
#            ^ error[needs-block] summary: |
#                                ^ error[unknown-link] did you mean `turn`
    text: |
      Bank {{ traget }}, as [here](javascript:x) says.
#             ^ error[unknown-fact] did you mean `target`
#                                  ^ error[bad-link] https://
checks:
  - rule: target < 10
#         ^ error[check-failed] 100
procedures:
  double:
    inputs:
      roll: number
    steps:
      total: roll * 2
examples:
  twice:
    procedure: double
    given:
      roll: 2
    expect:
      total: 5
#            ^ error[wrong-result] expected 5, got 4
leaflet:
  pages:
    - [cover, turn, winnign]
#                   ^ error[unknown-id] did you mean `winning`
