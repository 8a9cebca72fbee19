title: Pig
facts:
  target: 100
rules:
  a:
    name: A
    summary: {{ target }}
#            ^ error[needs-block] summary: |
    text: {{ target }} each
#         ^ error[needs-block] text: |
  b:
    name: B
    summary: [[a]]
#            ^ error[needs-block] summary: |
    text: [[a]] shoots
#         ^ error[needs-block] text: |
  c:
    name: C
    summary: *Never*
#            ^ error[needs-block] summary: |
    text: **Never**
#         ^ error[needs-block] text: |
  d:
    name: Phase 1: Rolling
#         ^ error[needs-block] name: |
    summary: Do this:
#            ^ error[needs-block] summary: |
    text: Note: no peeking
#         ^ error[needs-block] text: |
  e:
    name: "Pig" out
#         ^ error[needs-block] name: |
    summary: 'It's your go'
#            ^ error[needs-block] summary: |
    text: - Roll
#         ^ error[needs-block] text: |
  f:
    name: & so on
#         ^ error[needs-block] name: |
    summary: [Optional] Roll again
#            ^ error[needs-block] summary: |
    text: | Roll the die.
#         ^ error[needs-block] text: |
  g:
    name: G
    text: !Never roll twice
#         ^ error[needs-block] text: |
    faq:
      - q: Rule 3: is it meant?
#          ^ error[needs-block] q: |
        a: Yes.
