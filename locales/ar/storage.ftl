storage-full = يتعذّر على Stackhouse الحفظ لأن مساحة تخزين المتصفح ممتلئة.
storage-blocked = يتعذّر على Stackhouse الحفظ لأن المتصفح لا يسمح له بالتخزين.
storage-database = مخزن المتصفح لا يستجيب، فلا يمكن قراءة المباريات والنتائج المحفوظة الآن.
storage-changed-elsewhere = تقدّمت هذه المباراة في تبويب آخر، فلا تُحفظ حركاتك هنا.
storage-missing = هذه المباراة غير محفوظة على هذا الجهاز.
storage-damaged = هذه المباراة المحفوظة تالفة ويتعذّر فتحها. تُركت كما هي.
storage-newer = حُفظ هذا بإصدار أحدث من Stackhouse. أعد التحميل مع الاتصال بالإنترنت لتحصل عليه.
storage-unreadable-settings = يتعذّر على Stackhouse حفظ إعداداتك دون الكتابة فوق إعدادات لا يستطيع قراءتها.

notice-saving = الحفظ
notice-dismiss = إخفاء
notice-catch-up = مزامنة
notice-replace-settings = استبدالها
notice-make-room = إفراغ مساحة
notice-export = تصدير
notice-update-ready = إصدار جديد من Stackhouse جاهز. ستبقى مبارياتك محفوظة.
notice-update = تحديث

import-refused = { $cause } لم يُستورد شيء.
import-unreadable = تعذّر على المتصفح قراءة هذا الملف.
import-not-text = الملف ليس نصًا صالحًا، فليس مباراة أو نسخة احتياطية كما صدّرها Stackhouse. إن كنت عدّلته فاحفظه بترميز UTF-8.
import-empty = الملف فارغ. صدّره مجددًا.
import-newer = النسخة الاحتياطية من إصدار أحدث من Stackhouse. أعد التحميل مع الاتصال بالإنترنت لتحصل عليه.
import-bad-field = الحقل "{ $field }" في النسخة الاحتياطية ليس كما صُدّر.
import-bad-game = تتعذّر قراءة المباراة { $place } في الملف. { $cause }

import-added =
    تم استيراد { PLURAL($games) ->
        [zero] 0 مباراة
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $games } مباريات
        [many] { $games } مباراة
       *[other] { $games } مباراة
    } و{ PLURAL($results) ->
        [zero] 0 نتيجة
        [one] نتيجة واحدة
        [two] نتيجتين
        [few] { $results } نتائج
        [many] { $results } نتيجة
       *[other] { $results } نتيجة
    }.
import-advanced =
    تم تحديث { PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    } بما في الملف من حركات أحدث.
import-copied =
    تم حفظ نسخة منفصلة من { PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتين
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }، لاختلاف الملف عما هنا.
import-known =
    الموجود من قبل: { PLURAL($count) ->
        [one] مباراة واحدة
        [two] مباراتان
        [few] { $count } مباريات
        [many] { $count } مباراة
       *[other] { $count } مباراة
    }.
import-settings-taken =
    تم اعتماد { PLURAL($count) ->
        [one] إعداد واحد
        [two] إعدادين
        [few] { $count } إعدادات
        [many] { $count } إعدادًا
       *[other] { $count } إعداد
    }.
import-settings-declined =
    تم تخطي { PLURAL($count) ->
        [one] إعداد واحد
        [two] إعدادين
        [few] { $count } إعدادات
        [many] { $count } إعدادًا
       *[other] { $count } إعداد
    } مما غيّرته هنا.
import-damaged-values =
    تم تخطي { PLURAL($count) ->
        [one] عنصر واحد
        [two] عنصرين
        [few] { $count } عناصر
        [many] { $count } عنصرًا
       *[other] { $count } عنصر
    } مما تلف قبل إنشاء النسخة الاحتياطية.
import-stopped = لم يُستورد الباقي. { $cause } يمكن استيراد الملف نفسه مجددًا.
