## Why a record cannot be read. $object and $field are names in the format, and are not translated.

record-too-large = The record is larger than the limit of 1 MB.
record-cut-short = The record is cut short: its JSON does not end.
record-not-json = The record is not valid JSON: { $cause }.
record-nor-link = { $text } is neither a JSON record nor a link.
record-not-an-object = The { $object } must be a JSON object.
record-missing-field = The field "{ $field }" is missing from the { $object }.
record-wrong-field =
    { $expected ->
       *[Number] "{ $field }" in the { $object } must be a whole number, 0 or more, in digits alone.
        [Flag] "{ $field }" in the { $object } must be true or false.
        [BySeat] "{ $field }" in the { $object } must be a list of at most 12 whole numbers, each from 0 to 15.
        [Text] "{ $field }" in the { $object } must be a string.
        [List] "{ $field }" in the { $object } must be a list.
        [Texts] "{ $field }" in the { $object } must be a list of strings.
        [FormatOne] "{ $field }" in the { $object } must be 1.
        [Seed] "{ $field }" in the { $object } must be below 2^53.
        [EmptyPile] "{ $field }" in the { $object } must be empty, since a record starts before the Mad Grab.
    }
record-in-field = In "{ $field }" of the { $object }: { $cause }
record-newer = The record has format { $format }, so it needs a newer version of Stackhouse.
record-unknown-game = { $text } is not a game here. The games are { $games }.
record-unknown-option = { $text } is not an option of this game, which has: { $options }.
record-too-many-moves = The record has { $count } moves, and the limit is 50,000.
record-not-a-card = { $text } is not a card. Cards are written like AS, 7H or TD.
record-not-a-seat = { $text } is not a seat number.
record-not-a-time = { $text } is not a time in whole milliseconds.
record-not-a-move =
    { $game ->
       *[stacked] { $text } is not a move. Moves are written like draw, take, play 4S, restart AS, unblock 4S 5S, block 2 4S or discard 5H.
        [smokestack] { $text } is not a move. Moves are written like 1250 2 swap 5H 9C, with swap, call, sweep, replenish, madgrab, grab or pass, or like 1250 wait.
    }
record-refused = Move { $index } of the record is refused: { $reason }

## Why a link cannot be opened

link-fault-missing = There is no Stackhouse link in that text. Copy the whole link and try again.
link-fault-cut-short = This link is cut short. Ask for it again, and copy all of it.
link-fault-altered = This link was cut or altered on its way. Ask for it again.
link-fault-newer = This link needs a newer version of Stackhouse. Update, then open it again.
link-fault-too-large = That text is larger than the limit of 1 MB. Copy only the link.
link-fault-nonsense = This link holds something that Stackhouse never writes. Ask for a new one.
link-fault-live = This link joins a live table, so it holds no record.
link-fault-impossible = This link holds an impossible game. { $cause } Ask for a new link.
link-fault-refused = This link holds an impossible game. One of its moves is not allowed. Ask for a new link.

## Why a file of records cannot be read

file-foreign = The file is not a Stackhouse game or backup. Choose a .json file that was exported from here.
file-cut-short = The file is cut short. Export or download it again.
file-damaged = The file is damaged: it is not valid JSON. Export it again.
file-too-large = A part of the file is larger than the limit of 32 MB, so it is not one that Stackhouse wrote.
