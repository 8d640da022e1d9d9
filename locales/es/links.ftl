paste-title = Abrir enlace
paste-damaged-title = Este enlace no se abre
paste-label = Pega un enlace o un mensaje entero
paste-open = Abrir

share = Compartir
share-copy = Copiar
share-copied = Enlace copiado.
share-copy-by-hand = El enlace está seleccionado: cópialo a mano.
share-qr = Código QR del enlace
share-result-button = Enviar resultado
share-challenge-button = Desafiar a alguien
share-game-button = Compartir
share-what = Qué compartir
share-result = Resultado
share-challenge = Desafío
share-replay = Repetición
share-your-name = Tu nombre
share-a-friend = Alguien
share-challenge-link = Enlace del desafío
share-challenge-note = Quien lo abra tendrá este reparto y estos bots, y tu resultado para superar.
share-record-link = Enlace del registro
share-record-note = El enlace muestra todas las jugadas y todas las manos.
share-record-partial = El enlace muestra todas las manos desde la jugada { $first }. Este dispositivo no vio todas las anteriores.
share-record-long = Este enlace es demasiado largo para algunos chats. Un archivo guarda la misma partida.
share-file = Guardar archivo
share-turn-link = Enlace del turno
share-turn-note = El enlace contiene todas las manos: alguien con empeño podría descifrarlo.

turn-send = Envía este enlace a { $name }
turn-is-here = { $name } está aquí
mailbox = Entrega
mailbox-once = Cada persona necesita el enlace una sola vez. Después, los turnos llegan solos.
mailbox-sending = Enviando tu turno…
mailbox-nudge = Avisar a { $name }
mailbox-nudge-text = { $name }, te toca en { $game }.
mailbox-by-hand = Enviar el enlace a mano
turn-stuck-title = Esta partida no puede seguir aquí
turn-old-title = Un enlace antiguo
turn-old = Este dispositivo ya vio un turno posterior de esta partida.
turn-forked = Este dispositivo vio la partida seguir otro camino: un turno se jugó dos veces.
turn-go-to-saved = Ir a la partida guardada
turn-play-copy = Jugar una copia desde el enlace
link-game = { $game } { $rules }
link-how-stacked = Gana quien primero apile { $goal } cartas de un palo, del as hacia arriba.
link-how-smokestack = Cambia cartas por turnos para formar cuartetos. Gana quien sume más puntos.
link-new-how = Juegas el primer turno y luego recibes un enlace para enviar.
link-new-more = Más personas, bots u otras reglas
link-a-friend = alguien
link-asks = { $name } te invita a jugar a { $game }
link-asks-message = { $name } te invita a jugar a { $game }. Se abre en tu navegador.
link-rules = Leer las reglas
link-through-relay = Los turnos pasan por un repetidor, que no puede leer nombres ni cartas.
link-do-without = Jugar sin repetidor
link-by-hand = Cada turno va en un enlace que envías tú.
link-looking = Buscando turnos nuevos…
link-somebody-else = ¿Ya estás en esta partida?
link-which-seat = ¿Quién eres tú?
link-name-taken = Ya hay alguien con ese nombre en esta partida.
link-seats-taken = Todos los asientos están ocupados. Sigue solo si uno es el tuyo.
link-take-free-seat = Nadie: tomar un asiento libre
link-skip = Saltar
link-not-sent = Aún sin enviar.
link-stored = Guardado, aún sin entregar.
link-delivered = Entregado. Esperando a { $name }.
link-not-stored = Ningún repetidor guardó este turno.
link-send-by-hand = Así que envía este turno a mano. La página también sigue intentándolo.
link-tell = Enviar a { $name }
link-reaction-sent = Tu turno ahora dice: { $reaction }
link-result-sending = Enviando el resultado…
link-result-not-sent = El resultado no se envió. Envíalo como enlace.
link-result-stored = El resultado está guardado, pero aún no llegó a todos.
link-result-delivered = El resultado ya se entregó.
link-score = Victorias: { $scores }
link-offers-rematch = { $name } propone una revancha.
link-rematch-replaced = Alguien propuso una revancha al mismo tiempo, así que juegas la suya.
link-call-turn = Te toca contra { $names }
link-call-result = Llegó el resultado contra { $names }
link-call-rematch = Una revancha contra { $names }
link-resign-two = La otra persona gana y recibe el aviso.
link-resign-more = Un bot juega tus cartas hasta el final, y los demás siguen.
link-fork-title = Un turno se jugó dos veces
link-fork-own = Tu turno también se jugó en otro navegador, y de otra forma. Todos siguen desde aquel, así que lo que jugaste aquí no cuenta.
link-fork-other = Alguien jugó un turno en dos navegadores. Ahora todos siguen desde el mismo, así que la mesa puede ser distinta de la que viste.
link-seat-lost-title = Ocuparon tu asiento
link-seat-lost = Alguien lo tomó al mismo tiempo. Si quedaba un asiento libre, ahora es tuyo. Si no, sigue solo si el nombre de tu asiento es el tuyo.
link-go-on = Seguir
result-friend-resigned =
    { $count ->
        [one] Ganaste: { $names } se rindió
       *[other] Ganaste: { $names } se rindieron
    }
title-waiting = Te toca ({ $count }) · { $title }
notify = Avisarme cuando una partida me espere
notify-closed = Una página cerrada no se entera de los turnos. Deja una pestaña abierta o pide que te avisen.
notify-refused = Este navegador no permite notificaciones de este sitio.

challenge-title = Un desafío
challenge-terms = Tienes el mismo reparto, las mismas opciones y los mismos bots. ¿Puedes hacerlo mejor?
challenge-fixed-speed = Los bots van a la velocidad que usó quien te desafía.
challenge-assisted = { $result } En esa partida hubo pistas o jugadas deshechas.
challenge-accept = Aceptar el desafío
challenge-taken = Ya aceptaste este desafío.
challenge-open = Ir a tu partida
challenge-beaten = ¡Superaste el desafío!
challenge-stands = El desafío sigue en pie.
challenge-tied = Es un empate.

record-unfinished =
    { $count ->
        [one] Partida sin terminar, de { $count } jugada. En la mesa: { $names }.
       *[other] Partida sin terminar, de { $count } jugadas. En la mesa: { $names }.
    }
record-keep = Guardar en Mis partidas
record-kept = Ya está en Mis partidas.
record-kept-already = Esta partida ya estaba en Mis partidas.
