# For a 6 x 9 inch page. The quotation is in the public domain.
kind: acrostic
title: Hard at It
layout: pocket
quote: >
  I like work: it fascinates me. I can sit and look at it for hours. I love to keep it by
  me: the idea of getting rid of it nearly breaks my heart.
source: Jerome K. Jerome, *Three Men in a Boat*
answers:
  - TATTOO: Picture inked into the skin
  - HIKER: Trail walker with a backpack
  - ROAD TRIP: Long vacation drive
  - EEK: Cry on seeing a mouse
  - EIGHT: Number of legs on a spider
  - MEAT: Beef or pork
  - EASY DOES IT: '“Gently, now!”'
  - NINE-TO-FIVE: Like a standard office job
  - ILL WILL: Spiteful feeling
  - NOISEMAKER: Party horn or rattle
  - ARMY: Large force of soldiers
  - BAG OF TRICKS: One’s stock of clever ploys
  - OFF-KEY: Singing the wrong notes
  - ANTIBIOTIC: Penicillin, for one
  - TURN HEADS: Attract admiring looks
