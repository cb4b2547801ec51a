# Model-written.
wordgrid: Cuadro de letras
wordgrid_instructions: >
  Busca palabras de {min} letras o más. Pasa de una casilla a otra vecina, en horizontal, vertical
  o diagonal, sin usar dos veces la misma casilla en una palabra.
shortest_words: Busca palabras de {min} letras o más.
long_tiles: En una casilla como {tile} cuentan todas las letras.
short_hidden: Las palabras escondidas valen aunque sean más cortas.
letters: Letras
points: Puntos
point_a_letter: Cada letra vale un punto.
targets: Objetivo
good: Bien
great: Muy bien
expert: Excelente
my_score: Mis puntos
find_hidden: Encuentra {count} palabras escondidas
find_one_hidden: Encuentra la palabra escondida
find_category: Encuentra {count} {category}
find_one_of_category: Encuentra una palabra ({category})
hidden_words: Palabras escondidas
longest_word: Palabra más larga
totals: "Palabras: {count}. Puntuación total: {score}."
common_words: "Palabras comunes, en negrita: {count}. Puntos: {score}."
length_group: "{count} letras"
one_letter: 1 letra
wordgrid_how_to: >
  Empieza en cualquier casilla y forma una palabra pasando a otra que la toque por un lado o por
  una esquina. El camino puede girar y cruzarse, pero no repetir casilla. No valen nombres
  propios, abreviaturas ni palabras con guion, salvo las escondidas.
  Cada palabra puntúa una sola vez, y las largas
  valen más. Suma tus puntos y compáralos con los objetivos.
wordgrid_example: ""
wordgrid_hints: >
  Cada número, desde el 1, da una palabra escondida o una de las tres palabras comunes más largas,
  con la fila y la columna donde empieza.
