set-smokestack =
    { $form ->
        [um] um Smokestack
       *[other] Smokestack
    }
set-straight =
    { $form ->
        [um] uma Sequência
       *[other] Sequência
    }
set-double =
    { $form ->
        [um] um Smokestack Duplo
       *[other] Smokestack Duplo
    }

smokestack-rival-plays = { $name } está jogando.
smokestack-call-it = Você tem { FORM($set, "um") }. Cante!
smokestack-grab = Rapa-Tudo! Cate quatro cartas que deem combo.
smokestack-no-hand = Não há mais mãos. Prepare-se para o Rapa-Tudo.
smokestack-call-or-pass = Cante o combo ou passe.
smokestack-pick-take = Escolha a carta a pegar.
smokestack-pick-give = Escolha a carta a deixar.
smokestack-your-turn = Sua vez: troque, varra ou passe.
smokestack-deck-spent = Não há mais mãos. Quando as trocas pararem, peça o Rapa-Tudo.
smokestack-you-voted = Você votou. Todos com cartas precisam votar.
smokestack-others-stuck = Os outros empacaram. Vote para renovar ou troque.
smokestack-collect-ranks = Troque até ter quatro do mesmo valor.
smokestack-collect-suits = Troque até ter quatro do mesmo naipe.
smokestack-collect = Troque até ter quatro do mesmo naipe ou valor, ou em sequência.

smokestack-taken = Tarde demais: { FORM($name, "object") } pegou { FORM($card, "o") }.
smokestack-gone = Tarde demais: { FORM($card, "o") } já saiu.
smokestack-hand-moved-on = Tarde demais: sua mão já passou.
smokestack-whose-tap-square = Quem tocou? Arraste, ou toque na sua carta e numa logo abaixo.
smokestack-whose-tap-pile = Quem tocou? Arraste para o seu lado ou aperte Sou eu antes.
smokestack-picking = Os toques valem para { $name }. Arraste para o seu lado.
smokestack-nothing-to-do = Por enquanto, é só assistir.
smokestack-objection-grab = Essas não dão combo.
smokestack-objection-call = Ainda não há combo.
smokestack-objection-swap = Essa troca não dá combo.
smokestack-objection-less = Isso dá um ponto, e dá para fazer dois.
smokestack-objection-other = Pode, mas aqui não é preciso.

smokestack-swapped = { $name } pegou { FORM($take, "o") } e deixou { FORM($give, "o") }.
smokestack-called =
    { $name } cantou { FORM($set, "um") } e fez { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }.
smokestack-grabbed =
    { $name } catou { FORM($set, "um") } e fez { $count ->
        [one] { $count } ponto
       *[other] { $count } pontos
    }.
smokestack-locked-out = { $name } errou o combo e precisa esperar.
smokestack-swept = { $name } varreu: as mãos passaram para a direita.
smokestack-voted = { $name } votou para renovar.
smokestack-passed = { $name } passou.
smokestack-replenished = Quadrado renovado com { FORM($cards, "o") }.
smokestack-mad-grab-called = { $name } pediu o Rapa-Tudo.
smokestack-mad-grab-began = Começou o Rapa-Tudo.
smokestack-missed-card = { $name } tentou pegar { FORM($card, "o") } tarde demais.
smokestack-missed-set = { $name } tentou catar um combo tarde demais.
smokestack-log-empty = Nada aconteceu ainda.

smokestack-no-cards = vazia
smokestack-table =
    Sua mão: { $hand }. Quadrado: { $square }. Monte: { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }. Pontos: { $scores }.
smokestack-table-pile = Bolo: { $pile }. Pontos: { $scores }.
smokestack-challenge-won =
    { $name } venceu com { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }.
smokestack-challenge-lost =
    { $name } perdeu com { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }.

smokestack-rivals = Rivais
smokestack-square = O Grande Smokestack
smokestack-deck =
    Monte: { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
smokestack-pile = O bolo
smokestack-seconds = { $count } s
smokestack-sets-won = Combos
smokestack-barren-pile = O bolo do Rapa-Tudo não tinha combo.
smokestack-hand-of = Mão de { $name }
smokestack-makes-a-set = forma um combo
smokestack-plate =
    { $points ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }, { $count ->
        [0] { $count } combos
        [one] { $count } combo
       *[other] { $count } combos
    }
smokestack-plate-voted = { smokestack-plate }, votou para renovar

smokestack-call-button = Cantar
smokestack-sweep-button = Varrer
smokestack-replenish-button = Renovar
smokestack-mad-grab-button = Rapa
smokestack-pass-button = Passar
smokestack-by-rank = Por valor
smokestack-by-suit = Por naipe
smokestack-my-pick = Sou eu

sign-too-late = Já era
sign-no-set = Errou
sign-sweep = Varri!
sign-grab = Rapa!
sign-pass = Passo
sign-set = { $set }!

smokestack-key-hand = Escolher uma carta da mão
smokestack-key-square = Escolher uma carta do quadrado
smokestack-key-call = Cantar seu combo
smokestack-key-sweep = Varrida da Chaminé, com a vassoura
smokestack-key-replenish = Votar para renovar
smokestack-key-mad-grab = Pedir o Rapa-Tudo
smokestack-key-pile = No Rapa-Tudo, escolher a carta por valor e naipe: T é o dez, X 1 e X 2 são os curingas
smokestack-key-sort = Ordenar o bolo por valor ou por naipe
smokestack-key-move = Percorrer as cartas; Enter escolhe uma
smokestack-key-put-back = Devolver as cartas escolhidas
smokestack-key-pass = Por turnos: passar
smokestack-key-second = Segundo jogador: mão
smokestack-key-second-square = Segundo jogador: quadrado
smokestack-key-second-calls = Segundo jogador: cantar, varrer, votar e catar
smokestack-key-claim = Dois jogadores, no Rapa-Tudo: assumir o teclado
