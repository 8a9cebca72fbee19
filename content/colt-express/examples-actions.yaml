# yaml-language-server: $schema=../game.schema.json
examples:
  roof-run:
    name: The scenic route
    about: move
    given:
      cars: 3
      bandits:
        doc: roof 3
        tuco: roof 2
        belle: inside 3
    play:
      - doc moves to 0
      - belle moves to 2
    expect:
      doc.at: roof 0
      belle.at: inside 2
    refused:
      - belle moves to 2
      - doc moves to 0
    text: |
      Doc runs past Tuco to the locomotive. Belle, inside, only reaches the next car.

  end-of-the-line:
    name: End of the line
    about: move
    only: web
    given:
      cars: 2
      bandits:
        ghost: inside 2
    play:
      - ghost moves to 1
    expect:
      ghost.at: inside 1
    refused:
      - ghost moves to 1
      - ghost moves to 3
    text: |
      From the rear car there is only one way to go, and Ghost has to go.

  up-and-down:
    name: Mind the drop
    about: climb
    given:
      cars: 2
      marshal: 1
      bandits:
        cheyenne: inside 2
        tuco: roof 1
    play:
      - cheyenne climbs
      - tuco climbs
    expect:
      cheyenne.at: roof 2
      tuco.at: roof 1
      tuco.wounds: 1
    text: |
      Cheyenne climbs up. Tuco drops in on the Marshal, and comes straight back with a bullet.

  line-of-sight:
    name: Line of sight
    about: shoot
    given:
      cars: 3
      bandits:
        tuco: roof 0
        doc: roof 1
        ghost: roof 3
    play:
      - ghost shoots doc
    expect:
      ghost.targets: [doc]
      doc.wounds: 1
      ghost.shots: 1
    refused:
      - ghost shoots tuco
    text: |
      Ghost hits Doc across an empty roof. Tuco, behind Doc, is out of sight.

  shooting-indoors:
    name: Shooting indoors
    about: shoot
    only: web
    given:
      cars: 3
      bandits:
        ghost: inside 1
        doc: inside 2
        tuco: inside 3
    play:
      - tuco shoots doc
    expect:
      tuco.targets: [doc]
      doc.wounds: 1
    refused:
      - tuco shoots ghost
      - tuco shoots nobody
    text: |
      Tuco has to shoot Doc. Ghost is a car too far.

  empty-gun:
    name: Click
    about: shoot
    only: web
    given:
      cars: 2
      bandits:
        doc: inside 1
        django:
          at: inside 2
          shots: 6
    play:
      - django shoots nobody
    expect:
      doc.wounds: 0
      doc.at: inside 1
    refused:
      - django shoots doc
    text: |
      Django has fired all {{ before.django.shots }} of his bullets. Doc is neither hurt nor thrown.

  easy-pickings:
    name: Easy pickings
    about: rob
    given:
      cars: 2
      bandits:
        tuco: roof 1
        doc: inside 2
      loot:
        inside 1: [gem]
        inside 2: [strongbox]
    play:
      - doc robs strongbox
      - tuco robs nothing
    expect:
      doc.loot: [strongbox]
      loot.inside 2: []
      loot.inside 1: [gem]
    refused:
      - tuco robs gem
    text: |
      Doc grabs the strongbox. Tuco cannot reach the gem below him, and gets nothing.

  a-good-hiding:
    name: A good hiding
    about: punch
    given:
      cars: 2
      bandits:
        tuco: inside 1
        doc:
          at: inside 1
          loot: [gem]
    play:
      - tuco punches doc to 2 dropping gem
    expect:
      doc.at: inside 2
      doc.loot: []
      loot.inside 1: [gem]
    text: |
      Tuco punches Doc into the rear car. The gem stays behind, on the floor.

  punched-into-the-law:
    name: Into the arms of the law
    about: punch
    only: web
    given:
      cars: 2
      bandits:
        doc: inside 1
        tuco: inside 1
    play:
      - doc punches tuco to 0
    expect:
      tuco.at: roof 0
      tuco.wounds: 1
    text: |
      Tuco has no loot to drop. He lands by the Marshal, and flees with a bullet.

  no-way-off:
    name: No way off
    about: punch
    only: web
    given:
      cars: 2
      bandits:
        doc: roof 2
        tuco: roof 2
        ghost: roof 2
    play:
      - doc punches tuco to 1
    expect:
      tuco.at: roof 1
    refused:
      - doc punches ghost to 3
      - doc punches nobody
    text: |
      Doc can only punch forward. Tuco has no loot to drop.

  calling-the-law:
    name: Calling the law
    about: move-marshal
    given:
      cars: 2
      bandits:
        django: inside 1
        belle: inside 2
    play:
      - belle sends marshal to 1
    expect:
      marshal.at: 1
      django.at: roof 1
      django.wounds: 1
      neutral_bullets: 12
    text: |
      Belle sends the Marshal to visit Django, who takes a bullet and leaves by the roof.

  no-choice:
    name: No choice
    about: stealin
    legend: yes
    given:
      cars: 2
      marshal: 1
      bandits:
        doc: inside 2
    play:
      - doc moves to 1
    expect:
      doc.at: roof 1
      doc.wounds: 1
    text: |
      Doc laid a Move, and his only way is into the Marshal. Off he goes.

  two-birds:
    name: Two birds
    about: marshal
    only: web
    given:
      cars: 2
      bandits:
        tuco: inside 1
        doc: inside 1
    play:
      - doc sends marshal to 1
    expect:
      tuco.wounds: 1
      doc.wounds: 1
      tuco.at: roof 1
      doc.at: roof 1
    text: |
      The Marshal walks in on Tuco and Doc. Each takes a bullet, and both flee.

  the-last-bullet:
    name: The last bullet
    about: bullets
    only: web
    given:
      cars: 2
      neutral_bullets: 1
      bandits:
        tuco: inside 1
        doc: inside 1
    play:
      - doc sends marshal to 1
    expect:
      tuco.wounds: 0
      doc.wounds: 0
      tuco.at: roof 1
      neutral_bullets: 0
    text: |
      With {{ before.neutral_bullets | words | plural(bullet, bullets) }} left for two bandits, neither is wounded. They flee all the same, and the pile goes back in the box.

  where-a-bullet-goes:
    given:
      expert: no
      cars: 2
      bandits:
        doc:
          at: inside 1
          deck: [move]
        ghost: inside 2
    play:
      - ghost shoots doc
    expect:
      doc.top_card: bullet

  a-short-round:
    name: A short round
    about: schemin
    only: web
    given:
      cars: 2
      round: bridge
      bandits:
        tuco:
          at: inside 2
          hand: [shoot, climb, bullet]
          deck: [rob, move, punch, rob]
        belle:
          at: inside 1
          hand: [climb, move]
          deck: [shoot, rob, bullet, punch]
      loot:
        inside 2: [gem]
    play:
      - tuco lays shoot
      - belle lays climb
      - tuco draws
      - tuco lays rob
      - belle draws
      - belle draws
      - tuco draws
      - belle lays shoot
      - tuco shoots belle
      - belle climbs
      - tuco robs gem
      - belle shoots nobody
    expect:
      belle.wounds: 1
      belle.at: roof 1
      tuco.loot: [gem]
      tuco.cards: 0
      first: belle
    text: |
      On the Bridge card, the middle turn gives everyone two goes. Then the cards come up in the order they went down.

  against-the-clock:
    name: Against the clock
    about: reversing
    only: web
    given:
      cars: 3
      round: angry-marshal-card
      turn: 3
      bandits:
        doc:
          at: inside 3
          hand: [move, rob]
        tuco:
          at: inside 2
          hand: [climb, shoot]
        belle:
          at: inside 3
          hand: [punch, climb]
    play:
      - doc lays move
      - tuco lays climb
      - belle lays punch
      - doc lays rob
      - belle lays climb
      - tuco lays shoot
    expect:
      next: doc
      pile: 6
      face_down: 3
    refused:
      - tuco draws
    text: |
      In the tunnel the order is Doc, Tuco, Belle. Then comes a reversed turn: Doc still starts, but Belle goes before Tuco.

  two-gunslingers:
    name: Two Gunslingers
    about: gunslinger
    only: web
    given:
      cars: 2
      bandits:
        doc:
          at: inside 1
          shots: 4
        tuco:
          at: inside 2
          shots: 3
    play:
      - tuco shoots doc
    expect:
      doc.score: $1000
      tuco.score: $1000
      winners: [tuco]
    text: |
      Tuco’s last shot makes it {{ after.tuco.shots | words }} each, so both get {{ after.tuco.score }}.

  dead-heat:
    given:
      cars: 2
      bandits:
        doc:
          at: inside 1
          loot: [purse 300]
        tuco:
          at: inside 2
          loot: [purse 300]
    expect:
      doc.score: $1300
      winners: [doc, tuco]
