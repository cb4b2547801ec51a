# Model-written.
acrostic: Acróstico
acrostic_instructions: >
  Resuelve las definiciones y copia cada letra en el espacio de la cita que lleva el mismo número.
  Ve de un lado a otro hasta completarlo todo.
acrostic_reminder: Resuelve las pistas y copia cada letra en su número.
initials_source: Las iniciales de las respuestas forman la fuente de la cita.
initials_surname_title: >
  Las iniciales de las respuestas forman el apellido del autor y el título de la obra.
initials_title: Las iniciales de las respuestas forman el título de la obra.
initials_author: Las iniciales de las respuestas forman el nombre del autor.
initials_part: Las iniciales de las respuestas forman parte del nombre de la fuente.
initials_subject: Las iniciales de las respuestas forman el tema del texto.
initials_bible_book: Las iniciales de las respuestas forman el libro de la Biblia.
initials_bible_chapter: >
  Las iniciales de las respuestas forman el libro de la Biblia y el capítulo.
initials_range: "(respuestas {first} a {last})"
initials_none: Aquí las iniciales no forman nada.
initials_message: Las iniciales de las respuestas forman un mensaje oculto.
acrostic_how_to: >
  Un acróstico esconde una cita. Cada una de sus letras se usa una vez en las respuestas, y los
  números indican dónde. Empieza por las definiciones que sepas y copia cada letra en el espacio
  que lleva el mismo número. Cuando las palabras de la cita vayan tomando forma, adivina el resto.
  La letra que acompaña a cada número indica en qué respuesta hay que copiarla.

  Las iniciales de las respuestas, leídas desde la A, también suelen formar algo, como el autor o
  el tema. Si lo adivinas, tienes el comienzo de cada
  respuesta.

  «(2 palabras)» tras una definición indica que la respuesta tiene dos palabras. Escribe solo las
  letras, sin espacios ni guiones. Los signos de interrogación suelen avisar de un juego de
  palabras.
acrostic_example: ""
