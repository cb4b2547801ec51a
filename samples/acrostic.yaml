# An acrostic with its answers and clues written out. The quotation is in the public domain.
kind: acrostic
title: Marching Music
quote: >
  If a man does not keep pace with his companions, perhaps it is because he hears a
  different drummer. Let him step to the music which he hears, however measured or far
  away.
source: Henry David Thoreau, *Walden*
answers:
  - HIP-HOP: Music with rapping and DJs
  - EMMA: Jane Austen’s matchmaking heroine
  - NECK: Giraffe’s long part
  - RUMOR HAS IT: '“People are saying...”'
  - YEEHAW: Rodeo rider’s whoop
  - DITHER: Waver and fuss over a choice
  - ARTHUR: King of the Round Table
  - VIEW: What you see from a mountaintop
  - IMPISH: Full of playful mischief
  - DISEASE: Measles or mumps
  - TACTIC: One maneuver in a larger strategy
  - HARSH: Rough and severe, like a bad winter
  - ONE MOMENT: '“Hold on, please”'
  - REFER: Send to a specialist
  - EFFECT: Cause and ___
  - ASBESTOS: Fireproof mineral now removed from buildings
  - UMPIRE: One who calls “Strike three!”
  - WHEE: Cry on a playground slide
  - AFAR: Admire from ___
  - LINEUP: Batting order
  - DASH: Short, fast race
  - ESCAPADE: Madcap adventure
  - NO-SHOW: One who books but never turns up
