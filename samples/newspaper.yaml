# The quotation, which is in the public domain, goes in a grid.
kind: acrostic
title: On the River
layout: newspaper
quote: >
  Believe me, my young friend, there is nothing—absolutely nothing—half so much worth
  doing as simply messing about in boats. In or out of 'em, it doesn't matter. Nothing
  seems really to matter, that's the charm of it.
source: Kenneth Grahame, *The Wind in the Willows*
answers:
  - INFANT: Tiny baby
  - SORCERY: Wizard’s dark art
  - OFF-PUTTING: Somewhat repellent
  - BABY: One who sleeps in a crib
  - TOTEM: ___ pole (tall cedar carving)
  - NEMO: Lost clownfish in a Pixar film
  - BOO-HOO: Sound of crying
  - AMULET: Charm worn to ward off evil
  - TOADSTOOL: Spotted mushroom in a fairy tale
  - NIGHT-LIGHT: Little glow in a child’s dark bedroom
  - SOGGY: Like cereal left in milk too long
  - RALLY: Long exchange of shots in tennis
  - AHEAD: '“Full speed ___!”'
  - BITTER: Like the taste of black coffee
  - SENSATION: Overnight ___ (sudden star)
  - STRUT: Walk like a peacock
  - ELVES: Workers in Santa’s toy shop
  - HUMMUS: Chickpea dip
  - SHIMMER: Glisten like moonlight on water
  - MECHANISM: Working parts of a clock
  - SINISTER: Darkly threatening
  - NO-HITTER: Pitcher’s rare feat
  - FOND: Affectionate, as memories
  - TOE THE LINE: Follow the rules
  - HEMINGWAY: Author of *The Old Man and the Sea*
