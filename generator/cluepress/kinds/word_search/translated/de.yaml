# Model-written.
word_search: Wortsuche
find_listed: Finde alle Wörter und kreise sie ein.
find_bold: Finde die fett gedruckten Wörter und kreise sie ein.
find_clued: Löse die Fragen und kreise die Antworten ein.
find_missing: Finde die fehlenden Wörter und kreise sie ein.
find_counted: "Gesuchte Wörter: {count}."
runs_easy: Die Wörter stehen waagerecht und senkrecht.
runs_medium: Die Wörter stehen waagerecht, senkrecht und diagonal.
runs_hard: Die Wörter laufen in alle acht Richtungen.
nested_words: Ein Wort kann in einem anderen stecken.
own_place: Kreise {word} dort ein, wo es allein steht, nicht in einem längeren Wort.
unused_letters: "Die übrigen Buchstaben ergeben, Zeile für Zeile:"
word_search_how_to: >
  Jedes Wort ist einmal in gerader Linie im Gitter versteckt. Über dem Gitter steht, in welche
  Richtungen die Wörter laufen. Sie können sich kreuzen, und Leerzeichen entfallen. Kreise jedes
  gefundene Wort ein. Steht ein Text dabei, suche seine fett gedruckten Wörter. Gibt es Striche für
  eine Botschaft, trage dort Zeile für Zeile die übrigen Buchstaben ein.
word_search_hints: >
  Beim Platz eines Wortes in der Liste oder unter den fett gedruckten (1 für das erste) stehen
  Zeile und Spalte seines Anfangs.
