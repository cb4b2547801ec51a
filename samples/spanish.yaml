# An acrostic in another language: Ñ is kept apart from N, and a layout file has the phrases.
kind: acrostic
title: Buenos días
layout: spanish-layout.yaml
quote: Mañana será otro día, y el sol saldrá de nuevo.
keep_letters: Ñ
answers:
  - ARAÑA: Teje su tela y tiene ocho patas
  - MANO: Se estrecha al saludar
  - DEDO: El pulgar o el meñique
  - LOS: Artículo plural masculino
  - REY: Lleva corona
  - LUNES: Sigue al domingo
  - VIDA: Un gato tiene siete; nosotros, una
  - ALA: Un pájaro tiene una a cada lado
  - RESTO: Lo que sobra en una división
