odds_title = ما الاحتمال؟
odds_blurb = اسحب تحديًا، واعرف هل عليك تنفيذه.
odds_rule_name = { $players ->
        [1] تسحب تحديًا.
       *[other] يسحب كل لاعب تحديًا في دوره.
    } حدّد احتمال أن تنفّذه: 1 من 2 إن أعجبك، و1 من 100 إن لم يعجبك.
odds_rule_pick = { $players ->
    [1] تختار رقمًا في السر، ويختار الحاسوب رقمًا.
   *[other] تختار رقمًا في السر، ويختار اللاعب التالي رقمًا.
} إن كان الاحتمال 1 من 10، فالرقم من 1 إلى 10.
odds_rule_match = إن تطابق الرقمان فعليك تنفيذ التحدي، وإن اختلفا نجوت. ويمكنك دائمًا تخطي أي تحدٍّ.
odds_rule_cap = أضعف احتمال مسموح به 1 من { $longest }.
odds_rule_rebound = إن اختلف الرقمان عند 1 من 2، نفّذ اللاعب الآخر التحدي.
odds_rule_winner = حين تتوقفون، يفوز من نفّذ تحديات أكثر.
odds_setting = { $name ->
        [rebound] إن اختلف الرقمان عند 1 من 2
       *[cap] أضعف احتمال مسموح به: 1 من
    }
odds_no_cap = بلا حد
odds_rebound_off = لا أحد ينفّذ التحدي
odds_rebound_on = ينفّذه اللاعب الآخر
odds_packs = أي التحديات؟
odds_add_your_own = شاهد التحديات أو أضف تحدياتك
odds_no_pack = اختر مجموعة تحديات واحدة على الأقل.

## At the table

odds_dares = { $dares ->
        [zero] لا تحديات
        [one] تحدٍّ واحد
        [two] تحديان
        [few] { $dares } تحديات
        [many] { $dares } تحديًا
       *[other] { $dares } تحدٍّ
    }
odds_your_dare = تحديك
odds_dare_for = تحدٍّ من نصيب { $name }
odds_question = ما الاحتمال؟
odds_how_it_goes = { $alone ->
    [yes] باحتمال 1{ "\u00A0" }من{ "\u00A0" }5، تختار أنت والحاسوب رقمًا من 1 إلى 5. إن تطابق الرقمان فالتحدي عليك.
   *[no] باحتمال 1{ "\u00A0" }من{ "\u00A0" }5، تختار أنت واللاعب التالي رقمًا من 1 إلى 5. إن تطابق الرقمان فالتحدي عليك.
}
odds_one_in = 1 من { $odds }
odds_field_odds = أو اكتب احتمالك: 1 من…
odds_willing = بكل سرور
odds_unwilling = أفضّل ألّا أفعل
odds_field_number = رقمك، من 1 إلى { $odds }
odds_set = حدّد الاحتمال
odds_pick = اختر
odds_pass = تخطٍّ
odds_hide = أخفِ التحدي
odds_another = تحدٍّ آخر
odds_the_computer = الحاسوب
odds_your_secret = اخترت { $number }. لا تخبر أحدًا.
odds_verdict_on = نفّذ التحدي!
odds_verdict_rebound = ينفّذه اللاعب الآخر!
odds_verdict_off = جاءت سليمة
odds_prompt_name = { $you ->
        [yes] ما احتمال أن تنفّذه؟
       *[no] ما احتمال تنفيذك له يا { $name }؟
    }
odds_prompt_pick = { $shared ->
    [yes] دورك يا { $name } لاختيار رقمك سرًّا.
   *[no] { $alone ->
        [yes] اختر رقمًا. إن اختار الحاسوب الرقم نفسه، نفّذت التحدي.
       *[no] { $you ->
            [yes] اختر رقمك. إن اخترتما الرقم نفسه، وجب تنفيذ التحدي.
           *[no] ما رقمك يا { $name }؟
        }
    }
}
odds_prompt_next = { $you ->
        [yes] تحدٍّ آخر؟
       *[no] تحدٍّ آخر يا { $name }؟
    }
odds_dared = التحدي: { $dare }
odds_named = { $you ->
        [yes] حددت الاحتمال:
       *[no] احتمال { $name }:
    } 1 من { $odds }.
odds_passed = { $you ->
        [yes] تخطيت هذا التحدي.
       *[no] قرار { $name }: تخطي هذا التحدي.
    }
odds_picked = { $you ->
        [yes] اخترت { $number }.
       *[no] رقم { $name } هو { $number }.
    }
odds_computer_picked = اختار الحاسوب { $number }.
odds_rebounded = الاختلاف عند 1 من 2 يردّ التحدي إلى المنافس.
odds_must_do = { $you ->
        [yes] عليك تنفيذ التحدي!
       *[no] على { $name } تنفيذ التحدي!
    }
odds_off_the_hook = { $you ->
        [yes] نجوت هذه المرة.
       *[no] لا تحدي على { $name } هذه المرة.
    }
odds_none_done = لم يلزم تنفيذ أي تحدٍّ.
odds_took_on = حصيلتك: { $dares }.
odds_taken_on = { $dares }

## History and statistics

odds_standing_alone = { $dares } · المقبولة: { $taken }
odds_dares_taken_on = التحديات المقبولة
odds_dares_passed = المتخطّاة
