live-title = Table en direct
live-host-name = Hôte
live-players = Joueurs
live-game = Jeu
live-your-name = Votre nom
live-what-to-play = À quoi jouer
live-start = Commencer
live-needs-two = Il faut deux joueurs. Invitez quelqu’un, ou ajoutez un bot.
live-at-table = Vous êtes à la table
live-host-silent = L’appareil de l’hôte ne répond pas. Sa page est peut-être en arrière-plan.
live-waiting = Gardez cette page ouverte. La partie s’affichera quand l’hôte la lancera.
live-read-rules = Lire les règles en attendant
live-close = Fermer la table
live-close-question = Fermer la table ?
live-leave = Quitter la table
live-leave-question = Quitter la table ?
live-close-text = Tout le monde quitte la table, et l’invitation cesse de fonctionner.
live-leave-text = Un bot finit la partie à votre place. Si vous revenez, vous gardez votre nom et vos points.
live-leave-yes = Quitter
live-leave-no = Rester
live-you-hold-deck = Votre appareil est l’hôte : il tient la pioche et arbitre. Chaque joueur ne reçoit que sa propre main.
live-host-holds-deck = L’appareil de l’hôte ({ $name }) tient la pioche et arbitre. Chaque joueur ne reçoit que sa propre main.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }, match en { $games } parties
    }
live-lock = Verrouiller la table : plus personne n’entre
live-arrived = { $name } est à la table.

claim-elsewhere = Votre table est ouverte dans un autre onglet
claim-elsewhere-text = Un seul onglet peut la tenir. Retournez-y, ou déplacez la table ici. Il faudra alors réinviter les joueurs de la même pièce.
claim-move = Déplacer la table ici
claim-left-open = Une table est restée ouverte
claim-left-open-text = { $rules }, avec { $names }.
claim-resume = Revenir à cette table
claim-anew = La fermer, en ouvrir une autre
claim-guest = Vous êtes déjà à une autre table
claim-leave = La quitter, en ouvrir une autre

live-seats = Places
member-you = vous
member-host = hôte
member-bot =
    { $level ->
        [easy] bot facile
        [normal] bot normal
        [expert] bot expert
       *[other] bot
    }
