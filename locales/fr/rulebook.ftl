rulebook-title = Règles de { $game }
rulebook-play = Jouer à { $game }
rulebook-back = Retour
rulebook-back-to-game = Retour au jeu
rulebook-this-game = Cette partie : { $setup }.
rulebook-ruling = Arbitrage
rulebook-house-rule = Règle maison
rulebook-variant = Notre variante
rulebook-deal = La donne
rulebook-which = Règles :
rulebook-print = Imprimer (1 page)
rulebook-code = Scannez pour jouer dans un navigateur.

how-title = Comment jouer à { $game }
how-stacked-free-text =
    { $unblock ->
        [one] Jouez la carte suivante de votre pile bloquée, ou recommencez avec un as.
       *[other] Jouez ensemble les deux cartes suivantes de votre pile bloquée, ou recommencez avec un as.
    }
how-smokestack-jokers = Les jokers remplacent n’importe quelle carte.

rulebook-stacked-lede = Montez une couleur de l’as { FORM($goal, "to") } avant tout le monde. Vos rivaux essaieront de vous bloquer en chemin.
rulebook-stacked-credit = STACKED! a été créé par Allen Taylor, qui le propose comme jeu libre. Il ne l’avait pas testé quand il en a écrit les règles. Là où elles laissent une question ouverte, Stackhouse a tranché, et signale sa réponse comme un arbitrage.
rulebook-stacked-take-out =
    { $top ->
        [13] Avec de vraies cartes, retirez les jokers des paquets.
       *[other] Avec de vraies cartes, retirez des paquets les jokers et toutes les cartes supérieures { FORM($goal, "to") }.
    }
rulebook-stacked-deal = Mélangez { $decks } paquets : chaque carte existe ainsi en { $decks } exemplaires. Chaque joueur reçoit { $hand } cartes, et on en retourne une pour commencer la défausse.
rulebook-stacked-house-goal = { FORM($goal, "opening") } fait gagner, et les cartes plus hautes sont retirées des paquets. Le jeu de l’auteur va jusqu’au roi.
rulebook-stacked-house-decks = Cette partie utilise { $decks } paquets. Le jeu de l’auteur en utilise 3.
rulebook-stacked-house-hand = Une main compte { $hand } cartes. Dans le jeu de l’auteur, elle en compte 10.
rulebook-stacked-seats = Le jeu de l’auteur est prévu pour quatre, et on joue de la même façon à deux ou à trois. Le hasard décide qui commence, puis on tourne dans le sens des aiguilles d’une montre.
rulebook-stacked-turn = Votre tour
rulebook-stacked-draw =
    { $draw ->
        [one] <b>Piochez</b> une carte. S’il vous en reste quatre ou moins, piochez jusqu’à en avoir sept.
       *[other] <b>Piochez</b> { $draw } cartes. S’il vous en reste quatre ou moins, piochez jusqu’à en avoir sept, si cela vous en donne plus.
    } { $reach ->
        [1] Avec cinq cartes ou plus, vous pouvez à la place <b>prendre</b> la carte du dessus de la défausse, à condition de la jouer ce tour-ci.
        [200] Avec cinq cartes ou plus, vous pouvez à la place <b>prendre</b> n’importe quelle carte de la défausse, à condition de la jouer ce tour-ci.
       *[other] Avec cinq cartes ou plus, vous pouvez à la place <b>prendre</b> l’une des { $reach } cartes du dessus de la défausse, à condition de la jouer ce tour-ci.
    }
rulebook-stacked-play = <b>Montez</b> votre pile autant que vous voulez, ou <b>bloquez</b> un rival, ou ne faites ni l’un ni l’autre.
rulebook-stacked-discard = <b>Jetez</b> une carte, et d’autres s’il vous en reste plus de { $hand }.
rulebook-stacked-house-draw = On pioche { $draw } cartes. Dans le jeu de l’auteur, une seule.
rulebook-stacked-house-reach = Tout le monde voit les cartes à portée dans la défausse, et quand l’une est prise, les autres gardent leur ordre. Dans le jeu de l’auteur, seule celle du dessus peut être prise.
rulebook-stacked-take = Vous pouvez prendre une carte de la défausse pour bloquer, ou pour la placer plus loin dans une suite si vous avez toutes les cartes qui y mènent. Tant que vous ne l’avez pas jouée, le seul autre coup permis est un coup gagnant.
rulebook-stacked-optional = Rien ne vous oblige à jouer, ni à finir une suite. Si votre main se vide, votre tour est terminé.
rulebook-stacked-building = Monter
rulebook-stacked-build = Un as ouvre une pile, puis viennent le 2, le 3 et ainsi de suite, dans la même couleur. C’est votre pile active, et vous y restez jusqu’à ce qu’on la bloque. Vous pouvez avoir une pile par couleur.
rulebook-stacked-blocking = Bloquer
rulebook-stacked-block = Si vous avez justement la carte qu’attend la pile active d’un rival, posez-la dessus, en travers. Ici, le { $blocker } bloque une pile arrivée au { $top }.
rulebook-stacked-ways = Quand votre pile est bloquée, vous avez trois solutions :
rulebook-stacked-unblock =
    { $unblock ->
        [one] <b>Débloquer.</b> Jouez la carte suivante de la pile : ici, un autre { $blocker } de pique.
       *[other] <b>Débloquer.</b> Jouez ensemble les deux cartes suivantes de la pile : ici, un { $blocker } et un { $after } de pique.
    }
