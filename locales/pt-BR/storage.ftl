storage-full = O Stackhouse não consegue salvar porque o armazenamento deste navegador está cheio.
storage-blocked = O Stackhouse não consegue salvar porque este navegador não o deixa usar o armazenamento.
storage-database = O armazenamento deste navegador não responde, e por ora não dá para ler as partidas nem os resultados.
storage-changed-elsewhere = Esta partida avançou em outra aba, então suas jogadas aqui não estão sendo salvas.
storage-missing = Essa partida não está salva neste aparelho.
storage-damaged = Esta partida salva está corrompida e não abre. Ela foi deixada como está.
storage-newer = Isto foi salvo por uma versão mais nova do Stackhouse. Recarregue com internet para obtê-la.
storage-unreadable-settings = O Stackhouse não consegue salvar seus ajustes sem sobrescrever outros que ele não sabe ler.

notice-saving = Salvamento
notice-dismiss = Fechar
notice-catch-up = Carregar
notice-replace-settings = Substituir
notice-make-room = Abrir espaço
notice-export = Exportar
notice-update-ready = Há uma nova versão do Stackhouse. Suas partidas serão mantidas.
notice-update = Atualizar

import-refused = { $cause } Nada foi importado.
import-unreadable = O navegador não conseguiu ler esse arquivo.
import-not-text = O arquivo não é um texto válido, então não é uma partida ou um backup como o Stackhouse exportou. Se você o editou, salve-o em UTF-8.
import-empty = O arquivo está vazio. Exporte-o de novo.
import-newer = O backup é de uma versão mais nova do Stackhouse. Recarregue com internet para obtê-la.
import-bad-field = No backup, "{ $field }" não está como foi exportado.
import-bad-game = Não foi possível ler a partida { $place } do arquivo. { $cause }

import-added =
    Você importou { $games ->
        [0] { $games } partidas
        [one] { $games } partida
       *[other] { $games } partidas
    } e { $results ->
        [0] { $results } resultados
        [one] { $results } resultado
       *[other] { $results } resultados
    }.
import-advanced =
    { $count ->
        [one] { $count } partida estava mais adiantada no arquivo e foi atualizada.
       *[other] { $count } partidas estavam mais adiantadas no arquivo e foram atualizadas.
    }
import-copied =
    { $count ->
        [one] { $count } partida difere da que está aqui e foi guardada como cópia.
       *[other] { $count } partidas diferem das que estão aqui e foram guardadas como cópias.
    }
import-known =
    { $count ->
        [one] { $count } partida já estava aqui.
       *[other] { $count } partidas já estavam aqui.
    }
import-settings-taken =
    { $count ->
        [one] { $count } ajuste importado.
       *[other] { $count } ajustes importados.
    }
import-settings-declined =
    { $count ->
        [one] Ficou de fora { $count } ajuste que você mudou aqui.
       *[other] Ficaram de fora { $count } ajustes que você mudou aqui.
    }
import-damaged-values =
    { $count ->
        [one] Ficou de fora { $count } item corrompido antes do backup.
       *[other] Ficaram de fora { $count } itens corrompidos antes do backup.
    }
import-stopped = O resto não foi importado. { $cause } Você pode importar o mesmo arquivo de novo.
