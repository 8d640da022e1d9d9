lesson = Lição
lesson-heading = Lição { $number } de { $count }: { $title }
lesson-not-quite = Quase.
lesson-next = Seguir
lesson-skip = Pular
lesson-leave = Sair
lesson-more = Mais lições
lesson-play = Encarar rival
lessons-core-title = Você já pode jogar
lessons-core-text = Encare um rival agora ou fique um minuto para os detalhes.
lessons-done-title = O jogo é isso
lessons-done-text = Oito rivais esperam, do mais fácil em diante.

lesson-start-title = Comece a pilha
lesson-start-step-1 = No Duelo, vence quem empilhar primeiro um naipe do ás ao 9. O turno abre comprando três. { lesson-start-step-1-ask }
lesson-start-step-1-ask = Aperte Comprar.
lesson-start-step-2 = Um ás! Toda pilha começa com um. As cartas jogáveis ficam erguidas. { lesson-start-step-2-ask }
lesson-start-step-2-ask = Aperte Jogar.
lesson-start-step-3 = A pilha pede o 2, que você não tem. Descartar encerra a vez. { lesson-start-step-3-ask }
lesson-start-step-3-ask = Escolha uma sobra e aperte Descartar.
lesson-start-passed = O turno é isso: comprar, jogar se der, descartar.

lesson-run-title = Sequência
lesson-run-step-1 = Você guardou o 3, o 4 e o 5 de copas. Só falta o 2. { lesson-run-step-1-ask }
lesson-run-step-1-ask = Aperte Comprar.
lesson-run-step-2 = Veio! Num turno cabem todas as cartas seguidas. { lesson-run-step-2-ask }
lesson-run-step-2-ask = Aperte Jogar 2–5 ou arraste o 5 à sua pilha.
lesson-run-passed = Quatro de uma vez. Guarde as próximas cartas do seu naipe.

lesson-take-title = Pegue o descarte
lesson-take-step-1 = O rival jogou fora seu 6 de copas. Em vez de comprar, você pode pegar um dos quatro últimos descartes. { lesson-take-step-1-ask }
lesson-take-step-1-ask = Toque no 6 do descarte.
lesson-take-step-2 = Quem pega uma carta deve jogá-la neste turno. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Jogue o 6 e o 7.
lesson-take-passed = Para pegar, tenha cinco cartas ou mais. Com menos, você compra até ter sete.

lesson-block-title = Bloqueie
lesson-block-step-1 = O rival está a três cartas de vencer e precisa do seu 7 de espadas. { lesson-block-step-1-ask }
lesson-block-step-1-ask = Aperte Comprar.
lesson-block-step-2 = Em vez de empilhar, atravesse na pilha rival a carta que ela pede. { lesson-block-step-2-ask }
lesson-block-step-2-ask = Aperte Bloq. ou arraste o 7 à pilha rival.
lesson-block-passed = Agora ele precisa de outro 7 junto com o 8. Só há três de cada carta.

lesson-unblock-title = Desbloqueie
lesson-unblock-step-1 = Os rivais também bloqueiam. { lesson-unblock-step-1-ask }
lesson-unblock-step-1-ask = Veja.
lesson-unblock-step-2 = Sua pilha foi bloqueada. Para liberá-la, jogue juntas as duas próximas: seu 5 e um 6. { lesson-unblock-step-2-ask }
lesson-unblock-step-2-ask = Aperte Comprar.
lesson-unblock-step-3 = Você tem as duas. { lesson-unblock-step-3-ask }
lesson-unblock-step-3-ask = Aperte Jogar 5–6.
lesson-unblock-passed = O bloqueio saiu de jogo, e sua pilha pode voltar a subir.

lesson-fast-forward-title = Acelerar
lesson-fast-forward-step-1 = Em geral, não há o que jogar. A mesa pode comprar e descartar por você até surgir uma escolha. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Aperte Acelerar.
lesson-fast-forward-step-2 = Parou porque você comprou o 6. { lesson-fast-forward-step-2-ask }
lesson-fast-forward-step-2-ask = Jogue a sequência.
lesson-fast-forward-passed = Qualquer toque interrompe a aceleração, e ela nunca descarta uma carta fixada.

lesson-block-seldom-title = Bloqueie pouco
lesson-block-seldom-step-1 = O rival empacou no 2 de espadas, e você tem o 3. { lesson-block-seldom-step-1-ask }
lesson-block-seldom-step-1-ask = Aperte Comprar.
lesson-block-seldom-step-2 = Ele só pode sair de espadas se for bloqueado, então um bloqueio o libertaria. { lesson-block-seldom-step-2-ask }
lesson-block-seldom-step-2-ask = Guarde o 3 e descarte uma sobra.
lesson-block-seldom-passed = Guarde os bloqueios para uma pilha perto de vencer.

lesson-build-late-title = Empilhe tarde
lesson-build-late-step-1 = Você tem sete das nove copas e ainda nenhuma pilha. { lesson-build-late-step-1-ask }
lesson-build-late-step-1-ask = Aperte Comprar.
lesson-build-late-step-2 = Só falta o 4. Daria para empilhar até o 3, mas a pilha pode ser bloqueada, e a mão não. { lesson-build-late-step-2-ask }
lesson-build-late-step-2-ask = Descarte uma de paus.
lesson-build-late-step-3 = O rival não vê o que bloquear. { lesson-build-late-step-3-ask }
lesson-build-late-step-3-ask = Na sua vez, aperte Comprar.
lesson-build-late-step-4 = Veio o 4. { lesson-build-late-step-4-ask }
lesson-build-late-step-4-ask = Jogue as nove.
lesson-build-late-passed = Você venceu, e ninguém teve como impedir.

