set-smokestack =
    { $form ->
        [a] un Smokestack
       *[plain] Smokestack
    }
set-straight =
    { $form ->
        [a] una Escalera
       *[plain] Escalera
    }
set-double =
    { $form ->
        [a] un Doble Smokestack
       *[plain] Doble Smokestack
    }

smokestack-rival-plays = Juega { $name }.
smokestack-call-it = Tienes { FORM($set, "a") }. ¡Canta!
smokestack-grab = ¡Rebatiña! Elige cartas que formen cuarteto.
smokestack-no-hand = No quedan manos. Prepárate para la Rebatiña.
smokestack-call-or-pass = Canta tu cuarteto o pasa.
smokestack-pick-take = Ahora elige qué carta tomas.
smokestack-pick-give = Ahora elige qué carta dejas.
smokestack-your-turn = Te toca: cambia una carta, barre o pasa.
smokestack-deck-spent = No quedan manos. Cuando nadie cambie, canta la Rebatiña.
smokestack-you-voted = Ya votaste. Deben votar todos los que tienen mano.
smokestack-others-stuck = Los demás se atascaron. Vota por renovar o cambia.
smokestack-collect-ranks = Cambia cartas y junta cuatro de un valor.
smokestack-collect-suits = Cambia cartas y junta cuatro de un palo.
smokestack-collect = Cambia y junta cuatro de un palo, de un valor o en escalera.

smokestack-taken = Tarde: { $name } tomó { FORM($card, "the") }.
smokestack-gone = Tarde: ya no está { FORM($card, "the") }.
smokestack-hand-moved-on = Tarde: tu mano ya cambió.
smokestack-whose-tap-square = ¿Quién tocó? Arrastra, o elige tu carta y una justo debajo.
smokestack-whose-tap-pile = ¿Quién tocó? Arrastra a tu lado o pulsa antes Elijo yo.
smokestack-picking = Ahora los toques son de { $name }. Arrastra a tu lado.
smokestack-nothing-to-do = Por ahora solo puedes mirar.
smokestack-objection-grab = Eso no es un cuarteto.
smokestack-objection-call = Aún no tienes cuarteto.
smokestack-objection-swap = Ese cambio no te da cuarteto.
smokestack-objection-less = Eso da un punto, y puedes lograr dos.
smokestack-objection-other = Se puede, pero aquí no hace falta.

smokestack-swapped =
    { PERSON($name) ->
        [you] Tomaste { FORM($take, "the") } y dejaste { FORM($give, "the") }.
       *[other] { $name } tomó { FORM($take, "the") } y dejó { FORM($give, "the") }.
    }
smokestack-called =
    { PERSON($name) ->
        [you] Cantaste
       *[other] { $name } cantó
    } { FORM($set, "a") }: { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.
smokestack-grabbed =
    { PERSON($name) ->
        [you] Atrapaste
       *[other] { $name } atrapó
    } { FORM($set, "a") }: { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.
smokestack-locked-out =
    { PERSON($name) ->
        [you] No tenías cuarteto y debes esperar.
       *[other] { $name } no tenía cuarteto y debe esperar.
    }
smokestack-swept =
    { PERSON($name) ->
        [you] Barriste
       *[other] { $name } barrió
    }: cada mano pasó a la derecha.
smokestack-voted =
    { PERSON($name) ->
        [you] Votaste
       *[other] { $name } votó
    } por renovar.
smokestack-passed =
    { PERSON($name) ->
        [you] Pasaste.
       *[other] { $name } pasó.
    }
smokestack-replenished = Se renovó el cuadro con { FORM($cards, "the") }.
smokestack-mad-grab-called =
    { PERSON($name) ->
        [you] Cantaste
       *[other] { $name } cantó
    } la Rebatiña.
smokestack-mad-grab-began = Empieza la Rebatiña.
smokestack-missed-card =
    { PERSON($name) ->
        [you] Quisiste
       *[other] { $name } quiso
    } tomar { FORM($card, "the") } demasiado tarde.
smokestack-missed-set =
    { PERSON($name) ->
        [you] Llegaste
       *[other] { $name } llegó
    } tarde a un cuarteto.
smokestack-log-empty = Aún no ha pasado nada.

smokestack-no-cards = sin cartas
smokestack-table =
    { $count ->
        [one] Tu mano: { $hand }. El cuadro: { $square }. El mazo: { $count } carta. Puntos: { $scores }.
       *[other] Tu mano: { $hand }. El cuadro: { $square }. El mazo: { $count } cartas. Puntos: { $scores }.
    }
smokestack-table-pile = El montón: { $pile }. Puntos: { $scores }.
smokestack-challenge-won =
    { PERSON($name) ->
        [you] Ganaste
       *[other] { $name } ganó
    } con { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.
smokestack-challenge-lost =
    { PERSON($name) ->
        [you] Perdiste
       *[other] { $name } perdió
    } con { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }.

smokestack-rivals = Rivales
smokestack-square = El Gran Smokestack
smokestack-deck =
    { $count ->
        [one] Mazo: { $count } carta
       *[other] Mazo: { $count } cartas
    }
smokestack-pile = El montón
smokestack-seconds = { $count } s
smokestack-sets-won = Cuartetos
smokestack-barren-pile = El montón de la Rebatiña no tenía cuartetos.
smokestack-hand-of = Mano de { $name }
smokestack-makes-a-set = forma cuarteto
smokestack-plate =
    { $points ->
        [one] punto
       *[other] puntos
    }, { $count ->
        [one] { $count } cuarteto
       *[other] { $count } cuartetos
    }
smokestack-plate-voted = { smokestack-plate }, votó por renovar

smokestack-call-button = Cantar
smokestack-sweep-button = Barrer
smokestack-replenish-button = Renovar
smokestack-mad-grab-button = Rebatiña
smokestack-pass-button = Pasar
smokestack-by-rank = Por valor
smokestack-by-suit = Por palo
smokestack-my-pick = Elijo yo

sign-too-late = Tarde
sign-no-set = No vale
sign-sweep = ¡Barrido!
sign-grab = ¡Mío!
sign-pass = Paso
sign-set = ¡{ $set }!

smokestack-key-hand = Elegir una carta de tu mano
smokestack-key-square = Elegir una carta del cuadro
smokestack-key-call = Cantar tu cuarteto
smokestack-key-sweep = Barrer
smokestack-key-replenish = Votar por renovar
smokestack-key-mad-grab = Cantar la Rebatiña
smokestack-key-pile = En la Rebatiña, elegir una carta por valor y palo: T es el diez, y X 1 y X 2, los comodines
smokestack-key-sort = Ordenar el montón por valor o por palo
smokestack-key-move = Moverse entre cartas; Enter elige una
smokestack-key-put-back = Soltar las cartas elegidas
smokestack-key-pass = Por turnos: pasar
smokestack-key-second = Segundo jugador: mano
smokestack-key-second-square = Segundo jugador: cuadro
smokestack-key-second-calls = Segundo jugador: cantar, barrer, votar y atrapar
smokestack-key-claim = Dos jugadores, en la Rebatiña: tomar el teclado
