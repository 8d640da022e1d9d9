advice-draw = Compre.
advice-take = Pegue o descarte.
advice-take-card = Pegue { FORM($card, "o") }.
advice-play = Jogue { FORM($card, "o") }.
advice-restart = Recomece { $suit } com o ás.
advice-unblock = Desbloqueie com { FORM($rank, "o") } e { FORM($card, "o") }.
advice-unblock-one = Desbloqueie com { FORM($card, "o") }.
advice-block = Bloqueie { $name } com { FORM($card, "o") }.
advice-discard = Descarte { FORM($card, "o") }.
reason-wins = Você tem cartas para vencer agora.
reason-nothing-to-take = Não há descarte que você possa pegar.
reason-better-than-taking =
    Você teria de jogar o descarte já, e a compra traz { $count ->
        [one] { $count } carta
       *[other] { $count } cartas
    } sem essa obrigação.
reason-builds = Isso pode levar sua pilha de { $suit } até { FORM($rank, "o") }.
reason-builds-safely = Isso pode levar sua pilha de { $suit } até { FORM($rank, "o") }, e nenhum rival tem a carta que a bloqueia ali.
reason-blocks-win = { $name } está { FORM($rank, "no") }. Ainda vence com { FORM($card, "outro") }, mas esta carta não vai para o descarte.
reason-blocks-pair = Para seguir em { $suit }, { $name } vai precisar de { FORM($rank, "outro") } junto com { FORM($second, "o") }.
reason-blocks = Para seguir em { $suit }, { $name } vai precisar de { FORM($rank, "outro") }.
reason-duplicate = Você tem outra igual.
reason-already-built = Sua pilha de { $suit } já tem essa carta.
reason-suit-lacks = Não dá para fechar esse naipe antes de reembaralhar: não resta { $card }.
reason-other-suit = Você fica em { $suit } até sofrer um bloqueio.
reason-gaps =
    { $count ->
        [one] Falta { $count } carta antes dela.
       *[other] Faltam { $count } cartas antes dela.
    }
reason-suit-is-short =
    { $count ->
        [0] Ainda faltam { $count } cartas desse naipe.
        [one] Ainda falta { $count } carta desse naipe.
       *[other] Ainda faltam { $count } cartas desse naipe.
    }
reason-denies-for-good = Guarde { FORM($card, "o") }: as outras cópias estão na mesa, e { $name } não fecha a pilha sem a sua.
reason-denies =
    Guarde { FORM($card, "o") }: você já viu as { $decks ->
        [2] duas
        [4] quatro
       *[3] três
    } cópias, e sem a sua { $name } não fecha a pilha antes de reembaralhar.
reason-would-feed = Guarde { FORM($card, "o") }: { $name } joga a seguir e precisa dessa carta.
reason-holds-build = Segure { FORM($card, "o") }: ninguém bloqueia uma carta na sua mão.
reason-holds-block = Daria para bloquear { $name } com { FORM($card, "o") }, mas a carta vale mais na mão.

tracker = Contar cartas
tracker-held = na sua mão
tracker-stacked = em pilha
tracker-discarded = no descarte
tracker-out = fora de jogo
tracker-unseen = sem aparecer
tracker-copies = { $count } { $place }.
stalled = { $name } precisa { FORM($rank, "do") } de { $suit }, e nenhuma cópia sai antes de reembaralhar.
stalled-held-back = { $name } precisa { FORM($rank, "do") } de { $suit }, e só de você pode sair uma cópia antes de reembaralhar.
stalled-yours = Você precisa { FORM($rank, "do") } de { $suit }, e nenhuma cópia sai antes de reembaralhar.
stalled-none = Nenhuma pilha depende de uma carta esgotada.

review = Análise
review-method = O mestre examina cada jogada feita por uma pessoa, sabendo só o que ela podia saber.
review-progress = Jogadas analisadas
review-none = O mestre não achou jogada claramente melhor.
review-count =
    { $count ->
        [one] { $count } decisão merece outra olhada. Escolha-a para ver a mesa.
       *[other] { $count } decisões merecem outra olhada. Escolha uma para ver a mesa.
    }
review-finding = { $played } Melhor: { $better } Chance de vencer: { $if_better }%, em vez de { $as_played }%.

advice-swap = Troque { FORM($give, "o") } { FORM($take, "pelo") }
advice-grab = Cate { FORM($cards, "o") }
advice-call = Cante agora
advice-sweep = Varra para melhorar a mão
advice-replenish = Vote para renovar
advice-mad-grab = Peça o Rapa-Tudo
advice-pass = Passe
because-makes = { $advice }: { FORM($set, "um") }, que vale { $points }.
because-sets-up = { $advice }: depois, { FORM($card, "o") } fecha um combo.
because-outs = { $advice }: as cartas que fecham um combo vão de { $before } para { $after }.
because-closer = { $advice }: combina mais com as outras três.
because-no-swap = { $advice }: nenhuma troca dá combo.
