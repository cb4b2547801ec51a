# Model-written.
several_words: "{count} palabras"
hyphenated: con guion
answer_hints: La letra de una definición da su respuesta.
