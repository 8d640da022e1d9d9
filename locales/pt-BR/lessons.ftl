lesson = Lição
lesson-heading = Lição { $number } de { $count }: { $title }
lesson-not-quite = Quase.
lesson-next = Seguir
lesson-skip = Pular
lesson-leave = Sair
lesson-more = Mais lições
lesson-play = Jogar { $game }
lessons-core-title = Você já pode jogar
lessons-core-text = Encare três bots agora ou fique um minuto para ver os detalhes.
lessons-done-title = O jogo é isso
lessons-done-text = Três bots esperam por você. Peça uma dica quando quiser.

lesson-start-title = Comece a pilha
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
lesson-take-step-1-ask = Toque no 6 do descarte.
lesson-take-step-2 = Quem pega uma carta deve jogá-la neste turno. { lesson-take-step-2-ask }
lesson-take-step-2-ask = Jogue o 6 e o 7.
lesson-take-passed = Para pegar, tenha cinco cartas ou mais. Com menos, você compra até ter sete.

lesson-block-title = Bloqueie
lesson-block-step-1-ask = Aperte Comprar.
lesson-block-step-2 = Em vez de empilhar, atravesse na pilha rival a carta que ela pede. { lesson-block-step-2-ask }

lesson-unblock-title = Desbloqueie
lesson-unblock-step-1 = Os rivais também bloqueiam. { lesson-unblock-step-1-ask }
lesson-unblock-step-2-ask = Aperte Comprar.
lesson-unblock-step-3 = Você tem as duas. { lesson-unblock-step-3-ask }
lesson-unblock-passed = O bloqueio saiu de jogo, e sua pilha pode voltar a subir.

lesson-fast-forward-title = Acelerar
lesson-fast-forward-step-1 = Em geral, não há o que jogar. A mesa pode comprar e descartar por você até surgir uma escolha. { lesson-fast-forward-step-1-ask }
lesson-fast-forward-step-1-ask = Aperte Acelerar.
lesson-fast-forward-step-2-ask = Jogue a sequência.
lesson-fast-forward-passed = Qualquer toque interrompe a aceleração, e ela nunca descarta uma carta fixada.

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
lesson-stealth-step-1-ask = Aperte Comprar.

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
lesson-race-step-2 = Ada chegou antes, e sua mão não mudou. Mas veja o que ela deixou: troque o 6 pelo 10 de ouros.
lesson-race-step-3 = Quatro ouros, enfim. Cante.
lesson-race-passed = Quando um rival pega uma carta, deixa outra no lugar.

lesson-sweep-title = Varrida da Chaminé
lesson-sweep-step-1 = Sua mão está ruim, e Ada parece feliz com a dela. Aperte Varrer: as mãos passam para a direita.
lesson-sweep-step-2 = Ada não cantou os valetes, e agora são seus. Cante antes que varram de novo.
lesson-sweep-passed = Todos podem varrer a qualquer hora: não segure combo.

lesson-replenish-title = Renovar
lesson-replenish-step-1 = Ninguém quer estas quatro cartas. Ada e Basil votaram por novas: aperte Renovar para concordar.
lesson-replenish-passed = Quando todos votam, as duas mais antigas são trocadas. E veio a quarta carta de paus.

lesson-mad-grab-title = O Rapa-Tudo
lesson-mad-grab-step-1 = O monte acabou, e as trocas pararam. Aperte Rapa-Tudo: todas as cartas vão para o centro.
lesson-mad-grab-step-2 = Escolha quatro cartas que deem combo, como os valetes.
lesson-mad-grab-passed = No jogo, os rivais também catam. Sem combos, ou após 15 segundos sem achar um, vence quem tem mais pontos.
