lesson = Lección
lesson-heading = Lección { $number } de { $count }: { $title }
lesson-not-quite = Casi.
lesson-next = Seguir
lesson-skip = Saltar
lesson-leave = Salir
lesson-more = Más lecciones
lesson-play = Retar rival
lessons-core-title = Ya puedes jugar
lessons-core-text = Reta ya a un rival, o quédate un minuto para los detalles.
lessons-done-title = Ese es todo el juego
lessons-done-text = Te esperan ocho rivales, de fácil a difícil.

lesson-start-title = Abre una pila
lesson-start-step-1 = En Duelo gana quien apile primero un palo del as al 9. Cada turno empieza robando tres. { lesson-start-step-1-ask }
lesson-start-step-1-ask = Pulsa Robar.
lesson-start-step-2 = ¡Un as! Toda pila empieza con uno. Las cartas jugables sobresalen. { lesson-start-step-2-ask }
lesson-start-step-2-ask = Pulsa Jugar.
lesson-start-step-3 = Ahora te falta el 2 de corazones. El turno acaba al descartar. { lesson-start-step-3-ask }
lesson-start-step-3-ask = Elige una que sobre y pulsa Descartar.
lesson-start-passed = Eso es un turno: roba, juega si puedes y descarta.

lesson-run-title = Una secuencia
lesson-run-step-1 = Guardaste el 3, el 4 y el 5 de corazones. Solo falta el 2. { lesson-run-step-1-ask }
lesson-run-step-1-ask = Pulsa Robar.
lesson-run-step-2 = Ahí está. En un turno puedes jugar todas las que sigan. { lesson-run-step-2-ask }
lesson-run-step-2-ask = Pulsa Jugar 2–5 o arrastra el 5 a tu pila.
lesson-run-passed = Cuatro de golpe. Guarda las cartas que siguen en tu palo.

lesson-take-title = Toma el descarte
lesson-take-step-1 = Tu rival tiró tu 6 de corazones. En vez de robar, puedes tomar uno de los cuatro últimos descartes. { lesson-take-step-1-ask }
lesson-take-step-1-ask = Toca el 6 de los descartes.
lesson-take-step-2 = La carta que tomas se juega en ese turno. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Juega el 6 y el 7.
lesson-take-passed = Para tomar necesitas cinco cartas o más. Con menos, robas hasta tener siete.

lesson-block-title = Bloquea a un rival
lesson-block-step-1 = Tu rival está a tres cartas de ganar y necesita tu 7 de picas. { lesson-block-step-1-ask }
lesson-block-step-1-ask = Pulsa Robar.
lesson-block-step-2 = En vez de apilar, puedes cruzar en una pila rival su próxima carta. { lesson-block-step-2-ask }
lesson-block-step-2-ask = Pulsa Bloqueo o arrastra el 7 a su pila.
lesson-block-passed = Ahora necesita otro 7 y el 8 a la vez. Solo hay tres de cada carta.

