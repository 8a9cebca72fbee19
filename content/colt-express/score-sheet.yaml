# yaml-language-server: $schema=../game.schema.json
procedures:
  score-sheet:
    name: Score sheet
    about: winning
    inputs:
      purses: sum of purse.values for each player
      gems: number from 0 to gem.supply for each player
      strongboxes: number from 0 to strongbox.supply for each player
      shots: number from 0 to bullets.each for each player
      wounds: number from 0 to bullets.neutral + bullets.each * count(characters) for each player
    labels:
      purses: Purses
      gems: Gems
      strongboxes: Strongboxes
      shots: Bullets fired
      wounds: Bullets received
      prize: Gunslinger prize
      total: Total
      wins: Winner
    hints:
      gems: × {{ gem.value }}
      strongboxes: × {{ strongbox.value }}
    requires:
      - rule: sum(everyone.gems) <= gem.supply
        message: The box holds only {{ gem.supply }} gems.
      - rule: sum(everyone.strongboxes) <= strongbox.supply
        message: The box holds only {{ strongbox.supply }} strongboxes.
    steps:
      prize: gunslinger.bonus if shots == max(everyone.shots) else 0
      total: purses + gems * gem.value + strongboxes * strongbox.value + prize
      richest: total == max(everyone.total)
      tie_break: wounds if richest else max(everyone.wounds) + 1
      wins: tie_break == min(everyone.tie_break)
    show: [prize, total, wins]
    winner: wins
    outcomes:
      - when: wins
        text: Richest bandit in the West
      - when: sum(everyone.wins) < sum(everyone.richest)
        text: Level on money, so fewest bullets received wins.

examples:
  a-close-finish:
    name: A close finish
    about: ties
    only: web
    procedure: score-sheet
    given:
      purses: [250, 250, 900]
      gems: [0, 0, 0]
      strongboxes: [0, 1, 0]
      shots: [5, 2, 4]
      wounds: [4, 3, 6]
    expect:
      prize: [$1000, $0, $0]
      total: [$1250, $1250, $900]
      wins: [no, yes, no]
    text: |
      The first two players both have {{ after.total.1 }}. The second took {{ after.wounds.2 }} bullets against {{ after.wounds.1 }}, and wins.
