write_title = اكتب تحديًا
write_rule_1 = املأ فراغ التحدي على هاتفك، وأضحكنا.
write_rule_2 = صوّت للأفضل من تحديين دون أن تعرف من كتبهما.
write_rule_3 = كلما زادت أصواتك زادت نقاطك، وقد تُؤدّى أفضل التحديات لاحقًا!
write_blind_title = على العمياني
write_blind_rule = تملأ الفراغ دون أن ترى بقية التحدي.
write_read_the_room_title = مع الأغلبية
write_read_the_room_rule = تكسب أيضًا كلما صوّتّ للفائز على الشاشة الكبيرة.
write_wittiest = أخفّ دم
write_wittiest_for = { $figure ->
    [one] فوز في مواجهة
    [two] فوز في مواجهتين
    [few] فوز في { $figure } مواجهات
   *[other] فوز في { $figure } مواجهة
}
write_blank = فراغ
write_writing = أكمل التحدي على هاتفك!
write_writing_note = انتبه: من حفر حفرة لأخيه قد يؤدّيها بنفسه.
write_for_two_note = كل منكما يواجه الحاسوب، والآخر يصوّت دون أن يعرف الكاتب.
write_done_count = انتهى { $done } من { $of }
write_screening = المضيف يقرأ التحديات.
write_screening_note = يوافق عليها المضيف من لوحة التحكم. وما لا يُقبل في وقته يستبدله الحاسوب.
write_heats = التصفيات: انظر إلى هاتفك!
write_heats_note = كل التحديات في السباق، وعددها { $dares }. وأفضلها يتواجه على الشاشة الكبيرة.
write_vote_of = صوّت من هاتفك: { $number } من { $of }
write_writer_hidden = الكاتب مخفي
write_either = «{ $first }» أم «{ $second }»؟
write_counting = نفرز الأصوات…
write_share = { $share }%
write_kept = محفوظ للّعب!
write_filled_in = { $counts_half ->
    [yes] كتبه الحاسوب: نصف النقاط
   *[no] كتبه الحاسوب
}
write_won = الفوز من نصيب { $winner } أمام { $other }!
write_tied = تعادل بين { $first } و{ $second }!
write_ask_words = املأ الفراغ.
write_hint = { $blank ->
    [who] مثل «قرصان متوتر»
    [thing] مثل «بوق مبلّل»
   *[line] مثل «ليس مجددًا!»
}
write_blind_prompt = { $blank ->
    [who] اخترع شخصية، وستعرف السبب.
    [thing] اذكر شيئًا، وستعرف السبب.
   *[line] اكتب جملة تقال بصوت عالٍ، وستعرف السبب.
}
write_ask_again = المضيف يريد فكرة أخرى.
write_sent = أُرسل! يمكنك تغييره ما دام الآخرون يكتبون.
write_change = تغيير
write_fill_in = { $is_again ->
    [yes] جرّب غيرها
   *[no] املأه عني (بنصف القيمة)
}
write_ask_heat = أيهما أطرف؟ { $number } من { $of }
write_ask_another = هناك وقت لغيرها. أيهما أطرف؟
write_ask_vote = أيهما تحب أن تراه يؤدَّى؟
write_ask_decoy = أحدهما لك، فلن يُحسب صوتك. اضغط أيًّا منهما للتمويه.
write_your_share = نال تحديك { $share }% من الأصوات.
write_your_heats = نال تحديك { $share }% في التصفيات.
write_you_read_the_room = اخترت الفائز!

dares_round_title = ما الاحتمال؟
dares_round_rule_1 = يُتحدّى ضيف. يختار هو ومنافسه رقمين سرًّا. تطابقا؟ ينفّذ التحدي!
dares_round_rule_2 = يحدّد الاحتمال أولًا. عند 1 من 3، يختاران من 1 إلى 3.
dares_round_rule_3 = يخمّن الباقون رقمه. نجوم التخمين الصحيح: { $guess }، ونجوم التحدي: { $dare }.
dares_round_double_title = ثنائي
dares_round_double_rule = من يقع عليه التحدي يؤديه مع شريك مفاجئ، ويكسب الاثنان.
dares_round_whole_room_title = كلنا معًا
dares_round_whole_room_rule = إن تطابق الرقمان نفّذ الجميع التحدي.
dares_round_boldest = وسام الجرأة
dares_round_boldest_for = تنفيذ { $figure ->
        [one] تحدٍّ واحد
        [two] تحديين
        [few] { $figure } تحديات
        [many] { $figure } تحديًا
       *[other] { $figure } تحدٍّ
    }
