web-cannot-move-campaign = Impossible de déplacer « { $name } ». Fermez tout autre programme qui l'a ouverte, et vérifiez que son dossier est modifiable.
web-kept-in-browser = Vos campagnes sont gardées dans ce navigateur, sur cet appareil, et ne sont envoyées nulle part. Comme un navigateur peut effacer ses données, Charpie en garde aussi une copie au-dehors : dans un dossier de votre choix, ou sinon dans vos téléchargements.
web-licences = Licences des logiciels que contient Charpie
web-phones-need-installing = Pour les téléphones des joueurs, il faut la version installée de Charpie : téléchargez une sauvegarde depuis l'onglet Fichiers, et restaurez-la dans celle-ci. Ici, une place s'ouvre dans une seconde fenêtre, à montrer sur un écran partagé.
web-needs-the-rest = Il faut pour cela une partie de Charpie qui n'est pas encore téléchargée. Connectez-vous une fois à Internet, patientez un instant, puis redemandez.
web-storage-full = Rien n'a été enregistré : ce navigateur n'a plus de place. Téléchargez une sauvegarde depuis l'onglet Fichiers, libérez de l'espace sur cet appareil, puis rechargez la page.
web-storage-failed = Rien n'a été enregistré : ce navigateur refuse de garder des données. Téléchargez une sauvegarde depuis l'onglet Fichiers, puis rechargez la page.

## The browser edition, around its pages

web-shell-downloading = Téléchargement de Charpie. Il fonctionnera ensuite hors ligne.
web-shell-starting = Démarrage…
web-shell-first-start = Préparation. C'est plus long la première fois.
web-shell-unsupported = Charpie ne peut pas fonctionner ici. Il lui faut un navigateur récent, une adresse qui commence par https, et le droit de garder des données : une fenêtre privée peut le refuser.
web-shell-forbidden = Ce navigateur interdit à Charpie de garder des données : aucune campagne ne serait conservée. Autorisez les cookies et les données pour ce site, ou quittez la fenêtre privée.
web-shell-full = Cet appareil n'a plus de place pour Charpie. Libérez environ 150 Mo, puis réessayez.
web-shell-failed = Charpie n'a pas pu démarrer, ou s'est arrêté. Ce qu'il avait enregistré est intact. Une première visite demande une connexion.
web-shell-retry = Réessayer
web-shell-new-version = Une nouvelle version de Charpie est prête. Vos campagnes sont conservées.
web-shell-update = Mettre à jour
web-shell-later = Plus tard
web-shell-no-copy = Pas encore de copie hors du navigateur.
web-shell-in-folder = Copie dans votre dossier : { $age }.
web-shell-downloaded = Copie : { $age }.
web-shell-just-now = à l'instant
web-shell-changes = { $count } modif. depuis.
web-shell-download = Sauvegarder
web-shell-pick-folder = Copier dans un dossier…
web-shell-folder = Dossier…
web-shell-allow-folder = Rouvrir le dossier
web-shell-no-campaigns = Déjà joué ici ? Si le navigateur a effacé vos campagnes, reprenez-les :
web-shell-from-folder = Mon dossier
web-shell-from-backups = Mes téléchargements
