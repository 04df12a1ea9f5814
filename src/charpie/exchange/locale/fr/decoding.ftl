not-text = Ce n'est pas un texte que Charpie sait lire. Enregistrez-le tout entier en UTF-8, UTF-16 ou Windows-1252.
