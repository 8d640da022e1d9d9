set-smokestack =
    { $form ->
        [a] un Smokestack
       *[plain] Smokestack
    }
set-straight =
    { $form ->
        [a] une Suite
       *[plain] Suite
    }
set-double =
    { $form ->
        [a] un Double Smokestack
       *[plain] Double Smokestack
    }

smokestack-rival-plays = { $name } joue.
smokestack-call-it = Vous avez { FORM($set, "a") }. Annoncez !
smokestack-grab = Razzia ! Faites une combinaison.
smokestack-no-hand = Plus de mains à donner. Préparez-vous à la Razzia.
smokestack-call-or-pass = Annoncez, ou passez.
smokestack-pick-take = Choisissez la carte à prendre.
smokestack-pick-give = Choisissez la carte à donner.
smokestack-your-turn = À vous : échangez, ramonez ou passez.
smokestack-deck-spent = Pioche épuisée. À la fin des échanges, lancez la Razzia.
smokestack-you-voted = Vote noté. Tout joueur ayant une main doit voter.
smokestack-others-stuck = Les autres calent. Votez pour renouveler, ou échangez.
smokestack-collect-ranks = Réunissez 4 cartes de même valeur.
smokestack-collect-suits = Réunissez 4 cartes de même couleur.
smokestack-collect = Réunissez 4 cartes de même couleur, de même valeur ou en suite.

smokestack-taken =
    { PERSON($name) ->
        [you] Trop tard : vous avez pris { FORM($card, "the") }.
       *[other] Trop tard : { $name } a pris { FORM($card, "the") }.
    }
smokestack-gone = Trop tard : { FORM($card, "the") } n’est plus là.
smokestack-hand-moved-on = Trop tard : votre main a changé.
smokestack-whose-tap-square = Qui joue ? Glissez, ou touchez votre carte puis une juste dessous.
smokestack-whose-tap-pile = Qui joue ? Glissez les cartes vers vous, ou touchez d’abord À moi.
smokestack-picking = C’est { $name } qui choisit. Glissez les cartes vers vous.
smokestack-nothing-to-do = Pour l’instant, il suffit de regarder.
smokestack-objection-grab = Ce n’est pas une combinaison.
smokestack-objection-call = Pas encore de combinaison.
smokestack-objection-swap = Cet échange ne fait pas de combinaison.
smokestack-objection-less = Cela fait un point, et il y en a deux à prendre.
smokestack-objection-other = C’est permis, mais inutile ici.

smokestack-swapped =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } pris { FORM($take, "the") } et laissé { FORM($give, "the") }.
smokestack-called =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } annoncé { FORM($set, "a") } pour { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
smokestack-grabbed =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } ramassé { FORM($set, "a") } pour { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
smokestack-locked-out =
    { $name } { PERSON($name) ->
        [you] avez fait une fausse annonce, et devez
       *[other] a fait une fausse annonce, et doit
    } attendre.
smokestack-swept =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } ramoné : chaque main est passée à droite.
smokestack-voted =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } voté pour renouveler.
smokestack-passed =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } passé.
smokestack-replenished = Centre renouvelé avec { FORM($cards, "the") }.
smokestack-mad-grab-called =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } lancé la Razzia.
smokestack-mad-grab-began = La Razzia commence.
smokestack-missed-card =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } visé { FORM($card, "the") } trop tard.
smokestack-missed-set =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } visé une combinaison trop tard.
smokestack-log-empty = Il ne s’est encore rien passé.

smokestack-no-cards = aucune carte
smokestack-table =
    Votre main : { $hand }. Le centre : { $square }. La pioche : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }. Points : { $scores }.
smokestack-table-pile = Le tas : { $pile }. Points : { $scores }.
smokestack-challenge-won =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } gagné avec { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.
smokestack-challenge-lost =
    { $name } { PERSON($name) ->
        [you] avez
       *[other] a
    } perdu avec { $count ->
        [one] { $count } point
       *[other] { $count } points
    }.

smokestack-rivals = Rivaux
smokestack-square = Le Grand Smokestack
smokestack-deck =
    Pioche : { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
smokestack-pile = Le tas
smokestack-seconds = { $count } s
smokestack-sets-won = Combinaisons
smokestack-barren-pile = Le tas de la Razzia n’avait aucune combinaison.
smokestack-hand-of = Main : { $name }
smokestack-makes-a-set = forme une combinaison
smokestack-plate =
    { $points ->
        [one] point
       *[other] points
    }, { $count ->
        [one] { $count } combinaison
       *[other] { $count } combinaisons
    }
smokestack-plate-voted = { smokestack-plate }, vote pour renouveler

smokestack-call-button = Annoncer
smokestack-sweep-button = Ramoner
smokestack-replenish-button = Renouveler
smokestack-mad-grab-button = Razzia
smokestack-pass-button = Passer
smokestack-by-rank = Valeurs
smokestack-by-suit = Couleurs
smokestack-my-pick = À moi

sign-too-late = Trop tard
sign-no-set = Raté
sign-sweep = Ramonage !
sign-grab = Razzia !
sign-pass = Passe
sign-set = { $set } !

smokestack-key-hand = Choisir une carte de votre main
smokestack-key-square = Choisir une carte du centre
smokestack-key-call = Annoncer votre combinaison
smokestack-key-sweep = Ramonage, avec le balai
smokestack-key-replenish = Voter pour renouveler
smokestack-key-mad-grab = Lancer la Razzia
smokestack-key-pile = Pendant la Razzia, choisir une carte par valeur et couleur : T pour le dix, X 1 et X 2 pour les jokers
smokestack-key-sort = Trier le tas par valeur ou par couleur
smokestack-key-move = Parcourir les cartes, et Entrée pour en choisir une
smokestack-key-put-back = Reposer les cartes choisies
smokestack-key-pass = À tour de rôle : passer
smokestack-key-second = Second joueur : main
smokestack-key-second-square = Second joueur : centre
smokestack-key-second-calls = Second joueur : annonce, Ramonage, vote et Razzia
smokestack-key-claim = À deux, pendant la Razzia : prendre le clavier
