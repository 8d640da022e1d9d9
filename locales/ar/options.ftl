options-title = مباراة { $game } جديدة
options-rules = القواعد
options-players = اللاعبون
options-more = هذه المباراة
options-way = كيف ستلعب؟
options-way-bots = ضد الروبوتات
options-way-bots-note = لا ترى الروبوتات إلا ما يراه شخص في مقعدها.
options-way-pass = تمرير الجهاز
options-way-pass-note = تتناوبون، ويخفي ستار كل يد حتى يصل الجهاز إلى صاحبها.
options-way-links = بالروابط
options-way-links-note = تتناوبون، كلٌّ على جهازه وفي وقته. تنتقل المباراة في رابط عبر أي تطبيق محادثة.
options-mailbox = توصيل الأدوار تلقائيًا بعد الرابط الأول
options-way-tabletop = حول الجهاز
options-way-tabletop-note = من شخصين إلى أربعة حول جهاز لوحي، أو اثنان على لوحة مفاتيح، في وقت واحد. الأيدي مكشوفة.
options-seat-name = اسم اللاعب { $number }
options-seat-kind = نوع اللاعب { $number }
options-seat-person = شخص
options-seat-easy = سهل
options-seat-normal = عادي
options-seat-expert = خبير
options-unnamed = اللاعب { $number }
options-add-player = إضافة لاعب
options-remove-player = إزالة لاعب
options-match = مباريات السلسلة
options-deal = رقم التوزيعة، للعبها مجددًا
options-deal-any = أي رقم
options-start = بدء المباراة

options-no-person = يجب أن يشغل شخص مقعدًا واحدًا على الأقل.
options-same-name = هناك لاعبان بالاسم نفسه. غيّر أحد الاسمين ليعرف الجميع لمن الدور.
options-tabletop-full = لا تتسع حواف الجهاز إلا لأربعة أشخاص.
options-bad-deal = رقم التوزيعة عدد صحيح من 0 إلى 9007199254740991.
options-bad-link = قواعد هذا الرابط لا تصلح للّعب، فلم تتغير قواعدك. { $cause }

custom-rules = قواعد مخصصة
custom-rules-preset = النمط
custom-rules-more = أنماط أخرى
custom-rules-in-use = اللعب الآن مع { $changes }.
custom-rules-name = اسم لهذه القواعد
custom-rules-keep = حفظ
custom-rules-forget = حذف
custom-rules-needs-name = سمِّ القواعد أولًا.
custom-rules-name-taken = هذا الاسم لقواعد أخرى. اختر غيره.
custom-rules-kept = قواعدك
custom-rules-link = رابط هذه القواعد
custom-rules-copy = نسخ
custom-rules-share = مشاركة
custom-rules-copied = تم نسخ الرابط.
custom-rules-copy-by-hand = الرابط محدد: انسخه يدويًا.

preset-classic = كلاسيكي
preset-classic-length = من 2 إلى 4 لاعبين، نحو 25 دقيقة
preset-classic-note = لعبة المصمم كما كتبها.
preset-classic-game = STACKED!‎ بالنمط الكلاسيكي
preset-brisk = سريع
preset-brisk-length = من 2 إلى 4 لاعبين، نحو 14 دقيقة
preset-brisk-note = اللعبة نفسها لكن أسرع، مع { $changes }.
preset-brisk-game = STACKED!‎ بالنمط السريع
preset-sprint = سباق
preset-sprint-length = من 2 إلى 4 لاعبين، نحو 3 دقائق
preset-sprint-note = سباق قصير، حتى الورقة 7.
preset-sprint-game = سباق STACKED!‎
preset-lively = حيوي
preset-lively-length = من 2 إلى 4 لاعبين، نحو 12 دقيقة
preset-lively-note = حتى الملك بانتظار أقل، مع { $changes }.
preset-lively-game = STACKED!‎ بالنمط الحيوي
preset-duel = مبارزة
preset-duel-length = لاعبان، نحو 4 دقائق
preset-duel-note = واحد ضد واحد، حتى الورقة 9.
preset-duel-game = مبارزة STACKED!‎
preset-original = أصلي
preset-original-length = نحو دقيقة
preset-original-note = لعبة المبتكر: تُحتسب الأنواع والمتتاليات والرتب.
preset-original-game = Smokestack
preset-easy = سهل
preset-easy-length = نحو 1.5 دقيقة
preset-easy-note = المجموعة الوحيدة أربع من نوع واحد.
preset-easy-game = Smokestack بالأنواع فقط
preset-ranks = رتب
preset-ranks-length = نحو 5 دقائق
preset-ranks-note = المجموعة الوحيدة أربع من رتبة واحدة: صيغة المبتكر الأصعب.
preset-ranks-game = Smokestack بالرتب فقط
preset-party = حفلة
preset-party-length = نحو دقيقة
preset-party-note = جوكران، وخطف مجنون يبدأ تلقائيًا. لا تُلعب بالأدوار.
preset-party-game = حفلة Smokestack

setup-custom = { $game }، مع { $changes }
setup-in-turns = { $setup }، بالأدوار

option-draw = أوراق السحبة
option-draw-change =
    سحب { PLURAL($value) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $value } أوراق
        [many] { $value } ورقة
       *[other] { $value } ورقة
    }
option-goal = ورقة الفوز
option-goal-value = { $rank }
option-goal-change = الفوز عند { $rank }
option-decks = الرزم
option-decks-change =
    { PLURAL($value) ->
        [one] رزمة واحدة
        [two] رزمتين
        [few] { $value } رزم
        [many] { $value } رزمة
       *[other] { $value } رزمة
    }
option-hand = أوراق اليد
option-hand-change =
    يد من { PLURAL($value) ->
        [one] ورقة واحدة
        [two] ورقتين
        [few] { $value } أوراق
        [many] { $value } ورقة
       *[other] { $value } ورقة
    }
option-reach = المرميات المتاحة
option-reach-value =
    { $value ->
        [200] الكل
       *[other] { $value }
    }
option-reach-change =
    { $value ->
        [200] إتاحة كل المرميات
       *[other]
            إتاحة { PLURAL($value) ->
                [one] ورقة واحدة
                [two] ورقتين
                [few] { $value } أوراق
                [many] { $value } ورقة
               *[other] { $value } ورقة
            } من المرميات
    }
option-unblock = أوراق التحرير
option-unblock-change = التحرير بورقة واحدة
option-jokers = جوكران يحلان محل أي ورقة
option-jokers-change = جوكرين
option-ranks_only = الرتب فقط: صيغة المبتكر الأصعب
option-ranks_only-change = الرتب فقط
option-sweep_rest_ms = مهلة الكنس: انتظار اللاعب بين كنستين
option-sweep_rest_ms-value =
    { $value ->
        [0] بلا
       *[other] { $seconds } ث
    }
option-sweep_rest_ms-change = مهلة كنس { $seconds } ث
option-turns = بالأدوار، بلا مؤقت
option-suits_only = الأنواع فقط: صيغة المبتكر الأسهل
option-suits_only-change = الأنواع فقط
option-sudden_grab = الخطف المفاجئ: يبدأ الخطف المجنون عند نفاد الرزمة
option-sudden_grab-change = خطف مفاجئ
option-head_start = الأفضلية
option-head_start-change =
    أفضلية { PLURAL($value) ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $value } نقاط
        [many] { $value } نقطة
       *[other] { $value } نقطة
    } للّاعب { $player }

handicap-text = أفضلية في النقاط تجعل المباراة متكافئة بين طفل وأحد والديه. ابدأ بالفارق بين آخر نتيجتين لهما.
handicap-of = أفضلية { $name }
