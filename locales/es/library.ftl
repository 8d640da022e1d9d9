games-title = Mis partidas
games-none = Aún no hay partidas. Las que empieces se guardan aquí tras cada jugada.
games-choose = Elegir juego
games-in-progress = En curso
games-finished = Terminadas
games-unreadable = No se pueden abrir
games-partial = Este navegador no deja a Stackhouse usar su base de datos, así que caben pocas partidas y quizá falten las más antiguas.
games-show-more = Ver más
games-delete-finished = Borrar terminadas
games-resume = Seguir
games-resume-or-share = Seguir o reenviar
games-open = Abrir
games-replay = Repasar
games-replay-of = Repasar partida { $number }
games-export = Exportar
games-delete = Borrar
games-undo = Deshacer
games-close-message = Cerrar mensaje
games-deleted =
    { $count ->
        [one] Se borró { $count } partida.
       *[other] Se borraron { $count } partidas.
    }
games-by-id = Partida { $id }
games-rescue = Exporta todo para conservar una copia.
games-today = Hoy
games-yesterday = Ayer

games-tag-daily = diaria
games-tag-tabletop = de mesa
games-tag-link = por enlace
games-tag-live = en vivo
games-tag-match = serie
games-tag-copy = copia
games-tag-watched = de un amigo

standing-resigned = Abandonada
standing-you-won = Ganaste
standing-won = Victoria para { FORM($names, "object") }
standing-you-won-match = Ganaste la serie
standing-won-match = Serie para { FORM($names, "object") }
standing-your-turn = Te toca
standing-turn = Turno de { $name }
standing-not-finished = Sin terminar
standing-paused = En pausa
standing-in-match = Partida { $number } de { $games } · { $standing }

transfer-title = Guarda una copia
transfer-intro = Las partidas y estadísticas solo están en este navegador, que puede borrarlas: Safari lo hace tras una semana sin entrar. Un archivo las conserva y las lleva a otro dispositivo. Al importarlo se combina con lo que hay aquí, sin perder ninguna jugada.
transfer-export = Exportar todo
transfer-import = Importar archivo
transfer-no-files = Si no puedes guardar ni abrir archivos:
transfer-send = Compartir o copiar respaldo
transfer-send-text = Para recuperarlo, abre allí Mis partidas e importa el archivo o pega el texto.
transfer-too-large = Este respaldo pasa de 5 MB, demasiado para copiarlo. Compártelo o expórtalo como archivo.
transfer-paste = Pegar respaldo
transfer-backup = Texto del respaldo
transfer-take = Importar
transfer-shared-title = ¿Importar el archivo compartido?
transfer-shared-text = Se compartió algo con Stackhouse. Si es un respaldo o una partida, se combina con lo que hay aquí.
transfer-shared-no = Ignorar
kept-apart =
    { $place ->
        [app] Este es el navegador de otra app: guarda las partidas aparte del tuyo habitual y puede perderlas. Trasládalas desde Mis partidas.
        [home-screen] Esta app de la pantalla de inicio guarda sus partidas aparte de Safari. Trasládalas desde Mis partidas.
       *[frame] Las partidas de este marco pueden guardarse aparte de las que juegues en la dirección del propio juego.
    }
transfer-exporting = Exportando…
transfer-importing = Importando…
transfer-deleting = Borrando…
transfer-restoring = Restaurando…
transfer-export-failed = El navegador no pudo crear el archivo. Libera espacio y vuelve a intentarlo.

statistics-title = Estadísticas
statistics-opponents = Oponentes
statistics-all = Todos
statistics-level =
    { $level ->
        [easy] Fácil
        [normal] Normal
        [expert] Experto
       *[friends] Amigos
    }
statistics-custom = Reglas propias
statistics-earlier = Partidas previas
statistics-none = Aún no hay resultados. Cuentan las partidas contra bots y en mesas en vivo.
statistics-played = Partidas
statistics-won = Ganadas
statistics-won-share = { $won } ({ $percent }%)
statistics-streak = Racha actual
statistics-best-streak = Mejor racha
statistics-best =
    { $game ->
        [stacked] Pila más alta
       *[other] Mejor marca
    }
statistics-quickest = Victoria más rápida
statistics-no-best = aún nada
statistics-assisted =
    { $count ->
        [one] Con pistas o jugadas deshechas: { $count } partida. No cuenta para récords ni rachas.
       *[other] Con pistas o jugadas deshechas: { $count } partidas. No cuentan para récords ni rachas.
    }
