house_rules:
  heavy_king:
    title: {en: The king of spades costs five, ru: Король пик даёт пять карт}
    cards: {KS: [draw: 5, skip]}
  light_king:
    title: The king of spades costs one
    conflicts: heavy_king
    cards: {KS: [draw: 1]}
