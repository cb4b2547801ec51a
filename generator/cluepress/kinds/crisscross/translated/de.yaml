# Model-written.
crisscross: Kreuzworträtsel
crisscross_instructions: >
  Löse die Fragen und trage die Antworten ins Gitter ein, in jedes Kästchen einen Buchstaben.
fill_in_instructions: Trage alle Wörter ins Gitter ein. Jedes kommt einmal vor.
across: Waagerecht
down: Senkrecht
from_the_bank: Ein Wort aus dem Wortspeicher
of_length: "{count} Buchstaben"
in_words: "{count} Wörter"
crisscross_how_to: >
  Jede Antwort beginnt im Kästchen mit der Zahl ihrer Frage und läuft waagerecht oder senkrecht,
  mit einem Buchstaben pro Kästchen und ohne Lücken. Wo sich zwei Wörter kreuzen, teilen sie einen
  Buchstaben. So hilft jede Antwort bei einer anderen. Stehen Wörter statt Fragen da, trage sie alle
  ins Gitter ein. Beginne mit einer Länge, die nur wenige Wörter haben. Es gibt nur eine Lösung.

  Ein Fragezeichen am Ende deutet oft auf ein Wortspiel hin.
crisscross_hints: >
  Bei Zahl und Richtung einer Frage steht ihre Antwort. Gibt es keine Fragen, stehen beim Platz
  eines Wortes in der Liste (1 für das erste) Zeile und Spalte seines Anfangs.
crisscross_example: ""
