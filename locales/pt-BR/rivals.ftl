rivals-title = Rivais de { $game }
rivals-rules =
    { $game ->
        [stacked] Um contra um, com as regras do Duelo.
       *[smokestack] Um contra um, cada rival no seu ritmo.
    } Enfrente-os em qualquer ordem. Se você pedir dica ou desfizer demais, só a derrota vale rating.
rivals-next = A seguir
rivals-play = Enfrentar { $name }
rivals-record = Venceu { $won } de { $played }
rivals-rated = Rating { $rating }
rated-left-title = Desistir da partida que ficou aberta?
rated-left-text = Sua partida valendo rating contra { $name } não terminou. Se começar outra, ela conta como derrota.
rated-left-yes = Desistir e começar
rated-left-no = Manter
rated-delete-text = Esta partida vale rating: excluí-la conta como derrota.

rival-stacked-lotte = Ainda está aprendendo. Mal olha os descartes e nunca bloqueia.
rival-stacked-femi = Vive com pressa. Só cuida da própria pilha e joga fora cartas boas.
rival-stacked-hugo = Bloqueia sempre que pode, custe o que custar.
rival-stacked-ines = Joga direitinho, com um descarte distraído de vez em quando.
rival-stacked-greta = Segura as cartas de que você precisa.
rival-stacked-jun = Estudou o jogo de mestre e quase sempre segue a cartilha.
rival-stacked-kit = Guarda a sequência até você não poder bloqueá-la.
rival-stacked-edith = A mestra. Conta cada carta e espera a hora certa.
rival-smokestack-lotte = Ainda está aprendendo. Não tem pressa e perde a maioria das trocas.
rival-smokestack-femi = Tem mãos rápidas, mas mal olha o quadrado.
rival-smokestack-hugo = Varre sempre que não gosta da própria mão.
rival-smokestack-ines = Canta o primeiro combo que vê.
rival-smokestack-greta = Segura as cartas até valerem dois pontos.
rival-smokestack-jun = Ágil e constante, sem vícios.
rival-smokestack-kit = Conta as cartas e planeja uma troca à frente.
rival-smokestack-edith = A mestra. Não deixa passar nada e chega primeiro.

rating = Seu rating
rating-change = Rating { $rating } ({ $change })
rating-best = Seu melhor rating: { $rating } ({ $change })
rating-chart =
    Seu rating após { $count ->
        [one] um resultado
       *[other] cada um dos últimos { $count } resultados
    }: de { $first } a { $last }, com máximo de { $highest }

calendar-earlier = Mês anterior
calendar-later = Mês seguinte
calendar-day = { $date }: você jogou { $done } de { $count }
calendar-keeping = Um dia conta se você jogar nele e terminar até o dia seguinte. Desistir ou ver a solução não conta.
calendar-past = Um dia passado conta como jogado, mas não recupera os dias seguidos.
calendar-puzzle = Enigma do dia
calendar-daily = { $name } do dia
calendar-state =
    { $state ->
        [won] Vencido
        [lost] Jogado
        [solved] Resolvido
        [hinted] Resolvido com dica
        [missed] Tentado
       *[open] Não jogado
    }
rivals-options = Opções
rivals-lab = Laboratório
today-puzzles = Enigmas
