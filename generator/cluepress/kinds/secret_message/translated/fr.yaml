# Model-written.
secret_message: Message secret
secret_message_instructions: >
  Répondez aux définitions. Reportez ensuite chaque lettre numérotée dans la case qui porte le
  même numéro, et lisez le message. La petite lettre près d’un numéro ne désigne que sa définition.
repeated_numbers: Certains numéros servent plusieurs fois.
secret_message_how_to: >
  Écrivez chaque réponse dans les cases de sa définition. Certaines portent un numéro. Reportez
  ces lettres dans les cases du message qui portent le même numéro. Si vous bloquez, devinez un
  mot du message et faites le chemin inverse. La lettre à côté de chaque numéro désigne la réponse
  à laquelle il appartient.

  « (2 mots) » après une définition indique que la réponse compte deux mots. N’écrivez que les
  lettres, sans espace ni trait d’union.
