format: 1
title: Yacht
tagline: Five dice, {{ boxes | words }} boxes, and no second chances.
players: 1-6
language: en
version: "1.10"
credits: Yacht is a traditional dice game.
url: https://example.org/yacht
theme:
  color: navy
  title_font: zilla-slab
facts:
  dice: 5
  rolls: 3
  boxes: 12
  minutes:
    1-3 players: 20
    4-6 players: 40
phone: [a-turn, patterns]

rules:
  a-turn:
    name: A turn
    text: |
      Allow a few minutes ({{ minutes }}).
    show: steps
    entries:
      roll:
        name: Roll
        icon: die.svg
        summary: Roll all {{ dice | words }} dice.
      reroll:
        name: Reroll
        aliases: again, keep
        summary: Keep any, and roll the rest. You have {{ rolls | plural(roll, rolls) }} in all.
      fill-a-box:
        name: Score
        summary: Fill one empty [[patterns|box]], even if it scores nothing.
        faq:
          - q: Can I use a box twice?
            a: No.
  patterns:
    name: The boxes
    text: |
      The first six boxes, *Ones* to *Sixes*, score the dice of that number.
    show: table
    columns: [points]
    labels:
      name: Box
      points: Scores
    entries:
      full-house:
        name: Full house
        summary: Three of one number and two of another.
        facts:
          points: All the dice
      four-of-a-kind:
        name: Four of a kind
        facts:
          points: Those four
      little-straight:
        name: Little straight
        summary: 1, 2, 3, 4, 5.
        facts:
          points: 30
      big-straight:
        name: Big straight
        summary: 2, 3, 4, 5, 6.
        facts:
          points: 30
      choice:
        name: Choice
        facts:
          points: All the dice
      yacht:
        name: Yacht
        summary: "{{ roll.icon }} All five alike."
        facts:
          points: 50
  alone:
    name: Playing alone
    players: 1
    only: web
    text: Try to beat your last score.

characters:
  novice:
    name: Novice
    colour: gold
    summary: You may roll once more.
    changes:
      reroll: You have one extra.
  old-salt:
    name: Old salt
    colour: "#223344"
    summary: You get no favours.

checks:
  - rule: count(patterns) + 6 == boxes
    message: A box is missing.

procedures:
  score:
    name: What is this roll worth?
    about: patterns
    inputs:
      roll: list of numbers
    labels:
      roll: Your dice
      house: Full house
      all_alike: Yacht
      anything: Choice
    requires:
      - rule: count(roll) == dice and min(roll) >= 1 and max(roll) <= 6
        message: Enter {{ dice | words }} dice.
    steps:
      low: count(roll, min(roll))
      high: count(roll, max(roll))
      house: sum(roll) if low * high == 6 else 0
      all_alike: yacht.points if low == dice else 0
      anything: sum(roll)
    show: [house, all_alike, anything]
    outcomes:
      - when: all_alike > 0
        text: A yacht!

examples:
  two-and-three:
    name: Two and three
    about: patterns
    optional: yes
    procedure: score
    given:
      roll: [2, 2, 5, 5, 5]
    expect:
      house: 19
      all_alike: 0
    text: A full house of {{ after.roll }} scores {{ after.house }}.
