advice-draw = Compre.
advice-take = Pegue o descarte.
advice-take-card = Pegue { FORM($card, "o") }.
advice-play = Jogue { FORM($card, "o") }.
advice-run = Continue até { FORM($card, "o") }.
advice-restart = Recomece { $suit } com o ás.
advice-unblock = Desbloqueie com { FORM($rank, "o") } e { FORM($card, "o") }.
advice-unblock-one = Desbloqueie com { FORM($card, "o") }.
advice-block = Bloqueie { $name } com { FORM($card, "o") }.
advice-discard = Descarte { FORM($card, "o") }.
move-draw = Comprar
move-take = Pegar
move-block = Bloquear
move-discard = Descartar
move-play = Jogar
chance = Chance de vencer: { $percent }%.
reason-wins = As cartas para vencer neste turno estão aí.
reason-irreplaceable = Guarde { FORM($card, "o") }: o melhor naipe precisa dessa carta, e não há outra na mão.
reason-blockable = Guarde as cartas de { $suit }: a pilha pode ser bloqueada; a mão, não.
reason-frees = Não bloqueie: isso deixa { FORM($name, "object") } livre para começar um naipe melhor.
reason-feeds = Guarde { FORM($card, "o") }: descartar entregaria a carta para { FORM($name, "object") }.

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
review-working = Analisando…
review-of = { $name }: { $text }
review-accuracy = Precisão { $accuracy } de 100, no nível de { $name }.
review-luck =
    { $luck ->
        [kind] Houve sorte nas compras.
        [unkind] Houve azar nas compras.
       *[even] A sorte se equilibrou.
    }
review-lapses =
    { $count ->
        [0] Nenhuma jogada foi um erro claro.
        [one] { $count } jogada foi um erro claro.
       *[other] { $count } jogadas foram erros claros.
    }
review-turn =
    { $cause ->
        [choice] A virada veio de uma escolha: { $place }
        [draw] A virada veio de uma compra: { $place }
       *[other] A virada: { $place }
    }
review-lapse = Um erro: { $points }% menos chance de vencer.
review-find = Belo achado: { $points }% mais chance de vencer que a jogada óbvia.
review-draw = Esta compra levou a chance de vencer de { $before }% para { $after }%.
review-swing = Desde o último turno, a chance de vencer foi de { $before }% para { $after }%.
review-moves = Jogadas para testar
review-played = Jogada feita.
review-trying = Como poderia ter sido. Escolha uma jogada para seguir.
review-return = Voltar à partida
review-openings = Combos feitos quando faltava uma troca: { $made } de { $count }. Chances assim por rival: cerca de { $theirs }.
review-pace = Cada troca levou { $own } s, e as dos rivais, { $theirs } s.
review-missed = Este combo ficou a uma troca.
review-missed-for = Este combo ficou a uma troca por { $seconds } s.
review-passed = Este combo de dois pontos foi deixado por outro de um.
review-lead = Com este combo, a liderança mudou pela última vez.
review-grab = Cartas no Rapa-Tudo: { $cards }. Pontos catados: { $points }; por este lugar, { $own }.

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
