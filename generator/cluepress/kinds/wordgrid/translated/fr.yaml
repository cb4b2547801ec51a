# Model-written.
wordgrid: Grille de lettres
wordgrid_instructions: >
  Trouvez des mots de {min} lettres ou plus. Passez d’une case à une case voisine, à
  l’horizontale, à la verticale ou en diagonale, sans utiliser deux fois la même case dans un mot.
shortest_words: Trouvez des mots de {min} lettres ou plus.
long_tiles: Une case comme {tile} compte pour toutes ses lettres.
short_hidden: Les mots cachés comptent même s’ils sont plus courts.
letters: Lettres
points: Points
point_a_letter: Chaque lettre vaut un point.
targets: Objectif
good: Bien
great: Très bien
expert: Excellent
my_score: Mon total
find_hidden: Trouvez {count} mots cachés
find_one_hidden: Trouvez le mot caché
find_category: Trouvez {count} {category}
find_one_of_category: Trouvez un mot ({category})
hidden_words: Mots cachés
longest_word: Mot le plus long
totals: "Mots : {count}. Total des points : {score}."
common_words: "Mots courants, en gras : {count}. Points : {score}."
length_group: "{count} lettres"
one_letter: 1 lettre
wordgrid_how_to: >
  Partez de n’importe quelle case et formez un mot en passant à une case qui la touche par un côté
  ou par un coin. Le chemin peut tourner et se croiser, mais pas repasser par une case. Les noms
  propres, les abréviations et les mots à trait d’union ne comptent pas, sauf les mots cachés.
  Chaque mot ne compte
  qu’une fois, et les mots longs rapportent davantage. Additionnez vos points et comparez-les aux
  objectifs.
wordgrid_example: ""
wordgrid_hints: >
  Chaque numéro, à partir de 1, donne un mot caché ou l’un des trois mots courants les plus longs,
  avec la ligne et la colonne où il commence.
