"""A game's pictures, fonts, colours and style sheet, checked and ready to embed."""
