home = Inicio
page-title = { $title } · Stackhouse
announcements = Avisos
go-home = Ir al inicio
nowhere-title = Aquí no hay nada
nowhere = Esta dirección no lleva a ninguna pantalla de Stackhouse.
no-game-title = No hay partida que abrir

you =
    { $form ->
        [object] ti
        [lower] tú
       *[plain] Tú
    }
name-and-score = { $name } { $score }

note-match = Partida { $game } de { $games }
note-open-hands = Manos a la vista
note-deal = Reparto { $deal }
note-first-to = Gana quien llega a { $goal }
note-most-points = Gana quien suma más
note-assisted = con ayuda
note-head-start = ventaja: { $points }
hint = Pista
undo = Deshacer
pause = Pausa
menu = Menú
menu-rules = Reglas
menu-keys = Teclas
menu-new-game = Nueva partida
resign = Rendirse
resign-title = ¿Te rindes?
resign-text = La partida acaba aquí y cuenta como derrota.
resign-no = Seguir
new-game-title = ¿Empezar otra partida?
new-game-match = Empieza otra serie, sin puntos. Esta queda guardada.
new-game-friends = Todos reciben cartas nuevas. Esta partida queda guardada.
full-screen = Pantalla completa
key-help = Esta lista
key-hint = Pista
key-undo = Deshacer
key-pause = Pausar o seguir
key-read = Leer la mesa en voz alta
log = Historial

rejected-paused = La partida está en pausa.
rejected-hand-changed = Tarde: tu mano ya había cambiado.
rejected-unanswered = El anfitrión no respondió a tu jugada.
undone = Jugada deshecha.
undone-assisted = Deshecha. La partida ya cuenta como «con ayuda».
nothing-to-undo = No hay nada que puedas deshacer.

paused = En pausa
resume = Seguir
go = ¡Ya!
curtain = Cortina
curtain-pass-to = Pásalo a { $name }
curtain-look-away = Que nadie más mire.
i-am = Soy { $name }
recap = Desde tu último turno
recap-close = Jugar mi turno
what-happened = Qué pasó

result = Resultado
result-you-win = ¡Ganaste!
result-wins =
    { PERSON($name) ->
        [you] Ganaste
       *[other] Gana { $name }
    }
result-shared = Victoria compartida: { FORM($names, "lower") }
result-resigned = Te rendiste
result-you-win-match = ¡Ganaste la serie!
result-wins-match =
    { $count ->
        [one] { $names } gana la serie
       *[other] Serie compartida: { FORM($names, "lower") }
    }
match-so-far = Tras la partida { $played } de { $games }: { $totals }.
match-over = La serie es para { FORM($names, "object") }: { $totals }.
play-again = Otra vez
result-retry = Repetir reparto
next-game = Siguiente
result-replay = Repasar
result-see-table = Ver la mesa
result-places = Puestos
result-match-total = { $total } en total
best-first-win = Tu primera victoria en este nivel
best-quickest-win = Tu victoria más rápida: { $length }
best-score = Nuevo récord: { $score }
best-streak = Tu mejor racha: { $wins } victorias seguidas
try-standard = Probar el juego completo
try-bots =
    { $level ->
        [easy] Probar bots fáciles
        [expert] Probar bots expertos
       *[normal] Probar bots normales
    }
try-rival = Próximo rival: { $name }
try-ladder = Elegir rival
try-friends = Probar con amigos
try-lessons = Ver el tutorial

tip-block = ¡Bloqueo! Esa pila espera a que su jugador la libere o abra otra con un as.
tip-fast-forward = «Acelerar» juega tus turnos sin jugada. Su botón lo desactiva.
tip-take = En vez de robar, puedes tomar un descarte si lo juegas en ese turno.
tip-sweep = El Barrido pasa cada mano a la derecha. Cualquiera puede barrer: no tardes en cantar.
tip-replenish = ¿Sin salida? Si todos votan por renovar, salen dos cartas nuevas al cuadro.
tip-mad-grab = Rebatiña: todas las cartas están en el centro. Elige un cuarteto antes que tus rivales.
expert-download = Descarga del experto
expert-awaited = El experto no se ha descargado. Reintentando…
expert-stand-in = Usar otro más flojo
