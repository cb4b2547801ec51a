# Model-written.
several_words: "{count} mots"
hyphenated: avec trait d’union
answer_hints: La lettre d’une définition donne sa réponse.
