# Model-written.
crisscross: Mots croisés
crisscross_instructions: >
  Trouve les mots à l’aide des définitions et écris-les dans la grille, une lettre par case.
fill_in_instructions: Place tous les mots dans la grille. Chacun ne sert qu’une fois.
across: Horizontalement
down: Verticalement
from_the_bank: Un mot de la banque
of_length: "{count} lettres"
in_words: "{count} mots"
crisscross_how_to: >
  Chaque réponse commence dans la case qui porte le numéro de sa définition et s’écrit à
  l’horizontale ou à la verticale, une lettre par case, sans espace. Deux mots qui se croisent
  partagent une lettre, donc chaque réponse aide à en trouver une autre. Si des mots remplacent les
  définitions, place-les tous dans la grille. Commence par une longueur rare. Il n’y a qu’une
  solution.

  Un point d’interrogation à la fin annonce souvent un jeu de mots.
crisscross_hints: >
  Le numéro et le sens d’une définition donnent sa réponse. Sans définitions, le rang d’un mot
  dans la liste (1 pour le premier) donne la ligne et la colonne où il commence.
crisscross_example: ""
