## A game in a line of the history

standing_computer = الحاسوب ({ $level })
standing_after = · { $rounds }
standing_unfinished = غير مكتملة { $progress }
standing_finished = { $winners ->
        [0] لا فائز { $progress }
        [1] فوز { $names } { $progress }
       *[other] تعادل بين { $names } { $progress }
    }

## Replays

replay_title = إعادة عرض «{ $game }»
replay_step_of = الخطوة { $step } من { $last }.
replay_ready = المباراة على وشك أن تبدأ.
replay_standing = { $standing }.
replay_took_hint = تلميح بطلب من { $name }.
replay_took_over = انتقل المقعد { $seat } إلى { $name }.
replay_steps = الخطوات
replay_step = الخطوة
replay_first = إلى البداية
replay_previous = خطوة إلى الوراء
replay_next = خطوة إلى الأمام
replay_last = إلى النهاية

## Reading a record

record_too_large = الحجم كبير جدًا: حد ملف المباراة { $megabytes } ميغابايت.
record_too_long = لا يتسع ملف المباراة لأكثر من { $most ->
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $most } نقلات
       *[other] { $most } نقلة
    }.
record_not_text = هذا ليس ملف مباراة: { $reason }.
record_empty = لا يوجد هنا ملف مباراة ولا نقلات.
record_newer = صيغة هذا الملف من الإصدار { $version }، من نسخة Parlor أحدث. هذه النسخة تقرأ الإصدار { $known }؛ حدّثها لتفتحه.
record_line = السطر { $line }: { $reason }
record_shorthand_is_one_line = تُكتب نقلات «أربعة في صف» في سطر واحد، ويحمل الملف مباراة واحدة.
record_bad_title = يبدأ ملف المباراة بعبارة «{ $title } { $version }»، أو يكون سلسلة نقلات «أربعة في صف» مثل 4453.
record_bad_game = يأتي اسم اللعبة بعد العنوان، مثل: game connect4.
record_bad_start = البداية تاريخ ووقت ومنطقة زمنية، مثل: started 2026-03-14T19:30:00Z.
record_start_twice = البداية مذكورة مرتين.
record_setting_twice = الإعداد { $name } مذكور مرتين.
record_players_listed = يُكتب كل لاعب في سطر، مثل: seat 1 person Ada.
record_bad_player = يشغل المقعد شخص أو حاسوب، مثل: person Ada.
record_no_such_seat = ليس في «{ $game }» مقعد رقمه { $next }.
record_seat_out_of_order = التالي هو المقعد { $next }، مثل: seat { $next } person Ada.
record_seat_missing = { $reason } هناك سطر ناقص، مثل: seat { $next } person Ada.
record_bad_move = تبدأ النقلة برقم مقعدها، أو بعلامة * للحظ، مثل: { "\u200E" }1 drop 4.
