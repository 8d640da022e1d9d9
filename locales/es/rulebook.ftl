rulebook-title = Reglas de { $game }
rulebook-play = Jugar { $game }
rulebook-back = Volver
rulebook-back-to-game = Volver a la partida
rulebook-this-game = Esta partida es de { $setup }.
rulebook-ruling = Aclaración
rulebook-house-rule = Regla de la casa
rulebook-variant = Nuestra variante
rulebook-deal = El reparto
rulebook-which = Reglas de
rulebook-print = Imprimir en 1 hoja
rulebook-code = Escanéalo para jugar en el navegador.

how-title = Cómo jugar { $game }
how-stacked-free-text =
    { $unblock ->
        [one] Juega la siguiente carta de tu pila bloqueada, o empieza de nuevo con un as.
       *[other] Juega a la vez las dos siguientes cartas de tu pila bloqueada, o empieza de nuevo con un as.
    }
how-smokestack-jokers = Los comodines valen por cualquier carta.

rulebook-stacked-lede = Apila antes que nadie un palo desde el as hasta { FORM($goal, "the") }. Tus rivales intentarán bloquearte por el camino.
rulebook-stacked-credit = STACKED! es obra de Allen Taylor, que lo ofrece como juego de código abierto. No lo había probado cuando escribió sus reglas. Donde dejan una duda, Stackhouse la resuelve y marca la respuesta como aclaración.
rulebook-stacked-take-out =
    { $top ->
        [13] Con cartas de verdad, se quitan los comodines de las barajas.
       *[other] Con cartas de verdad, se quitan de las barajas los comodines y todas las cartas mayores que { FORM($goal, "the") }.
    }
rulebook-stacked-deal = Se mezclan { $decks } barajas, de modo que cada carta aparece { $decks } veces. Se reparten { $hand } a cada jugador, y se descubre una carta para empezar los descartes.
rulebook-stacked-house-goal = Gana { FORM($goal, "the") }, y las cartas más altas se quitan de las barajas. El juego del autor llega hasta el rey.
rulebook-stacked-house-decks = Esta partida tiene { $decks } barajas. El juego del autor, 3.
rulebook-stacked-house-hand = La mano es de { $hand } cartas. En el juego del autor es de 10.
rulebook-stacked-seats = El juego del autor es para cuatro, y entre dos o tres se juega igual. Se sortea quién empieza, y el turno pasa en sentido horario.
rulebook-stacked-turn = Tu turno
rulebook-stacked-draw =
    { $draw ->
        [one] <b>Roba</b> una carta. Si te quedan cuatro o menos, roba hasta tener siete.
       *[other] <b>Roba</b> { $draw } cartas. Si te quedan cuatro o menos, roba hasta tener siete, si así recibes más.
    } { $reach ->
        [1] Con cinco o más, en vez de robar puedes <b>tomar</b> el último descarte, siempre que lo juegues en ese turno.
        [200] Con cinco o más, en vez de robar puedes <b>tomar</b> un descarte cualquiera, siempre que lo juegues en ese turno.
       *[other] Con cinco o más, en vez de robar puedes <b>tomar</b> uno de los { $reach } últimos descartes, siempre que lo juegues en ese turno.
    }
rulebook-stacked-play = <b>Apila</b> cuanto quieras, o <b>bloquea</b> a un rival, o ninguna de las dos cosas.
rulebook-stacked-discard = <b>Descarta</b> una carta, y más si aún tienes más de { $hand }.
rulebook-stacked-house-draw = Se roban { $draw } cartas. En el juego del autor, una.
rulebook-stacked-house-reach = Todos ven los descartes que están al alcance, y al tomar uno los demás conservan su orden. En el juego del autor solo se puede tomar el último.
rulebook-stacked-take = Puedes tomar un descarte para bloquear, o para más adelante en una secuencia si tienes todas las cartas previas. Hasta que lo juegues, la única otra jugada permitida es una que gane.
rulebook-stacked-optional = Nada te obliga a jugar ni a terminar una secuencia. Si te quedas sin cartas, acaba tu turno.
rulebook-stacked-building = Apilar
rulebook-stacked-build = Un as abre una pila, y le siguen el 2, el 3 y las demás cartas del mismo palo. Esa es tu pila activa, y sigues con ella hasta que alguien la bloquee. Puedes tener una pila de cada palo.
rulebook-stacked-blocking = Bloquear
rulebook-stacked-block = Si tienes justo la carta que necesita la pila activa de un rival, ponla cruzada encima. Aquí el { $blocker } bloquea una pila que llegó al { $top }.
rulebook-stacked-ways = Si te bloquean, tienes tres salidas:
rulebook-stacked-unblock =
    { $unblock ->
        [one] <b>Desbloquear.</b> Juega la siguiente carta de la pila: aquí, otro { $blocker } de picas.
       *[other] <b>Desbloquear.</b> Juega a la vez las dos siguientes cartas de la pila: aquí, un { $blocker } y un { $after } de picas.
    }
