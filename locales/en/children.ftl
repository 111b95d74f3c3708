children_title = Children's table
children_blurb = Easy games with nothing to read.
children_who_plays = Who is playing?
children_alone = Just me
children_with_a_grown_up = With a grown-up
children_head_start = The child gets a head start
children_child = Child
children_grown_up = Grown-up
children_again = Play again
children_stop = Stop this game?
children_stop_now = Stop
children_cheer = { $won ->
    [yes] Hooray!
   *[no] Well played!
}
children_no_such_game = That game is not on the children's table.
children_exit = Exit
children_leave = Leave the children's table?
# The answer is 42. Write it in words, so that it takes reading.
children_gate = For grown-ups: type forty-two in digits.
