# Model-written.
cryptogram: Cryptogramme
code_letters: Chaque lettre en remplace une autre, toujours la même, et jamais elle-même.
code_numbers: Chaque nombre remplace une lettre, toujours la même.
decode_passage: Déchiffre le code pour lire le message.
decode_words: Déchiffre le code pour lire les mots.
cryptogram_how_to: >
  Un cryptogramme est écrit en code. Le signe placé sous chaque trait remplace une lettre, toujours
  la même, et aucune lettre ne se remplace elle-même. Chaque jeu a son propre code. Les lettres déjà
  écrites sont justes. Commence par les mots les plus courts, et repère les lettres doubles et les
  apostrophes. Quand tu trouves une lettre, écris-la partout où figure son signe, et note-la dans la
  bande sous le jeu. Un tiret dans la bande marque un signe qui ne sert pas.
cryptogram_example: ""
cryptogram_hints: >
  Une lettre ou un nombre du code donne la lettre correspondante.
