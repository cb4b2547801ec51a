# Model-written.
wordgrid: Wortgitter
wordgrid_instructions: >
  Finde Wörter mit mindestens {min} Buchstaben. Gehe von Feld zu Nachbarfeld, waagerecht,
  senkrecht oder diagonal, und benutze kein Feld zweimal in einem Wort.
shortest_words: Finde Wörter mit mindestens {min} Buchstaben.
long_tiles: Bei einem Feld wie {tile} zählen alle Buchstaben.
short_hidden: Versteckte Wörter zählen auch, wenn sie kürzer sind.
letters: Buchstaben
points: Punkte
point_a_letter: Jeder Buchstabe zählt einen Punkt.
targets: Ziel
good: Gut
great: Sehr gut
expert: Spitze
my_score: Meine Punkte
find_hidden: Finde {count} versteckte Wörter
find_one_hidden: Finde das versteckte Wort
find_category: Finde {count} {category}
find_one_of_category: Finde ein Wort ({category})
hidden_words: Versteckte Wörter
longest_word: Längstes Wort
totals: "Wörter: {count}. Punkte insgesamt: {score}."
common_words: "Häufige Wörter, fett gedruckt: {count}. Punkte: {score}."
length_group: "{count} Buchstaben"
one_letter: 1 Buchstabe
wordgrid_how_to: >
  Beginne auf einem beliebigen Feld und bilde ein Wort, indem du zu einem Feld gehst, das es an
  einer Seite oder Ecke berührt. Der Weg darf abbiegen und sich kreuzen, aber kein Feld zweimal
  benutzen. Namen, Abkürzungen und Wörter mit Bindestrich zählen nur als versteckte Wörter.
  Jedes Wort zählt einmal,
  und längere Wörter bringen mehr Punkte. Zähle deine Punkte zusammen und vergleiche sie mit den
  Zielen.
wordgrid_example: ""
wordgrid_hints: >
  Bei jeder Zahl ab 1 steht ein verstecktes Wort oder eines der drei längsten geläufigen Wörter,
  mit Zeile und Spalte seines Anfangs.
