title: Tide
rules:
  none:
    name: No picture
    text: |
      Look at a card.

      1. Height. {at="12,8"}
#                ^ error[bad-pin] no picture … straight before
      2. Strides. {at="85,90"}
  places:
    name: Places
    text: |
      1. Height. {at="12,108"}
#                ^ error[out-of-range] 108 is not from 0 to 100
      2. Strides. {at="-1,8"}
#                 ^ error[out-of-range] -1
      3. Name. {at="top left"}
#              ^ error[bad-pin] is not a place … {at="12,8"}
      4. Event. {at="1,2,3"}
#               ^ error[bad-pin] is not a place
  elsewhere:
    name: Elsewhere
    text: |
      Neither `{at="1,1"}` nor \{at="2,2"} is a pin.

      A sentence. {at="1,1"}
#                 ^ error[bad-pin] numbered or lettered list

      - A bullet. {at="1,1"}
#                 ^ error[bad-pin] numbered or lettered list

      | Part | Place |
      |---|---|
      | Height | {at="1,1"} |
#                ^ error[bad-pin] numbered or lettered list