rulebook-stacked-change-suit = <b>Cambiar de palo.</b> Abre otra pila con el as de un palo nuevo. La bloqueada te espera.
rulebook-stacked-kill = <b>Eliminarla.</b> Reinicia el mismo palo con otro as. La pila vieja y la carta que la bloquea quedan fuera de juego, donde tus rivales tampoco pueden usarlas.
rulebook-stacked-house-unblock = Una carta desbloquea una pila. En el juego del autor hacen falta dos.
rulebook-stacked-one-active = Solo tienes una pila activa a la vez, así que las tres salidas deben esperar a que la bloqueen. Al desbloquear una pila, la carta que la bloqueaba queda fuera de juego hasta rebarajar.
rulebook-stacked-why-kill = ¿Por qué eliminar una pila?
rulebook-stacked-kill-to-move = Te permite volver a apilar cuando no aparecen las cartas que la desbloquearían, y cuesta poco mientras la pila es baja.
rulebook-stacked-kill-to-starve = El autor también le da un uso «diabólico». Solo hay { $decks } de cada carta. La pila que eliminas deja una copia de cada una de sus cartas fuera de juego hasta rebarajar, y tu nueva pila gasta otra. Así, un rival que apila el mismo palo puede quedarse sin la carta que necesita.
rulebook-stacked-winning = Ganar
rulebook-stacked-win = Pon { FORM($goal, "the") } en tu pila y habrás ganado. También existe la <b>victoria furtiva</b>: a una pila bloqueada en { FORM($last, "the") } le basta { FORM($goal, "the") }.
rulebook-stacked-stealth = La victoria furtiva vale siempre que puedas jugar, aun con otra pila activa, pero no fuera de turno. { $unblock ->
        [one] A una pila bloqueada en { FORM($second, "the") } le basta { FORM($last, "the") } para desbloquearse.
       *[other] Una pila bloqueada en { FORM($second, "the") } recibe { FORM($last, "the") } y { FORM($goal, "the") } a la vez, y gana.
    }
rulebook-stacked-deck-out = Cuando se acaba el mazo
rulebook-stacked-reshuffle = Los descartes y todo lo que está fuera de juego se barajan para formar otro mazo, y se descubre su primera carta.
rulebook-stacked-reshuffle-when = Ocurre al robar la última carta, y luego el robo sigue hasta donde se pueda. Si solo hay una carta, no se descubre.
rulebook-stacked-hoarding = Acaparar no puede estancar la partida. Desde la segunda vez seguida que se rebaraja sin que se juegue una carta, las manos también se barajan y se reparten de nuevo, del mismo tamaño. A la sexta gana la pila más alta, bloqueada o no, y si hay empate se comparte la victoria.
rulebook-stacked-pace = Clásico y modos más rápidos
rulebook-stacked-presets = Clásico es el juego del autor. En casi todos sus turnos solo se roba y se descarta, y <b>Acelerar</b> los juega por ti: se detiene cuando puedes elegir y conserva las cartas que fijes. Sprint y los demás modos de las opciones son reglas de la casa que lo animan.