rulebook-stacked-change-suit = <b>Changer de couleur.</b> Ouvrez une autre pile avec l’as d’une nouvelle couleur. La pile bloquée vous attend.
rulebook-stacked-kill = <b>La détruire.</b> Relancez la même couleur avec un autre as. L’ancienne pile et son bloqueur sont mis hors jeu, où vos rivaux ne peuvent pas s’en servir non plus.
rulebook-stacked-house-unblock = Une carte suffit à débloquer une pile. Dans le jeu de l’auteur, il en faut deux.
rulebook-stacked-one-active = Une seule de vos piles est active à la fois : les trois solutions attendent donc qu’elle soit bloquée. Le bloqueur d’une pile débloquée reste hors jeu jusqu’au prochain mélange.
rulebook-stacked-why-kill = Pourquoi détruire une pile ?
rulebook-stacked-kill-to-move = Cela vous relance quand les cartes qui vous débloqueraient sont introuvables, et coûte peu tant que la pile est basse.
rulebook-stacked-kill-to-starve = L’auteur en propose aussi un usage « diabolique ». Chaque carte n’existe qu’en { $decks } exemplaires. La pile que vous détruisez met hors jeu un exemplaire de chacune de ses cartes jusqu’au prochain mélange, et votre nouvelle pile en utilise un autre. Un rival qui monte la même couleur peut ainsi être privé de la carte qu’il lui faut.
rulebook-stacked-winning = Gagner
rulebook-stacked-win = Posez { FORM($goal, "the") } sur votre pile, et vous avez gagné. Il y a aussi la <b>victoire furtive</b> : une pile bloquée sur { FORM($last, "the") } n’attend plus que { FORM($goal, "the") }.
rulebook-stacked-stealth =
    La victoire furtive est possible dès que vous avez le droit de jouer, même si une autre pile est active, mais jamais hors de votre tour. { $unblock ->
        [one] Une pile bloquée sur { FORM($second, "the") } se débloque avec { FORM($last, "the") }, sans autre carte.
       *[other] Une pile bloquée sur { FORM($second, "the") } reçoit { FORM($last, "the") } et { FORM($goal, "the") } ensemble, et gagne.
    }
rulebook-stacked-deck-out = Quand la pioche est vide
rulebook-stacked-reshuffle = On mélange la défausse et toutes les cartes hors jeu pour former une nouvelle pioche, dont on retourne la première carte.
rulebook-stacked-reshuffle-when = Cela se fait dès que la dernière carte est piochée, puis on finit de piocher dans la mesure du possible. Une carte seule n’est pas retournée.
rulebook-stacked-hoarding = Accaparer des cartes ne peut pas figer la partie. À partir du deuxième mélange de suite sans carte jouée, les mains sont mélangées elles aussi, puis redistribuées avec autant de cartes. Au sixième, la plus haute pile gagne, bloquée ou non, et les ex æquo se partagent la victoire.
rulebook-stacked-pace = Classique et parties plus rapides
rulebook-stacked-presets = Classique est le jeu de l’auteur. La plupart des tours s’y résument à piocher et jeter, et <b>Accélérer</b> les joue pour vous : l’avance rapide s’arrête dès que vous avez un choix, et garde les cartes que vous fixez. Sprint et les autres modes des options sont des règles maison qui donnent plus de rythme.