member-dropped = hors ligne
member-stood-in = un bot joue
member-left = a quitté
member-watches = regarde
member-wins =
    { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
member-move-up = Faire monter { $name }
member-remove = Retirer { $name }
member-remove-question = Retirer { $name } ?
member-remove-text = Cette personne quitte la table, et ne peut pas revenir avec la même invitation dans ce navigateur.
member-remove-yes = Retirer
member-remove-no = Garder
member-give-hints = Indices pour { $name }
member-hints = avec indices
member-next = joue la prochaine
member-give-seat = Donner cette place à { $name }
live-bot-level = Niveau du prochain bot
live-level =
    { $level ->
        [easy] Facile
        [expert] Expert
       *[normal] Normal
    }
live-add-bot = Ajouter un bot

invite-online = Inviter en ligne
invite-online-how = Un seul lien pour tous, où qu’ils soient. Il passe par un relais, qui voit les adresses, les heures et les tailles, mais ni nom ni carte.
invite-in-room = Inviter sur place
invite-link = Lien d’invitation
invite-making = Création de l’invitation…
invite-show = Montrez ce code à un seul invité.
invite-show-how = Il le scanne avec son téléphone, ou vous lui envoyez le lien.
invite-take = Récupérez sa réponse.
invite-take-how = Son téléphone affiche à son tour un code et un lien. Scannez le code, ou collez ou ouvrez le lien.
invite-again = Réessayer
invite-connecting = Réponse reçue. Connexion…
invite-joined = { $name } a rejoint la table. Le code ci-dessus est nouveau, pour l’invité suivant.
invite-scan = Scanner la réponse
invite-stop-scanning = Arrêter le scan
invite-camera = Caméra : visez le code de votre invité
invite-reply = Réponse de l’invité
invite-reply-placeholder = Collez ici le lien de réponse
camera-insecure = Le navigateur n’ouvre sa caméra qu’aux sites en HTTPS.
camera-forbidden = Cette page n’est pas autorisée à utiliser la caméra.
camera-missing = Aucune caméra n’est disponible sur cet appareil.
camera-no-reader = Le lecteur de codes n’a pas pu être téléchargé.
camera-instead = Demandez plutôt à votre invité d’envoyer le lien de sa réponse.
reply-is-invitation = Ceci est une invitation. Votre invité l’ouvre, puis obtient une réponse pour vous.
reply-is-other-link = Ce lien n’est pas la réponse d’un invité.
reply-other-table = Cette réponse est pour une autre table. Montrez à votre invité l’invitation affichée ici.
reply-earlier = Cette réponse vise une invitation précédente, et chacune ne vaut que pour un invité. Si le vôtre n’est pas à la table, faites-lui ouvrir celle qui est affichée.

join-title = Rejoindre une table
join-own = C’est votre propre invitation. Un invité doit l’ouvrir sur son appareil.
join-heading = Une place vous attend
join-how = Donnez votre nom pour obtenir une réponse à montrer à l’hôte. Elle reliera vos deux appareils.
join-calling = Recherche de la table…
join-unanswered = La page de l’hôte ne répond pas. Elle est peut-être en arrière-plan, ou la table est fermée. Vous aurez votre place dès qu’elle répondra.
join-give-up = Arrêter
join-ask-host = Demandez à l’hôte de vous laisser entrer, puis rouvrez l’invitation.
join-retake = Jouer depuis cette page
join-leaves-table = En rejoignant cette table, cet onglet quitte celle où il est.
join-ends-table = Vous êtes l’hôte d’une table. Rejoindre celle-ci ferme la vôtre pour tout le monde.
join-invites = { $name } vous invite à jouer à { $game }
face-pick = Choisissez votre avatar
face-name =
    { $face ->
       *[0] Renard
        [1] Ours
        [2] Chat
        [3] Grenouille
        [4] Hibou
        [5] Lièvre
        [6] Cochon
        [7] Chien
        [8] Souris
        [9] Manchot
        [10] Lion
        [11] Mouton
    }
join-needs-name = Saisissez d’abord un nom, pour que les autres vous reconnaissent.
join = Rejoindre
join-reply-link = Lien de réponse
join-making = Création de votre réponse…
join-show = Montrez ceci à l’hôte
join-show-how = L’hôte touche « Scanner la réponse » et vise ce code avec sa caméra. Sinon, envoyez-lui le lien.
join-wait = Gardez cette page ouverte. Elle continuera toute seule dès que l’hôte aura votre réponse.
join-way-back = Pour revenir, demandez une nouvelle invitation à l’hôte et ouvrez-la dans ce navigateur. Si la partie dure encore, vous retrouverez votre place et vos cartes.
handover-title = Réponse d’un invité
handover-other-table = Cette réponse est pour une autre table que la vôtre.
handover-looking = Recherche de votre salon…
handover-done = Votre salon a reçu la réponse. Fermez cet onglet et revenez à celui du salon.
handover-lost = Aucun salon n’a répondu dans ce navigateur. Si vous êtes l’hôte, copiez cette réponse et collez-la dans votre salon. Sinon, envoyez-la à l’hôte.

live-note-watching = Vous regardez
live-who = Qui est là
live-connections = Connexions
live-game-waits-for-host = L’appareil de l’hôte ne répond pas. La partie l’attend.
live-dropped =
    { $names } { $count ->
        [one] est
       *[other] sont
    } hors ligne.
live-dropped-waiting =
    { $count ->
        [one] { $names } est hors ligne. La partie attend son retour.
       *[other] { $names } sont hors ligne. La partie attend leur retour.
    }
live-dropped-stood-in =
    { $count ->
        [one] { $names } est hors ligne. Un bot joue jusqu’à son retour.
       *[other] { $names } sont hors ligne. Des bots jouent jusqu’à leur retour.
    }
live-left =
    { $names } { $count ->
        [one] a
       *[other] ont
    } quitté la table.
live-left-stood-in =
    { $count ->
        [one] { $names } a quitté la table. Un bot joue à sa place.
       *[other] { $names } ont quitté la table. Des bots jouent à leur place.
    }
live-invite-back = Réinviter
live-stand-in = Mettre un bot
live-invite-more = Inviter ou réinviter quelqu’un
live-end = Arrêter la partie
live-end-question = Arrêter la partie ?
live-end-text = Une partie inachevée disparaît pour tout le monde. Vous retournez tous au salon.
live-end-yes = Arrêter
live-end-no = Continuer
live-ended-by-host = L’hôte a arrêté la partie.
live-going-on = Une partie est en cours à votre table en direct.
live-to-table = Aller à la table
live-score = { $name } { $points }
live-change = Changer jeu ou places
live-stay = Restez ici : l’hôte lance la prochaine partie.
live-sit-out = Celle-là, vous la regarderez.
live-note-next = Vous jouez la prochaine partie
live-note-hints = Indices pour { $names }
live-reading = La partie attend un instant, pour laisser à { $names } le temps de lire comment jouer.
live-keeps-trying = Cette page continue d’essayer, et reprendra toute seule.
live-host-gone = L’hôte n’est peut-être plus là. Quelqu’un parmi vous peut poursuivre la soirée, avec les noms et les points de tout le monde.
live-take-over = Devenir l’hôte
live-offer = { $name } poursuit la soirée à une nouvelle table.
live-follow = Suivre { $name }
title-your-turn = À vous · { $title }
title-game-begun = Partie lancée · { $title }

evening-points = Points de la soirée : { $scores }
evening-end = Finir la soirée
evening-over =
    { $games ->
        [one] Une soirée d’une partie
       *[other] Une soirée de { $games } parties
    }
evening-place =
    { $place }. { $name } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    }, { $wins ->
        [one] { $wins } victoire
       *[other] { $wins } victoires
    }
