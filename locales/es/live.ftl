live-title = Mesa en vivo
live-host-name = Anfitrión
live-players = Jugadores
live-game = Juego
live-your-name = Tu nombre
live-what-to-play = A qué jugar
live-start = Empezar
live-needs-two = Hacen falta dos jugadores. Invita a alguien o añade un bot.
live-at-table = Estás en la mesa
live-host-silent = El dispositivo del anfitrión no responde. Su página puede estar en segundo plano.
live-waiting = Deja esta página abierta. La partida aparecerá aquí cuando el anfitrión la empiece.
live-read-rules = Mientras, lee las reglas
live-close = Cerrar la mesa
live-close-question = ¿Cerrar la mesa?
live-leave = Dejar la mesa
live-leave-question = ¿Dejar la mesa?
live-close-text = Todos salen de la mesa y la invitación deja de funcionar.
live-leave-text = Un bot juega en tu lugar hasta el final de la partida. Si vuelves, conservas tu nombre y tus puntos.
live-leave-yes = Salir
live-leave-no = Quedarme
live-you-hold-deck = Tu dispositivo es el anfitrión: guarda el mazo y arbitra. Cada jugador recibe solo su mano.
live-host-holds-deck = El dispositivo anfitrión ({ $name }) guarda el mazo y arbitra. Cada jugador recibe solo su mano.
live-next-game =
    { $games ->
        [1] { $rules }
       *[other] { $rules }, serie de { $games }
    }
live-lock = Restringir la mesa: no entra nadie más
live-arrived = { $name } está en la mesa.

claim-elsewhere = Tu mesa está abierta en otra pestaña
claim-elsewhere-text = Solo puede estar en una. Vuelve a esa pestaña o trae la mesa aquí. Los invitados en persona necesitarían otra invitación.
claim-move = Traer la mesa a esta pestaña
claim-left-open = Dejaste una mesa abierta
claim-left-open-text = { $rules }, con { $names }.
claim-resume = Volver a esa mesa
claim-anew = Cerrarla y abrir otra
claim-guest = Ya estás en la mesa de otra persona
claim-leave = Dejarla y abrir otra

live-seats = Asientos
member-you = tú
member-host = anfitrión
member-bot =
    { $level ->
        [easy] bot fácil
        [normal] bot normal
        [expert] bot experto
       *[other] bot
    }
