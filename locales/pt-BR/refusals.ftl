refused-stacked-over = A partida acabou.
refused-stacked-not-your-turn = Não é sua vez.
refused-stacked-draw-first = Compre antes: o turno começa com uma carta do monte ou do descarte.
refused-stacked-already-drawn = Você já comprou neste turno.
refused-stacked-short-hand = Com menos de 5 cartas, você deve comprar do monte.
refused-stacked-nothing-to-take = O descarte está vazio.
refused-stacked-on-top = A carta de cima do descarte é { FORM($card, "o") }, então basta pegá-la.
refused-stacked-out-of-reach = Não há { $card } ao alcance no descarte.
refused-stacked-cannot-use = Você só pode pegar { FORM($card, "o") } se puder jogar a carta já.
refused-stacked-not-held = Você não tem { FORM($card, "o") }.
refused-stacked-play-is-over = Você já jogou neste turno. Agora só dá para descartar { FORM($card, "o") }.
refused-stacked-owed = Você pegou { FORM($card, "o") }: jogue essa carta antes.
refused-stacked-not-next = Sua pilha de { $suit } pede { FORM($rank, "o") }.
refused-stacked-stay-on = Você fica em { $suit } até sofrer um bloqueio.
refused-stacked-needs-ace = A pilha de { $suit } começa pelo ás.
refused-stacked-needs-pair = Sua pilha de { $suit } pede { FORM($rank, "o") } junto com { FORM($second, "o") }.
refused-stacked-needs-unblock = Antes, desbloqueie { $suit } só com { FORM($rank, "o") }.
refused-stacked-needs-goal = Sua pilha bloqueada de { $suit } só pede { FORM($rank, "o") }.
refused-stacked-would-kill = Você já tem pilha de { $suit }. O ás só pode recomeçá-la, o que mata a antiga.
refused-stacked-not-blocked = Você não tem pilha bloqueada de { $suit }.
refused-stacked-built-already = Você já empilhou neste turno e não pode bloquear com { FORM($card, "o") }.
refused-stacked-no-rival = Com { FORM($card, "o") }, só se bloqueia um rival desta mesa.
refused-stacked-nothing-to-block = Esse rival não tem pilha ativa para bloquear com { FORM($card, "o") }.
refused-stacked-wrong-blocker = Só { FORM($card, "o") } bloqueia essa pilha.

refused-smokestack-over = A partida acabou.
refused-smokestack-earlier = Essa jogada tem tempo anterior ao da última, aos { $ms } ms.
refused-smokestack-no-seat = Não há lugar { $seat } nesta mesa.
refused-smokestack-locked-out = Não era combo: espere mais { $seconds } s para jogar.
refused-smokestack-no-hand = Você fica sem cartas até o Rapa-Tudo.
refused-smokestack-not-held = Você não tem { FORM($card, "o") }.
refused-smokestack-not-in-square = Não há { $card } no quadrado.
refused-smokestack-nobody-to-sweep = A varrida exige dois jogadores com cartas.
refused-smokestack-resting = Varra de novo daqui a { $seconds } s.
refused-smokestack-deck-too-small = Para renovar, o monte precisa ter duas cartas.
refused-smokestack-voted-already = Você já votou para renovar.
refused-smokestack-deck-not-spent = O Rapa-Tudo exige menos de 4 cartas no monte, e ainda há { $count }.
refused-smokestack-still-trading = Ainda há trocas. O Rapa-Tudo pode ser pedido em { $seconds } s.
refused-smokestack-no-mad-grab-yet = O Rapa-Tudo não começou.
refused-smokestack-only-grabs = É Rapa-Tudo: cate um combo do bolo.
refused-smokestack-time-is-up = O tempo do Rapa-Tudo acabou.
refused-smokestack-not-in-pile = Não há { $card } no bolo.
refused-smokestack-repeated-card = Cate quatro cartas diferentes.
refused-smokestack-not-your-turn = Não é sua vez.
refused-smokestack-no-turns = Em tempo real, não há vez para passar.
refused-smokestack-no-clock = Por turnos não há relógio: toda jogada tem tempo 0, e ninguém espera.
refused-smokestack-automatic = Por turnos, isso acontece sozinho quando todos passam.
refused-smokestack-traded-already = Você já trocou ou varreu neste turno.
refused-smokestack-no-set = Essas quatro não dão combo.

impossible-seat-count = { $game } é para 2 a { $most } jogadores, não { $seats }.
impossible-unknown-option = Estas regras têm uma opção que esta versão do Stackhouse não conhece. Atualize ou peça as regras de novo.
impossible-no-value = Nas regras, "{ $key }" precisa de um número inteiro em seguida.
impossible-out-of-range = Nas regras, "{ $key }" deve ser um número inteiro de { $min } a { $max }.
impossible-too-few-cards = Com estas mãos, { $seats } jogadores precisam de { $needed } cartas, e só há { $cards }. Use mais baralhos ou uma meta mais alta, ou dê menos cartas.
impossible-suits-and-ranks-only = Os combos não podem ser só de naipes e só de valores ao mesmo tempo. Desative uma das opções.
impossible-sudden-grab-in-turns = O Rapa-Tudo súbito é para tempo real, não para turnos. Desative uma das opções.
impossible-copies =
    A posição tem { $found ->
        [0] { $found } cópias
        [one] { $found } cópia
       *[other] { $found } cópias
    } { FORM($card, "do") }, e este jogo tem { $wanted }.
impossible-turn = A vez não pode ser do lugar { $seat }, que não está em jogo.
impossible-stack-lists = A posição precisa de uma lista de pilhas para cada mão.
impossible-quiet = O número de reembaralhamentos sem jogada deve ser de 0 a 5.
impossible-hand-over-limit = O lugar { $seat } não pode ter { $cards } cartas: o turno começa com no máximo { $limit }.
impossible-stack-too-tall = O lugar { $seat } tem uma pilha que não termina numa carta do ás até { FORM($rank, "o") }.
impossible-two-stacks-of-suit = O lugar { $seat } tem duas pilhas do mesmo naipe.
impossible-two-active-stacks = O lugar { $seat } tem mais de uma pilha ativa.
impossible-won-lists = A posição precisa de uma lista de combos ganhos para cada mão.
impossible-hand-not-four =
    O lugar { $seat } não pode ter { $cards ->
        [0] { $cards } cartas
        [one] { $cards } carta
       *[other] { $cards } cartas
    }: a mão tem 4, ou nenhuma quando o monte tem menos de 4.
impossible-no-holder = Pelo menos um lugar precisa ter cartas.
impossible-square-not-four = O quadrado precisa ter quatro cartas.
impossible-pile-in-real-time = O bolo precisa estar vazio: a partida começa antes do Rapa-Tudo.
impossible-cards-outside-pile = No Rapa-Tudo, as mãos, o quadrado e o monte ficam todos no bolo.
impossible-pile-without-set = O bolo não tem combo, então a partida acabou.
impossible-turn-without-turns = A posição indica uma vez se, e somente se, o jogo é por turnos.
impossible-too-many-idle-turns = Passaram-se turnos demais sem jogada.
impossible-won-no-set = O lugar { $seat } separou cartas que não formam combo.
