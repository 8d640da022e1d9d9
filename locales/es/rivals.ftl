rivals-title = Rivales de { $game }
rivals-rules =
    { $game ->
        [stacked] Uno contra uno, con las reglas de Duelo.
       *[smokestack] Uno contra uno, cada rival a su velocidad.
    } Ve en el orden que quieras. Si pides una pista o deshaces mucho, solo puntúa la derrota.
rivals-next = Próximo
rivals-play = Retar a { $name }
rivals-record = Ganadas: { $won } de { $played }
rivals-rated = Puntuación { $rating }
rated-left-title = ¿Te rindes en la partida que dejaste?
rated-left-text = Tu partida puntuada contra { $name } no ha terminado. Si empiezas otra, cuenta como derrota.
rated-left-yes = Rendirse y empezar
rated-left-no = Conservarla
rated-delete-text = Esta partida puntúa: borrarla cuenta como derrota.

rival-stacked-lotte = Está aprendiendo. Apenas mira los descartes y nunca bloquea.
rival-stacked-femi = Tiene prisa. Solo mira su pila y tira cartas buenas.
rival-stacked-hugo = Bloquea siempre que puede, cueste lo que cueste.
rival-stacked-ines = Juega bien, con algún descarte descuidado.
rival-stacked-greta = Acapara las cartas que necesitas.
rival-stacked-jun = Estudió a la experta y casi siempre sigue el manual.
rival-stacked-kit = Se guarda la secuencia hasta que no puedas bloquearla.
rival-stacked-edith = La experta. Cuenta cada carta y espera su momento.
rival-smokestack-lotte = Aún aprende. Va con calma y deja pasar casi todos los cambios.
rival-smokestack-femi = Manos rápidas, pero apenas mira el cuadro.
rival-smokestack-hugo = Barre en cuanto no le gusta su mano.
rival-smokestack-ines = Canta el primer cuarteto que ve.
rival-smokestack-greta = Guarda sus cartas hasta que valen dos puntos.
rival-smokestack-jun = Ágil y constante, sin malos hábitos.
rival-smokestack-kit = Cuenta las cartas y va un cambio por delante.
rival-smokestack-edith = La experta. No se le escapa nada y llega antes.

rating = Tu puntuación
rating-change = Puntuación { $rating } ({ $change })
rating-best = Tu mejor puntuación: { $rating } ({ $change })
rating-chart = Tu puntuación tras { $count ->
        [one] un resultado
       *[other] cada uno de los últimos { $count } resultados
    }: de { $first } a { $last }, con un máximo de { $highest }

calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $date }: jugaste { $done } de { $count }
calendar-keeping = Un día cuenta si juegas en él y terminas, como tarde, al siguiente. Rendirse o ver la solución no cuenta.
calendar-past = Un día pasado cuenta como jugado, pero no recupera una racha.
calendar-puzzle = Puzle diario
calendar-daily = { $name } diario
calendar-state =
    { $state ->
        [won] Ganado
        [lost] Jugado
        [solved] Resuelto
        [hinted] Resuelto con pista
        [missed] Intentado
       *[open] Sin jugar
    }
rivals-options = Opciones
rivals-lab = Laboratorio
today-puzzles = Puzles
