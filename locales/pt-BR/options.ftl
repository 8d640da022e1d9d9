options-title = Novo jogo de { $game }
options-rules = Regras
options-players = Jogadores
options-more = Esta partida
options-way = Como vai jogar?
options-way-bots = Contra bots
options-way-bots-note = Os bots só veem o que uma pessoa veria no lugar deles.
options-way-pass = De mão em mão
options-way-pass-note = Vocês se revezam, e uma cortina esconde cada mão até o aparelho chegar à pessoa certa.
options-way-links = Por links
options-way-links-note = Vocês se revezam, cada um no seu aparelho e no seu tempo. A partida viaja como link, em qualquer app de mensagem.
options-mailbox = Entregar os turnos automaticamente após o primeiro link
options-way-tabletop = Mesma tela
options-way-tabletop-note = De duas a quatro pessoas em volta de um tablet, ou duas num teclado, ao mesmo tempo. As mãos ficam abertas.
options-seat-name = Nome do jogador { $number }
options-seat-kind = Jogador { $number } é
options-seat-person = Pessoa
options-seat-easy = Fácil
options-seat-normal = Normal
options-seat-expert = Mestre
options-unnamed = Jogador { $number }
options-add-player = Incluir jogador
options-remove-player = Remover jogador
options-match = Partidas na série
options-deal = Número do sorteio, para repetir as cartas
options-deal-any = Qualquer
options-start = Começar partida

options-no-person = Pelo menos um lugar precisa ser de uma pessoa.
options-same-name = Dois jogadores têm o mesmo nome. Mude um, para todos saberem de quem é a vez.
options-tabletop-full = Em volta da tela só cabem quatro pessoas.
options-bad-deal = O número do sorteio é um inteiro de 0 a 9007199254740991.
options-bad-link = Não dá para jogar com as regras deste link, então as suas não mudaram. { $cause }

custom-rules = Regras próprias
custom-rules-preset = Modo
custom-rules-more = Mais modos
custom-rules-in-use = Você está jogando com { $changes }.
custom-rules-name = Nome para estas regras
custom-rules-keep = Salvar
custom-rules-forget = Apagar
custom-rules-needs-name = Antes, dê um nome às regras.
custom-rules-name-taken = Já existem regras com esse nome. Escolha outro.
custom-rules-kept = Suas regras
custom-rules-link = Link destas regras
custom-rules-copy = Copiar
custom-rules-share = Enviar
custom-rules-copied = Link copiado.
custom-rules-copy-by-hand = O link está selecionado: copie-o manualmente.

preset-classic = Clássico
preset-classic-length = 2 a 4 jogadores, uns 25 minutos
preset-classic-note = O jogo do autor, como ele o escreveu.
preset-classic-game = STACKED! no ritmo Clássico
preset-brisk = Ágil
preset-brisk-length = 2 a 4 jogadores, uns 14 minutos
preset-brisk-note = O mesmo jogo, mais rápido, com { $changes }.
preset-brisk-game = STACKED! no ritmo Ágil
preset-sprint = Sprint
preset-sprint-length = 2 a 4 jogadores, uns 3 minutos
preset-sprint-note = Uma corrida rápida, até o 7.
preset-sprint-game = STACKED! Sprint
preset-lively = Animado
preset-lively-length = 2 a 4 jogadores, uns 12 minutos
preset-lively-note = Até o rei, com menos espera: { $changes }.
preset-lively-game = STACKED! Animado
preset-duel = Duelo
preset-duel-length = 2 jogadores, uns 4 minutos
preset-duel-note = Um contra um, até o 9.
preset-duel-game = STACKED! Duelo
preset-original = Original
preset-original-length = Cerca de 1 min
preset-original-note = O jogo como foi inventado: valem naipes, sequências e valores.
preset-original-game = Smokestack
preset-easy = Fácil
preset-easy-length = Cerca de 1,5 min
preset-easy-note = O único combo é quatro do mesmo naipe.
preset-easy-game = Smokestack, só com naipes
preset-ranks = Valores
preset-ranks-length = Cerca de 5 min
preset-ranks-note = O único combo é quatro do mesmo valor: a versão mais difícil de quem inventou o jogo.
preset-ranks-game = Smokestack, só com valores
preset-party = Festa
preset-party-length = Cerca de 1 min
preset-party-note = Curingas e um Rapa-Tudo que começa sozinho. Não serve para turnos.
preset-party-game = Smokestack Festa

setup-custom = { $game }, com { $changes }
setup-in-turns = { $setup }, por turnos

option-draw = Cartas por compra
option-draw-change = compra de { $value }
option-goal = Carta da vitória
option-goal-value = { $rank }
option-goal-change = vitória { FORM($rank, "no") }
option-decks = Baralhos
option-decks-change = { $value } baralhos
option-hand = Cartas na mão
option-hand-change = mãos de { $value }
option-reach = Descartes ao alcance
option-reach-value =
    { $value ->
        [200] Todos
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] todos os descartes ao alcance
        [one] { $value } descarte ao alcance
       *[other] { $value } descartes ao alcance
    }
option-unblock = Cartas para desbloquear
option-unblock-change = desbloqueio com 1 carta
option-jokers = Dois curingas
option-jokers-change = curingas
option-ranks_only = Só valores: a versão mais difícil de quem inventou o jogo
option-ranks_only-change = só valores
option-sweep_rest_ms = Descanso: a espera entre as varridas de um jogador
option-sweep_rest_ms-value =
    { $value ->
        [0] Não
       *[other] { $seconds } s
    }
option-sweep_rest_ms-change = descanso de { $seconds } s entre varridas
option-turns = Por turnos, sem relógio
option-suits_only = Só naipes: a versão mais fácil de quem inventou o jogo
option-suits_only-change = só naipes
option-sudden_grab = Rapa-Tudo súbito: começa assim que o monte acaba
option-sudden_grab-change = Rapa-Tudo súbito
option-head_start = Vantagem
option-head_start-change = vantagem de { $value } para o jogador { $player }

handicap-text = Alguns pontos de vantagem equilibram o jogo entre criança e adulto. Comece pela diferença do último placar.
handicap-of = Vantagem de { $name }
