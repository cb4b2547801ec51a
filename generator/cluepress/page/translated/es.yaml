# Model-written.
name: Nombre
date: Fecha
by: de {author}
continued: "{title} (continuación)"
key: Soluciones
word_bank: Banco de palabras
easy: Fácil
medium: Medio
hard: Difícil
contents: Índice
introduction: Introducción
how_to_solve: Cómo se resuelven
unless_stated: "Salvo que el pasatiempo indique otra cosa:"
puzzles: Pasatiempos
puzzle_range: Pasatiempos {first}–{last}
answers: Soluciones
notes: Notas
about_author: Sobre el autor
also_by: Otros libros de {author}
also_available: Otros títulos
volume: Volumen {number}
key_on_page: Solución en la página {page}
puzzle_on_page: Pasatiempo en la página {page}
copyright: © {year} {author}
rights: Todos los derechos reservados.
isbn: ISBN {isbn}
large_print: Letra grande
continues: Continúa en la página siguiente
class_version: Versión {number}
hints: Ayudas
hints_on_page: Ayudas desde la página {page}
hints_how_to: >
  Si te atascas, consulta las ayudas, que van antes de las soluciones. Allí puedes buscar una sola
  respuesta, una letra o el comienzo de una palabra. Las ayudas de cada pasatiempo están
  repartidas entre las de los demás, para no desvelar el resto.
hints_instructions: >
  Busca a la izquierda la letra o el número que necesitas. Después busca a su lado el número de tu
  pasatiempo, en negrita.
