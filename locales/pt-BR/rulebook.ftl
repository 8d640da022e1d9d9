rulebook-title = Regras de { $game }
rulebook-play = Jogar { $game }
rulebook-back = Voltar
rulebook-back-to-game = Voltar ao jogo
rulebook-this-game = Esta partida é de { $setup }.
rulebook-ruling = Decisão nossa
rulebook-house-rule = Regra da casa
rulebook-variant = Nossa variante
rulebook-deal = A distribuição
rulebook-which = Regras de
rulebook-print = Imprimir (1 folha)
rulebook-code = Escaneie para jogar no navegador.

how-title = Como jogar { $game }
how-stacked-free-text =
    { $unblock ->
        [one] Jogue a próxima carta da sua pilha bloqueada ou recomece com um ás.
       *[other] Jogue de uma vez as duas próximas cartas da sua pilha bloqueada ou recomece com um ás.
    }
how-smokestack-jokers = Os curingas valem por qualquer carta.

rulebook-stacked-lede = Empilhe um naipe do ás até { FORM($goal, "o") } antes de todo mundo. Seus rivais vão tentar bloquear você no caminho.
rulebook-stacked-credit = STACKED! foi criado por Allen Taylor, que o oferece como jogo de código aberto. Ele ainda não o havia testado quando escreveu as regras. Onde elas deixam uma dúvida, o Stackhouse dá uma resposta e a marca como decisão nossa.
rulebook-stacked-take-out =
    { $top ->
        [13] Com cartas de verdade, tire os curingas dos baralhos.
       *[other] Com cartas de verdade, tire dos baralhos os curingas e todas as cartas acima { FORM($goal, "do") }.
    }
rulebook-stacked-deal = Misture { $decks } baralhos, para que cada carta exista { $decks } vezes. Cada jogador recebe { $hand } cartas, e uma é virada para começar o descarte.
rulebook-stacked-house-goal = Vence quem chegar até { FORM($goal, "o") }, e as cartas mais altas saem dos baralhos. O jogo do autor vai até o rei.
rulebook-stacked-house-decks = Esta partida tem { $decks } baralhos. O jogo do autor tem 3.
rulebook-stacked-house-hand = A mão tem { $hand } cartas. No jogo do autor, tem 10.
rulebook-stacked-seats = O jogo do autor é para quatro, e com dois ou três joga-se do mesmo jeito. A sorte decide quem começa, e a vez passa em sentido horário.
rulebook-stacked-turn = Sua vez
rulebook-stacked-draw =
    { $draw ->
        [one] <b>Compre</b> uma carta. Se tiver quatro ou menos, compre até ficar com sete.
       *[other] <b>Compre</b> { $draw } cartas. Se tiver quatro ou menos, compre até ficar com sete, caso isso renda mais.
    } { $reach ->
        [1] Com cinco ou mais, você pode, em vez disso, <b>pegar</b> a carta de cima do descarte, desde que a jogue neste turno.
        [200] Com cinco ou mais, você pode, em vez disso, <b>pegar</b> qualquer carta do descarte, desde que a jogue neste turno.
       *[other] Com cinco ou mais, você pode, em vez disso, <b>pegar</b> uma das { $reach } cartas de cima do descarte, desde que a jogue neste turno.
    }
rulebook-stacked-play = <b>Empilhe</b> o quanto quiser, ou <b>bloqueie</b> um rival, ou não faça nenhum dos dois.
rulebook-stacked-discard = <b>Descarte</b> uma carta, e outras se ainda tiver mais de { $hand }.
rulebook-stacked-house-draw = A compra é de { $draw } cartas. No jogo do autor, é de uma.
rulebook-stacked-house-reach = Todos veem os descartes ao alcance e, quando alguém pega um, os demais mantêm a ordem. No jogo do autor, só se pode pegar o de cima.
rulebook-stacked-take = Você pode pegar um descarte para bloquear, ou para usar mais adiante numa sequência, se tiver todas as cartas que levam até ele. Enquanto não o jogar, a única outra jogada permitida é uma que vença.
rulebook-stacked-optional = Nada obriga você a jogar nem a terminar uma sequência. Se sua mão ficar vazia, sua vez acaba.
rulebook-stacked-building = Como empilhar
rulebook-stacked-build = Um ás começa a pilha, e depois vêm o 2, o 3 e assim por diante, do mesmo naipe. Essa é sua pilha ativa, e você fica nela até alguém bloqueá-la. É possível ter uma pilha de cada naipe.
rulebook-stacked-blocking = Como bloquear
rulebook-stacked-block = Se você tem justamente a próxima carta da pilha ativa de um rival, coloque-a atravessada por cima. Aqui, o { $blocker } bloqueia uma pilha que chegou ao { $top }.
rulebook-stacked-ways = Depois de sofrer um bloqueio, você tem três saídas:
rulebook-stacked-unblock =
    { $unblock ->
        [one] <b>Desbloquear.</b> Jogue a próxima carta da pilha: aqui, outro { $blocker } de espadas.
       *[other] <b>Desbloquear.</b> Jogue de uma vez as duas próximas cartas da pilha: aqui, um { $blocker } e um { $after } de espadas.
    }
