advice-draw = Roba.
advice-take = Toma el descarte.
advice-take-card = Toma { FORM($card, "the") }.
advice-play = Juega { FORM($card, "the") }.
advice-restart = Reinicia tus { $suit } con el as.
advice-unblock = Desbloquea con { FORM($rank, "the") } y { FORM($card, "the") }.
advice-unblock-one = Desbloquea con { FORM($card, "the") }.
advice-block = Bloquea a { $name } con { FORM($card, "the") }.
advice-discard = Descarta { FORM($card, "the") }.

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
