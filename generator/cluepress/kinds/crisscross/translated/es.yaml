# Model-written.
crisscross: Crucigrama
crisscross_instructions: >
  Resuelve las pistas y escribe las respuestas en la cuadrícula, una letra en cada casilla.
fill_in_instructions: Coloca todas las palabras en la cuadrícula. Usa cada una una sola vez.
across: Horizontales
down: Verticales
from_the_bank: Una palabra del banco
of_length: "{count} letras"
in_words: "{count} palabras"
crisscross_how_to: >
  Cada respuesta empieza en la casilla que lleva el número de su pista y va en horizontal o en
  vertical, con una letra por casilla y sin espacios. Dos palabras que se cruzan comparten una
  letra, así que cada respuesta ayuda con otra. Si hay palabras en lugar de pistas, colócalas todas
  en la cuadrícula. Empieza por una longitud que tengan pocas palabras: solo hay una solución.

  Los signos de interrogación suelen avisar de un juego de palabras.
crisscross_hints: >
  El número y la dirección de una pista dan su respuesta. Si no hay pistas, el lugar de una
  palabra en la lista (1 para la primera) da la fila y la columna donde empieza.
crisscross_example: ""
