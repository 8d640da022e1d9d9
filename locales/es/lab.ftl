lab-title = Laboratorio
lab-intro = Cambia una regla, deja que los bots jueguen miles de partidas en este dispositivo y mira qué pasa.
lab-game = Juego
lab-compare = Comparar
lab-two-sets = Dos reglamentos
lab-sweep = Rango de una opción
lab-first-rules = Primero: { $rules }
lab-second-rules = Segundo: { $rules }
lab-base-rules = Reglas: { $rules }
lab-done = Listo
lab-option = Opción que varía
lab-swept = { $option }: { $value }
lab-by-option = Para cada valor de «{ $option }»
lab-seats = Asientos
lab-bots = Bots
lab-games = Partidas por caso
lab-run = Iniciar la prueba
lab-cancel = Cancelar
lab-progress = Partidas jugadas
lab-bad-link = La prueba de este enlace está cortada o alterada. Pídela de nuevo o prepara una aquí.
lab-failed = No se pudo hacer la prueba. Revisa tu conexión y vuelve a intentarlo.

lab-results = Qué hallaron los bots
lab-played = Los bots jugaron { $games } partidas con cada reglamento. Cada cifra lleva el margen que deja el azar: su intervalo del 95%.
lab-cancelled = Prueba detenida. Las cifras son de las partidas ya jugadas.
lab-no-difference = No hay más diferencias que las del azar.
lab-difference =
    { $figure }: la cifra { $direction ->
        [falls] baja
       *[rises] sube
    } de { $first } con { $one } a { $second } con { $other }.
lab-share = Compartir la prueba
lab-link = Enlace a esta prueba
lab-link-note = Repite las mismas partidas en el dispositivo que lo abra.
lab-csv = Guardar CSV
lab-try = Compruébalo
lab-try-note = Mira una de las partidas jugadas o siéntate a jugar.
lab-watch =
    { $example ->
        [shortest] Más corta
        [typical] Típica
       *[longest] Más larga
    }
lab-watch-game =
    { $example ->
        [shortest] Ver la partida más corta: { $rules }
        [typical] Ver una partida típica: { $rules }
       *[longest] Ver la partida más larga: { $rules }
    }
lab-play = Jugar
lab-play-rules = Jugar con estas reglas: { $rules }
lab-spread =
    { $unit ->
        [rounds] Partidas según su duración en rondas
       *[minutes] Partidas según su duración en minutos
    }
lab-column-rules = Reglas
lab-column-value = Valor
lab-column-interval = Intervalo 95%
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low } a { $high }
lab-switch =
    { $value ->
        [0] No
       *[other] Sí
    }

question-length = ¿Cuánto dura?
question-length-note = Por turnos se cuentan { $seconds } segundos por robo, jugada, cambio o descarte. En tiempo real los bots van a velocidad Media.
question-waiting = ¿Cuánto se espera?
question-waiting-note =
    { $game ->
        [stacked] Un turno queda en blanco si no se juega ninguna carta. Una decisión es un momento en que se puede tomar, apilar o bloquear.
       *[smokestack] La espera va de un cuarteto al siguiente, sean de quien sean.
    }
question-fairness = ¿Es justo?
question-fairness-note = Si alguien empieza, es el asiento 1.
question-judgement = ¿Compensa jugar bien?
question-judgement-note = Un experto juega contra bots más débiles la décima parte de las partidas. La pura suerte le daría el { $share }.
question-closeness = ¿Está reñido?
question-closeness-note = Hay remontada si gana quien no iba en cabeza a mitad de partida.
question-rules = ¿Qué reglas cuentan?
question-rules-note = Sumando a todos los jugadores.

lab-seat = Victorias del asiento { $number }
figure-median_rounds = Rondas de una partida típica
figure-p10_rounds = Rondas de una partida corta (1 de cada 10 dura menos)
figure-p90_rounds = Rondas de una partida larga (1 de cada 10 dura más)
figure-median_minutes = Minutos de una partida típica
figure-p10_minutes = Minutos de una partida corta
figure-p90_minutes = Minutos de una partida larga
figure-called = Partidas estancadas
figure-idle_turns = Turnos en blanco
figure-longest_drought = Mayor racha de turnos en blanco de un jugador por partida
figure-decisions_per_turn = Decisiones por turno
figure-discards_per_turn = Descartes por turno
figure-longest_wait = Mayor espera de un cuarteto por partida, en segundos
figure-swaps_per_set = Cambios por cuarteto
figure-expert_wins = Victorias del experto
figure-wins_from_behind = Remontadas
figure-lead_changes = Cambios de líder por partida
figure-final_margin = Margen de la victoria
figure-blocks = Bloqueos por partida
figure-unblocks = Desbloqueos por partida
figure-takes = Descartes tomados por partida
figure-kills = Pilas eliminadas por partida
figure-stealth_wins = Victorias furtivas
figure-smokestacks = Smokestacks por partida
figure-straight_stacks = Escaleras por partida
figure-double_smokestacks = Dobles Smokestacks por partida
figure-sweeps = Barridos por partida
figure-replenishes = Renovaciones por partida
figure-grabs = Cuartetos atrapados por partida
