connect4_idea = { $idea ->
        [four] إكمال رباعية
        [double] التهديد برباعية في موضعين معًا
        [stacked] التهديد برباعية مرتين في عمود واحد
        [chain] الفوز بتهديد بعد تهديد
        [waiting] الفوز بعدّ النقلات الآمنة (عدد النقلات: { $moves } على الأكثر)
       *[quiet] التمهيد لفوز لا يُصدّ (عدد النقلات: { $moves })
    }
connect4_win_four = { $direction ->
        [up] إكمال رباعية رأسية في العمود { $column }
        [across] إكمال رباعية أفقية باللعب في العمود { $column }
       *[diagonal] إكمال رباعية قطرية باللعب في العمود { $column }
    }
connect4_win = { $idea ->
        [double] اللعب في العمود { $column } وفتح طريقين للفوز، في العمودين { $there }
        [stacked] اللعب في العمود { $column } والتهديد مرتين في العمود { $there }، فصدّ الأول يفتح الثاني
        [chain] البدء من العمود { $column } ومواصلة التهديد حتى يتعذّر على { $loser } الصدّ
        [waiting] اللعب في العمود { $column } والفوز (عدد النقلات: { $moves } على الأكثر)، مثلًا حين تنفد نقلات { $loser } الآمنة
       *[quiet] اللعب في العمود { $column } والفوز (عدد النقلات: { $moves } على الأكثر) مهما كان ردّ { $loser }
    }
connect4_highlight_title = النقلة { $number }: { $kind ->
        [missed] فوز ضائع
        [missed-block] صدّ فائت
        [under-threat] قرص تحت تهديد
        [double-threat] الوقوع بين تهديدين
        [forcing-line] الوقوع في سلسلة تهديدات
        [finish] كيف انتهت
        [find] نقلة موفّقة
       *[other] الوقوع في فخّ
    }
connect4_fault = { $kind ->
        [missed] بإمكان { $player } { $win }، لكن النقلة جاءت في العمود { $played }.
        [unblocked] بإمكان { $rival } { $win } في النقلة التالية، لكن نقلة { $player } جاءت في العمود { $played }.
        [under] نقلة { $player } في العمود { $played } تجعل بإمكان { $rival } إكمال رباعية فوق القرص مباشرة.
       *[allowed] نقلة { $player } في العمود { $played } تجعل بإمكان { $rival } { $win }.
    }
connect4_effect = { $remedy ->
        [wins] يفوز
        [blocks] يصدّ الرباعية
        [takes-cell] يسبق إلى تلك الخانة
        [spoils-line] يقطع خطًا في الوقت المناسب
        [threatens] يكسب وقتًا بتهديد
        [holds-out] يصمد أطول
       *[avoids] يتفادى الفخ
    }
connect4_better = الأفضل هو العمود { $column }، فهو { $effect }.
connect4_better_too_late = صار إنقاذ المباراة صعبًا، لكن العمود { $column } يصمد أطول.
connect4_found = العمود { $column } { $effect }.
connect4_found_instead = في المباراة جاءت نقلة { $player } في العمود { $played }.
connect4_danger = كانت نقلة خاطئة ستجعل بإمكان { $rival } { $win }.
connect4_falls_short = العمود { $column } { $result ->
        [win] يفوز أيضًا، لكن هناك طريقًا أسرع
        [draw] لا يؤدي إلا إلى التعادل
        [loss] يخسر في النهاية
       *[unknown] لا يكفي
    }.
connect4_finish_forced = لم يبقَ أمام { $loser } مخرج. بإمكان { $winner } { $win }.
connect4_finish_cornered = تنفد نقلات { $loser } الآمنة. عُدّها: تسقط { $count } أقراص أخرى، ثم يجعل كل عمود بإمكان { $winner } إكمال رباعية فوق القرص.
connect4_praise_win = ملاحظة بارعة! لم تفُت { $player } فرصة { $win }.
connect4_praise_block = ملاحظة بارعة! كان بإمكان { $rival } { $win }، فجاء من { $player } الصدّ الوحيد.
connect4_praise_prevention = ملاحظة بارعة! نقلة { $player } في العمود { $column }، ومعظم الأعمدة الأخرى كانت ستمنح { $rival } تهديدين معًا.