statistics-score-won = { $score } (victoria)
statistics-accuracy = Precisión en tus últimas partidas
statistics-habit =
    { $kind ->
        [wins] Lo que más te perjudica: dejar pasar una victoria.
        [blockable] Lo que más te perjudica: apilar pronto, cuando pueden bloquearte.
        [frees] Lo que más te perjudica: bloqueos que liberan a un rival.
        [feeds] Lo que más te perjudica: descartes que regalan una carta a un rival.
       *[irreplaceable] Lo que más te perjudica: soltar una carta que no puedes reemplazar.
    }
statistics-try =
    { $count ->
        [one] Reintentar { $count } posición
       *[other] Reintentar { $count } posiciones
    }
statistics-chart =
    { $game ->
        [stacked] Tu pila más alta en las últimas { $count } partidas, desde la más antigua. Un círculo marca una victoria, y la línea es la media de cinco.
       *[other] Tus puntos en las últimas { $count } partidas, desde la más antigua. Un círculo marca una victoria, y la línea es la media de cinco.
    }
statistics-clear = Borrar estadísticas
statistics-clear-title = ¿Borrar las estadísticas?
statistics-clear-text = Se borrarán todos los resultados, puntuaciones, puzles resueltos y rachas de este dispositivo. Las partidas guardadas se conservan.
statistics-clear-yes = Borrar
statistics-clear-no = Conservar

outcome-score =
    { $game ->
        [stacked]
            { $score ->
                [0] sin pila
               *[other] { $rank }
            }
       *[other]
            { $score ->
                [one] { $score } punto
               *[other] { $score } puntos
            }
    }
outcome-length =
    { $game ->
        [stacked]
            { $length ->
                [one] { $length } turno
               *[other] { $length } turnos
            }
       *[other] { $length } s
    }

daily-streak =
    { $days ->
        [one] Racha diaria: { $days } día
       *[other] Racha diaria: { $days } días
    }
daily-counted =
    { $days ->
        [one] Partida diaria del { $date }. Tu racha es de { $days } día.
       *[other] Partida diaria del { $date }. Tu racha es de { $days } días.
    }
daily-not-counted = Partida diaria del { $date }. Solo cuenta el primer intento.
daily-late = Partida diaria del { $date }, jugada otro día.
daily-not-kept = Partida diaria del { $date }. La racha solo sigue si la juegas hasta el final a tiempo.
daily-result = Resultado diario
daily-share-title = Tu resultado diario
daily-share-label = Texto para compartir
daily-share = Compartir
daily-copy = Copiar
daily-copied = Copiado.
daily-copy-by-hand = El texto está seleccionado: cópialo del recuadro.
daily-no-spoilers = No revela ninguna carta.
daily-par = Comparación: con las mismas cartas, superas a { $count } de los 8 rivales.
day-text-title = Stackhouse, { $date }
day-text-game =
    { $ending ->
        [won] { $name }: gané
        [won-assisted] { $name }: gané, con ayuda
       *[lost] { $name }: jugué
        [lost-assisted] { $name }: jugué, con ayuda
    }
day-text-par = { $picture } Superé a { $count } de 8 rivales
day-text-puzzle =
    { $mark ->
        [solved] 🧩🟩 Resuelto al primer intento
        [hinted] 🧩🟨 Resuelto con pista
       *[missed] 🧩🟥 Pudo conmigo
    }
day-text-streak =
    { $days ->
        [one] Racha: { $days } día
       *[other] Racha: { $days } días
    }

settings-title = Ajustes
settings-name = Tu nombre
settings-language-note = Las traducciones las hizo un modelo de lenguaje. Ningún hablante nativo las ha revisado.
settings-language-not-loaded = No se pudo descargar ese idioma. Revisa tu conexión y vuelve a intentarlo.
settings-bot-speed = Velocidad de los bots en STACKED!
settings-bot-slow = Lenta
settings-bot-normal = Normal
settings-bot-fast = Rápida
settings-auto-play = Contra bots, los turnos en blanco se juegan solos
settings-smokestack-speed = Velocidad de Smokestack
settings-speed =
    { $speed ->
        [slow] Lenta
        [laid-back] Relajada
       *[steady] Media
        [quick] Rápida
        [frantic] Loca
    }
settings-smokestack-aid = Ayuda en Smokestack: indicar mi cuarteto y los cambios que forman uno
settings-theme = Tema
settings-theme-system = Sistema
settings-theme-light = Claro
settings-theme-dark = Oscuro
settings-felt = Tapete
settings-felt-green = Verde
settings-felt-blue = Azul
settings-felt-claret = Vino
settings-felt-slate = Gris
settings-back = Dorso
settings-back-brick = Muro
settings-back-stars = Astros
settings-back-lattice = Rejilla
settings-back-rays = Rayos
settings-four-colour = Baraja de cuatro colores
settings-sound = Sonido
settings-sound-note = El modo silencio del teléfono también lo apaga.
settings-vibration = Vibración
settings-shortcuts = Atajos de una tecla
