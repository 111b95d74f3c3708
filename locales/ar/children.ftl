children_title = طاولة الأطفال
children_blurb = ألعاب سهلة بلا قراءة.
children_who_plays = من سيلعب؟
children_alone = وحدي
children_with_a_grown_up = مع شخص كبير
children_head_start = يبدأ الطفل بأفضلية
children_child = الطفل
children_grown_up = الكبير
children_again = العب مجددًا
children_stop = هل توقف هذه اللعبة؟
children_stop_now = إيقاف
children_cheer = { $won ->
    [yes] مرحى!
   *[no] لعب رائع!
}
children_no_such_game = هذه اللعبة ليست على طاولة الأطفال.
children_exit = خروج
children_leave = مغادرة طاولة الأطفال؟
children_gate = للكبار: اكتب اثنين وأربعين بالأرقام.
