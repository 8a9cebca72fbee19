title: Slips
boards:
  yard: {size: 3x3}
  lane: {size: 3x1}
rules:
  king:
    name: King
    can:
      stand: {does: place, most: 1, to: count(beside) == 0}
      wave: {to: empty, board: lane}
  dog:
    name: Dog
    can:
      move: {to: empty, board: yrad}
#                              ^ error[unknown-id] no board `yrad` … `yard`
      bark: {to: empty, most: 2}
#                       ^ error[unknown-key] `does: place`
      sit: {does: place, to: steps < 2}
#                            ^ error[bad-formula] being placed
      dig:
        to: empty
        says: It digs at {place}.
#                        ^ error[unknown-name] nothing fills `{place}`
      run:
        to: empty
        why_not:
          - when: steps > 2
#                 ^ error[bad-formula] only if its question does
            say: Too far.
  post: {name: Post}
examples:
  two-kings:
    board: yard
    given: {king: [a1, c3]}
#                      ^ error[bad-position] too many
  crowded:
    board: yard
    given: {post: a1, king: a2}
#                           ^ error[bad-position] cannot be on a2
  elsewhere:
    board: yard
    given: {king: a1}
    expect: {king.wave: 8}
#                 ^ error[unknown-name] cannot be asked on `yard`
  dog-day:
    board: yard
    given: {dog: a1}
