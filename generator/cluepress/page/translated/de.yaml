# Model-written.
name: Name
date: Datum
by: von {author}
continued: "{title} (Fortsetzung)"
key: Lösung
word_bank: Wortspeicher
easy: Leicht
medium: Mittel
hard: Schwer
contents: Inhalt
introduction: Einleitung
how_to_solve: So wird gelöst
unless_stated: "Wenn beim Rätsel nichts anderes steht:"
puzzles: Rätsel
puzzle_range: Rätsel {first}–{last}
answers: Lösungen
notes: Notizen
about_author: Zur Person
also_by: Weitere Bücher von {author}
also_available: Ebenfalls erhältlich
volume: Band {number}
key_on_page: Lösung auf Seite {page}
puzzle_on_page: Rätsel auf Seite {page}
copyright: © {year} {author}
rights: Alle Rechte vorbehalten.
isbn: ISBN {isbn}
large_print: Großdruck
continues: Fortsetzung auf der nächsten Seite
class_version: Version {number}
hints: Tipps
hints_on_page: Tipps ab Seite {page}
hints_how_to: >
  Wenn du nicht weiterkommst, helfen die Tipps vor den Lösungen. Dort kannst du eine einzelne
  Antwort, einen Buchstaben oder einen Wortanfang nachschlagen. Die Tipps eines Rätsels sind unter
  die der anderen verteilt, damit der Rest geheim bleibt.
hints_instructions: >
  Suche links den Buchstaben oder die Zahl, die du brauchst. Suche dann daneben die fett gedruckte
  Nummer deines Rätsels.
