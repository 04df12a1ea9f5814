too-many-seats = Trop de places : { $limit } au plus par campagne. Retirez-en une.
bad-key = Une clé (« key ») a de 1 à { $limit } caractères imprimables.
