set-smokestack = Smokestack
set-straight = متتالية
set-double = Smokestack مزدوج

smokestack-rival-plays = دور { $name }.
smokestack-call-it = معك مجموعة: { $set }. أعلنها!
smokestack-grab = الخطف المجنون! اختر أربع أوراق تكوّن مجموعة.
smokestack-no-hand = انتهى التوزيع. استعد للخطف المجنون.
smokestack-call-or-pass = أعلن مجموعتك، أو مرّر.
smokestack-pick-take = اختر الآن ما تأخذه.
smokestack-pick-give = اختر الآن ما تعطيه.
smokestack-your-turn = دورك: بدّل ورقة أو اكنس أو مرّر.
smokestack-deck-spent = انتهى التوزيع. حين يتوقف التبديل أعلن الخطف.
smokestack-you-voted = سُجّل صوتك. يلزم صوت كل من معه أوراق.
smokestack-others-stuck = الآخرون عالقون. صوّت للتجديد، أو بدّل.
smokestack-collect-ranks = بدّل لتجمع أربعًا من رتبة واحدة.
smokestack-collect-suits = بدّل لتجمع أربعًا من نوع واحد.
smokestack-collect = بدّل لتجمع أربعًا من نوع أو من رتبة، أو متتالية.

smokestack-taken =
    فات الأوان: { PERSON($name) ->
        [you] سبق أن أخذت { $card }
       *[other] ورقة { $card } مع { $name }
    }.
smokestack-gone = فات الأوان: ذهبت ورقة { $card }.
smokestack-hand-moved-on = فات الأوان: انتقلت يدك إلى غيرك.
smokestack-whose-tap-square = لمن اللمسة؟ جرّ الورقة، أو اختر ورقتك ثم واحدة تحتها مباشرة.
smokestack-whose-tap-pile = لمن اللمسة؟ جرّ الأوراق إلى جهتك، أو اضغط «لمستي» أولًا.
smokestack-picking = اللمسات الآن لصالح { $name }. جرّ الأوراق إلى جهتك.
smokestack-nothing-to-do = ما عليك الآن إلا المشاهدة.
smokestack-objection-grab = هذه الأربع ليست مجموعة.
smokestack-objection-call = ليست معك مجموعة بعد.
smokestack-objection-swap = هذا التبديل لا يعطيك مجموعة.
smokestack-objection-less = هذا يعطيك نقطة، وبإمكانك نيل نقطتين.
smokestack-objection-other = هذا مسموح، لكنه غير لازم هنا.

smokestack-swapped =
    { PERSON($name) ->
        [you] أخذت { $take } وتركت { $give }.
       *[other] { $name }: أخذ { $take } وترك { $give }.
    }
