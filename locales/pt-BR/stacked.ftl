stacked-over = A partida acabou.
stacked-racing = Acelerando: toque na tela para parar.
stacked-rival-draws = { $name } compra.
stacked-rival-plays = { $name } joga.
stacked-rival-discards = { $name } descarta.
stacked-draw = Sua vez: compre.
stacked-draw-or-take = Sua vez: compre, ou pegue e jogue { FORM($card, "o") }.
stacked-play-owed = Jogue { FORM($card, "o") } que você pegou.
stacked-place = Toque numa faixa acesa para jogar { FORM($card, "o") }.
stacked-build-or-block = Dá para empilhar ou bloquear. Escolha uma carta erguida.
stacked-build = Dá para empilhar. Jogue as cartas erguidas ou descarte e passe a vez.
stacked-block = Bloqueie um rival com a carta erguida ou descarte e passe a vez.
stacked-only-discard =
    Nada a jogar: descarte { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }.
stacked-discard =
    Descarte { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } para passar a vez.
stacked-waiting-nothing = Você tem carta para empilhar.
stacked-waiting-ace = Falta um ás.
stacked-waiting-blocked = Você precisa { FORM($needs, "do") } de { $suit }, ou de um ás.
stacked-waiting-active = Você precisa { FORM($needs, "do") } de { $suit }.

stacked-nothing-to-play = Você não tem o que jogar.
stacked-nothing-to-block = Bloqueia-se com a próxima carta da pilha ativa rival, antes de empilhar.
stacked-pick-to-play = Escolha antes a carta a jogar. A sequência vai até ela.
stacked-pick-to-discard = Escolha antes o que descartar.
stacked-pick-to-pin = Escolha uma carta e fixe-a: Acelerar nunca descarta cartas fixadas.
stacked-pinned = Você fixou { FORM($card, "o") }.
stacked-unpinned = Você soltou { FORM($card, "o") }.
stacked-hint-on-your-turn = Peça a dica na sua vez.
stacked-expert-not-loaded = O mestre ainda está sendo baixado. Tente daqui a pouco.
stacked-objection-too-slow = Funciona, mas sua carta pode demorar muito.
stacked-objection-draw = Ao comprar, você perde justo a carta que falta.
stacked-objection-discard = Descartar encerraria sua vez, e ainda há carta para jogar.
stacked-objection-other = As regras permitem, mas a lição é sobre outra jogada.

stacked-turn = { $name } { $deeds }.
stacked-drew =
    { $count ->
        [one] comprou uma carta
       *[other] comprou { $count } cartas
    }
stacked-took = pegou { FORM($card, "o") }
stacked-started = abriu uma pilha de { $suit }
stacked-built = empilhou { $suit } até { FORM($rank, "o") }
stacked-killed = matou uma pilha de { $suit }
stacked-unblocked = desbloqueou { $suit }
stacked-blocked = bloqueou { FORM($name, "object") } com { FORM($card, "o") }
stacked-won = venceu
stacked-discarded = descartou { $cards }
stacked-reshuffled = Os descartes foram embaralhados num novo monte.
stacked-redealt = Um monte inteiro passou sem jogadas, e as mãos foram redistribuídas.
stacked-called = Seis montes passaram sem jogadas, então vence a pilha mais alta.
stacked-idle-turns = { $count } turnos sem carta jogada.
stacked-meanwhile =
    { $count ->
        [0] Passaram { $count } turnos.
        [one] Passou { $count } turno.
       *[other] Passaram { $count } turnos.
    }
stacked-meanwhile-idle =
    { $count ->
        [0] Passaram { $count } turnos
        [one] Passou { $count } turno
       *[other] Passaram { $count } turnos
    } sem carta jogada.
stacked-dealt = As cartas foram dadas.
stacked-log-title = Histórico, do mais novo
stacked-turns = Turnos

stacked-stack-finished = pilha de { $suit } { FORM($rank, "no") }, completa
stacked-stack-blocked = pilha de { $suit } { FORM($rank, "no") }, bloqueada, pede { $needs }
stacked-stack-active = pilha de { $suit } { FORM($rank, "no") }, pede { $needs }
stacked-no-stack = ainda sem pilha
stacked-seat =
    { $name }, { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }: { $stacks }.
stacked-empty = vazio
stacked-table =
    Monte: { $deck ->
        [0] { $deck } cartas
        [one] { $deck } carta
       *[other] { $deck } cartas
    }. Descarte: { $discard }. Sua mão: { $hand }.
stacked-new-cards = Novas: { $cards }.
stacked-challenge-won =
    { $name } venceu em { $count ->
        [one] { $count } turno
       *[other] { $count } turnos
    }.
stacked-challenge-lost =
    { $name } perdeu com { $count ->
        [0] { $count } cartas empilhadas
        [one] { $count } carta empilhada
       *[other] { $count } cartas empilhadas
    }.

stacked-stacks = Pilhas
stacked-your-stacks = Suas pilhas
stacked-stacks-of = Pilhas de { $name }
stacked-lane-empty = Sem pilha
stacked-piles = Montes
stacked-deck = Monte
stacked-discards = Descarte
stacked-out = Fora
stacked-pile =
    { $pile }, { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
stacked-pile-face-up =
    { $pile }, { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    }, { $card } por cima
stacked-within-reach = Ao alcance, sob o descarte de cima
stacked-take-card = Pegar { FORM($card, "o") }
stacked-out-title = Fora de jogo
stacked-out-text = Pilhas mortas e cartas de bloqueio usadas esperam aqui até o monte acabar e ser reembaralhado.

your-hand = Sua mão
stacked-hands-hidden = As mãos ficam ocultas enquanto os outros jogam.
stacked-mark-playable = jogável
stacked-mark-spare = sobra
stacked-mark-pinned = carta fixada
stacked-mark-new = carta nova
stacked-pin = Fixar
stacked-fast-forward = Acelerar
stacked-draw-button = Comprar
stacked-play-button = Jogar
stacked-play-run = Jogar { $first }–{ $last }
stacked-restart-button = Recomeçar
stacked-block-button = Bloq. { $name }
stacked-discard-button = Descartar
stacked-discard-several = Descartar { $count }
stacked-sure = Tem certeza?
stacked-sure-kill = Recomeçar mata sua pilha, que vai até { FORM($card, "o") }.
stacked-sure-discard = Em vez disso, você poderia jogar { FORM($card, "o") }.
stacked-kill-it = Matar
stacked-discard-it = Descartar
stacked-keep-it = Manter

stacked-key-take = Pegar um descarte
stacked-key-move = Percorrer sua mão
stacked-key-pick = Escolher ou devolver uma carta
stacked-key-play = Jogar a carta escolhida ou sua melhor sequência
stacked-key-block = Bloquear
stacked-key-lane = Pôr a carta escolhida nas pilhas desse jogador
stacked-key-pin = Fixar a carta escolhida, para guardá-la
