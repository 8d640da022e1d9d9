record-too-large = El registro supera el límite de 1 MB.
record-cut-short = El registro está cortado: su JSON no termina.
record-not-json = El registro no es JSON válido: { $cause }.
record-nor-link = { $text } no es un registro JSON ni un enlace.
record-not-an-object = { $object } debe ser un objeto JSON.
record-missing-field = Falta el campo "{ $field }" en { $object }.
record-wrong-field =
    { $expected ->
       *[Number] "{ $field }" en { $object } debe ser un entero, 0 o mayor, escrito solo con dígitos.
        [Flag] "{ $field }" en { $object } debe ser true o false.
        [BySeat] "{ $field }" en { $object } debe ser una lista de hasta 12 enteros, cada uno de 0 a 15.
        [Text] "{ $field }" en { $object } debe ser una cadena.
        [List] "{ $field }" en { $object } debe ser una lista.
        [Texts] "{ $field }" en { $object } debe ser una lista de cadenas.
        [FormatOne] "{ $field }" en { $object } debe ser 1.
        [Seed] "{ $field }" en { $object } debe ser menor que 2^53.
        [EmptyPile] "{ $field }" en { $object } debe estar vacío, porque un registro empieza antes de la Rebatiña.
    }
record-in-field = En "{ $field }" de { $object }: { $cause }
record-newer = El registro tiene el formato { $format }, así que necesita una versión más reciente de Stackhouse.
record-unknown-game = { $text } no es un juego de aquí. Los juegos son { $games }.
record-unknown-option = { $text } no es una opción de este juego, que tiene: { $options }.
record-too-many-moves = El registro tiene { $count } jugadas, y el límite es 50 000.
record-not-a-card = { $text } no es una carta. Las cartas se escriben como AS, 7H o TD.
record-not-a-seat = { $text } no es un número de asiento.
record-not-a-time = { $text } no es un tiempo en milisegundos enteros.
record-not-a-move =
    { $game ->
       *[stacked] { $text } no es una jugada. Las jugadas se escriben como draw, take, play 4S, restart AS, unblock 4S 5S, block 2 4S o discard 5H.
        [smokestack] { $text } no es una jugada. Las jugadas se escriben como 1250 2 swap 5H 9C, con swap, call, sweep, replenish, madgrab, grab o pass, o como 1250 wait.
    }
record-refused = Se rechazó la jugada { $index } del registro: { $reason }

link-fault-missing = Ese texto no tiene un enlace de Stackhouse. Copia el enlace entero y vuelve a intentarlo.
link-fault-cut-short = Este enlace está cortado. Pídelo de nuevo y cópialo entero.
link-fault-altered = Este enlace se cortó o se alteró por el camino. Pídelo de nuevo.
link-fault-newer = Este enlace necesita una versión más reciente de Stackhouse. Actualiza y vuelve a abrirlo.
link-fault-too-large = Ese texto supera el límite de 1 MB. Copia solo el enlace.
link-fault-nonsense = Este enlace contiene algo que Stackhouse nunca escribe. Pide otro.
link-fault-live = Este enlace lleva a una mesa en vivo, así que no contiene un registro.
link-fault-impossible = Este enlace contiene una partida imposible. { $cause } Pide otro enlace.
link-fault-refused = Este enlace contiene una partida imposible. Una de sus jugadas no está permitida. Pide otro enlace.

file-foreign = El archivo no es una partida ni un respaldo de Stackhouse. Elige un archivo .json exportado desde aquí.
file-cut-short = El archivo está cortado. Expórtalo o descárgalo de nuevo.
file-damaged = El archivo está dañado: no es JSON válido. Expórtalo de nuevo.
file-too-large = Una parte del archivo supera el límite de 32 MB, así que no lo escribió Stackhouse.
