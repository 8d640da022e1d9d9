record-too-large = السجل أكبر من حد 1 ميغابايت.
record-cut-short = السجل ناقص: نص JSON فيه بلا نهاية.
record-not-json = السجل ليس JSON صالحًا: { $cause }.
record-nor-link = { $text } ليس سجل JSON ولا رابطًا.
record-not-an-object = يجب أن يكون { $object } كائن JSON.
record-missing-field = الحقل "{ $field }" مفقود من { $object }.
record-wrong-field =
    يجب أن يكون الحقل "{ $field }" في { $object } { $expected ->
       *[Number] عددًا صحيحًا، 0 أو أكثر، بالأرقام وحدها
        [Flag] إما true وإما false
        [BySeat] قائمة من 12 عددًا صحيحًا على الأكثر، كل منها من 0 إلى 15
        [Text] نصًا
        [List] قائمة
        [Texts] قائمة نصوص
        [FormatOne] العدد 1
        [Seed] أقل من ‎2^53‎
        [EmptyPile] فارغًا، لأن السجل يبدأ قبل الخطف المجنون
    }.
record-in-field = في الحقل "{ $field }" من { $object }: { $cause }
record-newer = السجل بالتنسيق { $format }، فيحتاج إلى إصدار أحدث من Stackhouse.
record-unknown-game = { $text } ليست لعبة هنا. الألعاب هي { $games }.
record-unknown-option = { $text } ليس من خيارات هذه اللعبة، وهي: { $options }.
record-too-many-moves =
    في السجل { PLURAL($count) ->
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }، والحد 50,000.
record-not-a-card = { $text } ليست ورقة. تُكتب الأوراق هكذا: AS أو ‎7H أو TD.
record-not-a-seat = { $text } ليس رقم مقعد.
record-not-a-time = { $text } ليس وقتًا بعدد صحيح من الميلي ثانية.
record-not-a-move =
    { $text } ليست حركة. { $game ->
       *[stacked] تُكتب الحركات هكذا: draw أو take أو play 4S أو restart AS أو unblock 4S 5S أو block 2 4S أو discard 5H.
        [smokestack] تُكتب الحركات هكذا: ‎1250 2 swap 5H 9C، باستخدام swap أو call أو sweep أو replenish أو madgrab أو grab أو pass، أو هكذا: ‎1250 wait.
    }
record-refused = رُفضت الحركة { $index } من السجل: { $reason }

link-fault-missing = ليس في هذا النص رابط Stackhouse. انسخ الرابط كاملًا وحاول مجددًا.
link-fault-cut-short = هذا الرابط ناقص. اطلبه مجددًا وانسخه كاملًا.
link-fault-altered = قُطع هذا الرابط أو تغيّر في طريقه. اطلبه مجددًا.
link-fault-newer = يحتاج هذا الرابط إلى إصدار أحدث من Stackhouse. حدّث ثم افتحه مجددًا.
link-fault-too-large = هذا النص أكبر من حد 1 ميغابايت. انسخ الرابط وحده.
link-fault-nonsense = في هذا الرابط ما لا يكتبه Stackhouse أبدًا. اطلب رابطًا جديدًا.
link-fault-live = هذا رابط انضمام إلى طاولة مباشرة، فلا سجل فيه.
link-fault-impossible = في هذا الرابط مباراة مستحيلة. { $cause } اطلب رابطًا جديدًا.
link-fault-refused = في هذا الرابط مباراة مستحيلة، فإحدى حركاتها ممنوعة. اطلب رابطًا جديدًا.

file-foreign = الملف ليس مباراة ولا نسخة احتياطية من Stackhouse. اختر ملف ‎.json صُدّر من هنا.
file-cut-short = الملف ناقص. صدّره أو نزّله مجددًا.
file-damaged = الملف تالف: ليس JSON صالحًا. صدّره مجددًا.
file-too-large = جزء من الملف أكبر من حد 32 ميغابايت، فليس مما كتبه Stackhouse.
