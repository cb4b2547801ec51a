# Model-written.
word_search: Sopa de letras
find_listed: Busca y rodea cada palabra.
find_bold: Busca y rodea las palabras en negrita.
find_clued: Resuelve cada pista y rodea su respuesta.
find_missing: Busca y rodea las palabras que faltan.
find_counted: "Palabras por encontrar: {count}."
runs_easy: Las palabras van en horizontal y en vertical.
runs_medium: Las palabras van en horizontal, en vertical y en diagonal.
runs_hard: Las palabras van en las ocho direcciones.
nested_words: Una palabra puede estar dentro de otra.
own_place: Rodea {word} donde aparece sola, no dentro de una palabra más larga.
unused_letters: "Las letras que sobran, fila por fila, dicen:"
word_search_how_to: >
  Cada palabra está escondida una vez en la cuadrícula, en línea recta. La nota de arriba indica en
  qué direcciones van. Las palabras pueden cruzarse, y las frases no llevan espacios. Rodea cada
  palabra que encuentres. Si hay un texto, busca sus palabras en negrita. Si hay rayas para un
  mensaje, copia en ellas las letras que sobran, fila por fila.
word_search_hints: >
  El lugar de una palabra en la lista o entre las que van en negrita (1 para la primera) da la
  fila y la columna donde empieza.