rulebook-stacked-change-suit = <b>Mudar de naipe.</b> Comece outra pilha com o ás de um novo naipe. A bloqueada fica à sua espera.
rulebook-stacked-kill = <b>Matar a pilha.</b> Recomece o mesmo naipe com outro ás. A pilha antiga e a carta que a bloqueou saem de jogo, e seus rivais também não podem usá-las.
rulebook-stacked-house-unblock = Uma carta desbloqueia a pilha. O jogo do autor exige duas.
rulebook-stacked-one-active = Só uma das suas pilhas fica ativa por vez, então as três saídas só valem quando ela é bloqueada. No desbloqueio, a carta que bloqueava sai de jogo até o monte ser reembaralhado.
rulebook-stacked-why-kill = Por que matar uma pilha?
rulebook-stacked-kill-to-move = Assim você volta a empilhar quando as cartas do desbloqueio não aparecem, e custa pouco enquanto a pilha é baixa.
rulebook-stacked-kill-to-starve = O autor também sugere um uso “diabólico”. Só há { $decks } cópias de cada carta. Matar uma pilha tira de jogo uma cópia de cada carta dela até o monte ser reembaralhado, e sua nova pilha gasta mais uma. Um rival que esteja no mesmo naipe pode ficar sem a carta de que precisa.
rulebook-stacked-winning = Como vencer
rulebook-stacked-win = Ponha { FORM($goal, "o") } na sua pilha e você vence. Há também a <b>vitória furtiva</b>: uma pilha bloqueada { FORM($last, "no") } só precisa { FORM($goal, "do") }.
rulebook-stacked-stealth =
    A vitória furtiva vale sempre que você pode jogar, mesmo com outra pilha ativa, mas não fora da sua vez. { $unblock ->
        [one] Para desbloquear uma pilha parada { FORM($second, "no") }, basta { FORM($last, "o") }.
       *[other] Uma pilha bloqueada { FORM($second, "no") } recebe { FORM($last, "o") } e { FORM($goal, "o") } de uma vez, e vence.
    }
rulebook-stacked-deck-out = Quando o monte acaba
rulebook-stacked-reshuffle = Os descartes e tudo o que está fora de jogo são embaralhados para formar um novo monte, e a carta de cima é virada.
rulebook-stacked-reshuffle-when = Isso acontece assim que a última carta é comprada, e a compra continua até onde der. Se houver uma carta só, ela não é virada.
rulebook-stacked-hoarding = Segurar cartas não trava o jogo. A partir da segunda vez seguida em que se reembaralha sem nenhuma carta jogada, as mãos também entram e são redistribuídas com o mesmo tamanho. Na sexta, vence a pilha mais alta, bloqueada ou não, e quem empatar divide a vitória.
rulebook-stacked-pace = O Clássico e os modos mais rápidos
rulebook-stacked-presets = O Clássico é o jogo do autor. A maioria dos turnos é só comprar e descartar, e <b>Acelerar</b> faz isso por você: ele para quando há uma escolha e guarda as cartas que você fixar. O Sprint e os outros modos das opções são regras da casa que animam o jogo.

