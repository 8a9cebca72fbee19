title: Pig
facts:
  target: 100
rules:
  gem:
    name: Gem
    icon: gme.svg
#         ^ error[missing-file] gme.svg
    facts:
      value: $500
    text: |
      Bank {{ traget }} or {{ gem.valeu }}.
#             ^ error[unknown-fact] did you mean `target`
#                             ^ error[unknown-fact] did you mean `gem.value`
      A gem or [[gme]] is {{ value }},
#                ^ error[unknown-link] did you mean `gem`
#                            ^ error[unknown-fact] did you mean `gem.value`
      so {{ target | wrods }} of {{ gem }}.
#                    ^ error[bad-reference] did you mean `words`
#                                   ^ error[unknown-fact] [[gem]]
      The gem is {{ gem.value
#                ^ error[open-reference] }}
      and [[gem] too.
#         ^ error[open-reference] ]]
  gems:
    name: Gems
    text: A gems rule, [[gems]], then gemz and [[gemz]].
#                                                ^ error[unknown-link] did you mean
phone: [gen]
#       ^ error[unknown-id] did you mean `gem`
leaflet:
  pages:
    - [cover, gem, gems, notse]
#                        ^ error[unknown-id] did you mean `notes`
