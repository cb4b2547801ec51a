# Model-written.
word_search: Mots mêlés
find_listed: Trouvez et entourez chaque mot.
find_bold: Trouvez et entourez les mots en gras.
find_clued: Résolvez chaque définition et entourez sa réponse.
find_missing: Trouvez et entourez les mots manquants.
find_counted: "Mots à trouver : {count}."
runs_easy: Les mots se lisent à l’horizontale et à la verticale.
runs_medium: Les mots se lisent à l’horizontale, à la verticale et en diagonale.
runs_hard: Les mots se lisent dans les huit directions.
nested_words: Un mot peut se cacher dans un autre.
own_place: Entourez {word} là où il est seul, pas dans un mot plus long.
unused_letters: "Les lettres restantes, ligne par ligne, donnent :"
word_search_how_to: >
  Chaque mot est caché une fois dans la grille, en ligne droite. La note au-dessus de la grille
  indique dans quels sens ils se lisent. Les mots peuvent se croiser, et les expressions n’ont pas
  d’espaces. Entourez chaque mot trouvé. S’il y a un texte, cherchez ses mots en gras. S’il y a des
  tirets pour un message, reportez-y les lettres restantes, ligne par ligne.
word_search_hints: >
  Le rang d’un mot dans la liste ou parmi les mots en gras (1 pour le premier) donne la ligne et
  la colonne où il commence.