## Kinds of mistake, as the names of themes to practice

connect4_theme = { $reason ->
        [missed-win] إكمال الرباعية
        [missed-block] الصدّ
        [under-threat] اللعب تحت تهديد
        [double-threat] تهديدان معًا
        [forcing-line] سلاسل الإجبار
        [odd-even] الصفوف الفردية والزوجية
        [no-safe-move] نفاد النقلات
       *[deep] الفوز الهادئ
    }

## Showing a win move by move

connect4_showing_start = أرِني
connect4_showing_title = { $played ->
        [0] شاهد ما يلي
       *[other] الخطوة { $played } من { $count }
    }
connect4_showing_play = تشغيل
connect4_showing_pause = إيقاف مؤقت
connect4_showing_leave = رجوع
connect4_showing_one_way = هذا أحد المسارات الممكنة، وبقية الدفاعات تخسر أيضًا.
connect4_showing_four = وهكذا تكتمل رباعية { $winner }.
connect4_showing_open = بإمكان { $winner } إكمال رباعية في العمود { $column }.
connect4_showing_cornered = لم تبقَ أمام { $loser } نقلة آمنة.
connect4_showing_unstoppable = ليس بوسع { $loser } صدّ التهديدين معًا.
connect4_showing_must_block = على { $loser } الصدّ.
connect4_showing_wins_in = الفوز من نصيب { $winner } في { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    }.
connect4_showing_safe = { $count ->
        [0] لم تبقَ نقلات آمنة.
       *[other] بقيت { $count ->
                [one] نقلة آمنة واحدة
                [two] نقلتان آمنتان
                [few] { $count } نقلات آمنة
               *[other] { $count } نقلة آمنة
            }.
    }

## Marks on the board

connect4_mark_advised = نقلة تستحق النظر
connect4_mark_threat = هنا تكتمل رباعية { $color }
connect4_mark_support = جزء من الرباعية
connect4_mark_step = النقلة { $number } في السلسلة
connect4_mark_played = النقلة الخاطئة
connect4_mark_better = النقلة الجيدة
connect4_mark_line = تمتد رباعية { $color } من هنا إلى الصف { $row } العمود { $column }
connect4_mark_fours = الرباعيات الممكنة: { $count }
connect4_marked_cell = { $cell }، { $marks }
connect4_marks_key = { $kind ->
        [played] نقلة خاطئة
        [better] نقلة جيدة
        [threat] تهديد بالفوز
        [support] أقراص تستحق النظر
       *[step] النقلات التالية
    }

## Hints, a step at a time

connect4_hint_button = { $step ->
        [idea] تلميح
        [cells] أظهر الخانات
       *[true] أظهر العمود
    }
connect4_hint_can = يمكنك { $win }.
connect4_hint_idea_danger = نقلة خاطئة هنا تجعل بإمكان { $rival } { $win }.
connect4_hint_idea_build = لا فوز سريع هنا. ابحث عن خانة تمرّ بها رباعيات ممكنة كثيرة.
connect4_hint_idea_behind = الخصم متفوق. ابحث عن النقلة الأطول صمودًا.
connect4_hint_avoids = العب في العمود { $column }. نقلة خاطئة تجعل بإمكان { $rival } { $win }.
connect4_hint_builds = العمود { $column } نقلة قوية. الرباعيات الممكنة عبر خانته: { $own } لك و{ $spoiled } للخصم.
connect4_hint_idea_block = انتبه: يوشك { $rival } أن يكمل رباعية.
connect4_hint_cells_chips = انظر إلى الأقراص المحاطة بحلقات: { $cells }.
connect4_hint_cells_threats = اسعَ إلى رباعية عند { $cells }.
connect4_hint_cells_choice = أفضل نقلة في إحدى هذه الخانات: { $cells }.
