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
link-game = { $game } { $rules }
link-how-stacked = La première personne à empiler { $goal } cartes d’une couleur, en partant de l’as, gagne.
link-how-smokestack = Échangez des cartes à tour de rôle pour former des combinaisons. Le meilleur score gagne.
link-new-how = Vous jouez le premier tour, puis vous recevez un lien à envoyer.
link-new-more = Plus de monde, des bots ou d’autres règles
link-a-friend = un ami
link-asks = { $name } vous invite à jouer à { $game }
link-asks-message = { $name } vous invite à jouer à { $game }. Le jeu s’ouvre dans votre navigateur.
link-rules = Lire les règles
link-through-relay = Les tours passent par un relais, qui ne peut lire ni nom ni carte.
link-do-without = Jouer sans relais
link-by-hand = Chaque tour part dans un lien que vous envoyez vous-même.
link-looking = Recherche de nouveaux tours…
link-somebody-else = Déjà dans cette partie ?
link-which-seat = Lequel de ces noms est le vôtre ?
link-name-taken = Quelqu’un porte déjà ce nom dans cette partie.
link-seats-taken = Toutes les places sont prises. Ne continuez que si l’une d’elles est la vôtre.
link-take-free-seat = Aucun : prendre une place libre
link-skip = Passer
link-not-sent = Pas encore envoyé.
link-stored = Déposé, pas encore remis.
link-delivered = Remis. On attend { $name }.
link-not-stored = Aucun relais n’a enregistré ce tour.
link-send-by-hand = Envoyez donc ce tour à la main. La page continue aussi d’essayer.
link-tell = Avertir { $name }
link-reaction-sent = Ajouté à votre tour : { $reaction }
link-result-sending = Envoi du résultat…
link-result-not-sent = Le résultat n’est pas parti. Envoyez-le par lien.
link-result-stored = Le résultat est déposé, mais pas encore remis à tout le monde.
link-result-delivered = Le résultat a été remis.
link-score = Victoires : { $scores }
link-offers-rematch = { $name } propose une revanche.
link-rematch-replaced = Quelqu’un a proposé une revanche au même moment : vous jouez donc la sienne.
link-call-turn = À vous de jouer contre { $names }
link-call-result = Le résultat contre { $names } est arrivé
link-call-rematch = Une revanche contre { $names }
link-resign-two = Votre adversaire gagne, et en reçoit la nouvelle.
link-resign-more = Un bot joue vos cartes jusqu’à la fin, et les autres continuent.
link-fork-title = Un tour a été joué deux fois
link-fork-own = Votre tour a aussi été joué dans un autre navigateur, et autrement. Tout le monde repart de celui-là : ce que vous avez joué ici ne compte donc pas.
link-fork-other = Quelqu’un a joué un tour dans deux navigateurs. Tout le monde repart maintenant du même : la table peut donc différer de celle que vous avez vue.
link-seat-lost-title = Votre place a été prise
link-seat-lost = Quelqu’un l’a prise au même moment. S’il restait une place libre, elle est à vous. Sinon, ne continuez que si le nom à votre place est le vôtre.
link-go-on = Continuer
result-friend-resigned =
    { $count ->
        [one] Vous gagnez : { $names } a abandonné
       *[other] Vous gagnez : { $names } ont abandonné
    }
title-waiting = À vous ({ $count }) · { $title }
notify = M’avertir quand une partie m’attend
notify-closed = Une page fermée ne peut pas être avertie d’un tour. Gardez un onglet ouvert, ou demandez qu’on vous prévienne.
notify-refused = Ce navigateur n’autorise pas les notifications de ce site.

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
