storage-full = Stackhouse не может сохранять: хранилище браузера заполнено.
storage-blocked = Stackhouse не может сохранять: браузер не даёт доступа к хранилищу.
storage-database = Хранилище браузера не отвечает, поэтому партии и результаты сейчас не прочитать.
storage-changed-elsewhere = Партия продолжилась в другой вкладке, поэтому ходы здесь не сохраняются.
storage-missing = На этом устройстве такой партии нет.
storage-damaged = Сохранённая партия повреждена и не открывается. Она оставлена как есть.
storage-newer = Это сохранено в более новой версии Stackhouse. Чтобы получить её, обновите страницу, будучи в сети.
storage-unreadable-settings = Stackhouse не может сохранить настройки, не затерев те, которые не удалось прочитать.
notice-saving = Сохранение
notice-dismiss = Скрыть
notice-catch-up = Догнать
notice-replace-settings = Заменить
notice-make-room = Освободить
notice-export = Экспорт
notice-update-ready = Готова новая версия Stackhouse. Ваши партии сохранятся.
notice-update = Обновить
import-refused = { $cause } Ничего не импортировано.
import-unreadable = Браузер не смог прочитать файл.
import-not-text = Файл не читается как текст, значит, это не исходный экспорт партии или копии Stackhouse. Если вы его правили, сохраните в UTF-8.
import-empty = Файл пуст. Экспортируйте его снова.
import-newer = Копия создана в более новой версии Stackhouse. Чтобы получить её, обновите страницу, будучи в сети.
import-bad-field = Поле "{ $field }" в копии изменилось после экспорта.
import-bad-game = Партию { $place } в файле не удалось прочитать. { $cause }
import-added =
    Импортировано: { $games ->
        [one] { $games } партия
        [few] { $games } партии
       *[many] { $games } партий
    } и { $results ->
        [one] { $results } результат
        [few] { $results } результата
       *[many] { $results } результатов
    }.
import-advanced =
    { $count ->
        [one] { $count } партия дополнена
        [few] { $count } партии дополнены
       *[many] { $count } партий дополнены
    } ходами из файла.
import-copied =
    { $count ->
        [one] { $count } партия отличается от здешней и сохранена рядом как копия.
        [few] { $count } партии отличаются от здешних и сохранены рядом как копии.
       *[many] { $count } партий отличаются от здешних и сохранены рядом как копии.
    }
import-known =
    Уже есть: { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }.
import-settings-taken = Перенесено настроек: { $count }.
import-settings-declined = Пропущено настроек, которые вы здесь меняли: { $count }.
import-damaged-values = Пропущено элементов, повреждённых ещё до создания копии: { $count }.
import-stopped = Остальное не импортировано. { $cause } Тот же файл можно импортировать снова.
