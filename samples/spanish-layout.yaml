# A layout of your own. Any phrase left out stays in English.
extends: worksheet
paper: a4
margins: 15mm
phrases:
  name: Nombre
  date: Fecha
  by: de {author}
  continued: "{title} (continuación)"
  key: Soluciones
  acrostic: Acróstico
  acrostic_instructions: >
    Resuelve las definiciones y copia cada letra en el espacio de la frase que lleva el mismo número.
  initials_source: Las iniciales de las respuestas forman la fuente de la cita.
  several_words: "{count} palabras"
  hyphenated: con guion
  word_bank: Palabras
