paste-title = Ouvrir un lien
paste-damaged-title = Ce lien ne s’ouvre pas
paste-label = Collez un lien, ou un message entier
paste-open = Ouvrir

share = Partager
share-copy = Copier
share-copied = Lien copié.
share-copy-by-hand = Le lien est sélectionné : copiez-le à la main.
share-qr = Code QR du lien
share-result-button = Envoyer le score
share-challenge-button = Défier un ami
share-game-button = Partager
share-what = Que partager ?
share-result = Résultat
share-challenge = Défi
share-replay = Replay
share-your-name = Votre nom
share-a-friend =
    { $form ->
        [object] un ami
       *[plain] Un ami
    }
share-challenge-link = Lien du défi
share-challenge-note = Votre ami reçoit cette donne et ces bots, avec votre résultat à battre.
share-record-link = Lien du relevé
share-record-note = Le lien montre tous les coups et toutes les mains.
share-record-partial = Le lien montre toutes les mains à partir du coup { $first }. Cet appareil n’a pas vu tous les coups précédents.
share-record-long = Ce lien est trop long pour certaines messageries. Un fichier contient la même partie.
share-file = Enregistrer le fichier
share-turn-link = Lien du tour
share-turn-note = Le lien contient toutes les mains : un ami déterminé pourrait le décoder.

turn-send = Envoyez ce lien à { $name }
turn-is-here = { $name } joue sur cet appareil
mailbox = Envoi
mailbox-once = Chacun n’a besoin du lien qu’une fois. Ensuite, les tours arrivent tout seuls.
mailbox-sending = Envoi de votre tour…
mailbox-nudge = Relancer { $name }
mailbox-nudge-text = { $name }, c’est à vous de jouer à { $game }.
mailbox-by-hand = Envoyer le lien à la main
turn-stuck-title = Impossible de continuer ici
turn-old-title = Un ancien lien
turn-old = Cet appareil a déjà vu un tour plus récent de cette partie.
turn-forked = Cet appareil a vu cette partie se dérouler autrement : un tour a donc été joué deux fois.
turn-go-to-saved = Voir la partie enregistrée
turn-play-copy = Jouer une copie depuis ce lien

challenge-title = Un défi
challenge-terms = Même donne, mêmes options, mêmes bots. Ferez-vous mieux ?
challenge-fixed-speed = Les bots gardent la vitesse à laquelle votre ami a joué.
challenge-assisted = { $result } Cette partie a été jouée avec des indices ou des annulations.
challenge-accept = Relever le défi
challenge-taken = Vous avez déjà relevé ce défi.
challenge-open = Voir votre partie
challenge-beaten = Défi réussi !
challenge-stands = Le défi tient toujours.
challenge-tied = Égalité.

record-unfinished =
    Une partie inachevée de { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    } entre { FORM($names, "object") }.
record-keep = Garder dans Mes parties
record-kept = Elle est maintenant dans Mes parties.
record-kept-already = Elle est déjà dans Mes parties.
