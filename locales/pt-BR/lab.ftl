lab-title = Laboratório
lab-intro = Mude uma regra, deixe os bots jogarem milhares de partidas neste aparelho e veja o efeito.
lab-game = Jogo
lab-compare = Comparar
lab-two-sets = Duas versões
lab-sweep = Valores de uma opção
lab-first-rules = Primeira: { $rules }
lab-second-rules = Segunda: { $rules }
lab-base-rules = Regras: { $rules }
lab-done = Pronto
lab-option = Opção a variar
lab-swept = { $option }: { $value }
lab-by-option = Para cada valor de “{ $option }”
lab-seats = Lugares
lab-bots = Bots
lab-games = Partidas por versão
lab-run = Rodar o teste
lab-cancel = Cancelar
lab-progress = Partidas jogadas
lab-bad-link = O teste deste link está incompleto ou alterado. Peça-o de novo ou monte um aqui.
lab-failed = Não foi possível rodar o teste. Verifique a conexão e tente de novo.

lab-results = O que os bots viram
lab-played =
    Os bots jogaram { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } com cada versão das regras. Cada número vem com a margem deixada pelo acaso: seu intervalo de 95%.
lab-cancelled = Teste interrompido. Estes números são das partidas já jogadas.
lab-no-difference = Nenhuma diferença vai além do acaso.
lab-difference =
    { $figure }: { $direction ->
        [falls] queda
       *[rises] alta
    } de { $first } com { $one } para { $second } com { $other }.
lab-share = Compartilhar teste
lab-link = Link deste teste
lab-link-note = Ele repete as mesmas partidas, em qualquer aparelho que o abrir.
lab-csv = Salvar em CSV
lab-try = Veja na prática
lab-try-note = Assista a uma das partidas jogadas ou sente-se à mesa.
lab-watch =
    { $example ->
        [shortest] Menor
        [typical] Típica
       *[longest] Maior
    }
lab-watch-game =
    { $example ->
        [shortest] Assistir à menor partida: { $rules }
        [typical] Assistir a uma partida típica: { $rules }
       *[longest] Assistir à maior partida: { $rules }
    }
lab-play = Jogar
lab-play-rules = Jogar com estas regras: { $rules }
lab-spread =
    { $unit ->
        [rounds] Partidas por duração em rodadas
       *[minutes] Partidas por duração em minutos
    }
lab-column-rules = Regras
lab-column-value = Valor
lab-column-interval = Intervalo de 95%
lab-number = { $value }
lab-percent = { $value }%
lab-interval = { $low } a { $high }
lab-switch =
    { $value ->
        [0] Não
       *[other] Sim
    }

question-length = Quanto dura?
question-length-note = No jogo por turnos, contam-se { $seconds } segundos por compra, jogada, troca ou descarte. Em tempo real, os bots jogam na velocidade Média.
question-waiting = Quanto se espera?
question-waiting-note =
    { $game ->
        [stacked] Um turno é ocioso se nenhuma carta é jogada nele. Uma decisão é um momento em que dá para pegar, empilhar ou bloquear.
       *[smokestack] A espera vai de um combo ao seguinte, seja de quem for.
    }
question-fairness = É justo?
question-fairness-note = Quando alguém joga primeiro, é o lugar 1.
question-judgement = Jogar bem compensa?
question-judgement-note = Um mestre enfrenta bots mais fracos, em um décimo das partidas. Por pura sorte, teria { $share }.
question-closeness = É disputado?
question-closeness-note = Vence de virada quem não liderava na metade da partida.
question-rules = Quais regras pesam?
question-rules-note = Somando todos os jogadores.

lab-seat = Vitórias do lugar { $number }
figure-median_rounds = Rodadas numa partida típica
figure-p10_rounds = Rodadas numa partida curta (1 em 10 é menor)
figure-p90_rounds = Rodadas numa partida longa (1 em 10 é maior)
figure-median_minutes = Minutos numa partida típica
figure-p10_minutes = Minutos numa partida curta
figure-p90_minutes = Minutos numa partida longa
figure-called = Partidas encerradas por impasse
figure-idle_turns = Turnos ociosos
figure-longest_drought = Máximo de turnos ociosos seguidos de um jogador na partida
figure-decisions_per_turn = Decisões por turno
figure-discards_per_turn = Descartes por turno
figure-longest_wait = Maior espera por um combo na partida, em segundos
figure-swaps_per_set = Trocas por combo
figure-expert_wins = Parcela de vitórias do mestre
figure-wins_from_behind = Vitórias de virada
figure-lead_changes = Mudanças de líder por partida
figure-final_margin = Margem da vitória
figure-blocks = Bloqueios por partida
figure-unblocks = Desbloqueios por partida
figure-takes = Descartes pegos por partida
figure-kills = Pilhas mortas por partida
figure-stealth_wins = Vitórias furtivas
figure-smokestacks = Smokestacks por partida
figure-straight_stacks = Sequências por partida
figure-double_smokestacks = Smokestacks Duplos por partida
figure-sweeps = Varridas por partida
figure-replenishes = Renovações por partida
figure-grabs = Combos catados por partida