lesson-unblock-title = Desbloquéate
lesson-unblock-step-1 = A ti también te bloquean. { lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = Mira.
lesson-unblock-step-2 = Te bloquearon los corazones. Se liberan con las dos siguientes a la vez: tu 5 y un 6. { lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = Pulsa Robar.
lesson-unblock-step-3 = Tienes las dos. { lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = Pulsa Jugar 5–6.
lesson-unblock-passed = El bloqueo sale del juego y tus corazones vuelven a subir.

lesson-fast-forward-title = Avance rápido
lesson-fast-forward-step-1 = Casi nunca hay jugada. La mesa puede robar y descartar por ti hasta que haya algo que decidir. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Pulsa Acelerar.
lesson-fast-forward-step-2 = Se detuvo porque robaste el 6. { lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = Juega tu secuencia.
lesson-fast-forward-passed = El avance rápido se detiene con un toque y nunca descarta una carta fijada.

lesson-block-seldom-title = Bloquea poco
lesson-block-seldom-step-1 = Tu rival no pasa del 2 de picas, y tú tienes el 3. { lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = Pulsa Robar.
lesson-block-seldom-step-2 = Debe seguir con picas hasta que haya un bloqueo, así que bloquear sería un favor. { lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = Guarda el 3 y descarta una que sobre.
lesson-block-seldom-passed = Reserva los bloqueos para una pila a punto de ganar.

lesson-build-late-title = Apila tarde
lesson-build-late-step-1 = Tienes siete de los nueve corazones y aún ninguna pila. { lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = Pulsa Robar.
lesson-build-late-step-2 = Solo falta el 4. Podrías apilar hasta el 3, pero una pila se puede bloquear y una mano no. { lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = Descarta un trébol.
lesson-build-late-step-3 = Tu rival no ve qué bloquear. { lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = En tu turno, pulsa Robar.
lesson-build-late-step-4 = Ahí está el 4. { lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = Juega las nueve.
lesson-build-late-passed = Ganaste, y nadie pudo impedirlo.

lesson-keep-title = Guarda lo irreemplazable
lesson-keep-step-1 = Tus corazones necesitan el 3 y luego todas hasta el 9. { lesson-keep-step-1-ask }
lesson-keep-step-1-ask = Pulsa Robar.
lesson-keep-step-2 = Solo hay corazones, y uno debe irse. Lo que descartas quizá no vuelva. { lesson-keep-step-2-ask }
lesson-keep-step-2-ask = Descarta uno repetido.
lesson-keep-passed = Una carta repetida sobra. Una carta única de tu mejor palo, nunca.

lesson-change-suit-title = Cambia de palo
lesson-change-suit-step-1 = Solo puedes dejar una pila si está bloqueada, como ahora tus corazones. { lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = Pulsa Robar.
lesson-change-suit-step-2 = Un as de otro palo abre una segunda pila. { lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = Juega tus diamantes.
lesson-change-suit-passed = Tus corazones esperan. Solo podrás liberarlos cuando te bloqueen los diamantes.

lesson-kill-title = Elimina una pila
lesson-kill-step-1 = Tus tréboles están bloqueados muy abajo y te falta el 4. { lesson-kill-step-1-ask }
lesson-kill-step-1-ask = Pulsa Robar.
lesson-kill-step-2 = Un as del mismo palo elimina una pila bloqueada y la reinicia. { lesson-kill-step-2-ask }
lesson-kill-step-2-ask = Pulsa Reiniciar.
lesson-kill-passed = Sus cartas salen hasta rebarajar. Solo hay tres de cada una, así que puedes dejar sin ellas a un rival.

lesson-stealth-title = Victoria furtiva
lesson-stealth-step-1 = Te bloquearon los corazones en el 8 y pasaste a diamantes. Tu rival se confía. { lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = Pulsa Robar.
lesson-stealth-step-2 = A una pila bloqueada a un paso de la meta le basta la última carta, aunque haya otra activa. { lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = Juega el 9.
lesson-stealth-passed = Del as al 9: ¡ganaste! El juego del autor llega al rey, robando de una en una.

lesson-swap-title = Cambia y canta
lesson-swap-step-1 = Cuatro de un palo son un Smokestack, y tienes tres corazones. Toca tu rey de tréboles y luego el 9 de corazones.
lesson-swap-step-2 = ¡Cuatro corazones! Solo puntúan si los cantas: pulsa Cantar.
lesson-swap-passed = Un punto y cuatro cartas nuevas. No hay turnos: todos cambian a la vez.

lesson-straight-title = Una Escalera
lesson-straight-step-1 = Valores sin huecos son una Escalera, de cualquier palo y aunque se repitan. Cambia tu reina por el 7.
lesson-straight-step-2 = 5, 6, 6, 7: sin huecos. Canta.
lesson-straight-passed = Dos puntos. El as es la carta más baja y no sigue al rey.

lesson-double-title = Un Doble Smokestack
lesson-double-step-1 = Cuatro de un valor son un Doble Smokestack. Cambia tu 3 por el último 9.
lesson-double-step-2 = Cuatro nueves. Cántalos.
lesson-double-passed = Otros dos puntos. Ya conoces los tres cuartetos.

lesson-race-title = Llegar tarde
lesson-race-step-1 = Todos toman del mismo cuadro. Rápido: cambia tu 6 por el rey de diamantes.
lesson-race-step-2 = Lotte llegó antes y tu mano sigue igual. Pero mira qué dejó: cambia tu 6 por el 10 de diamantes.
lesson-race-step-3 = Por fin, cuatro diamantes. Cántalos.
lesson-race-passed = Cuando un rival toma una carta, deja otra en su lugar.

lesson-sweep-title = El Barrido
lesson-sweep-step-1 = Tu mano es pésima y Lotte sonríe con la suya. Pulsa Barrer: cada mano pasa a la derecha.
lesson-sweep-step-2 = Lotte no había cantado sus jotas y ahora son tuyas. Canta antes de otro barrido.
lesson-sweep-passed = Cualquiera barre cuando quiere: no tardes en cantar.

lesson-replenish-title = Renovar
lesson-replenish-step-1 = Nadie quiere estas cuatro cartas. Lotte y Femi votaron por sacar otras: pulsa Renovar para sumarte.
lesson-replenish-passed = Cuando votan todos, se renuevan las dos más antiguas. Y ahí está tu cuarto trébol.

lesson-mad-grab-title = La Rebatiña
lesson-mad-grab-step-1 = El mazo se agotó y ya nadie cambia. Pulsa Rebatiña: todas las cartas van al centro.
lesson-mad-grab-step-2 = Elige cualquier cuarteto, como las cuatro jotas.
lesson-mad-grab-passed = Tus rivales también atraparán. Sin más cuartetos, o tras 15 segundos sin uno, gana quien suma más.

lesson-runs-title = Mejor Escalera
lesson-runs-step-1 = La jota te daría cuatro corazones: un punto. Mira antes los valores: cambia tu rey por una carta que dé dos.
lesson-runs-step-2 = 5, 6, 7, 8: sin huecos. Canta.
lesson-runs-passed = La Escalera vale el doble y admite cualquier palo. Junta valores cercanos.
