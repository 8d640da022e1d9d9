storage-full = Stackhouse no puede guardar porque el almacenamiento de este navegador está lleno.
storage-blocked = Stackhouse no puede guardar porque este navegador no le deja usar el almacenamiento.
storage-database = El almacenamiento del navegador no responde, así que ahora no se pueden leer las partidas ni los resultados.
storage-changed-elsewhere = Esta partida avanzó en otra pestaña, así que tus jugadas de aquí no se guardan.
storage-missing = Esa partida no está guardada en este dispositivo.
storage-damaged = Esta partida guardada está dañada y no se puede abrir. Se dejó como estaba.
storage-newer = Esto se guardó con una versión más reciente de Stackhouse. Recarga con conexión para obtenerla.
storage-unreadable-settings = Stackhouse no puede guardar tus ajustes sin sobrescribir otros que no puede leer.

notice-saving = Guardado
notice-dismiss = Cerrar
notice-catch-up = Poner al día
notice-replace-settings = Sustituirlos
notice-make-room = Hacer sitio
notice-export = Exportar
notice-update-ready = Hay una nueva versión de Stackhouse. Tus partidas se conservarán.
notice-update = Actualizar

import-refused = { $cause } No se importó nada.
import-unreadable = El navegador no pudo leer ese archivo.
import-not-text = El archivo no es texto válido, así que no es una partida ni un respaldo tal como los exporta Stackhouse. Si lo editaste, guárdalo en UTF-8.
import-empty = El archivo está vacío. Expórtalo de nuevo.
import-newer = El respaldo es de una versión más reciente de Stackhouse. Recarga con conexión para obtenerla.
import-bad-field = En el respaldo, "{ $field }" no está como se exportó.
import-bad-game = No se puede leer la partida { $place } del archivo. { $cause }

import-added =
    Importaste { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    } y { $results ->
        [one] { $results } resultado
       *[other] { $results } resultados
    }.
import-advanced =
    { $count ->
        [one] { $count } partida iba más avanzada en el archivo y se puso al día.
       *[other] { $count } partidas iban más avanzadas en el archivo y se pusieron al día.
    }
import-copied =
    { $count ->
        [one] { $count } partida difiere de la de aquí y se guarda como copia.
       *[other] { $count } partidas difieren de las de aquí y se guardan como copias.
    }
import-known =
    { $count ->
        [one] Ya estaba aquí { $count } partida.
       *[other] Ya estaban aquí { $count } partidas.
    }
import-settings-taken =
    { $count ->
        [one] Se aplicó { $count } ajuste.
       *[other] Se aplicaron { $count } ajustes.
    }
import-settings-declined =
    { $count ->
        [one] Se omitió { $count } ajuste que cambiaste aquí.
       *[other] Se omitieron { $count } ajustes que cambiaste aquí.
    }
import-damaged-values =
    { $count ->
        [one] Se omitió { $count } elemento que ya estaba dañado antes del respaldo.
       *[other] Se omitieron { $count } elementos que ya estaban dañados antes del respaldo.
    }
import-stopped = El resto no se importó. { $cause } Puedes volver a importar el mismo archivo.
