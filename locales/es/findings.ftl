findings-not-loaded = No se pudieron descargar las cifras. Revisa tu conexión y vuelve a intentarlo.
findings-lab = Prueba tus reglas en el laboratorio
findings-title = Qué tal resultó
findings-title-text =
    Allen Taylor diseñó STACKED! sin probarlo y pidió que le contaran qué tal resultaba. Esta página es la respuesta.
    Los bots jugaron { $games } partidas con cada reglamento, en nivel normal salvo donde se nombra al experto. Ninguna persona las jugó, así que las cifras muestran cómo funcionan las reglas, pero no si son divertidas. Los minutos cuentan { $seconds } segundos por jugada.
findings-classic = Funciona, y es lento
findings-classic-text =
    El juego termina, y es justo. Entre cuatro, quien empieza gana el { $classic_4_seat_1 } de las partidas, y quien va al final, el { $classic_4_seat_4 }. La carrera sigue abierta: en el { $classic_4_wins_from_behind } de las partidas ganó alguien que no iba en cabeza a la mitad.
    Jugar bien compensa. Un experto contra tres jugadores normales gana el { $classic_4_expert_wins } de las partidas, cuando la suerte le daría una de cada cuatro.
    El precio es la espera. Una partida típica dura { $classic_4_median_rounds } rondas, y en el { $classic_4_idle_turns } de los turnos solo se roba y se descarta. En una partida media, alguien pasa { $classic_4_longest_drought } turnos seguidos sin jugar una carta.
findings-rare = Qué reglas se usan
findings-rare-text =
    El bloqueo es el alma del juego, con { $classic_4_blocks } bloqueos y { $classic_4_unblocks } desbloqueos en una partida media. Se toma un descarte { $classic_4_takes } veces.
    Eliminar una pila es la jugada más rara: { $classic_4_kills } por partida entre cuatro, y { $classic_2_kills } entre dos. Estos bots solo lo hacen para volver a avanzar, nunca para dejar sin cartas a un rival. La victoria furtiva decide el { $classic_4_stealth_wins } de las partidas.
    Hay una regla que casi nunca se usa, y es nuestra: el { $classic_4_called } de las partidas se estanca y se decide por la pila más alta.
findings-presets = Qué cambia cada modo
findings-presets-text =
    En Ágil se roban cinco cartas. La partida baja a { $brisk_4_median_rounds } rondas, pero cada turno trae { $brisk_4_discards_per_turn } descartes, y las victorias del experto caen al { $brisk_4_expert_wins }.
    Animado, además, abre los descartes y facilita el desbloqueo. Dura casi lo mismo, y el experto conserva el { $lively_4_expert_wins }. Es el mejor para llegar al rey más deprisa.
    Sprint acaba en el 7. Dura { $sprint_4_median_rounds } rondas, y solo el { $sprint_4_idle_turns } de sus turnos queda en blanco. En una carrera tan corta, quien empieza tiene algo de ventaja y gana el { $sprint_4_seat_1 }.
findings-two = Para dos, Duelo
findings-two-text =
    Clásico es aún más lento entre dos: { $classic_2_median_rounds } rondas, con el { $classic_2_idle_turns } de los turnos en blanco.
    Recomendamos Duelo, con robo de tres cartas, cuatro descartes al alcance y meta en el 9. Dura { $duel_2_median_rounds } rondas, quien empieza gana el { $duel_2_seat_1 }, y el experto vence a un jugador normal en el { $duel_2_expert_wins } de las partidas. Sprint es más corto y tiene menos bloqueos, y los demás modos duran más del doble de minutos.
findings-smokestack = Smokestack
findings-smokestack-text =
    Cuatro bots acaban el juego original en { $original_4_median_minutes } minutos, y ningún asiento tiene ventaja. La Escalera es el cuarteto habitual, con { $original_4_straight_stacks } por partida frente a { $original_4_smokestacks } Smokestacks. El Doble Smokestack apenas se ve: { $original_4_double_smokestacks }.
    Es tan fácil formar un cuarteto que casi no hace falta más: una partida media tiene { $original_4_sweeps } barridos, { $original_4_replenishes } renovaciones y { $original_4_grabs } cuartetos de la Rebatiña. Fiesta saca más partido a la Rebatiña, con { $party_4_grabs } cuartetos.
    Solo con valores es otro juego, de { $ranks_4_median_minutes } minutos y { $ranks_4_replenishes } renovaciones.
