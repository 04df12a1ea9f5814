not-a-campaign = « { $file } » n'est pas une campagne Charpie. Le fichier n'a pas été modifié.
campaign-too-new = « { $file } » vient d'une version plus récente de Charpie : mettez Charpie à jour. Le fichier n'a pas été modifié.
campaign-damaged = La campagne « { $file } » est endommagée. Le fichier n'a pas été modifié : reprenez une sauvegarde.
disk-full = Le disque est plein : rien n'a été enregistré dans « { $file } ». Libérez de la place, puis recommencez.
campaign-read-only = « { $file } » ou son dossier est en lecture seule : rien n'a été enregistré.
campaign-busy = Un autre programme occupe « { $file } » depuis trop longtemps : rien n'a été enregistré. Recommencez.
cannot-open-campaign = Impossible d'ouvrir « { $file } » : vérifiez que c'est un fichier, que son dossier existe et que vous y avez accès.
storage-failed = Impossible de lire ou d'écrire « { $file } » (disque plein, retiré ou défaillant) : rien n'a été enregistré.
