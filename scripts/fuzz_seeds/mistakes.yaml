 title: 'Tis “so”
source: Star Wars: A New Hope # 1
quote: >
  Haste
makes waste.
  author: Me
answers:
  - WHEAT: "Hamlet" author
	- MASKS: The #1 hit
   - {answer: TEASE, clue: Red, white}
clues: "lists\words.txt"
