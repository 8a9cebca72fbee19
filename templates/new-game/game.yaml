# yaml-language-server: $schema=game.schema.json
title: Pig
tagline: Roll, roll again, and know when to stop.
players: 2-6
credits: Pig is a traditional dice game.

facts:                     # write each number once, here
  target: 100

rules:
  your-turn:               # an id: lower case, digits and hyphens
    name: Your turn
    icon: die.svg          # a file in icons/
    summary: Roll one die as often as you dare, adding up as you go.
    text: |
      - Stop when you like, and **bank** the total.
      - Roll a **1**, and you bank nothing this turn.

  winning:
    name: Winning
    text: |
      Be first to bank {{ target }} points. You can only bank on [[your-turn|your turn]].

procedures:                # a rule that runs
  turn:
    name: Score a turn
    about: your-turn
    inputs:
      rolls: list of numbers
    steps:
      banked: 0 if count(rolls, 1) else sum(rolls)

examples:                  # checked on every build
  good-run:
    name: A good run
    about: your-turn
    procedure: turn
    given:
      rolls: [4, 6, 3]
    expect:
      banked: 13
    text: |
      You roll {{ after.rolls }}, then stop and bank {{ after.banked }}.