lesson-keep-title = Guarde o insubstituível
lesson-keep-step-1 = Sua pilha de copas pede o 3 e depois todas até o 9. { lesson-keep-step-1-ask }
lesson-keep-step-1-ask = Aperte Comprar.
lesson-keep-step-2 = Só copas, e uma tem de sair. Uma carta descartada pode nunca voltar. { lesson-keep-step-2-ask }
lesson-keep-step-2-ask = Descarte uma repetida.
lesson-keep-passed = Carta repetida é sobra. A única cópia de uma carta do seu melhor naipe, nunca.

lesson-change-suit-title = Mude de naipe
lesson-change-suit-step-1 = Você só pode deixar uma pilha se ela for bloqueada, como a sua de copas. { lesson-change-suit-step-1-ask }
lesson-change-suit-step-1-ask = Aperte Comprar.
lesson-change-suit-step-2 = Um ás de outro naipe abre uma nova pilha. { lesson-change-suit-step-2-ask }
lesson-change-suit-step-2-ask = Jogue as de ouros.
lesson-change-suit-passed = A pilha de copas espera. Só dá para liberá-la quando bloquearem a de ouros.

lesson-kill-title = Mate a pilha
lesson-kill-step-1 = Sua pilha de paus foi bloqueada cedo, e falta um 4 para liberá-la. { lesson-kill-step-1-ask }
lesson-kill-step-1-ask = Aperte Comprar.
lesson-kill-step-2 = Um ás do mesmo naipe mata a pilha bloqueada e a recomeça. { lesson-kill-step-2-ask }
lesson-kill-step-2-ask = Aperte Recomeçar.
lesson-kill-passed = As cartas saem de jogo até reembaralhar. Só há três de cada, então matar pode deixar um rival sem saída.

lesson-stealth-title = Vitória furtiva
lesson-stealth-step-1 = Com bloqueio no 8 de copas, você foi para ouros. O rival acha que está a salvo. { lesson-stealth-step-1-ask }
lesson-stealth-step-1-ask = Aperte Comprar.
lesson-stealth-step-2 = Uma pilha bloqueada a um passo da meta só pede a última carta, mesmo com outra ativa. { lesson-stealth-step-2-ask }
lesson-stealth-step-2-ask = Jogue o 9.
lesson-stealth-passed = Do ás ao 9: você venceu! O jogo do autor vai até o rei, com uma carta por compra.

lesson-swap-title = Troque e cante
lesson-swap-step-1 = Quatro do mesmo naipe são um Smokestack, e você já tem três copas. Para trocar, toque no rei de paus e no 9 de copas.
lesson-swap-step-2 = Quatro copas! O combo só pontua no grito: aperte Cantar.
lesson-swap-passed = Um ponto e quatro cartas novas. Não há turnos: todos trocam ao mesmo tempo.

lesson-straight-title = A Sequência
lesson-straight-step-1 = Valores seguidos, de qualquer naipe, formam uma Sequência, e vale repetir. Troque a dama pelo 7.
lesson-straight-step-2 = 5, 6, 6, 7: sem buraco. Cante.
lesson-straight-passed = Dois pontos. O ás é baixo, então a Sequência não passa do rei.

lesson-double-title = O Smokestack Duplo
lesson-double-step-1 = Quatro do mesmo valor são um Smokestack Duplo. Troque o 3 pelo último 9.
lesson-double-step-2 = Quatro noves. Cante.
lesson-double-passed = Mais dois pontos. Esses são os três tipos de combo.

lesson-race-title = Tarde demais
lesson-race-step-1 = Todos disputam o mesmo quadrado. Rápido: troque seu 6 pelo rei de ouros.
lesson-race-step-2 = Lotte chegou antes, e sua mão não mudou. Mas veja o que ela deixou: troque o 6 pelo 10 de ouros.
lesson-race-step-3 = Quatro ouros, enfim. Cante.
lesson-race-passed = Quando um rival pega uma carta, deixa outra no lugar.

lesson-sweep-title = Varrida da Chaminé
lesson-sweep-step-1 = Sua mão está ruim, e Lotte parece feliz com a dela. Aperte Varrer: as mãos passam para a direita.
lesson-sweep-step-2 = Lotte não cantou os valetes, e agora são seus. Cante antes que varram de novo.
lesson-sweep-passed = Todos podem varrer a qualquer hora: não segure combo.

lesson-replenish-title = Renovar
lesson-replenish-step-1 = Ninguém quer estas quatro cartas. Lotte e Femi votaram por novas: aperte Renovar para concordar.
lesson-replenish-passed = Quando todos votam, as duas mais antigas são trocadas. E veio a quarta carta de paus.

lesson-mad-grab-title = O Rapa-Tudo
lesson-mad-grab-step-1 = O monte acabou, e as trocas pararam. Aperte Rapa-Tudo: todas as cartas vão para o centro.
lesson-mad-grab-step-2 = Escolha quatro cartas que deem combo, como os valetes.
lesson-mad-grab-passed = No jogo, os rivais também catam. Sem combos, ou após 15 segundos sem achar um, vence quem tem mais pontos.

lesson-runs-title = Prefira Sequências
lesson-runs-step-1 = O valete daria quatro copas: um ponto. Olhe antes os valores: troque o rei por uma carta que dê dois.
lesson-runs-step-2 = 5, 6, 7, 8: sem buraco. Cante.
lesson-runs-passed = A Sequência vale o dobro e aceita qualquer naipe. Junte valores próximos.
