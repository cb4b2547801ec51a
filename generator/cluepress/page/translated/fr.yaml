# Model-written.
name: Nom
date: Date
by: par {author}
continued: "{title} (suite)"
key: Corrigé
word_bank: Banque de mots
easy: Facile
medium: Moyen
hard: Difficile
contents: Sommaire
introduction: Introduction
how_to_solve: Comment jouer
unless_stated: "Sauf indication contraire :"
puzzles: Jeux
puzzle_range: Jeux {first} à {last}
answers: Solutions
notes: Notes
about_author: À propos de l’auteur
also_by: Autres livres de {author}
also_available: Également disponibles
volume: Tome {number}
key_on_page: Solution page {page}
puzzle_on_page: Jeu page {page}
copyright: © {year} {author}
rights: Tous droits réservés.
isbn: ISBN {isbn}
large_print: Gros caractères
continues: Suite à la page suivante
class_version: Version {number}
hints: Indices
hints_on_page: Indices dès la page {page}
hints_how_to: >
  Si vous bloquez, consultez les indices, placés avant les solutions. Vous y trouverez une seule
  réponse, une lettre ou le début d’un mot. Les indices de chaque jeu sont dispersés parmi ceux
  des autres, pour ne pas dévoiler le reste.
hints_instructions: >
  Cherchez à gauche la lettre ou le numéro qu’il vous faut. Cherchez ensuite à sa droite le numéro
  de votre jeu, en gras.
