children_title = طاولة الأطفال
children_blurb = صور كبيرة وألعاب لطيفة، بلا قراءة.
children_again = العب مجددًا
children_cheer = { $won ->
    [yes] مرحى!
   *[no] لعب رائع!
}
children_no_such_game = هذه اللعبة ليست على طاولة الأطفال.
children_leave = مغادرة طاولة الأطفال؟
children_gate = اكتب اثنين وأربعين بالأرقام.
