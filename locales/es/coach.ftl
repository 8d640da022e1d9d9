advice-draw = Roba.
advice-take = Toma el descarte.
advice-take-card = Toma { FORM($card, "the") }.
advice-play = Juega { FORM($card, "the") }.
advice-restart = Reinicia tus { $suit } con el as.
advice-unblock = Desbloquea con { FORM($rank, "the") } y { FORM($card, "the") }.
advice-unblock-one = Desbloquea con { FORM($card, "the") }.
advice-block = Bloquea a { $name } con { FORM($card, "the") }.
advice-discard = Descarta { FORM($card, "the") }.
reason-wins = Tienes cartas para ganar en este turno.
reason-nothing-to-take = No puedes tomar ningún descarte.
reason-better-than-taking =
    { $count ->
        [one] Tendrías que jugar el descarte ya, y robar te da { $count } carta sin esa obligación.
       *[other] Tendrías que jugar el descarte ya, y robar te da { $count } cartas sin esa obligación.
    }
reason-builds = Así tus { $suit } pueden llegar hasta { FORM($rank, "the") }.
reason-builds-safely = Así tus { $suit } pueden llegar hasta { FORM($rank, "the") }, y ningún rival tiene con qué bloquearte ahí.
reason-blocks-win = { $name } va por { FORM($rank, "the") }. Aún gana con { FORM($card, "another") }, pero esta carta ya no irá a los descartes.
reason-blocks-pair = Para seguir con { $suit }, { $name } necesitará { FORM($rank, "another") } y { FORM($second, "the") } a la vez.
reason-blocks = Para seguir con { $suit }, { $name } necesitará { FORM($rank, "another") }.
reason-duplicate = Tienes otra carta igual.
reason-already-built = Tu pila de { $suit } ya tiene esa carta.
reason-suit-lacks = No puedes acabar ese palo hasta rebarajar: no queda { FORM($card, "another") }.
reason-other-suit = Debes seguir con { $suit } hasta que te bloqueen.
reason-gaps =
    { $count ->
        [one] Te falta { $count } carta por debajo.
       *[other] Te faltan { $count } cartas por debajo.
    }
reason-suit-is-short =
    { $count ->
        [one] Aún te falta { $count } carta de ese palo.
       *[other] Aún te faltan { $count } cartas de ese palo.
    }
reason-denies-for-good = Guarda { FORM($card, "the") }: no hay más fuera de la mesa, y sin esa carta { $name } no puede acabar su pila.
reason-denies =
    Guarda { FORM($card, "the") }: ya viste { $decks ->
        [2] las dos
        [4] las cuatro
       *[3] las tres
    } copias, y sin la tuya { $name } no puede acabar su pila hasta rebarajar.
reason-would-feed = Guarda { FORM($card, "the") }: { $name } juega después y necesita esa carta.
reason-holds-build = Espera para jugar { FORM($card, "the") }: nadie puede bloquear una carta en tu mano.
reason-holds-block = Podrías bloquear a { $name } con { FORM($card, "the") }, pero vale más en tu mano.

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
review-method = El experto mira cada jugada hecha por una persona, sabiendo solo lo que ella podía saber.
review-progress = Jugadas analizadas
review-none = El experto no ve ninguna jugada claramente mejor.
review-count =
    { $count ->
        [one] { $count } decisión merece otro vistazo. Elígela para ver la mesa.
       *[other] { $count } decisiones merecen otro vistazo. Elige una para ver la mesa.
    }
review-finding = { $played } Mejor: { $better } Probabilidad de ganar: { $if_better }% en vez de { $as_played }%.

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
