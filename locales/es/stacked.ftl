stacked-over = La partida terminó.
stacked-racing = Avance rápido: toca para parar.
stacked-rival-draws = Roba { $name }.
stacked-rival-plays = Juega { $name }.
stacked-rival-discards = Descarta { $name }.
stacked-draw = Te toca: roba.
stacked-draw-or-take = Te toca: roba, o toma y juega { FORM($card, "the") }.
stacked-play-owed = Juega { FORM($card, "the") } que tomaste.
stacked-place = Toca una fila iluminada para jugar { FORM($card, "the") }.
stacked-build-or-block = Puedes apilar o bloquear. Elige una carta alzada.
stacked-build = Puedes apilar. Juega las cartas alzadas o descarta para acabar.
stacked-block = Puedes bloquear con la carta alzada o descartar para acabar.
stacked-only-discard =
    { $count ->
        [one] Nada que jugar: descarta { $count } carta.
       *[other] Nada que jugar: descarta { $count } cartas.
    }
stacked-discard =
    { $count ->
        [one] Descarta { $count } carta para acabar tu turno.
       *[other] Descarta { $count } cartas para acabar tu turno.
    }
stacked-waiting-nothing = Tienes una carta para apilar.
stacked-waiting-ace = Necesitas un as.
stacked-waiting-blocked = Necesitas { $needs } de { $suit }, o un as.
stacked-waiting-active = Tus { $suit } piden { $needs }.

stacked-nothing-to-play = No tienes nada que jugar.
stacked-nothing-to-block = Se bloquea antes de apilar, con la carta que sigue en una pila rival activa.
stacked-pick-to-play = Elige antes qué carta jugar. La secuencia llega hasta ella.
stacked-pick-to-discard = Elige antes qué carta descartar.
stacked-pick-to-pin = Elige una carta y fíjala: el avance rápido nunca la descartará.
stacked-pinned = Fijaste { FORM($card, "the") }.
stacked-unpinned = Soltaste { FORM($card, "the") }.
stacked-hint-on-your-turn = Pide la pista en tu turno.
stacked-expert-not-loaded = El experto aún se está descargando. Prueba en un momento.
stacked-objection-too-slow = Sirve, pero tu carta puede tardar muchos turnos.
stacked-objection-draw = Si robas, dejas pasar justo la carta que necesitas.
stacked-objection-discard = Descartar acabaría tu turno, y aún tienes una carta que jugar.
stacked-objection-other = Está permitido, pero esta lección trata de otra jugada.

stacked-turn =
    { PERSON($name) ->
        [you] { $name } { FORM($deeds, "you") }.
       *[other] { $name } { $deeds }.
    }
