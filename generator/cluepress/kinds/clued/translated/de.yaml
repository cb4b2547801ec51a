# Model-written.
several_words: "{count} Wörter"
hyphenated: mit Bindestrich
answer_hints: Beim Buchstaben einer Frage steht ihre Antwort.
