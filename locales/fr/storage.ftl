storage-full = Stackhouse ne peut pas enregistrer : le stockage de ce navigateur est plein.
storage-blocked = Stackhouse ne peut pas enregistrer : ce navigateur lui interdit le stockage.
storage-database = Le stockage de ce navigateur ne répond pas : les parties et les résultats sont illisibles pour l’instant.
storage-changed-elsewhere = Cette partie a avancé dans un autre onglet : vos coups ne sont pas enregistrés ici.
storage-missing = Cette partie n’est pas enregistrée sur cet appareil.
storage-damaged = Cette partie enregistrée est endommagée et ne s’ouvre pas. Elle a été laissée telle quelle.
storage-newer = Ceci a été enregistré par une version plus récente de Stackhouse. Rechargez en ligne pour l’obtenir.
storage-unreadable-settings = Stackhouse ne peut pas enregistrer vos réglages sans en écraser d’autres, qu’il ne sait pas lire.

notice-saving = Enregistrement
notice-dismiss = Fermer
notice-catch-up = Rattraper
notice-replace-settings = Les remplacer
notice-make-room = Faire du tri
notice-export = Exporter
notice-update-ready = Une nouvelle version de Stackhouse est prête. Vos parties seront conservées.
notice-update = Actualiser

import-refused = { $cause } Rien n’a été importé.
import-unreadable = Le navigateur n’a pas pu lire ce fichier.
import-not-text = Le fichier n’est pas du texte valide : ce n’est donc pas une partie ou une sauvegarde Stackhouse telle qu’exportée. Si vous l’avez modifié, enregistrez-le en UTF-8.
import-empty = Le fichier est vide. Exportez-le de nouveau.
import-newer = La sauvegarde vient d’une version plus récente de Stackhouse. Rechargez en ligne pour l’obtenir.
import-bad-field = Dans la sauvegarde, « { $field } » a changé depuis l’export.
import-bad-game = La partie { $place } du fichier est illisible. { $cause }

import-added =
    Import terminé : { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    } et { $results ->
        [one] { $results } résultat
       *[other] { $results } résultats
    }.
import-advanced =
    { $count ->
        [one] { $count } partie était plus avancée dans le fichier, et a été mise à jour.
       *[other] { $count } parties étaient plus avancées dans le fichier, et ont été mises à jour.
    }
import-copied =
    { $count ->
        [one] { $count } partie diffère de celle d’ici, et est gardée à côté comme copie.
       *[other] { $count } parties diffèrent de celles d’ici, et sont gardées à côté comme copies.
    }
import-known =
    Déjà ici : { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }.
import-settings-taken =
    { $count ->
        [one] { $count } réglage repris.
       *[other] { $count } réglages repris.
    }
import-settings-declined =
    { $count ->
        [one] { $count } réglage ignoré, car vous l’avez modifié ici.
       *[other] { $count } réglages ignorés, car vous les avez modifiés ici.
    }
import-damaged-values =
    { $count ->
        [one] { $count } élément ignoré, car endommagé avant la sauvegarde.
       *[other] { $count } éléments ignorés, car endommagés avant la sauvegarde.
    }
import-stopped = Le reste n’a pas été importé. { $cause } Vous pouvez réimporter le même fichier.
