lobby_who_for = Who is it for?
lobby_audience = { $audience ->
    [friends] Friends
    [office] Office
    [class] Class
   *[family] Family
}
lobby_audience_about = { $audience ->
    [friends] The widest choice of dares. What guests write is shown unless you remove it.
    [office] Dares that are safe for work. You approve what guests write.
    [class] A 40-minute lesson in probability, at the teacher’s pace.
   *[family] Dares for all ages. You approve what guests write.
}
lobby_how_long = How long do you want to play?
lobby_line_up = Tonight’s line-up
lobby_round_with_twist = { $round }: { $twist }
lobby_shuffle = Shuffle
lobby_allow_dropped = Put removed rounds back ({ $count })
lobby_no_rounds = That would leave no rounds to play. Put the removed rounds back, or choose a longer game night.
lobby_start = Start
lobby_plan = Choose the rounds
lobby_play_again = Play again
lobby_earlier = Earlier that night
lobby_lock = { $is_locked ->
    [yes] Let new guests join
   *[no] Stop new guests joining
}
lobby_is_locked = No new guests can join
lobby_locked_out = The host has stopped new guests from joining. Ask them to let you in.
lobby_rude_name = That name looks rude, and everyone will see it on the big screen. Please choose another.
lobby_twist = Twist: { $twist }!
lobby_finale = Finale
lobby_finale_count = Finale · points ×{ $factor }
lobby_finale_points = { $factor ->
    [2] The finale! Points count double.
    [3] The finale! Points count triple.
   *[other] The finale! Points count { $factor } times.
}
lobby_download_results = Download results (CSV)
