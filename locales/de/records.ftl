record-too-large = Die Aufzeichnung ist größer als die erlaubten 1 MB.
record-cut-short = Die Aufzeichnung ist abgeschnitten: Ihr JSON hat kein Ende.
record-not-json = Die Aufzeichnung ist kein gültiges JSON: { $cause }.
record-nor-link = { $text } ist weder eine JSON-Aufzeichnung noch ein Link.
record-not-an-object = „{ $object }“ muss ein JSON-Objekt sein.
record-missing-field = Das Feld „{ $field }“ fehlt in „{ $object }“.
record-wrong-field =
    { $expected ->
       *[Number] „{ $field }“ in „{ $object }“ muss eine ganze Zahl ab 0 sein, nur aus Ziffern.
        [Flag] „{ $field }“ in „{ $object }“ muss true oder false sein.
        [BySeat] „{ $field }“ in „{ $object }“ muss eine Liste von höchstens 12 ganzen Zahlen sein, jede von 0 bis 15.
        [Text] „{ $field }“ in „{ $object }“ muss eine Zeichenkette sein.
        [List] „{ $field }“ in „{ $object }“ muss eine Liste sein.
        [Texts] „{ $field }“ in „{ $object }“ muss eine Liste von Zeichenketten sein.
        [FormatOne] „{ $field }“ in „{ $object }“ muss 1 sein.
        [Seed] „{ $field }“ in „{ $object }“ muss kleiner als 2^53 sein.
        [EmptyPile] „{ $field }“ in „{ $object }“ muss leer sein, denn eine Aufzeichnung beginnt vor dem Gerangel.
    }
record-in-field = In „{ $field }“ von „{ $object }“: { $cause }
record-newer = Die Aufzeichnung hat das Format { $format } und braucht eine neuere Version von Stackhouse.
record-unknown-game = { $text } ist hier kein Spiel. Es gibt { $games }.
record-unknown-option = { $text } ist keine Option dieses Spiels. Es hat: { $options }.
record-too-many-moves = Die Aufzeichnung hat { $count } Aktionen, erlaubt sind 50.000.
record-not-a-card = { $text } ist keine Karte. Karten schreibt man wie AS, 7H oder TD.
record-not-a-seat = { $text } ist keine Platznummer.
record-not-a-time = { $text } ist keine Zeit in ganzen Millisekunden.
record-not-a-move =
    { $game ->
       *[stacked] { $text } ist keine Aktion. Aktionen schreibt man wie draw, take, play 4S, restart AS, unblock 4S 5S, block 2 4S oder discard 5H.
        [smokestack] { $text } ist keine Aktion. Aktionen schreibt man wie 1250 2 swap 5H 9C, mit swap, call, sweep, replenish, madgrab, grab oder pass, oder wie 1250 wait.
    }
record-refused = Aktion { $index } der Aufzeichnung wird abgelehnt: { $reason }

link-fault-missing = In diesem Text ist kein Stackhouse-Link. Kopiere den ganzen Link und versuch es noch einmal.
link-fault-cut-short = Dieser Link ist abgeschnitten. Frag noch einmal danach und kopiere ihn ganz.
link-fault-altered = Dieser Link wurde unterwegs gekürzt oder verändert. Frag noch einmal danach.
link-fault-newer = Dieser Link braucht eine neuere Version von Stackhouse. Mach ein Update und öffne ihn noch einmal.
link-fault-too-large = Dieser Text ist größer als die erlaubten 1 MB. Kopiere nur den Link.
link-fault-nonsense = Dieser Link enthält etwas, das Stackhouse nie schreibt. Bitte um einen neuen.
link-fault-live = Dieser Link führt an einen Live-Tisch und enthält keine Aufzeichnung.
link-fault-impossible = Dieser Link enthält eine unmögliche Partie. { $cause } Bitte um einen neuen Link.
link-fault-refused = Dieser Link enthält eine unmögliche Partie. Einer ihrer Züge ist nicht erlaubt. Bitte um einen neuen Link.

file-foreign = Die Datei ist weder eine Partie noch ein Backup von Stackhouse. Wähl eine .json-Datei, die hier exportiert wurde.
file-cut-short = Die Datei ist abgeschnitten. Exportiere sie neu oder lade sie noch einmal herunter.
file-damaged = Die Datei ist beschädigt: Sie ist kein gültiges JSON. Exportiere sie neu.
file-too-large = Ein Teil der Datei ist größer als die erlaubten 32 MB. Sie stammt also nicht von Stackhouse.