dares_round_number = التحدي { $number } من { $of }
dares_round_naming = { $odds ->
    [2] لعب أم تخطٍّ؟
   *[other] ما الاحتمال؟
}
dares_round_picking = الاحتمال 1 من { $odds }
dares_round_applaud = صفّقوا على هواتفكم!
dares_round_let_go = إلى التالي!
dares_round_claps = { $claps ->
        [one] تصفيقة واحدة
        [two] تصفيقتان
        [few] { $claps } تصفيقات
       *[other] { $claps } تصفيقة
    }
dares_round_ask_odds = { $odds ->
    [2] جاءك التحدي! إن لعبت، فالأرقام تقرّر هل يقع عليك أم على { $rival }.
   *[other] جاءك التحدي! حدّد الاحتمال. عند 1 من 2، يقع عليك أو على { $rival }.
}
dares_round_ask_pick = { $odds ->
    [2] اختر رقمًا. إن طابق رقم { $rival } فالتحدي عليك، وإلا فعلى { $rival }.
   *[other] اختر رقمًا. إن طابق رقم { $rival } فالتحدي عليك.
}
dares_round_ask_match = { $odds ->
    [2] اختر رقمًا. إن طابق رقم { $dared } فالتحدي على { $dared }، وإلا فعليك.
   *[other] اختر رقمًا. إن طابق رقم { $dared } فالتحدي على { $dared }.
}
dares_round_ask_perform = دورك! نفّذ التحدي.
dares_round_ask_applaud = هيا، تصفيق وتشجيع!
dares_round_i_did_it = تم!
dares_round_clap = صفّق!
dares_round_one_in = 1 من { $odds }
dares_round_play = العب
dares_round_pass = تخطٍّ (بلا عقوبة)
dares_round_by = بقلم { $name }
dares_round_longest = { $odds ->
    [2] تختار أنت و{ $rival } رقمًا: 1 أو 2. إن تطابقا فالتحدي عليك، وإلا فعلى { $rival }.
   *[other] بين 1 من 2 و1 من { $odds }
}
dares_round_after_a_miss = لم يتطابق الرقمان في المرة السابقة، لذا صارت الأرقام المتاحة أقل.
dares_round_for_the_favorite = قاعدة خاصة للتحدي المفضّل لدى الحاضرين: سينفّذه أحد اللاعبَين.
dares_round_others_guess = الباقون: ما رقم { $name }؟
dares_round_suspense = ثلاثة، اثنان، واحد…
dares_round_match = تطابق الرقمان!
dares_round_rebound = ارتدّ إلى { $name }!
dares_round_miss = لا تطابق!
dares_round_numbers = { $first } و{ $second }.
dares_round_off_the_hook = مرّت بسلام يا { $name }.
dares_round_goes_to = التحدي من نصيب { $name }!
dares_round_goes_to_all = التحدي للجميع!
dares_round_guessed_right = تخمين صحيح:
dares_round_stars_so_far = حتى الآن:
dares_round_performing = إلى المسرح يا { $name }!
dares_round_all_perform = الجميع معًا!
dares_round_done = برافو يا { $name }!
dares_round_all_done = برافو للجميع!
dares_round_stars = { $count ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $count } نجوم
   *[other] { $count } نجمة
}
dares_round_you_have = لديك
dares_round_you_guessed = أصبت!
dares_round_drum = اقرع الطبول!
dares_round_ask_drum = القرار الآن عند { $name }. زِد الحماس!
dares_round_ask_guess = خمّن: ما رقم { $name }؟

guest_dares_how = قد يقع على أي أحد، حتى عليك. وللمضيف أن يستبعده.
guest_dares_unread = بانتظار موافقتك: { $count }
guest_dares_how_to_read = استبعد ما لا يناسب، ثم اقبل الباقي.
guest_dares_accept_all = قبول الكل ({ $count })
guest_dares_in_private = هي مخفية على الشاشة الكبيرة. اقرأها على الهاتف الذي معه لوحة التحكم.
guest_dares_show_here = اعرضها هنا إن كان الضيوف لا يرون هذه الشاشة
guest_dares_veto = استبعاد تحدٍّ كتبه ضيف ({ $count })
guest_dares_from = { $name }: «{ $dare }»
guest_dares_accept_name = قبول «{ $dare }»
guest_dares_drop_name = استبعاد «{ $dare }»
dares_round_ovation = الجمهور واقف!
write_sweep = بالإجماع!
write_votes_so_far = الأصوات حتى الآن: { $votes }
write_example = أنت ___. لا توقظ الدب.
write_example_loser = برطمان عسل
write_example_winner = فرقة زفّة
