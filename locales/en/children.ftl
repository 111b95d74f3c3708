children_title = Children's table
children_blurb = Big pictures and gentle games, with nothing to read.
children_again = Play again
children_cheer = { $won ->
    [yes] Hooray!
   *[no] Well played!
}
children_no_such_game = That game is not on the children's table.
children_grown_ups = Grown-ups
children_leave = Leave the children's table?
# The answer is 42. Write it in words, so that it takes reading.
children_gate = Type forty-two in digits.