rulebook-smokestack-lede-turns = Por turnos, cambia cartas con el centro de la mesa hasta que las tuyas formen un cuarteto, y cántalo. Gana quien suma más puntos.
rulebook-smokestack-credit = Smokestack es invento de alguien que prefiere el anonimato. Donde un programa necesita una respuesta que unos amigos acordarían entre sí, Stackhouse la da y la marca como aclaración.
rulebook-smokestack-deal = Cada cual recibe cuatro cartas de una sola baraja. Otras cuatro quedan boca arriba alrededor del mazo: ese cuadro es el <b>Gran Smokestack</b>. Nadie mira hasta que empieza el juego.
rulebook-smokestack-take-out = Con cartas de verdad, se quitan los comodines.
rulebook-smokestack-jokers = En esta partida la baraja tiene dos comodines. Cada uno vale por la carta que más convenga.
rulebook-smokestack-seats = La baraja alcanza para entre dos y doce jugadores.
rulebook-smokestack-sets = Los cuartetos
rulebook-smokestack-best = Una mano puntúa una sola vez, por lo mejor que tenga. El as es la carta más baja y no sigue al rey.
rulebook-smokestack-other-sets = Quien lo inventó también juega con comodines, con <b>solo palos</b>, que es lo más fácil, y con <b>solo valores</b>, que es más difícil. Todo está en las opciones.
rulebook-smokestack-suits-only = Esta partida es de <b>solo palos</b>, la forma más fácil de jugar según quien lo inventó. No hay otro cuarteto.
rulebook-smokestack-ranks-only = Esta partida es de <b>solo valores</b>, la variante difícil que prefiere quien lo inventó. No hay otro cuarteto.
rulebook-smokestack-swapping = Cambiar y cantar
rulebook-smokestack-swap = Cuando quieras, deja una de tus cartas en el cuadro y toma otra. Si tienes un cuarteto, <b>cántalo</b> y apártalo.
rulebook-smokestack-race = Si dos jugadores quieren la misma carta, quien llega tarde conserva su mano como estaba.
rulebook-smokestack-call = Un cuarteto solo cuenta al cantarlo. Luego robas cuatro cartas nuevas o, si el mazo no alcanza, esperas a la Rebatiña. Cantar sin cuarteto te deja dos segundos sin jugar.
rulebook-smokestack-sweep-title = El Barrido
rulebook-smokestack-sweep = Cualquiera puede cantar un Barrido en cualquier momento, y todas las manos pasan a la derecha.
rulebook-smokestack-sweep-skips = Se salta a quienes no tienen mano, y requiere que dos la tengan.
rulebook-smokestack-house-rest = Después de barrer debes esperar { $seconds } s para volver a hacerlo.
rulebook-smokestack-replenish-title = Renovar
rulebook-smokestack-replenish = Si nadie quiere nada del cuadro, se puede acordar renovarlo: dos de sus cartas vuelven al mazo y salen dos nuevas.
rulebook-smokestack-votes = Deben votar todos los que tengan mano, y un cambio, un cuarteto cantado o un barrido anulan los votos. Se van las dos cartas que llevan más tiempo. El mazo debe tener dos para dar.
rulebook-smokestack-grab-title = La Rebatiña
rulebook-smokestack-grab = Cuando el mazo se agota y ya no hay cambios, alguien canta la Rebatiña. Todas las cartas van boca arriba al centro, y cada cual atrapa los cuartetos que pueda. Ahí acaba la partida.
rulebook-smokestack-grab-start = Cualquiera puede cantarla si el mazo tiene menos de cuatro cartas y pasan 3 segundos sin cambios, o 20 sin puntos. Si nadie tiene mano, empieza sola.
rulebook-smokestack-house-head-start = Quien tiene ventaja empieza con esos puntos, que cuentan como los demás.
rulebook-smokestack-house-sudden = En esta partida nadie la canta. Empieza sola con el cuarteto que deja menos de cuatro cartas en el mazo, así que hay más que atrapar.
rulebook-smokestack-grab-end = Cuatro cartas que no son un cuarteto te dejan dos segundos sin jugar. La Rebatiña termina cuando no quedan cuartetos o tras 15 segundos sin que se atrape ninguno. Si hay empate, se comparte la victoria.
rulebook-smokestack-turns-title = Por turnos
rulebook-smokestack-turns-here = Esta partida no tiene reloj. Lo que sigue sustituye a lo que el resto de la página dice sobre tiempos.
rulebook-smokestack-turns-offered = Para un dispositivo compartido o por enlaces, Stackhouse añade un juego sin reloj.
rulebook-smokestack-turns = En tu turno puedes cantar tus cuartetos y hacer un cambio o un barrido, o bien pasar. Si todos los que tienen mano se limitan a pasar, el cuadro se renueva. Con el mazo agotado, en su lugar empieza la Rebatiña, igual que tras tres rondas sin puntos. Entonces, por turnos, cada cual atrapa un cuarteto o pasa, hasta que no quede ninguno o todos hayan pasado.
