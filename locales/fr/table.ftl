home = Accueil
page-title = { $title } · Stackhouse
announcements = Annonces
go-home = Aller à l’accueil
nowhere-title = Rien ici
nowhere = Cette adresse ne mène à aucun écran de Stackhouse.
no-game-title = Aucune partie à ouvrir

you =
    { $form ->
        [object] vous
       *[plain] Vous
    }
name-and-score = { $name } { $score }

note-match = Partie { $game }/{ $games }
note-open-hands = Mains visibles
note-deal = Donne { $deal }
note-first-to = Premier à { $goal }
note-most-points = Le plus de points gagne
note-assisted = avec aide
note-head-start = avance : { $points }
hint = Indice
undo = Annuler
pause = Pause
menu = Menu
menu-rules = Règles
menu-keys = Touches
menu-new-game = Nouvelle partie
resign = Abandonner
resign-title = Abandonner la partie ?
resign-text = Elle s’arrête là, et compte comme une défaite.
resign-no = Continuer
new-game-title = Commencer une autre partie ?
new-game-match = Un nouveau match commence, sans points. Celui-ci reste enregistré.
new-game-friends = Tout le monde reçoit de nouvelles cartes. Cette partie reste enregistrée.
full-screen = Plein écran
key-help = Cette liste
key-hint = Indice
key-undo = Annuler
key-pause = Pause ou reprise
key-read = Lire la table à voix haute
log = Journal

rejected-paused = La partie est en pause.
rejected-hand-changed = Trop tard : votre main avait déjà changé.
rejected-unanswered = L’hôte n’a pas répondu à votre coup.
undone = Coup annulé.
undone-assisted = Coup annulé. Partie désormais avec aide.
nothing-to-undo = Il n’y a rien à annuler.

paused = En pause
resume = Reprendre
go = Go !
curtain = Rideau
curtain-pass-to = Passez à { $name }
curtain-look-away = Les autres, ne regardez pas.
i-am = Je suis { $name }
recap = Depuis votre dernier tour
recap-close = Jouer mon tour
what-happened = Le déroulé

result = Résultat
result-you-win = Vous gagnez !
result-wins = { $name } gagne
result-shared = Victoire partagée entre { FORM($names, "object") }
result-resigned = Vous avez abandonné
result-you-win-match = Vous gagnez le match !
result-wins-match =
    { $count ->
        [one] { $names } gagne le match
       *[other] Match partagé entre { FORM($names, "object") }
    }
match-so-far = Après la partie { $played } sur { $games } : { $totals }.
match-over = Match remporté par { FORM($names, "object") } : { $totals }.
play-again = Rejouer
result-retry = Même donne
next-game = Continuer
result-replay = Revoir
result-see-table = Voir la table
result-places = Classement
result-match-total = { $total } en tout
best-first-win = Votre première victoire à ce niveau
best-quickest-win = Votre victoire la plus rapide : { $length }
best-score = Nouveau record : { $score }
best-streak = Votre meilleure série : { $wins } victoires de suite
try-standard = Essayer le jeu complet
try-bots =
    { $level ->
        [easy] Défier les bots faciles
        [expert] Défier les bots experts
       *[normal] Défier les bots normaux
    }
try-rival = Rival suivant : { $name }
try-ladder = Choisir un rival
try-friends = Jouer entre amis
try-lessons = Suivre les leçons

tip-block = Blocage ! Il faut libérer cette pile, ou en ouvrir une autre avec un as.
tip-fast-forward = « Accélérer » joue les tours où vous n’avez rien à jouer. Son bouton l’arrête.
tip-take = Au lieu de piocher, on peut prendre une carte jetée, si on la joue ce tour-ci.
tip-sweep = Un Ramonage passe chaque main à droite. Chacun peut en lancer un : annoncez sans tarder.
tip-replenish = Rien à faire ? Si tous votent pour renouveler, deux cartes du centre changent.
tip-mad-grab = Razzia : toutes les cartes sont au milieu. Ramassez une combinaison de 4 avant vos rivaux.
expert-download = Téléchargement de l’expert
expert-awaited = L’expert n’est pas téléchargé. Nouvel essai…
expert-stand-in = Robot plus faible