stacked-drew =
    { $form ->
        [you] robaste
       *[other] robó
    } { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
stacked-took =
    { $form ->
        [you] tomaste
       *[other] tomó
    } { FORM($card, "the") }
stacked-started =
    { $form ->
        [you] abriste
       *[other] abrió
    } una pila de { $suit }
stacked-built =
    { $form ->
        [you] apilaste
       *[other] apiló
    } { $suit } hasta { FORM($rank, "the") }
stacked-killed =
    { $form ->
        [you] eliminaste
       *[other] eliminó
    } una pila de { $suit }
stacked-unblocked =
    { $form ->
        [you] desbloqueaste tus
       *[other] desbloqueó sus
    } { $suit }
stacked-blocked =
    { PERSON($name) ->
        [you] te bloqueó
       *[other]
            { $form ->
                [you] bloqueaste
               *[other] bloqueó
            } a { $name }
    } con { FORM($card, "the") }
stacked-won =
    { $form ->
        [you] ganaste
       *[other] ganó
    }
stacked-discarded =
    { $form ->
        [you] descartaste
       *[other] descartó
    } { $cards }
stacked-reshuffled = Se barajaron los descartes para formar otro mazo.
stacked-redealt = Pasó un mazo entero sin jugadas, así que se repartió de nuevo.
stacked-called = Pasaron seis mazos sin jugadas, así que gana la pila más alta.
stacked-idle-turns = { $count } turnos en blanco.
stacked-meanwhile =
    { $count ->
        [one] Pasó { $count } turno.
       *[other] Pasaron { $count } turnos.
    }
stacked-meanwhile-idle =
    { $count ->
        [one] Pasó { $count } turno en blanco.
       *[other] Pasaron { $count } turnos en blanco.
    }
stacked-dealt = Cartas repartidas.
stacked-log-title = Historial, desde lo último
stacked-turns = Turnos

stacked-stack-finished = { $suit } hasta { FORM($rank, "the") }, pila completa
stacked-stack-blocked = { $suit } hasta { FORM($rank, "the") }, con bloqueo, necesitan { $needs }
stacked-stack-active = { $suit } hasta { FORM($rank, "the") }, necesitan { $needs }
stacked-no-stack = aún sin pila
stacked-seat =
    { $count ->
        [one] { $name }, { $count } carta: { $stacks }.
       *[other] { $name }, { $count } cartas: { $stacks }.
    }
stacked-empty = nada
stacked-table =
    Mazo: { $deck ->
        [one] { $deck } carta
       *[other] { $deck } cartas
    }. Descartes: { $discard }. Tu mano: { $hand }.
stacked-new-cards = Recibes: { $cards }.
stacked-challenge-won =
    { PERSON($name) ->
        [you] Ganaste
       *[other] { $name } ganó
    } en { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }.
stacked-challenge-lost =
    { PERSON($name) ->
        [you] Perdiste
       *[other] { $name } perdió
    } con { $count ->
        [one] { $count } carta apilada
       *[other] { $count } cartas apiladas
    }.

stacked-stacks = Pilas
stacked-your-stacks = Tus pilas
stacked-stacks-of = Pilas de { $name }
stacked-lane-empty = Aún sin pila
stacked-piles = Montones
stacked-deck = Mazo
stacked-discards = Descartes
stacked-out = Fuera
stacked-pile =
    { $count ->
        [one] { $pile }, { $count } carta
       *[other] { $pile }, { $count } cartas
    }
stacked-pile-face-up =
    { $count ->
        [one] { $pile }, { $count } carta, { $card } arriba
       *[other] { $pile }, { $count } cartas, { $card } arriba
    }
stacked-within-reach = Al alcance, bajo el último descarte
stacked-take-card = Tomar { FORM($card, "the") }
stacked-out-title = Fuera de juego
stacked-out-text = Las pilas eliminadas y los bloqueos usados esperan aquí hasta que se acaba el mazo y se rebaraja.

your-hand = Tu mano
stacked-hands-hidden = Las manos se ocultan mientras juegan los demás.
stacked-mark-playable = jugable
stacked-mark-spare = sobra
stacked-mark-pinned = fijada
stacked-mark-new = nueva
stacked-pin = Fijar
stacked-fast-forward = Acelerar
stacked-draw-button = Robar
stacked-play-button = Jugar
stacked-play-run = Jugar { $first }–{ $last }
stacked-restart-button = Reiniciar
stacked-block-button = Bloqueo a { $name }
stacked-discard-button = Descartar
stacked-discard-several = Descartar { $count }
stacked-sure = ¿Lo confirmas?
stacked-sure-kill = Reiniciar elimina tu pila, que llega hasta { FORM($card, "the") }.
stacked-sure-discard = En vez de eso, podrías jugar { FORM($card, "the") }.
stacked-kill-it = Eliminar
stacked-discard-it = Descartar
stacked-keep-it = Conservar

stacked-key-take = Tomar un descarte
stacked-key-move = Moverse por tu mano
stacked-key-pick = Elegir o soltar una carta
stacked-key-play = Jugar la carta elegida o tu mejor secuencia
stacked-key-block = Bloquear
stacked-key-lane = Poner la carta elegida en las pilas de ese jugador
stacked-key-pin = Fijar la carta elegida para conservarla
