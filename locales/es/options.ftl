options-title = Nueva partida de { $game }
options-rules = Reglas
options-players = Jugadores
options-more = Esta partida
options-way = ¿Cómo vas a jugar?
options-way-bots = Contra bots
options-way-bots-note = Los bots solo ven lo que vería una persona en su lugar.
options-way-pass = De mano en mano
options-way-pass-note = Se juega por turnos, y una cortina oculta cada mano hasta que su jugador tiene el dispositivo.
options-way-links = Por enlaces
options-way-links-note = Se juega por turnos, cada cual en su dispositivo y a su ritmo. La partida viaja como un enlace, por cualquier chat.
options-mailbox = Enviar los turnos automáticamente tras el primer enlace
options-way-tabletop = De mesa
options-way-tabletop-note = De dos a cuatro personas en torno a una tableta, o dos en un teclado, todas a la vez. Las manos están a la vista.
options-seat-name = Nombre del jugador { $number }
options-seat-kind = El jugador { $number } es
options-seat-person = Persona
options-seat-easy = Fácil
options-seat-normal = Normal
options-seat-expert = Experto
options-unnamed = Jugador { $number }
options-add-player = Añadir jugador
options-remove-player = Quitar jugador
options-match = Partidas de la serie
options-deal = Número de reparto, para repetir uno
options-deal-any = Al azar
options-start = Empezar

options-no-person = Debe jugar al menos una persona.
options-same-name = Dos jugadores se llaman igual. Cambia un nombre para que se sepa a quién le toca.
options-tabletop-full = La mesa tiene lados para cuatro personas.
options-bad-deal = El número de reparto es un entero de 0 a 9007199254740991.
options-bad-link = No se puede jugar con las reglas de este enlace, así que las tuyas no cambian. { $cause }

custom-rules = Reglas propias
custom-rules-preset = Modo
custom-rules-more = Más modos
custom-rules-in-use = Juegas con { $changes }.
custom-rules-name = Un nombre para estas reglas
custom-rules-keep = Guardar
custom-rules-forget = Borrar
custom-rules-needs-name = Antes, ponles nombre a las reglas.
custom-rules-name-taken = Ya hay otras reglas con ese nombre. Elige otro.
custom-rules-kept = Tus propias reglas
custom-rules-link = Enlace a estas reglas
custom-rules-copy = Copiar
custom-rules-share = Compartir
custom-rules-copied = Enlace copiado.
custom-rules-copy-by-hand = El enlace está seleccionado: cópialo a mano.

preset-classic = Clásico
preset-classic-length = 2 a 4 jugadores, unos 25 minutos
preset-classic-note = El juego tal como lo escribió su autor.
preset-classic-game = STACKED! Clásico
preset-brisk = Ágil
preset-brisk-length = 2 a 4 jugadores, unos 14 minutos
preset-brisk-note = Igual, pero más rápido, con { $changes }.
preset-brisk-game = STACKED! Ágil
preset-sprint = Sprint
preset-sprint-length = 2 a 4 jugadores, unos 3 minutos
preset-sprint-note = Una carrera rápida, hasta el 7.
preset-sprint-game = STACKED! Sprint
preset-lively = Animado
preset-lively-length = 2 a 4 jugadores, unos 12 minutos
preset-lively-note = Hasta el rey con menos espera: { $changes }.
preset-lively-game = STACKED! Animado
preset-duel = Duelo
preset-duel-length = 2 jugadores, unos 4 minutos
preset-duel-note = Uno contra uno, hasta el 9.
preset-duel-game = STACKED! Duelo
preset-original = Original
preset-original-length = Aprox. 1 min
preset-original-note = El juego original: puntúan palos, escaleras y valores.
preset-original-game = Smokestack
preset-easy = Fácil
preset-easy-length = Aprox. 1,5 min
preset-easy-note = Solo valen cuatro cartas de un palo.
preset-easy-game = Smokestack, solo con palos
preset-ranks = Valores
preset-ranks-length = Aprox. 5 min
preset-ranks-note = Solo valen cuatro de un valor: la variante original difícil.
preset-ranks-game = Smokestack, solo con valores
preset-party = Fiesta
preset-party-length = Aprox. 1 min
preset-party-note = Con comodines y una Rebatiña que empieza sola. No se juega por turnos.
preset-party-game = Smokestack Fiesta

setup-custom = { $game }, con { $changes }
setup-in-turns = { $setup }, por turnos

option-draw = Cartas por robo
option-draw-change = robo de { $value }
option-goal = Carta que gana
option-goal-value = { $rank }
option-goal-change = meta en { FORM($rank, "the") }
option-decks = Barajas
option-decks-change =
    { $value ->
        [one] { $value } baraja
       *[other] { $value } barajas
    }
option-hand = Cartas por mano
option-hand-change = manos de { $value }
option-reach = Descartes al alcance
option-reach-value =
    { $value ->
        [200] Todos
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] todos los descartes al alcance
        [one] { $value } descarte al alcance
       *[other] { $value } descartes al alcance
    }
option-unblock = Cartas para desbloquear
option-unblock-change = desbloqueo con 1 carta
option-jokers = Dos comodines
option-jokers-change = comodines
option-ranks_only = Solo valores: la variante original difícil
option-ranks_only-change = solo valores
option-sweep_rest_ms = Espera entre los barridos de un jugador
option-sweep_rest_ms-value =
    { $value ->
        [0] Nada
       *[other] { $seconds } s
    }
option-sweep_rest_ms-change = { $seconds } s entre barridos
option-turns = Por turnos, sin reloj
option-suits_only = Solo palos: la variante original más fácil
option-suits_only-change = solo palos
option-sudden_grab = Rebatiña súbita: empieza al agotarse el mazo
option-sudden_grab-change = Rebatiña súbita
option-head_start = Ventaja
option-head_start-change = ventaja de { $value } para el jugador { $player }

handicap-text = Unos puntos de ventaja igualan una partida entre niños y adultos. Empieza con la diferencia de su última partida.
handicap-of = Ventaja para { $name }
