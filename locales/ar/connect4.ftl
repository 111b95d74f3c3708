connect4_title = أربعة في صف
connect4_blurb = صُفّ أربعة أقراص لتفوز. العب مع صديق، أو تحدَّ الحاسوب في ستة مستويات.
connect4_side_red = الأحمر
connect4_side_black = الأسود
connect4_color_red = الأحمر
connect4_color_black = الأسود

connect4_rule_board = في اللوحة { $rows } صفوف و{ $columns } أعمدة. الصف 1 في الأعلى، والعمود 1 على اليسار. يبدأ الأحمر، ثم الأسود.
connect4_rule_placing = { $placement ->
        [strict] اختر عمودًا، أو أي خانة فارغة فيه. وإن اخترت خانة لأول قرص في المباراة، فيجب أن تكون في الصف { $bottom }.
        [column] اختر عمودًا، أو أي خانة فيه.
       *[cell] اختر عمودًا، أو أي خانة فارغة فيه.
    }
connect4_rule_falling = يسقط قرصك إلى أدنى خانة فارغة في ذلك العمود.
connect4_rule_goal = تفوز بأربعة من أقراصك متتالية في صف أو عمود أو خط مائل. وإن امتلأت اللوحة بلا رباعية فهو تعادل.
connect4_rule_guessing = هذه اللوحة أكبر من أن تُحل في لحظة. وإلى أن يُلعب ما يكفي من الأقراص، لا يملك مستوى «لا يخطئ» والتلميحات إلا التخمين.

connect4_setting = { $setting ->
        [size] اللوحة، أعمدة × صفوف
        [opening] البدء بعد هذه الأعمدة
       *[placement] اختيار الخانة
    }
connect4_placement = { $placement ->
        [strict] صارم: أول قرص في الصف السفلي
        [column] أي خانة تُسقط قرصًا
       *[cell] أي خانة فارغة تُسقط قرصًا
    }
connect4_size = { $columns } × { $rows }
connect4_no_such_size = يُكتب الحجم مثل 8x7، بأعمدة من 4 إلى 9 وصفوف من 4 إلى 7، عدا 9x7.
connect4_may_guess = قد يخمّن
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
connect4_play_on = أكمل اللعب
connect4_review = مراجعة
connect4_open = فتح
connect4_open_moves = إدخال نقلات
connect4_open_moves_title = إدخال نقلات «أربعة في صف»
connect4_open_moves_about = اكتب أعمدة أي مباراة بترتيب لعبها، بدءًا بالأحمر، وتابعها نقلة بنقلة. لن تُحفظ.
connect4_open_moves_label = الأعمدة، مثل 4453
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
