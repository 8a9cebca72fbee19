title: Pig
rules:
  turn:
    name: Your turn
    entries:
      hill:
        name: Hill
        facts:
          defence: unknown
procedures:
  fight:
    inputs:
      power: number
      ground: one of turn
    requires:
      - rule: power < 10
        message: Too strong.
    steps:
      total: power + ground.defence
examples:
  wrong:
    procedure: fight
    about: trun
#          ^ error[unknown-id] did you mean `turn`
    given: {power: 1, ground: hill, ground.defence: 2}
    expect:
      total: 4
#            ^ error[wrong-result] expected 4, got 3
      totl: 3
#     ^ error[unknown-result] did you mean `total`
    text: It is {{ after.totla }}.
#                  ^ error[unknown-result] did you mean `after.total`
  unsupplied:
    procedure: fight
    given: {power: 1, ground: hill}
#          ^ error[needs-value] hill.defence
    expect: {total: 1}
  too-strong:
    procedure: fight
    given: {power: 11, ground: hill}
#          ^ error[requirement-failed] Too strong.
    expect: {total: 1}
  two-bad-inputs:
    procedure: fight
    given:
      power: lots
#            ^ error[wrong-type] whole number
      ground: hil
#             ^ error[unknown-id] did you mean `hill`
    expect: {total: 1}
  mistyped-input:
    procedure: fight
    given:
      pwoer: 1
#     ^ error[unknown-key] did you mean `power`
      ground: hill
    expect: {total: 1}
  no-such-procedure:
    procedure: fihgt
#              ^ error[unknown-id] did you mean `fight`
    given: {power: 1}
    expect: {total: 1}