rulebook-smokestack-lede-turns = À tour de rôle, échangez des cartes avec le centre de la table jusqu’à former une combinaison de quatre, puis annoncez-la. Le meilleur score gagne.
rulebook-smokestack-credit = Smokestack a été inventé par une personne qui souhaite rester anonyme. Là où un programme a besoin d’une réponse que des amis trouveraient entre eux, Stackhouse tranche, et le signale comme un arbitrage.
rulebook-smokestack-deal = Chacun reçoit quatre cartes d’un seul paquet. Quatre autres sont posées face visible au centre, autour de la pioche : c’est le <b>Grand Smokestack</b>. Personne ne regarde avant le départ.
rulebook-smokestack-take-out = Avec de vraies cartes, retirez les jokers.
rulebook-smokestack-jokers = Dans cette partie, le paquet contient deux jokers. Chacun remplace la carte la plus utile.
rulebook-smokestack-seats = Le paquet permet de jouer de deux à douze.
rulebook-smokestack-sets = Les combinaisons
rulebook-smokestack-best = Une main ne marque qu’une fois, pour sa meilleure combinaison. L’as est la plus basse carte, et ne suit pas le roi.
rulebook-smokestack-other-sets = L’inventeur joue aussi avec des jokers, en <b>couleurs seules</b>, le plus facile, et en <b>valeurs seules</b>, plus difficile. Tout cela est dans les options.
rulebook-smokestack-suits-only = Cette partie se joue en <b>couleurs seules</b>, le jeu le plus facile selon l’inventeur. Il n’y a pas d’autre combinaison.
rulebook-smokestack-ranks-only = Cette partie se joue en <b>valeurs seules</b>, le jeu plus difficile que préfère l’inventeur. Il n’y a pas d’autre combinaison.
rulebook-smokestack-swapping = Échanger et annoncer
rulebook-smokestack-swap = Quand vous voulez, posez une de vos cartes au centre et prenez-en une. Dès que vous avez une combinaison, <b>annoncez</b>-la et mettez-la de côté.
rulebook-smokestack-race = Si deux joueurs visent la même carte, le plus lent garde sa main telle quelle.
rulebook-smokestack-call = Une combinaison ne compte qu’une fois annoncée. Vous piochez alors quatre nouvelles cartes, ou attendez la Razzia si la pioche ne suffit plus. Une fausse annonce vous met à l’arrêt deux secondes.
rulebook-smokestack-sweep-title = Ramonage
rulebook-smokestack-sweep = N’importe qui peut lancer un Ramonage à tout moment : chaque main passe alors à droite.
rulebook-smokestack-sweep-skips = Il saute les joueurs sans main, et il en faut deux qui en aient une.
rulebook-smokestack-house-rest = Après avoir ramoné, vous devez attendre { $seconds } s pour recommencer.
rulebook-smokestack-replenish-title = Renouveler
rulebook-smokestack-replenish = Quand personne ne veut des cartes du centre, vous pouvez convenir de le renouveler : deux de ses cartes retournent dans la pioche, et deux nouvelles en sortent.
rulebook-smokestack-votes = Tous ceux qui ont une main doivent voter pour. Un échange, une annonce valable ou un Ramonage annule les votes. Ce sont les deux cartes les plus anciennes qui partent. La pioche doit en avoir deux à donner.
rulebook-smokestack-grab-title = La Razzia
rulebook-smokestack-grab = Quand la pioche est épuisée et que les échanges ont cessé, quelqu’un lance la Razzia. Toutes les cartes vont au milieu, face visible, et chacun ramasse les combinaisons qu’il peut. Puis la partie est finie.
rulebook-smokestack-grab-start = N’importe qui peut la lancer quand la pioche a moins de quatre cartes et qu’il n’y a eu aucun échange depuis 3 secondes, ou aucun point depuis 20. Si plus personne n’a de main, elle démarre toute seule.
rulebook-smokestack-house-head-start = Un joueur qui a une avance commence avec ces points. Ils comptent comme les autres.
rulebook-smokestack-house-sudden = Dans cette partie, personne ne la lance. Elle démarre toute seule à l’annonce qui laisse moins de quatre cartes dans la pioche : il y a donc plus à ramasser.
rulebook-smokestack-grab-end = Quatre cartes qui ne forment pas de combinaison vous mettent à l’arrêt deux secondes. La Razzia finit quand il ne reste aucune combinaison, ou après 15 secondes sans qu’on en ramasse. Les ex æquo se partagent la victoire.
rulebook-smokestack-turns-title = À tour de rôle
rulebook-smokestack-turns-here = Cette partie se joue sans chrono. Ce qui suit remplace tout ce que cette page dit des délais.
rulebook-smokestack-turns-offered = Pour jouer sur un seul appareil ou par liens, Stackhouse ajoute un jeu sans chrono.
rulebook-smokestack-turns = À votre tour, vous pouvez annoncer vos combinaisons et faire un échange ou un Ramonage, ou bien passer. Si tous ceux qui ont une main ne font que passer, le centre est renouvelé. Une fois la pioche épuisée, cela déclenche plutôt la Razzia, tout comme trois tours de table sans point. Chacun à son tour ramasse alors une combinaison ou passe, jusqu’à ce qu’il n’en reste plus ou que tout le monde ait passé.