evening-share = Partager le podium
evening-again = Nouvelle soirée

reactions = Réactions
reactions-mute = Masquer les réactions
settings-reactions = Afficher les réactions des autres
reaction-from = { $name } : { $reaction }
reaction-hello = Salut !
reaction-well-played = Bien joué !
reaction-wow = Waouh !
reaction-oops = Oups !
reaction-thanks = Merci !

relays-learn = Le jeu en ligne passe par un relais, qui voit l’adresse de chaque appareil, l’heure et la taille de ses messages, mais ni nom ni carte.
relays-about = Qui peut voir une partie en ligne ?
relays-other-ways = Jouer entre amis autrement
relays-title = Vos propres relais
relays-text = Tout broker MQTT qui accepte WebSocket convient. S’il demande un identifiant, écrivez wss://NOM:MOT_DE_PASSE@HÔTE:PORT/CHEMIN. Il s’ajoute aux relais de ce site, et ne sert que si vos amis l’ajoutent aussi.
relays-label = Relais, un par ligne
relays-placeholder = wss://HÔTE:PORT/mqtt
relays-save = Enregistrer
relays-test = Tester ces relais
relays-test-site = Tester les relais du site
relays-testing = Test en cours…
relays-found-silent = Pas de réponse.
relays-found-forgetful = Il transmet les messages, mais ne conserve rien. Cela suffit pour une table en direct, mais pas pour le jeu par liens.
relays-found-well = Tout va bien.
relays-bad-line = { $line } n’est pas un relais. Écrivez wss://HÔTE:PORT/CHEMIN.
relays-too-many = Indiquez { $most } relais au plus.
relays-site-line = Une ligne du fichier relays.txt de ce site n’est pas utilisée : { $cause }
relays-offline = Cet appareil est hors ligne.
relays-none = Ce site n’indique aucun relais. Vous pouvez en ajouter un dans les Réglages.
relays-no-answer = Aucun relais ne répond.
relays-refused = Le relais refuse la connexion. Il attend peut-être un autre identifiant ou un autre mot de passe.
relays-subscription-refused = Le relais refuse de transmettre les messages à cette page.

