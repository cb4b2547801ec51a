# Model-written.
cryptogram: Criptograma
code_letters: Cada letra representa a otra, siempre la misma, y nunca a sí misma.
code_numbers: Cada número representa una letra, siempre la misma.
decode_passage: Descifra el código para leer el mensaje.
decode_words: Descifra el código para leer las palabras.
cryptogram_how_to: >
  Un criptograma está escrito en clave. El signo que hay bajo cada raya representa una letra,
  siempre la misma, y ninguna letra se representa a sí misma. Cada pasatiempo tiene su propio código.
  Las letras ya escritas son correctas. Empieza por las palabras más cortas y busca letras dobles.
  Cuando descubras una letra, escríbela dondequiera que aparezca su signo y anótala en la tira de
  abajo. Un guion en la tira indica un signo que no se usa.
cryptogram_example: ""
cryptogram_hints: >
  Una letra o un número del código da la letra que representa.
