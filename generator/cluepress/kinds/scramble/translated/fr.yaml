# Model-written.
scramble: Lettres mêlées
scramble_instructions: Remets les lettres dans l’ordre et écris-en une dans chaque case.
scramble_message: >
  Reporte ensuite chaque lettre numérotée sur les traits qui ont le même numéro, et lis le message.
scramble_how_to: >
  Remets chaque groupe de lettres dans l’ordre pour former un mot, et écris-le dans les cases. Dans
  une expression, chaque mot est mélangé à part. Les lettres déjà écrites sont justes. Si des cases
  ont un numéro, reporte leurs lettres sur les traits qui ont le même numéro pour lire un message.
scramble_example: ""
scramble_hints: Le numéro d’un mot donne ce mot.
