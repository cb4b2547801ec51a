# Model-written.
acrostic: Acrostiche
acrostic_instructions: >
  Répondez aux définitions, puis reportez chaque lettre dans la case de la citation qui porte le
  même numéro. Passez de l’une aux autres jusqu’à tout remplir.
acrostic_reminder: Trouver les mots, puis reporter les lettres par numéro.
initials_source: Les initiales des réponses donnent la source de la citation.
initials_surname_title: >
  Les initiales des réponses donnent le nom de l’auteur et le titre de l’œuvre.
initials_title: Les initiales des réponses donnent le titre de l’œuvre.
initials_author: Les initiales des réponses donnent le nom de l’auteur.
initials_part: Les initiales des réponses donnent une partie de la source.
initials_subject: Les initiales des réponses donnent le sujet du texte.
initials_bible_book: Les initiales des réponses donnent le livre de la Bible.
initials_bible_chapter: >
  Les initiales des réponses donnent le livre de la Bible et le chapitre.
initials_range: "(réponses {first} à {last})"
initials_none: Ici, les initiales ne forment rien.
initials_message: Les initiales des réponses forment un message caché.
acrostic_how_to: >
  Un acrostiche cache une citation. Chacune de ses lettres sert une fois dans les réponses, et les
  numéros indiquent où. Commencez par les définitions que vous connaissez et reportez chaque
  lettre dans la case qui porte le même numéro. Quand les mots de la citation prennent forme,
  devinez le reste. La lettre à côté de chaque numéro désigne la réponse à compléter.

  Les initiales des réponses, lues à partir de A, donnent en général quelque chose aussi, comme
  l’auteur ou le sujet. Si vous le devinez, vous avez le début de
  chaque réponse.

  « (2 mots) » après une définition indique que la réponse compte deux mots. N’écrivez que les
  lettres, sans espace ni trait d’union. Un point d’interrogation à la fin annonce souvent un jeu
  de mots.
acrostic_example: ""
