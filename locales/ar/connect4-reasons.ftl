## Why a move was a mistake

connect4_why_missed_win = كان بإمكان { $winner } إكمال رباعية في العمود { $column }.
connect4_why_missed_block = كانت رباعية { $winner } جاهزة في العمود { $column }، وبقيت بلا صدّ من { $loser }.
connect4_why_under_threat = قرص { $loser } يفتح الطريق أمام { $winner } لإكمال رباعية فوقه مباشرة، في العمود { $column }.
connect4_why_double = { $missed ->
        [yes] كان العمود { $column } سيمنح
       *[no] العمود { $column } يمنح الآن
    } { $winner } أكثر من تهديد في آن واحد (الأعمدة: { $there })، وليس بوسع { $loser } صدّ أكثر من واحد.
connect4_why_stacked = { $missed ->
        [yes] كان العمود { $column } سيمنح
       *[no] العمود { $column } يمنح الآن
    } { $winner } تهديدين، أحدهما فوق الآخر في العمود { $there }: صدّ { $loser } للأول يفتح الثاني.
connect4_why_forcing = بدءًا من العمود { $column }، { $missed ->
        [yes] كان
       *[no] صار
    } بإمكان { $winner } صنع { $threats ->
        [one] تهديد واحد
        [two] تهديدين
        [few] { $threats } تهديدات
        [many] { $threats } تهديدًا
       *[other] { $threats } تهديد
    } على التوالي، لكل تهديد ردّ واحد، حتى يصبح على { $loser } صدّ اثنين معًا.
connect4_why_row = { $height ->
        [1] الصف السفلي
        [2] الصف الثاني من الأسفل
        [3] الصف الثالث من الأسفل
        [4] الصف الرابع من الأسفل
        [5] الصف الخامس من الأسفل
       *[6] الصف السادس من الأسفل
    }
connect4_why_own_row = في العمود { $there }، عند { $row }، { $is_red ->
        [yes] والصفوف الفردية للأحمر
       *[no] والصفوف الزوجية للأسود
    }
connect4_why_safe_moves = { $count ->
        [one] نقلة آمنة واحدة
        [two] نقلتين آمنتين
        [few] { $count } نقلات آمنة
       *[other] { $count } نقلة آمنة
    }
connect4_why_odd_even_given = { $has ->
        [yes] لدى { $winner } تهديد
       *[no] صار بإمكان { $winner } بناء تهديد
    } { $threat }: بعد { $safe } تنفد نقلات { $loser } الآمنة، فلا مفرّ من اللعب تحته.
connect4_why_odd_even_missed = { $has ->
        [yes] كان العمود { $column } أفضل استغلال لتهديد { $winner }
       *[no] بدءًا من العمود { $column }، كان بإمكان { $winner } بناء تهديد
    } { $threat }: بعد { $safe } تنفد نقلات { $loser } الآمنة، فلا مفرّ من اللعب تحته.
connect4_why_no_safe_move = { $missed ->
        [yes] بدءًا من العمود { $column }، كان
       *[no] صار
    } بإمكان { $winner } الانتظار: بعد { $safe } تنفد نقلات { $loser } الآمنة، فلا مفرّ من السماح برباعية في العمود { $there }.
connect4_why_deep = { $missed ->
        [yes] كان العمود { $column } سيضمن فوز { $winner }
       *[no] صار بإمكان { $winner } ضمان الفوز
    }، لكن الرباعية على بعد { $moves ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
       *[other] { $moves } نقلة
    } وتحتاج إلى لعب هادئ: لا توصل إليها أي سلسلة تهديدات.

## A reason as a theme to practise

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

## Playing a win out

connect4_showing_start = أرِني
connect4_showing_title = النقلة { $played } من { $count } في السلسلة
connect4_showing_play = تشغيل
connect4_showing_pause = إيقاف مؤقت
connect4_showing_leave = العودة إلى المباراة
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
connect4_mark_threat = هنا تكتمل رباعية { $colour }
connect4_mark_support = جزء من الرباعية
connect4_mark_step = النقلة { $number } في السلسلة
connect4_marked_cell = { $cell }، { $marks }
connect4_marks_key = النجمة حيث تكتمل الرباعية، والحلقات بقية خاناتها. والأرقام ترتيب النقلات التي تسبقها.

## Hints, a step at a time

connect4_hint_button = { $step ->
        [idea] تلميح
        [cells] أظهر الخانات
       *[true] أظهر العمود
    }
connect4_hint_idea_win = { $idea ->
        [missed-win] يمكنك إكمال رباعية بهذه النقلة.
        [double-threat] نقلة واحدة تصنع تهديدين، ولن يصدّهما { $rival } معًا.
        [forcing-line] اصنع تهديدًا بعد تهديد، حتى لا يبقى أمام { $rival } أي خيار.
        [odd-even] { $is_red ->
                [yes] اسعَ إلى تهديد في صف فردي من الأسفل، ودع نقلات الأسود الآمنة تنفد.
               *[no] اسعَ إلى تهديد في صف زوجي من الأسفل، ودع نقلات الأحمر الآمنة تنفد.
            }
        [no-safe-move] عُدّ النقلات الآمنة: يمكنك أن تحرم { $rival } منها كلها.
       *[deep] هناك فوز، ويحتاج إلى نقلة هادئة تمهّد لتهديداتك.
    }
connect4_hint_idea_block = انتبه: يوشك { $rival } أن يكمل رباعية.
connect4_hint_idea_defend = { $can_draw ->
        [yes] لا فوز مضمون هنا. ابحث عن نقلة لا تهدي الخصم شيئًا.
       *[no] الخصم متفوق. ابحث عن النقلة الأطول صمودًا.
    }
connect4_hint_cells_chips = انظر إلى الأقراص المحاطة بحلقات: { $cells }.
connect4_hint_cells_threats = اسعَ إلى رباعية عند { $cells }.
connect4_hint_cells_choice = أفضل نقلة في إحدى هذه الخانات: { $cells }.
