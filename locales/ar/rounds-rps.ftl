knockout_title = خروج المغلوب
knockout_rule_1 = الحجر يغلب المقص، والمقص يغلب الورقة، والورقة تغلب الحجر.
knockout_rule_2 = يتأهل أول من يجمع نقطتين.
knockout_rule_3 = خرجت؟ توقّع الفائزين واكسب نقاطًا إضافية.
night_predict_throw = توقّع: ما حركة { $name } التالية؟
knockout_stage = { $left ->
        [2] النهائي
        [3] آخر ثلاثة
        [4] نصف النهائي
        [8] ربع النهائي
       *[other] دور الـ{ $left }
    }
knockout_bye = تأهل مباشر
knockout_champion = الكأس من نصيب { $name }!
knockout_matches_running = { $count ->
        [0] إلى الدور التالي!
       *[other] اللعب مستمر في { $count ->
                [one] مباراة واحدة
                [two] مباراتين
                [few] { $count } مباريات
               *[other] { $count } مباراة
            }.
    }
knockout_ask = دورك! اختر حركتك.
knockout_match_point = نقطة الحسم!
knockout_chant = { $beat ->
    [1] حجر…
    [2] ورقة…
   *[3] مقص…
}
knockout_fans_title = المشجعون
knockout_fans_rule = إن خسرت انضممت مع مشجعيك إلى الفائز. للمتأهل { $own }، ولكل مشجع له { $cheered }.
knockout_fans = المشجعون: { $count }
knockout_your_fans = مشجعوك: { $count }
knockout_you_cheer = أنت تشجع
knockout_your_score = رصيدك: { $score }
knockout_crowd_favorite = نجم الجماهير
machine_title = اهزم الآلة
machine_rule_1 = العب حجر ورقة مقص { $throws } مرة، وبسرعة.
machine_rule_2 = الآلة لا تختلس النظر، لكنها تتعلم عاداتك.
machine_rule_3 = لا تدعها تقرؤك! يفوز من يغلبها أكثر.
machine_the_room = الجميع
machine_the_machine = الآلة
machine_score = الفوز: { $won }، الخسارة: { $lost }.
machine_finished = أنهى السباق { $count } من { $of }
machine_is_ready = { $is_over ->
    [yes] لم يغلبها أحد.
   *[no] الآلة جاهزة. ابدؤوا!
}
machine_wins = { $won ->
    [one] فوز واحد
    [two] فوزين
    [few] { $won } انتصارات
    [many] { $won } فوزًا
   *[other] { $won } فوز
}
machine_leader = { $is_over ->
    [yes] المركز الأول من نصيب { $name } برصيد { $wins }!
   *[no] الصدارة من نصيب { $name } برصيد { $wins }.
}
machine_leaders = { $is_over ->
    [yes] المركز الأول مشترك بين { $count } برصيد { $wins }!
   *[no] صدارة مشتركة بين { $count } برصيد { $wins }.
}
machine_verdict = { $winner ->
    [room] فاز البشر!
    [machine] فازت الآلة!
   *[nobody] تعادل!
}
machine_ask = الحركة { $number } من { $of }. هيا!
machine_your_result = { $winner ->
    [you] هزمت الآلة!
    [machine] فازت الآلة هذه المرة.
   *[nobody] تعادلت مع الآلة.
}
machine_notes = ملاحظات الآلة
machine_notes_on_you = ما دوّنته الآلة عنك
machine_tease = كنت أدوّن الملاحظات. أحدكم كان متعاونًا جدًا…
machine_whose = لمن هذه الحركات؟
machine_easiest = الأسهل قراءة: { $name }
machine_bright = هذه رمياتك، والمضيئة منها تتبع تلك العادة.
machine_how_sure = { $is_sure ->
    [yes] هذا أوضح من أن يكون صدفة.
   *[no] قد تكون صدفة.
}
machine_no_pattern = لا نمط يبرز في حركاتك.
machine_breaker = قاهر الآلة
machine_breaker_for = الفوز في { $figure } من { $of }
