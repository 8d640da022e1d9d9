advice-draw = Roba.
advice-take = Toma el descarte.
advice-take-card = Toma { FORM($card, "the") }.
advice-play = Juega { FORM($card, "the") }.
advice-run = Sigue hasta { FORM($card, "the") }.
advice-restart = Reinicia tus { $suit } con el as.
advice-unblock = Desbloquea con { FORM($rank, "the") } y { FORM($card, "the") }.
advice-unblock-one = Desbloquea con { FORM($card, "the") }.
advice-block = Bloquea a { $name } con { FORM($card, "the") }.
advice-discard = Descarta { FORM($card, "the") }.
move-draw = Robar
move-take = Tomar
move-block = Bloquear
move-discard = Descartar
move-play = Jugar
chance = Probabilidad de ganar: { $percent }%.
reason-wins = Están las cartas para ganar en este turno.
reason-irreplaceable = Guarda { FORM($card, "the") }: el mejor palo necesita esa carta y no hay otra en la mano.
reason-blockable = Guarda tus { $suit }: una pila se puede bloquear; una mano, no.
reason-frees =
    No bloquees: eso { PERSON($name) ->
        [you] te permite
       *[other] permite a { $name }
    } empezar un palo mejor.
reason-feeds =
    Guarda { FORM($card, "the") }: descartar esa carta sería { PERSON($name) ->
        [you] regalártela
       *[other] regalársela a { $name }
    }.

tracker = Conteo de cartas
tracker-held = en tu mano
tracker-stacked = en una pila
tracker-discarded = en los descartes
tracker-out = fuera de juego
tracker-unseen = sin ver
tracker-copies = { $count } { $place }.
stalled = La pila de { $suit } de { $name } necesita { FORM($rank, "the") }, que no saldrá hasta rebarajar.
stalled-held-back = La pila de { $suit } de { $name } necesita { FORM($rank, "the") }, y hasta rebarajar solo puede salir de tu mano.
stalled-yours = Tus { $suit } necesitan { FORM($rank, "the") }, que no saldrá hasta rebarajar.
stalled-none = Ninguna pila espera una carta agotada.

review = Análisis
review-working = Analizando…
review-of = { $name }: { $text }
review-accuracy = Precisión: { $accuracy } de 100, similar a { $name }.
review-luck =
    { $luck ->
        [kind] Hubo suerte al robar.
        [unkind] Hubo mala suerte al robar.
       *[even] La suerte se equilibró.
    }
review-lapses =
    { $count ->
        [0] Ninguna jugada fue un error claro.
        [one] { $count } jugada fue un error claro.
       *[other] { $count } jugadas fueron errores claros.
    }
review-turn =
    { $cause ->
        [choice] La clave fue una decisión: { $place }
        [draw] La clave fue un robo: { $place }
       *[other] El momento clave: { $place }
    }
review-lapse = Un error: { $points }% menos probabilidad de ganar.
review-find = Bien visto: { $points }% más probabilidad de ganar que la jugada obvia.
review-draw = Este robo llevó la probabilidad de ganar del { $before }% al { $after }%.
review-swing = Desde el turno anterior, la probabilidad de ganar pasó del { $before }% al { $after }%.
review-moves = Jugadas para probar
review-played = Se jugó.
review-trying = Así pudo haber sido. Elige una jugada para seguir.
review-return = Volver a la partida
review-openings = Cuartetos logrados estando a un cambio: { $made } de { $count }. Ocasiones así por rival: { $theirs }, más o menos.
review-pace = Cada cambio llevó { $own } s, y los de los rivales, { $theirs } s.
review-missed = Este cuarteto estuvo a un cambio.
review-missed-for = Este cuarteto estuvo a un cambio durante { $seconds } s.
review-passed = Se dejó pasar este cuarteto de dos puntos por otro de uno.
review-lead = Con este cuarteto se produjo el último cambio de líder.
review-grab = Cartas en la Rebatiña: { $cards }. Puntos atrapados: { $points }; desde este asiento, { $own }.

advice-swap = Cambia { FORM($give, "the") } por { FORM($take, "the") }
advice-grab = Atrapa { FORM($cards, "the") }
advice-call = Canta ya
advice-sweep = Barre para mejorar tu mano
advice-replenish = Vota por renovar
advice-mad-grab = Canta la Rebatiña
advice-pass = Pasa
because-makes = { $advice }: { FORM($set, "a") }, que vale { $points }.
because-sets-up = { $advice }: luego { FORM($card, "the") } completa un cuarteto.
because-outs = { $advice }: las cartas que te dan cuarteto pasan de { $before } a { $after }.
because-closer = { $advice }: va mejor con tus otras tres.
because-no-swap = { $advice }: ningún cambio te da cuarteto.