rulebook-smokestack-lede-turns = Na sua vez, troque cartas com o centro da mesa até as suas quatro formarem um combo, e então cante-o. Vence quem fizer mais pontos.
rulebook-smokestack-credit = Smokestack foi inventado por alguém que pediu anonimato. Onde um programa precisa de uma resposta que amigos combinariam entre si, o Stackhouse dá uma e a marca como decisão nossa.
rulebook-smokestack-deal = Cada um recebe quatro cartas de um só baralho. Outras quatro ficam abertas em volta do monte: esse quadrado é o <b>Grande Smokestack</b>. Ninguém olha antes de o jogo começar.
rulebook-smokestack-take-out = Com cartas de verdade, tire os curingas.
rulebook-smokestack-jokers = Nesta partida, o baralho tem dois curingas. Cada um vale pela carta que mais ajudar.
rulebook-smokestack-seats = O baralho dá para dois a doze jogadores.
rulebook-smokestack-sets = Os combos
rulebook-smokestack-best = A mão pontua uma só vez, pelo melhor combo. O ás é baixo e não vem depois do rei.
rulebook-smokestack-other-sets = Quem inventou o jogo também joga com curingas, com <b>só naipes</b>, que é o mais fácil, e com <b>só valores</b>, que é mais difícil. Está tudo nas opções.
rulebook-smokestack-suits-only = Esta partida é de <b>só naipes</b>, o jeito mais fácil segundo quem inventou o jogo. Não há outro combo.
rulebook-smokestack-ranks-only = Esta partida é de <b>só valores</b>, o jeito mais difícil, preferido de quem inventou o jogo. Não há outro combo.
rulebook-smokestack-swapping = Trocar e cantar
rulebook-smokestack-swap = Quando quiser, ponha uma carta sua no quadrado e tire outra. Quando tiver um combo, <b>cante</b> e deixe-o de lado.
rulebook-smokestack-race = Se dois jogadores tentam pegar a mesma carta, quem chega depois fica com a mão como estava.
rulebook-smokestack-call = Um combo só conta depois de cantado. Você então compra quatro cartas novas, ou espera o Rapa-Tudo se o monte não der. Quem canta sem combo fica dois segundos sem jogar.
rulebook-smokestack-sweep-title = Varrida da Chaminé
rulebook-smokestack-sweep = Qualquer um pode pedir uma Varrida da Chaminé a qualquer momento, e todas as mãos passam para a direita.
rulebook-smokestack-sweep-skips = Ela pula quem está sem cartas e exige dois jogadores com cartas.
rulebook-smokestack-house-rest = Depois de varrer, você espera { $seconds } s para varrer de novo.
rulebook-smokestack-replenish-title = Renovar
rulebook-smokestack-replenish = Quando ninguém quer nada do quadrado, vocês podem combinar de renová-lo: duas cartas dele voltam ao monte, e saem duas novas.
rulebook-smokestack-votes = Todos que têm cartas precisam votar a favor, e uma troca, um combo cantado ou uma varrida anula os votos. Saem as duas cartas que estão lá há mais tempo. O monte precisa ter duas para dar.
rulebook-smokestack-grab-title = O Rapa-Tudo
rulebook-smokestack-grab = Quando o monte se esgota e as trocas param, alguém pede o Rapa-Tudo. Todas as cartas vão abertas para o centro, e cada um cata os combos que puder. Depois, o jogo acaba.
rulebook-smokestack-grab-start = Qualquer um pode pedi-lo quando o monte tem menos de quatro cartas e ninguém troca há 3 segundos, ou ninguém pontua há 20. Se ninguém tem cartas, ele começa sozinho.
rulebook-smokestack-house-head-start = Quem tem vantagem já começa com esses pontos. Eles contam como quaisquer outros.
rulebook-smokestack-house-sudden = Nesta partida, ninguém o pede. Ele começa sozinho quando um combo cantado deixa o monte com menos de quatro cartas, e assim há mais o que catar.
rulebook-smokestack-grab-end = Quem cata quatro cartas sem combo fica dois segundos sem jogar. O Rapa-Tudo acaba quando não resta combo, ou após 15 segundos sem que se cate um. Quem empatar divide a vitória.
rulebook-smokestack-turns-title = Por turnos
rulebook-smokestack-turns-here = Esta partida não tem relógio. O que vem a seguir substitui tudo o que o resto da página diz sobre tempo.
rulebook-smokestack-turns-offered = Para jogar num só aparelho ou por links, o Stackhouse oferece um modo sem relógio.
rulebook-smokestack-turns = Na sua vez, você pode cantar seus combos e fazer uma troca ou varrida, ou pode passar. Se todos que têm cartas só passarem, o quadrado é renovado. Com o monte esgotado, isso dá início ao Rapa-Tudo, assim como três rodadas sem pontos. Aí cada um, na sua vez, cata um combo ou passa, até não restar nenhum ou todos passarem.
