advice-draw = Compre.
advice-take = Pegue o descarte.
advice-take-card = Pegue { FORM($card, "o") }.
advice-play = Jogue { FORM($card, "o") }.
advice-restart = Recomece { $suit } com o ás.
advice-unblock = Desbloqueie com { FORM($rank, "o") } e { FORM($card, "o") }.
advice-unblock-one = Desbloqueie com { FORM($card, "o") }.
advice-block = Bloqueie { $name } com { FORM($card, "o") }.
advice-discard = Descarte { FORM($card, "o") }.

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
