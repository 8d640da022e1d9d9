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
