puzzles-title = Enigmas
puzzles-loading = Buscando os enigmas…
puzzles-not-loaded = Não foi possível baixar os enigmas. Verifique a conexão e tente de novo.
puzzles-daily = Enigma do dia
puzzles-daily-note = O mesmo para todos
puzzles-daily-mark =
    { $mark ->
        [solved] Resolvido hoje
        [hinted] Resolvido hoje, com dica
       *[missed] Tentado hoje
    }
puzzles-run = Resolver mais
puzzles-run-note = Um atrás do outro, no seu nível
puzzles-rush = Blitz
puzzles-rush-note = Quantos puder em três minutos
puzzles-rush-best = Três minutos. Seu recorde é { $solved }.
puzzles-games = Enigmas de
puzzles-both = Ambos
puzzles-rating = Rating de enigmas
puzzles-solved = Enigmas resolvidos: { $solved } de { $tried }.
puzzles-none-tried = Resolva um enigma sem dica, e seu rating começa a mudar.

puzzle = Enigma
puzzle-heading =
    Enigma { $number } · { $grade ->
        [first-steps] Iniciante
        [easy] Fácil
        [medium] Médio
       *[hard] Difícil
    }
puzzle-rated-heading = { $heading } · { $rating }
puzzle-daily-heading = Enigma de { $date }
puzzle-missing-title = Enigma inexistente
puzzle-missing = Esta versão não tem o enigma { $number }. Se alguém o enviou, recarregue a página para obter a versão mais nova.
puzzle-too-early = Esse dia ainda não chegou neste aparelho. O enigma abre em { $date }.
puzzle-goal-win = Vença neste turno.
puzzle-goal-height = Empilhe até { FORM($rank, "o") } neste turno.
puzzle-goal-stop = { $name } vence no próximo turno. Ache a jogada que impede isso.
puzzle-goal-starve = Deixe { $name } sem saída em { $suit }: ao fim da vez, toda cópia de uma carta que lhe falta deve estar em pilha ou com você.
puzzle-goal-grab =
    Cate combos até ter { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }. { $name } só assiste.
puzzle-goal-swaps =
    Chegue a { $points ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }{ $swaps ->
        [0] . Não restam trocas.
        [one] { " " }com mais { $swaps } troca. Cantar traz quatro cartas.
       *[other] { " " }em { $swaps } trocas. Cantar traz quatro cartas.
    }
puzzle-goal-improve = Você vacilou aqui. Ache uma jogada melhor.
puzzle-deck = Monte, do topo
puzzle-rivals-hand = { $name } tem
puzzle-cards = { $label }: { $cards }.
puzzle-solved = Resolvido!
puzzle-failed =
    { $kind ->
        [win] Isso não vence neste turno.
        [height] Isso não chega à altura pedida.
        [stop] { $name } ainda vence.
        [starve] { $name } ainda tem saída.
        [grab] Não resta combo, e faltam pontos.
        [swaps] As trocas acabaram, e faltam pontos.
       *[other] O mestre vê jogada melhor.
    }
puzzle-showing = Veja a solução.
puzzle-shown = Essa é a solução.
puzzle-dead-end = Daqui não há como chegar à meta. Recomece.
puzzle-barred = Este enigma não permite essa jogada.
puzzle-retry = De novo
puzzle-restart = Recomeçar
puzzle-solution = Solução
puzzle-show-solution = Ver a solução
puzzle-give-up-title = Desistir desta tentativa?
puzzle-give-up-text = Só a primeira tentativa conta, e esta vai contar como erro.
puzzle-give-up-no = Continuar
puzzle-next = Seguir
puzzle-more = Mais enigmas
puzzle-share = Enviar este enigma
puzzle-link = Link deste enigma
puzzle-link-note = Ele abre o enigma sem a solução.
puzzle-key-restart = Recomeçar o enigma

rush-title = Blitz de enigmas
rush-rules = Resolva quantos enigmas puder em três minutos. Eles vão ficando mais difíceis, não há dicas, e três erros encerram a blitz.
rush-start = Começar a blitz
rush-heading = { $time } · Acertos: { $solved } · Erros: { $missed } de { $lives }
rush-result =
    { $solved ->
        [0] Nenhum enigma resolvido
        [one] Você resolveu { $solved } enigma
       *[other] Você resolveu { $solved } enigmas
    }
rush-best = Sua melhor blitz
rush-best-so-far = Seu recorde é { $solved }.
rush-again = Outra blitz
rush-tried =
    { $number }: { $mark ->
        [solved] acerto
       *[missed] erro
    }
rush-tried-title = Os enigmas

lapses-offer = Tentar de novo
lapses-heading = Nova chance { $number } de { $count }
lapses-back = Voltar ao replay
lapses-missing = Essa partida não tem jogadas assim para refazer.
