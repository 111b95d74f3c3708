invite_button = ادعُ صديقًا
invite_title = دعوة إلى «{ $game }»
invite_your_turn_title = دورك! { $game }
invite_gone = هذه الدعوة غير موجودة. ربما سُحبت، أو انتهت بعد أسبوع. اطلب رابطًا جديدًا ممن دعاك.
invite_shut = لا تستطيع الأجهزة الأخرى الانضمام إلى هذه المباراة بعد. اسمح لها بالاتصال من هذه الصفحة:

## Before the game

invite_send = دع صديقك يمسح الرمز، أو أرسل الرابط
invite_send_how = { $is_public ->
        [yes] من يفتحه أولًا يلعب، ومن يأتي بعده يمكنه المشاهدة. يمكنك إغلاق هذه الصفحة: ستجد المباراة في صفحتك الرئيسية.
       *[no] يجب أن يكون صديقك على شبكة الواي فاي نفسها. من يفتح الرابط أولًا يلعب، ومن يأتي بعده يمكنه المشاهدة.
    }
invite_seated = { $seated ->
        [0] لم ينضم أحد بعد.
       *[other] على استعداد: { $names }.
    }
invite_free = { $free ->
    [one] بانتظار لاعب آخر.
    [two] بانتظار لاعبَين آخرَين.
    [few] بانتظار { $free } لاعبين آخرين.
    [many] بانتظار { $free } لاعبًا آخر.
   *[other] بانتظار { $free } لاعب آخر.
}
invite_welcome = { $is_sender ->
        [yes] اكتب اسمك أولًا
       *[no] وصلتك دعوة
    }
invite_sit = انضم إلى المباراة
invite_start_now = ابدأ الآن
invite_withdraw = إلغاء الدعوة
invite_about_to_start = كل المقاعد مشغولة. يمكنك المشاهدة حين تبدأ المباراة.
invite_full = كل المقاعد مشغولة، لكن يمكنك المشاهدة.
invite_sender_only = هذا متاح لمن أرسل الدعوة فقط.

## During the game

invite_watching = أنت تشاهد هذه المباراة.
invite_hints_off = لا تلميحات إلا بموافقتكما معًا.
invite_hints_offered = ستعمل التلميحات إذا وافق الطرف الآخر أيضًا.
invite_hints_asked = وصل من { $names } طلب للسماح بالتلميحات.
invite_hints_on = التلميحات متاحة لكما.
invite_hints_button = { $agreed ->
        [yes] بلا تلميحات
       *[no] اسمح بالتلميحات
    }
invite_hints_not_agreed = لا تلميحات حتى يوافق اللاعبان.

invite_patience = إن لم يلعب أحد، يمكنك المتابعة دون الغائبين ابتداءً من
invite_go_on = تابع دون { $name }
invite_go_on_question = المتابعة دون { $name }؟
invite_absent_loses = ستُحسب هذه المباراة خسارة على { $name }.
invite_absent_leaves = سيُخلى مقعد { $name }.
invite_absent_replaced = سيلعب الحاسوب بدلًا من { $name }.
invite_keep_waiting = واصل الانتظار
invite_go_on_now = تابع
invite_too_soon = لم تنتهِ مهلة اللعب بعد.

## After it

invite_rematch = { $is_wanted ->
        [yes] اقبل مباراة أخرى
       *[no] اطلب مباراة أخرى
    }
invite_rematch_asked = وصلتك من { $names } دعوة إلى مباراة أخرى.
invite_rematch_waiting = بانتظار موافقة { $names }.
invite_no_rematch = لا مباراة أخرى إلا بعد انتهاء هذه، وما دام لاعبوها هنا.
invite_has_left = لم يعد بإمكان { $name } متابعة هذه المباراة بعد مغادرتها.
invite_farther = لدعوة صديق على شبكة أخرى، شغّل نفقًا مثل Tailscale Funnel ثم شغّل Parlor بعنوانه: { $command }
invite_farther_title = كيف تلعب مع شخص بعيد

invite_timer = مهلة التفكير
invite_timer_none = بلا
invite_timer_seconds = { $seconds } ث
invite_timer_minutes = { $minutes } د
invite_timer_about_none = خذوا وقتكم.
invite_timer_about_move = { $seconds } ثانية لكل نقلة. إذا نفد الوقت لعب Parlor عنك. وفي المرة الثالثة على التوالي تخرج من اللعبة.
invite_timer_about_game = لكل لاعب وقت للمباراة كلها، وهو بالدقائق: { $minutes }. من ينفد وقته يخسر.
invite_timer_not_started = يبدأ المؤقّت بعد أن يلعب لاعبان.
invite_timer_too_late = بدأت المباراة، فلا يمكن تغيير المؤقّت.
invite_timer_not_offered = هذا المؤقّت غير متاح لهذه اللعبة. اختر غيره.
invite_no_take_back = لا يمكن التراجع عن نقلة في مباراة بمؤقّت.
invite_notify = نبّهني عندما يحين دوري
invite_missed = نفد الوقت، فلعب Parlor عن { $name }.
invite_missed_again = إذا نفد مرة أخرى: { $outcome }
invite_link = رابط هذه اللعبة
