puzzles-title = Puzles
puzzles-loading = Cargando los puzles…
puzzles-not-loaded = No se pudieron descargar los puzles. Revisa tu conexión y vuelve a intentarlo.
puzzles-daily = Puzle del día
puzzles-daily-note = El mismo para todos
puzzles-daily-mark =
    { $mark ->
        [solved] Resuelto hoy
        [hinted] Resuelto hoy, con pista
       *[missed] Intentado hoy
    }
puzzles-run = Resolver más
puzzles-run-note = Uno tras otro, a tu nivel
puzzles-rush = Ráfaga
puzzles-rush-note = Los que puedas en tres minutos
puzzles-rush-best = Tres minutos. Tu récord: { $solved }.
puzzles-games = Puzles de
puzzles-both = Ambos
puzzles-rating = Puntuación en puzles
puzzles-solved = Resueltos: { $solved }. Intentados: { $tried }.
puzzles-none-tried = Resuelve un puzle sin pistas y tu puntuación empezará a moverse.

puzzle = Puzle
puzzle-heading = Puzle { $number } · { $grade ->
        [first-steps] Inicial
        [easy] Fácil
        [medium] Medio
       *[hard] Difícil
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = Puzle del { $date }
puzzle-missing-title = Ese puzle no existe
puzzle-missing = Esta versión no tiene el puzle { $number }. Si te lo enviaron, recarga la página para tener la más reciente.
puzzle-too-early = Ese día aún no ha llegado en este dispositivo. Su puzle se abre el { $date }.
puzzle-goal-win = Gana en este turno.
puzzle-goal-height = Sube una pila hasta { FORM($rank, "the") } en este turno.
puzzle-goal-stop = { $name } ganará en su turno. Encuentra cómo impedirlo.
puzzle-goal-starve = Frena a { $name } en { $suit }: al acabar, deja en pilas o en tu mano cada copia de una carta que necesite.
puzzle-goal-grab = Atrapa cuartetos hasta tener { $points } puntos. { $name } solo mira.
puzzle-goal-swaps =
    { $swaps ->
        [0] Llega a { $points } puntos. No quedan cambios.
        [one] Llega a { $points } puntos con { $swaps } cambio más. Al cantar robas cuatro.
       *[other] Llega a { $points } puntos en { $swaps } cambios. Al cantar robas cuatro.
    }
puzzle-goal-improve = Aquí perdiste terreno. Busca algo mejor.
puzzle-deck = Mazo, desde arriba
puzzle-rivals-hand = { $name } tiene
puzzle-cards = { $label }: { $cards }.
puzzle-solved = ¡Resuelto!
puzzle-failed =
    { $kind ->
        [win] Así no ganas en este turno.
        [height] Así no llegas a esa altura.
        [stop] { $name } gana igual.
        [starve] { $name } aún puede reunir sus cartas.
        [grab] No quedan cuartetos y faltan puntos.
        [swaps] No quedan cambios y faltan puntos.
       *[other] El experto ve una jugada mejor.
    }
puzzle-showing = Mira la solución.
puzzle-shown = Esa es la solución.
puzzle-dead-end = Desde aquí no hay solución. Empieza de nuevo.
puzzle-barred = Este puzle no permite esa jugada.
puzzle-retry = Otra vez
puzzle-restart = De nuevo
puzzle-solution = Solución
puzzle-show-solution = Ver la solución
puzzle-give-up-title = ¿Abandonar este intento?
puzzle-give-up-text = Solo cuenta el primer intento, y este contará como fallo.
puzzle-give-up-no = Seguir
puzzle-next = Seguir
puzzle-more = Más puzles
puzzle-share = Compartir puzle
puzzle-link = Enlace a este puzle
puzzle-link-note = Abre el puzle sin resolver.
puzzle-key-restart = Empezar el puzle de nuevo

rush-title = Ráfaga de puzles
rush-rules = Resuelve todos los puzles que puedas en tres minutos. Son cada vez más difíciles, no hay pistas y al tercer fallo se acaba.
rush-start = Empezar
rush-heading = { $time } · Aciertos: { $solved } · Fallos: { $missed }/{ $lives }
rush-result =
    { $solved ->
        [one] Resolviste { $solved } puzle
       *[other] Resolviste { $solved } puzles
    }
rush-best = Tu mejor ráfaga
rush-best-so-far = Tu récord es { $solved }.
rush-again = Otra ráfaga
rush-tried = { $number }: { $mark ->
        [solved] resuelto
       *[missed] fallado
    }
rush-tried-title = Sus puzles

lapses-offer = Reintentarlas
lapses-heading = Revancha { $number } de { $count }
lapses-back = Volver a la repetición
lapses-missing = Esa partida no tiene jugadas que reintentar.