smokestack-called =
    { PERSON($name) ->
        [you] أعلنت
       *[other] { $name }: إعلان
    } { $set } مقابل { PLURAL($count) ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
smokestack-grabbed =
    { PERSON($name) ->
        [you] خطفت
       *[other] { $name }: خطف
    } { $set } مقابل { PLURAL($count) ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
smokestack-locked-out =
    { PERSON($name) ->
        [you] أعلنت بلا مجموعة، فعليك الانتظار.
       *[other] { $name }: إعلان بلا مجموعة، ويلزم الانتظار.
    }
smokestack-swept =
    { PERSON($name) ->
        [you] كنست
       *[other] { $name }: كنس
    }، فانتقلت كل يد إلى اليمين.
smokestack-voted =
    { PERSON($name) ->
        [you] صوّتّ للتجديد.
       *[other] { $name }: تصويت للتجديد.
    }
smokestack-passed =
    { PERSON($name) ->
        [you] مرّرت الدور.
       *[other] { $name }: تمرير الدور.
    }
smokestack-replenished = جُدّد المربع: { $cards }.
smokestack-mad-grab-called =
    { PERSON($name) ->
        [you] أعلنت الخطف المجنون.
       *[other] { $name }: إعلان الخطف المجنون.
    }
smokestack-mad-grab-began = بدأ الخطف المجنون.
smokestack-missed-card =
    { PERSON($name) ->
        [you] فاتتك ورقة { $card }.
       *[other] { $name }: محاولة متأخرة لأخذ { $card }.
    }
smokestack-missed-set =
    { PERSON($name) ->
        [you] فاتتك مجموعة.
       *[other] { $name }: محاولة متأخرة لخطف مجموعة.
    }
smokestack-log-empty = لم يحدث شيء بعد.

smokestack-no-cards = لا شيء
smokestack-table =
    يدك: { $hand }. المربع: { $square }. الرزمة: { PLURAL($count) ->
        [zero] فارغة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }. النقاط: { $scores }.
smokestack-table-pile = الكومة: { $pile }. النقاط: { $scores }.
smokestack-challenge-won =
    { PERSON($name) ->
        [you] فزت
       *[other] { $name }: فوز
    } برصيد { PLURAL($count) ->
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.
smokestack-challenge-lost =
    { PERSON($name) ->
        [you] خسرت
       *[other] { $name }: خسارة
    } برصيد { PLURAL($count) ->
        [zero] صفر
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $count } نقاط
        [many] { $count } نقطة
       *[other] { $count } نقطة
    }.

smokestack-rivals = الخصوم
smokestack-square = المدخنة الكبرى
smokestack-deck =
    الرزمة: { PLURAL($count) ->
        [zero] فارغة
        [one] ورقة واحدة
        [two] ورقتان
        [few] { $count } أوراق
        [many] { $count } ورقة
       *[other] { $count } ورقة
    }
smokestack-pile = الكومة
smokestack-seconds = { $count } ث
smokestack-sets-won = المجموعات المكسوبة
smokestack-barren-pile = لم تكن في كومة الخطف أي مجموعة.
smokestack-hand-of = يد { $name }
smokestack-makes-a-set = تكوّن مجموعة
smokestack-plate =
    { PLURAL($points) ->
        [one] نقطة
        [two] نقطة
        [few] نقاط
        [many] نقطة
       *[other] نقطة
    }، { PLURAL($count) ->
        [zero] بلا مجموعات
        [one] مجموعة واحدة
        [two] مجموعتان
        [few] { $count } مجموعات
        [many] { $count } مجموعة
       *[other] { $count } مجموعة
    }
smokestack-plate-voted = { smokestack-plate }، تم التصويت للتجديد

smokestack-call-button = إعلان
smokestack-sweep-button = كنس
smokestack-replenish-button = تجديد
smokestack-mad-grab-button = الخطف
smokestack-pass-button = تمرير
smokestack-by-rank = بالرتبة
smokestack-by-suit = بالنوع
smokestack-my-pick = لمستي

sign-too-late = فاتت
sign-no-set = لا مجموعة
sign-sweep = كنس!
sign-grab = خطف!
sign-pass = تمرير
sign-set = { $set }!

smokestack-key-hand = اختيار ورقة من يدك
smokestack-key-square = اختيار ورقة من المربع
smokestack-key-call = إعلان مجموعتك
smokestack-key-sweep = كنس المدخنة، بالمكنسة
smokestack-key-replenish = التصويت للتجديد
smokestack-key-mad-grab = إعلان الخطف المجنون
smokestack-key-pile = في الخطف، اختيار ورقة برتبتها ونوعها: T للعشرة، وX 1 وX 2 للجوكرين
smokestack-key-sort = ترتيب الكومة بالرتبة أو بالنوع
smokestack-key-move = التنقل بين الأوراق، وEnter للاختيار
smokestack-key-put-back = إرجاع الأوراق المختارة
smokestack-key-pass = في اللعب بالأدوار: تمرير
smokestack-key-second = اللاعب الثاني: اليد
smokestack-key-second-square = اللاعب الثاني: المربع
smokestack-key-second-calls = اللاعب الثاني: إعلان وكنس وتصويت وخطف
smokestack-key-claim = مع لاعبَين، في الخطف: تولّي المفاتيح
