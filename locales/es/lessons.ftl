lesson = Lección
lesson-heading = Lección { $number } de { $count }: { $title }
lesson-not-quite = Casi.
lesson-next = Seguir
lesson-skip = Saltar
lesson-leave = Salir
lesson-more = Más lecciones
lesson-play = Jugar { $game }
lessons-core-title = Ya puedes jugar
lessons-core-text = Enfréntate ya a tres bots, o quédate un minuto para ver los detalles.
lessons-done-title = Ese es todo el juego
lessons-done-text = Te esperan tres bots. Pide una pista cuando quieras.

lesson-start-title = Abre una pila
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
lesson-take-step-1-ask = Toca el 6 de los descartes.
lesson-take-step-2 = La carta que tomas se juega en ese turno. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Juega el 6 y el 7.
lesson-take-passed = Para tomar necesitas cinco cartas o más. Con menos, robas hasta tener siete.

lesson-block-title = Bloquea a un rival
lesson-block-step-1-ask = Pulsa Robar.
lesson-block-step-2 = En vez de apilar, puedes cruzar en una pila rival su próxima carta. { lesson-block-step-2-ask }

lesson-unblock-title = Desbloquéate
lesson-unblock-step-1 = A ti también te bloquean. { lesson-unblock-step-1-ask }
lesson-unblock-step-2-ask = Pulsa Robar.
lesson-unblock-step-3 = Tienes las dos. { lesson-unblock-step-3-ask }
lesson-unblock-passed = El bloqueo sale del juego y tus corazones vuelven a subir.

lesson-fast-forward-title = Avance rápido
lesson-fast-forward-step-1 = Casi nunca hay jugada. La mesa puede robar y descartar por ti hasta que haya algo que decidir. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Pulsa Acelerar.
lesson-fast-forward-step-2-ask = Juega tu secuencia.
lesson-fast-forward-passed = El avance rápido se detiene con un toque y nunca descarta una carta fijada.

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
lesson-stealth-step-1-ask = Pulsa Robar.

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
lesson-race-step-2 = Ada llegó antes y tu mano sigue igual. Pero mira qué dejó: cambia tu 6 por el 10 de diamantes.
lesson-race-step-3 = Por fin, cuatro diamantes. Cántalos.
lesson-race-passed = Cuando un rival toma una carta, deja otra en su lugar.

lesson-sweep-title = El Barrido
lesson-sweep-step-1 = Tu mano es pésima y Ada sonríe con la suya. Pulsa Barrer: cada mano pasa a la derecha.
lesson-sweep-step-2 = Ada no había cantado sus jotas y ahora son tuyas. Canta antes de otro barrido.
lesson-sweep-passed = Cualquiera barre cuando quiere: no tardes en cantar.

lesson-replenish-title = Renovar
lesson-replenish-step-1 = Nadie quiere estas cuatro cartas. Ada y Basil votaron por sacar otras: pulsa Renovar para sumarte.
lesson-replenish-passed = Cuando votan todos, se renuevan las dos más antiguas. Y ahí está tu cuarto trébol.

lesson-mad-grab-title = La Rebatiña
lesson-mad-grab-step-1 = El mazo se agotó y ya nadie cambia. Pulsa Rebatiña: todas las cartas van al centro.
lesson-mad-grab-step-2 = Elige cualquier cuarteto, como las cuatro jotas.
lesson-mad-grab-passed = Tus rivales también atraparán. Sin más cuartetos, o tras 15 segundos sin uno, gana quien suma más.
