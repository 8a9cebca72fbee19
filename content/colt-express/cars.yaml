# yaml-language-server: $schema=../game.schema.json
rules:
  cars:
    name: What each car holds
    aliases: [loot per car, components]
    only: web
    show: table
    columns: [purses, gems]
    labels:
      name: Car
      purses: Purses
      gems: Gems
    text: |
      Use any cars, in any order. The letters are only for this table.
    entries:
      car-a:
        name: A
        facts:
          purses: 1
          gems: 0
      car-b:
        name: B
        facts:
          purses: 3
          gems: 0
      car-c:
        name: C
        facts:
          purses: 1
          gems: 1
      car-d:
        name: D
        facts:
          purses: 3
          gems: 1
      car-e:
        name: E
        facts:
          purses: 4
          gems: 1
      car-f:
        name: F
        facts:
          purses: 0
          gems: 3
