# Model-written.
scramble: Letras revueltas
scramble_instructions: Ordena las letras y escribe una en cada casilla.
scramble_message: >
  Después copia cada letra numerada en las rayas con el mismo número y lee el mensaje.
scramble_how_to: >
  Ordena cada grupo de letras para formar una palabra y escríbela en las casillas. En una expresión,
  cada palabra está revuelta por separado. Las letras ya escritas son correctas. Si algunas casillas
  tienen número, copia sus letras en las rayas con el mismo número para leer un mensaje.
scramble_example: ""
scramble_hints: El número de una palabra da la palabra.
