# Model-written.
scramble: Buchstabensalat
scramble_instructions: Ordne die Buchstaben und schreibe in jedes Kästchen einen.
scramble_message: >
  Übertrage dann jeden Buchstaben mit einer Zahl auf die Striche mit derselben Zahl und lies die
  Botschaft.
scramble_how_to: >
  Ordne die Buchstaben zu einem Wort und schreibe es in die Kästchen. Bei mehreren Wörtern ist jedes
  für sich gemischt. Schon eingetragene Buchstaben stimmen. Haben manche Kästchen eine Zahl,
  übertrage ihre Buchstaben auf die Striche mit derselben Zahl und lies die Botschaft.
scramble_example: ""
scramble_hints: Bei der Nummer eines Wortes steht das Wort.
