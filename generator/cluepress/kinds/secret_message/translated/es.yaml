# Model-written.
secret_message: Mensaje secreto
secret_message_instructions: >
  Resuelve las definiciones. Después copia cada letra numerada en el espacio que lleva el mismo
  número y lee el mensaje. La letra pequeña junto a cada número solo indica de qué definición viene.
repeated_numbers: Algunos números se repiten.
secret_message_how_to: >
  Escribe cada respuesta en los espacios de su definición. Algunos llevan un número. Copia esas
  letras en los espacios del mensaje que llevan el mismo número. Si te atascas, adivina una
  palabra del mensaje y ve hacia atrás. La letra que acompaña a cada número indica a qué respuesta
  pertenece.

  «(2 palabras)» tras una definición indica que la respuesta tiene dos palabras. Escribe solo las
  letras, sin espacios ni guiones.
