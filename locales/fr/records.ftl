record-too-large = Le relevé dépasse la limite de 1 Mo.
record-cut-short = Le relevé est tronqué : son JSON ne se termine pas.
record-not-json = Le relevé n’est pas du JSON valide : { $cause }.
record-nor-link = { $text } n’est ni un relevé JSON ni un lien.
record-not-an-object = « { $object } » doit être un objet JSON.
record-missing-field = Le champ « { $field } » manque dans « { $object } ».
record-wrong-field =
    « { $field } » dans « { $object } » doit être { $expected ->
       *[Number] un entier positif ou nul, écrit seulement en chiffres
        [Flag] true ou false
        [BySeat] une liste d’au plus 12 entiers, chacun de 0 à 15
        [Text] une chaîne
        [List] une liste
        [Texts] une liste de chaînes
        [FormatOne] égal à 1
        [Seed] inférieur à 2^53
        [EmptyPile] vide, car un relevé commence avant la Razzia
    }.
record-in-field = Dans le champ « { $field } » de « { $object } » : { $cause }
record-newer = Le relevé est au format { $format } : il demande une version plus récente de Stackhouse.
record-unknown-game = { $text } n’est pas un jeu proposé ici. Les jeux sont { $games }.
record-unknown-option = { $text } n’est pas une option de ce jeu, qui propose : { $options }.
record-too-many-moves = Le relevé compte { $count } coups, et la limite est de 50 000.
record-not-a-card = { $text } n’est pas une carte. Les cartes s’écrivent comme AS, 7H ou TD.
record-not-a-seat = { $text } n’est pas un numéro de place.
record-not-a-time = { $text } n’est pas un temps en millisecondes entières.
record-not-a-move =
    { $game ->
       *[stacked] { $text } n’est pas un coup. Les coups s’écrivent comme draw, take, play 4S, restart AS, unblock 4S 5S, block 2 4S ou discard 5H.
        [smokestack] { $text } n’est pas un coup. Les coups s’écrivent comme 1250 2 swap 5H 9C, avec swap, call, sweep, replenish, madgrab, grab ou pass, ou comme 1250 wait.
    }
record-refused = Le coup { $index } du relevé est refusé : { $reason }

link-fault-missing = Ce texte ne contient aucun lien Stackhouse. Copiez le lien en entier et réessayez.
link-fault-cut-short = Ce lien est tronqué. Redemandez-le, et copiez-le en entier.
link-fault-altered = Ce lien a été coupé ou modifié en route. Redemandez-le.
link-fault-newer = Ce lien demande une version plus récente de Stackhouse. Faites la mise à jour, puis rouvrez-le.
link-fault-too-large = Ce texte dépasse la limite de 1 Mo. Ne copiez que le lien.
link-fault-nonsense = Ce lien contient quelque chose que Stackhouse n’écrit jamais. Demandez-en un autre.
link-fault-live = Ce lien mène à une table en direct : il ne contient pas de relevé.
link-fault-impossible = Ce lien contient une partie impossible. { $cause } Demandez un autre lien.
link-fault-refused = Ce lien contient une partie impossible. L’un de ses coups est interdit. Demandez un autre lien.

file-foreign = Ce fichier n’est ni une partie ni une sauvegarde Stackhouse. Choisissez un fichier .json exporté d’ici.
file-cut-short = Le fichier est tronqué. Exportez-le ou téléchargez-le de nouveau.
file-damaged = Le fichier est endommagé : ce n’est pas du JSON valide. Exportez-le de nouveau.
file-too-large = Un élément du fichier dépasse la limite de 32 Mo : il ne vient donc pas de Stackhouse.
