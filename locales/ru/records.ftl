record-too-large = Запись превышает предел в 1 МБ.
record-cut-short = Запись обрезана: её JSON не закончен.
record-not-json = Запись не является корректным JSON: { $cause }.
record-nor-link = { $text } — не запись JSON и не ссылка.
record-not-an-object = Значение { $object } должно быть объектом JSON.
record-missing-field = В { $object } нет поля "{ $field }".
record-wrong-field =
    Поле "{ $field }" в { $object } должно быть { $expected ->
       *[Number] целым числом от 0, из одних цифр.
        [Flag] равно true или false.
        [BySeat] списком не более чем из 12 целых чисел от 0 до 15.
        [Text] строкой.
        [List] списком.
        [Texts] списком строк.
        [FormatOne] равно 1.
        [Seed] меньше 2^53.
        [EmptyPile] пустым, так как запись начинается до Расхвата.
    }
record-in-field = Поле "{ $field }" в { $object }: { $cause }
record-newer = Формат записи — { $format }, для неё нужна более новая версия Stackhouse.
record-unknown-game = Игры { $text } здесь нет. Есть { $games }.
record-unknown-option = В этой игре нет опции { $text }. Есть такие: { $options }.
record-too-many-moves =
    В записи { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }, а предел — 50 000.
record-not-a-card = { $text } — не карта. Карты пишутся так: AS, 7H или TD.
record-not-a-seat = { $text } — не номер места.
record-not-a-time = { $text } — не время в целых миллисекундах.
record-not-a-move =
    { $game ->
       *[stacked] { $text } — не ход. Ходы пишутся так: draw, take, play 4S, restart AS, unblock 4S 5S, block 2 4S или discard 5H.
        [smokestack] { $text } — не ход. Ходы пишутся как 1250 2 swap 5H 9C, со словом swap, call, sweep, replenish, madgrab, grab или pass, либо как 1250 wait.
    }
record-refused = Ход { $index } в записи отклонён: { $reason }
link-fault-missing = В этом тексте нет ссылки Stackhouse. Скопируйте ссылку целиком и повторите.
link-fault-cut-short = Ссылка обрезана. Попросите её снова и скопируйте целиком.
link-fault-altered = Ссылку обрезали или изменили по пути. Попросите её снова.
link-fault-newer = Для этой ссылки нужна более новая версия Stackhouse. Обновитесь и откройте её снова.
link-fault-too-large = Текст превышает предел в 1 МБ. Скопируйте только ссылку.
link-fault-nonsense = В ссылке есть то, чего Stackhouse никогда не пишет. Попросите новую.
link-fault-live = Эта ссылка ведёт за общий стол, записи в ней нет.
link-fault-impossible = В ссылке невозможная партия. { $cause } Попросите новую ссылку.
link-fault-refused = В ссылке невозможная партия: один из ходов не по правилам. Попросите новую ссылку.
file-foreign = Это не партия и не резервная копия Stackhouse. Выберите файл .json, экспортированный отсюда.
file-cut-short = Файл обрезан. Экспортируйте или скачайте его снова.
file-damaged = Файл повреждён: это некорректный JSON. Экспортируйте его снова.
file-too-large = Часть файла превышает предел в 32 МБ, значит, он создан не в Stackhouse.
