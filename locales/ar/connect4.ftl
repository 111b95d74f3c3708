connect4_title = أربعة في صف
connect4_blurb = أسقِط الأقراص واجمع أربعة في صف.
connect4_learn_blurb = دروس وألغاز.
connect4_side_red = الأحمر
connect4_side_black = الأسود
connect4_color_red = الأحمر
connect4_color_black = الأسود

connect4_rule_board = يبدأ الأحمر. في اللوحة { $rows } صفوف و{ $columns } أعمدة. الصف 1 في الأعلى، والعمود 1 على اليسار.
connect4_rule_placing = { $placement ->
    [strict] يختار كل لاعب في دوره خانة فارغة. يجب وضع أول قرص في المباراة في الصف { $bottom }، وهو الصف السفلي.
    [column] يختار كل لاعب في دوره أي خانة في عمود.
   *[cell] يختار كل لاعب في دوره خانة فارغة.
}
connect4_rule_falling = يسقط قرصك إلى أدنى خانة فارغة في ذلك العمود.
connect4_rule_goal = ضع أربعة من أقراصك في خط واحد لتفوز: أفقي أو عمودي أو مائل. وإن امتلأت اللوحة قبل ذلك فهو تعادل.
connect4_rule_guessing = هذه اللوحة أكبر من أن تُحل في لحظة. وإلى أن يُلعب ما يكفي من الأقراص، لا يملك مستوى «لا يخطئ» والتلميحات إلا التخمين.

connect4_setting = { $setting ->
    [size] حجم اللوحة
    [opening] نقلات لُعبت مسبقًا (أرقام الأعمدة)
   *[placement] أين تضغط لإسقاط قرص
}
connect4_placement = { $placement ->
    [strict] أي خانة فارغة، والصف السفلي أولًا
    [column] أي مكان، حتى على قرص
   *[cell] أي خانة فارغة
}
connect4_size = { $columns } × { $rows }
connect4_named_size = { $name ->
    [small] صغيرة
    [large] كبيرة
   *[classic] تقليدية
} { $size }
connect4_other_sizes = أحجام أخرى (أعمدة × صفوف)
connect4_perfect_guesses = على لوحة بهذا الحجم، قد يغلط مستوى «لا يخطئ» في نقلاته الأولى.
connect4_no_such_size = يُكتب الحجم مثل 8x7، بأعمدة من 4 إلى 9 وصفوف من 4 إلى 7، عدا 9x7.
connect4_may_guess = قد يخمّن في البداية
connect4_your_color = لونك
connect4_red_moves_first = الأحمر، يلعب أولًا

connect4_board = لوحة «أربعة في صف»
connect4_cell_empty = فارغة
connect4_cell = الصف { $row }، العمود { $column }: { $holds }{ $mark ->
        [line] ، ضمن خط الفوز
        [last] ، آخر نقلة
       *[none] { "" }
    }
connect4_drop_in = أسقِط في العمود { $column }
connect4_goal = تفوز بأربعة من أقراصك في خط واحد.
connect4_prompt = { $you ->
        [yes] اختر عمودًا.
       *[no] دورك يا { $name }: أي عمود؟
    }
connect4_prompt_undo = { $you ->
        [yes] هل تسمح بذلك؟
       *[no] ما رأيك يا { $name }، نسمح بذلك؟
    }
connect4_prompt_hint = تلميح: { $hint }
connect4_series_wins = { $wins ->
        [one] فوز واحد
        [two] فوزان
        [few] { $wins } انتصارات
        [many] { $wins } فوزًا
       *[other] { $wins } فوز
    }
connect4_allow = اسمح بالتراجع
connect4_deny = ارفض
connect4_undo = تراجع
connect4_resign = استسلام
connect4_resign_question = تأكيد استسلام { $name }؟

connect4_dropped = { $name }: قرص { $color ->
        [red] أحمر
       *[black] أسود
    } في العمود { $column }، الصف { $row }.
connect4_wins = الفوز من نصيب { $name }!
connect4_line = خط الفوز: { $cells }.
connect4_line_cell = الصف { $row } العمود { $column }
connect4_board_full = تعادل: امتلأت اللوحة.
connect4_resigned = انتهت المباراة باستسلام { $name }.
connect4_undo_asked = { $you ->
        [yes] طلبت التراجع عن نقلة.
       *[no] وصل من { $name } طلب تراجع عن نقلة.
    }
connect4_undo_denied = { $you ->
        [yes] رفضت التراجع.
       *[no] قوبل التراجع بالرفض من { $name }.
    }
connect4_undone = { $you ->
        [yes] تراجعت عن
       *[no] { $name }: تراجُع عن
    } { $chips ->
        [one] قرص واحد
        [two] قرصين
        [few] { $chips } أقراص
        [many] { $chips } قرصًا
       *[other] { $chips } قرص
    }.

connect4_standing_after = بعد { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
connect4_standing_on = { $standing } على لوحة { $size }
connect4_standing_tied = تعادل بعد { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }
connect4_moves_refused = لا يمكن لعب النقلة { $number }. { $reason }
connect4_play_on = العب من هنا
connect4_review = مراجعة
connect4_open = عرض
connect4_open_moves = اكتب نقلات مباراة
connect4_open_moves_title = عرض نقلات «أربعة في صف»
connect4_open_moves_about = اكتب أرقام الأعمدة بترتيب لعبها، بدءًا بالأحمر، وتابع المباراة نقلة بنقلة. لن تُحفظ.
connect4_open_moves_label = أرقام الأعمدة، مثل 4453
connect4_open_moves_pattern = أرقام الأعمدة

connect4_boards = لوحات أربعة في صف
connect4_boards_heading = { $heading ->
    [played] لعب
    [won] فوز
    [tied] تعادل
    [lost] خسارة
   *[board] اللوحة
}
connect4_timed_out = نفد وقت { $name }.