network-same = Tout le monde doit être sur le même réseau, par exemple le même Wi-Fi : aucun serveur ni tiers n’est contacté.
network-servers = Pour joindre des joueurs sur d’autres réseaux, cette page contacte { $servers }.
network-offline = Cet appareil n’a pas d’adresse pour se connecter. Il n’est sans doute sur aucun réseau, ou le navigateur bloque WebRTC. Connectez-vous à un Wi-Fi et réessayez.
network-unreachable = Les deux appareils ne se sont pas trouvés. Ils sont sans doute sur des réseaux différents, ou sur un réseau qui isole les appareils, comme un Wi-Fi invité ou un VPN. Dans ce cas, utilisez « Inviter en ligne ». Si le téléphone de votre invité est seulement en veille, il se connectera à son réveil.
network-host-unreached = L’hôte n’a pas encore été joint. Une invitation ne vaut que pour un invité : si quelqu’un a déjà utilisé celle-ci, demandez-en une autre. Sinon, l’hôte n’a pas encore récupéré votre réponse, ou se trouve sur un autre réseau.
network-refused = Ce navigateur a refusé d’ouvrir une connexion. WebRTC est peut-être désactivé, ou un serveur mal indiqué. ({ $cause })
network-lost = La connexion avec l’hôte est perdue.
network-invitation-closed = Cette invitation est close. Chacune ne vaut que pour un invité.
network-not-connected = Cette page n’est connectée à aucune table.
network-links-instead = Le jeu par liens se passe de connexion : vous envoyez chaque tour par n’importe quelle messagerie.
network-play-by-links = Jouer par liens
servers-title = Jouer par Internet
servers-text = Le plus simple est « Inviter en ligne ». Pour relier les appareils directement, il faut un serveur STUN ou TURN, indiqué sur chacun d’eux. Le serveur connaît votre adresse, mais ne voit aucune carte.
servers-label = Serveurs, un par ligne
servers-placeholder =
    stun:HÔTE:PORT
    turn:HÔTE:PORT NOM MOT_DE_PASSE
servers-save = Enregistrer
lines-saved = Enregistré pour toute nouvelle connexion.
servers-bad-line = { $line } n’est pas un serveur. Écrivez stun:HÔTE:PORT, ou turn:HÔTE:PORT NOM MOT_DE_PASSE.
servers-too-many = Indiquez { $most } serveurs au plus.
servers-site-unused = Le fichier ice-servers.txt de ce site n’est pas utilisé : { $cause }

breach-malformed = Un message illisible a été ignoré.
breach-too-large = Un message trop volumineux a été ignoré.
breach-too-frequent = Des messages sont arrivés trop vite, et certains ont été ignorés.
breach-other-version = L’autre appareil a une autre version de Stackhouse. Rechargez les deux en ligne, puis refaites l’invitation.
breach-not-seated = Vous n’avez pas de place dans la partie en cours.
breach-other-game = Ce coup ne concerne pas la partie en cours.
breach-admitted = Cette invitation a déjà servi à un invité.
breach-too-long = Cette partie a atteint la limite de 20 000 coups. L’hôte peut en lancer une autre.
farewell-full = La table est complète.
farewell-removed = L’hôte vous a fait quitter la table.
farewell-replaced = Votre place est maintenant jouée depuis une autre page.
farewell-closed = L’hôte a fermé la table.
farewell-locked = L’hôte a verrouillé la table.
live-save-damaged = La partie en direct enregistrée est endommagée.
live-save-newer = La partie en direct enregistrée demande une version plus récente de Stackhouse.
