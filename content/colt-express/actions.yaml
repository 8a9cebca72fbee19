# yaml-language-server: $schema=../game.schema.json
rules:
  actions:
    name: Actions
    aliases: [action cards, deck]
    show: cards
    columns: [copies]
    labels:
      copies: In your deck
    text: |
      In the pictures, a hollow pawn marks where someone was.

actions:
  move:
    name: Move
    aliases: [walk, run, go]
    icon: move.svg
    facts:
      copies: 2
      inside_reach: 1
      roof_reach: 3
    summary: |
      Go {{ move.inside_reach | words | plural(car, cars) }} inside, or up to {{ move.roof_reach | words }} along the roof.
    text: |
      Pick either direction. You cannot stay put or leave the train, and no bandit blocks your way.
    faq:
      - q: Can I run past another bandit?
        a: Yes. You can also stop in their space.

  climb:
    name: Change floor
    aliases: [climb, ladder, up, down]
    icon: climb.svg
    facts:
      copies: 2
    summary: Climb to the roof of your car, or drop inside it.
    text: |
      Look before you drop: the [[marshal|Marshal]] may be waiting.

  shoot:
    name: Shoot
    aliases: [fire, gun, line of sight, range]
    icon: shoot.svg
    facts:
      copies: 2
      inside_range: 1
    summary: Give one of your bullets to a bandit in sight.
    text: |
      - **Inside**, you see {{ shoot.inside_range | words | plural(car, cars) }} each way.
      - **On a roof**, you see to the nearest occupied roof each way, however far.
      - Bandits in your own space are never targets, and block nothing.
      - No target or no bullets left? Nothing happens.
    faq:
      - q: Can I shoot someone in the same space?
        a: No. Try a [[punch]].
      - q: Two bandits share the nearest roof. Which do I hit?
        a: Whichever you choose.

  rob:
    name: Take loot
    aliases: [rob, robbery, steal, grab, pick up]
    icon: rob.svg
    facts:
      copies: 2
    summary: Take one piece of loot from your own space.
    text: |
      - Choose a purse blind. Once it is yours, you may peek.
      - You cannot reach through the roof, up or down.
    faq:
      - q: Can I take loot from another bandit?
        a: Not with this card. [[punch]] it out of them first.

  punch:
    name: Punch
    aliases: [hit, fist, knock, fight]
    icon: punch.svg
    facts:
      copies: 1
      knock: 1
    summary: Make a bandit in your space drop loot, and send them flying.
    text: |
      - Choose one piece of their loot, a purse blind. It falls in your space.
      - Knock them {{ punch.knock | words | plural(car, cars) }} either way, on the same level, never off the train.
    faq:
      - q: Can I punch on the roof?
        a: Yes, if your victim is on the same roof. They land on the next one.
      - q: What if my victim has no loot?
        a: They drop nothing, and still go flying.

  move-marshal:
    name: Move the Marshal
    aliases: [sheriff card, Marshal card]
    icon: move-marshal.svg
    facts:
      copies: 1
      steps: 1
    summary: Send the Marshal {{ move-marshal.steps | words | plural(car, cars) }} either way.
    text: |
      He stays inside. Every bandit he [[marshal|meets]] takes a neutral bullet and flees to the roof, even you.
