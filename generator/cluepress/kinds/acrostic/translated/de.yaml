# Model-written.
acrostic: Akrostichon
acrostic_instructions: >
  Löse die Fragen und übertrage jeden Buchstaben in das Feld des Zitats mit derselben Zahl.
  Arbeite hin und her, bis alles ausgefüllt ist.
acrostic_reminder: Fragen lösen, Buchstaben zu ihren Zahlen übertragen.
initials_source: Die Anfangsbuchstaben der Antworten ergeben die Quelle des Zitats.
initials_surname_title: >
  Die Anfangsbuchstaben der Antworten ergeben den Nachnamen des Autors und den Titel des Werks.
initials_title: Die Anfangsbuchstaben der Antworten ergeben den Titel des Werks.
initials_author: Die Anfangsbuchstaben der Antworten ergeben den Namen des Autors.
initials_part: Die Anfangsbuchstaben der Antworten ergeben einen Teil der Quelle.
initials_subject: Die Anfangsbuchstaben der Antworten ergeben das Thema des Textes.
initials_bible_book: Die Anfangsbuchstaben der Antworten ergeben das Buch der Bibel.
initials_bible_chapter: >
  Die Anfangsbuchstaben der Antworten ergeben das Buch der Bibel und das Kapitel.
initials_range: "(Antworten {first} bis {last})"
initials_none: Die Anfangsbuchstaben ergeben hier nichts.
initials_message: Die Anfangsbuchstaben der Antworten ergeben eine versteckte Botschaft.
acrostic_how_to: >
  In einem Akrostichon steckt ein Zitat. Jeder seiner Buchstaben kommt einmal in den Antworten
  vor, und die Zahlen zeigen, wo. Beginne mit den Fragen, die du lösen kannst, und übertrage jeden
  Buchstaben in das Feld mit derselben Zahl. Sobald Wörter des Zitats zu erkennen sind, ergänze
  sie. Der Buchstabe neben jeder Zahl nennt die Antwort, zu der das Feld gehört.

  Die Anfangsbuchstaben der Antworten ergeben, von A an gelesen, meist auch etwas, etwa den Autor
  oder das Thema. Wer es errät, kennt den Anfang jeder Antwort.

  „(2 Wörter)“ hinter einer Frage heißt, dass die Antwort aus zwei Wörtern besteht. Trage nur die
  Buchstaben ein, ohne Lücken und Bindestriche. Ein Fragezeichen am Ende deutet oft auf ein
  Wortspiel hin.
acrostic_example: ""
