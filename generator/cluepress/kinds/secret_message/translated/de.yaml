# Model-written.
secret_message: Geheimbotschaft
secret_message_instructions: >
  Löse die Fragen. Übertrage dann jeden Buchstaben mit einer Zahl in das Feld mit derselben Zahl
  und lies die Botschaft. Der kleine Buchstabe neben einer Zahl nennt nur die zugehörige Frage.
repeated_numbers: Manche Zahlen kommen mehrmals vor.
secret_message_how_to: >
  Schreibe jede Antwort auf die Striche bei ihrer Frage. Unter manchen Strichen steht eine Zahl.
  Übertrage diese Buchstaben in die Felder der Botschaft mit derselben Zahl. Wenn du nicht
  weiterkommst, rate ein Wort der Botschaft und arbeite rückwärts. Der Buchstabe neben jeder Zahl
  nennt die Antwort, zu der sie gehört.

  „(2 Wörter)“ hinter einer Frage heißt, dass die Antwort aus zwei Wörtern besteht. Trage nur die
  Buchstaben ein, ohne Lücken und Bindestriche.
