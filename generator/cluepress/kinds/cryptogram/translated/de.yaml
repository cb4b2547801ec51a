# Model-written.
cryptogram: Kryptogramm
code_letters: Jeder Buchstabe steht für einen anderen, immer für denselben und nie für sich selbst.
code_numbers: Jede Zahl steht für einen Buchstaben, und zwar immer für denselben.
decode_passage: Knacke den Code und lies die Botschaft.
decode_words: Knacke den Code und lies die Wörter.
cryptogram_how_to: >
  Ein Kryptogramm ist verschlüsselt. Das Zeichen unter jedem Strich steht für einen Buchstaben,
  immer für denselben, und kein Buchstabe steht für sich selbst. Jedes Rätsel hat seinen eigenen
  Code. Schon eingetragene Buchstaben stimmen. Beginne mit den kürzesten Wörtern und achte auf
  Doppelbuchstaben. Hast du einen Buchstaben gefunden, trage ihn überall ein, wo sein Zeichen steht,
  und notiere ihn in der Leiste unter dem Rätsel. Ein Strich in der Leiste bedeutet, dass das
  Zeichen nicht vorkommt.
cryptogram_example: ""
cryptogram_hints: >
  Bei einem Zeichen des Codes steht der Buchstabe, den es ersetzt.