member-dropped = sin conexión
member-stood-in = juega un bot
member-left = se fue
member-watches = mira
member-wins =
    { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
member-move-up = Subir a { $name }
member-remove = Quitar a { $name }
member-remove-question = ¿Quitar a { $name }?
member-remove-text = Saldrá de la mesa y no podrá volver con la misma invitación desde ese navegador.
member-remove-yes = Quitar
member-remove-no = Que se quede
member-give-hints = Pistas para { $name }
member-hints = con pistas
member-next = juega la próxima
member-give-seat = Dar este asiento a { $name }
live-bot-level = Nivel del próximo bot
live-level =
    { $level ->
        [easy] Fácil
        [expert] Experto
       *[normal] Normal
    }
live-add-bot = Añadir bot

invite-online = Invitar en línea
invite-online-how = Un enlace para todos, estén donde estén. Pasa por un repetidor, que ve direcciones, horas y tamaños, pero no nombres ni cartas.
invite-in-room = Invitar en persona
invite-link = Enlace de invitación
invite-making = Creando la invitación…
invite-show = Muestra este código a un invitado.
invite-show-how = Que lo escanee con la cámara del teléfono, o envíale el enlace.
invite-take = Recibe su respuesta.
invite-take-how = Su teléfono mostrará otro código y otro enlace. Escanéalo, pégalo o ábrelo.
invite-again = Reintentar
invite-connecting = Respuesta recibida. Conectando…
invite-joined = { $name } se unió. El código de arriba es nuevo, para el próximo invitado.
invite-scan = Escanear respuesta
invite-stop-scanning = Dejar de escanear
invite-camera = Cámara: apunta al código de tu invitado
invite-reply = Respuesta del invitado
invite-reply-placeholder = Pega aquí su enlace
camera-insecure = El navegador solo ofrece la cámara a sitios con HTTPS.
camera-forbidden = Esta página no tiene permiso para usar la cámara.
camera-missing = No hay ninguna cámara libre en este dispositivo.
camera-no-reader = No se pudo descargar el lector de códigos.
camera-instead = Pide a tu invitado que te envíe el enlace de su respuesta.
reply-is-invitation = Eso es una invitación. Tu invitado la abre y obtiene una respuesta para ti.
reply-is-other-link = Ese enlace no es la respuesta de un invitado.
reply-other-table = Esa respuesta es para otra mesa. Muestra a tu invitado la invitación de aquí.
reply-earlier = Esa respuesta es de una invitación anterior, y cada una admite a una persona. Si tu invitado no está en la mesa, que abra la de ahora.

join-title = Unirse a una mesa
join-own = Esa es tu propia invitación. Debe abrirla un invitado en su dispositivo.
join-heading = Hay un asiento para ti
join-how = Escribe tu nombre y tendrás una respuesta que mostrar al anfitrión. Así se conectan los dos dispositivos.
join-calling = Buscando la mesa…
join-unanswered = La página del anfitrión no responde. Puede estar en segundo plano, o la mesa, cerrada. Tendrás tu asiento en cuanto responda.
join-give-up = Dejar de buscar
join-ask-host = Pide al anfitrión que te deje entrar y vuelve a abrir la invitación.
join-retake = Jugar desde esta página
join-leaves-table = Al unirte, esta pestaña deja la mesa en la que está.
join-ends-table = Tienes una mesa abierta. Si te unes a esta, la tuya se cierra para todos.
join-invites = { $name } te invita a jugar { $game }
face-pick = Elige tu avatar
face-name =
    { $face ->
       *[0] Zorro
        [1] Oso
        [2] Gato
        [3] Rana
        [4] Búho
        [5] Liebre
        [6] Cerdo
        [7] Perro
        [8] Ratón
        [9] Pingüino
        [10] León
        [11] Oveja
    }
join-needs-name = Escribe antes un nombre para que sepan quién eres.
join = Unirme
join-reply-link = Enlace de respuesta
join-making = Creando tu respuesta…
join-show = Muestra esto al anfitrión
join-show-how = El anfitrión pulsa «Escanear respuesta» y apunta la cámara a este código. O envíale el enlace.
join-wait = Deja esta página abierta. Avanzará sola cuando el anfitrión tenga tu respuesta.
join-way-back = Para volver, pide otra invitación al anfitrión y ábrela en este navegador. Si tu partida sigue, recuperas tu asiento y tus cartas.
handover-title = Respuesta de un invitado
handover-other-table = Esa respuesta no es para tu mesa.
handover-looking = Buscando tu sala…
handover-done = Tu sala ya tiene la respuesta. Cierra esta pestaña y vuelve a la de la sala.
handover-lost = Ninguna sala de este navegador respondió. Si la mesa es tuya, copia esta respuesta y pégala en tu sala. Si te invitaron, envíasela al anfitrión.

live-note-watching = Estás mirando
live-who = Quién está
live-connections = Conexiones
live-game-waits-for-host = El dispositivo del anfitrión no responde. La partida lo espera.
live-dropped =
    { $count ->
        [one] { $names } se desconectó.
       *[other] { $names } se desconectaron.
    }
live-dropped-waiting =
    { $count ->
        [one] { $names } se desconectó. La partida espera.
       *[other] { $names } se desconectaron. La partida espera.
    }
live-dropped-stood-in =
    { $count ->
        [one] { $names } se desconectó. Juega un bot hasta que vuelva.
       *[other] { $names } se desconectaron. Juegan bots hasta que vuelvan.
    }
live-left =
    { $count ->
        [one] { $names } se fue.
       *[other] { $names } se fueron.
    }
live-left-stood-in =
    { $count ->
        [one] { $names } se fue. Un bot juega en su lugar.
       *[other] { $names } se fueron. Juegan bots en su lugar.
    }
live-invite-back = Reinvitar
live-stand-in = Poner un bot
live-invite-more = Invitar o reinvitar a alguien
live-end = Terminar partida
live-end-question = ¿Terminar esta partida?
live-end-text = Una partida sin terminar se pierde para todos, y todos vuelven a la sala.
live-end-yes = Terminar
live-end-no = Seguir
live-ended-by-host = El anfitrión terminó la partida.
live-going-on = Hay una partida en curso en tu mesa en vivo.
live-to-table = Ir a la mesa
live-score = { $name } { $points }
live-change = Otro juego o asientos
live-stay = Quédate: el anfitrión reparte la próxima partida.
live-sit-out = En esa te toca mirar.
live-note-next = Juegas la próxima partida
live-note-hints = Pistas para { $names }
live-reading = La partida espera un momento para dar a { $names } tiempo de leer cómo se juega.
live-keeps-trying = Esta página sigue intentándolo y continuará sola.
live-host-gone = Puede que el anfitrión se haya ido. Alguien de la mesa puede seguir la velada, con los nombres y puntos de todos.
live-take-over = Ser anfitrión
live-offer = { $name } sigue la velada en una mesa nueva.
live-follow = Seguir a { $name }
title-your-turn = Te toca · { $title }
title-game-begun = Empezó una partida · { $title }

evening-points = Puntos de la velada: { $scores }
evening-end = Terminar la velada
evening-over =
    { $games ->
        [one] Una velada de una partida
       *[other] Una velada de { $games } partidas
    }
evening-place =
    { $place }. { $name }: { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }, { $wins ->
        [one] { $wins } victoria
       *[other] { $wins } victorias
    }
evening-share = Compartir podio
evening-again = Otra velada

reactions = Reacciones
reactions-mute = Ocultar reacciones
settings-reactions = Mostrar las reacciones de los demás
reaction-from = { $name }: { $reaction }
reaction-hello = ¡Hola!
reaction-well-played = ¡Bien jugado!
reaction-wow = ¡Guau!
reaction-oops = ¡Uy!
reaction-thanks = ¡Gracias!

relays-learn = El juego en línea pasa por un repetidor, que ve la dirección de cada dispositivo y la hora y el tamaño de sus mensajes, pero no nombres ni cartas.
relays-about = ¿Quién ve una partida en línea?
relays-other-ways = Otras formas de jugar con amigos
relays-title = Tus repetidores
relays-text = Sirve cualquier bróker MQTT que admita WebSocket. Si pide iniciar sesión, escribe wss://USUARIO:CLAVE@HOST:PUERTO/RUTA. Se usa junto a los repetidores de este sitio, y solo ayuda si tus amigos también lo añaden.
relays-label = Repetidores, uno por línea
relays-placeholder = wss://HOST:PUERTO/mqtt
relays-save = Guardar repetidores
relays-test = Probar estos
relays-test-site = Probar los del sitio
relays-testing = Probando…
relays-found-silent = No responde.
relays-found-forgetful = Pasa los mensajes, pero no guarda nada. Sirve para una mesa en vivo, pero no para partidas por enlace.
relays-found-well = Todo bien.
relays-bad-line = { $line } no es un repetidor. Escribe wss://HOST:PUERTO/RUTA.
relays-too-many = Indica como máximo { $most } repetidores.
relays-site-line = No se usa una línea del relays.txt de este sitio: { $cause }
relays-offline = Este dispositivo está sin conexión.
relays-none = Este sitio no indica ningún repetidor. Puedes añadir uno en Ajustes.
relays-no-answer = Ningún repetidor responde.
relays-refused = El repetidor rechaza la conexión. Quizá pida otro usuario u otra contraseña.
relays-subscription-refused = El repetidor se niega a pasar mensajes a esta página.

network-same = Todos deben estar en la misma red, por ejemplo wifi: no se contacta con servidores ni con terceros.
network-servers = Para llegar a jugadores de otras redes, esta página contacta con { $servers }.
network-offline = Este dispositivo no tiene dirección desde la que conectarse. Lo más probable es que esté sin red o que el navegador bloquee WebRTC. Conéctate a una red wifi y vuelve a intentarlo.
network-unreachable = Los dos dispositivos no se encuentran. Lo más probable es que estén en redes distintas o en una que los aísla, como un wifi de invitados o una VPN. Si es así, usa «Invitar en línea». Si el teléfono de tu invitado solo está en reposo, se conectará al activarlo.
network-host-unreached = Aún no hay contacto con el anfitrión. Cada invitación admite a una persona: si alguien ya usó esta, pide otra. Si no, el anfitrión aún no recibió tu respuesta o está en otra red.
network-refused = Este navegador no quiso abrir una conexión. Quizá WebRTC esté desactivado o haya un servidor mal escrito. ({ $cause })
network-lost = Se perdió la conexión con el anfitrión.
network-invitation-closed = Esa invitación está cerrada. Cada una admite a una persona.
network-not-connected = Esta página no está conectada a una mesa.
network-links-instead = Los enlaces de turno no necesitan conexión: envías cada turno por cualquier chat.
network-play-by-links = Jugar por enlaces
servers-title = Jugar por internet
servers-text = Lo fácil es «Invitar en línea». Para conectar los dispositivos directamente hace falta un servidor STUN o TURN, indicado en todos ellos. El servidor ve tu dirección, pero ninguna carta.
servers-label = Servidores, uno por línea
servers-placeholder =
    stun:HOST:PUERTO
    turn:HOST:PUERTO USUARIO CLAVE
servers-save = Guardar servidores
lines-saved = Guardado para las próximas conexiones.
servers-bad-line = { $line } no es un servidor. Escribe stun:HOST:PUERTO o turn:HOST:PUERTO USUARIO CLAVE.
servers-too-many = Indica como máximo { $most } servidores.
servers-site-unused = No se usa el ice-servers.txt de este sitio: { $cause }

breach-malformed = Se ignoró un mensaje ilegible.
breach-too-large = Se ignoró un mensaje demasiado grande.
breach-too-frequent = Llegaron mensajes demasiado deprisa y se ignoraron algunos.
breach-other-version = El otro dispositivo usa otra versión de Stackhouse. Recarga ambos con conexión y vuelve a invitar.
breach-not-seated = No tienes asiento en la partida de esta mesa.
breach-other-game = Esa jugada no es de la partida de esta mesa.
breach-admitted = Alguien ya usó esta invitación.
breach-too-long = Esta partida llegó al límite de 20 000 jugadas. El anfitrión puede empezar otra.
farewell-full = La mesa está llena.
farewell-removed = El anfitrión te sacó de la mesa.
farewell-replaced = Tu asiento se usa ahora desde otra página.
farewell-closed = El anfitrión cerró la mesa.
farewell-locked = El anfitrión no admite a nadie más.
live-save-damaged = La partida en vivo guardada está dañada.
live-save-newer = La partida en vivo guardada necesita una versión más reciente de Stackhouse.
