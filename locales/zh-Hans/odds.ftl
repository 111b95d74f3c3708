odds_title = 几率大挑战
odds_blurb = 抽个挑战，看看你要不要做。
odds_rule_name = { $players ->
    [1] 你抽一个挑战。
   *[other] 大家轮流抽挑战。
}选择你去做的几率：想做就选 1/2，不想做就选 1/100。
odds_rule_pick = 你和{ $players ->
    [1] 电脑
   *[other] 下一位玩家
}各自悄悄选一个数。比如几率是 1/10，就从 1 到 10 里选。
odds_rule_match = 两个数相同，你就要完成挑战；不同就没事。你随时可以跳过挑战。
odds_rule_cap = 几率最低可以选 1/{ $longest }。
odds_rule_rebound = 几率是 1/2 时，如果两个数不同，就由对方完成挑战。
odds_rule_winner = 结束时完成挑战最多的人获胜。
odds_setting = { $name ->
    [rebound] 几率是 1/2 而两个数不同时
   *[cap] 最低几率（几分之一）
}
odds_no_cap = 不限
odds_rebound_off = 谁都不用做
odds_rebound_on = 由对方来做
odds_packs = 玩哪些挑战？
odds_add_your_own = 查看挑战，或添加自己的
odds_no_pack = 请至少选一个挑战包。

odds_dares = { $dares } 个挑战
odds_your_dare = 你的挑战
odds_dare_for = 给{ $name }的挑战
odds_question = 几率有多大？
odds_how_it_goes = { $alone ->
    [yes] 几率 1/5，就是你和电脑各从 1 到 5 选一个数。相同，你就要完成挑战。
   *[no] 几率 1/5，就是你和下一位玩家各从 1 到 5 选一个数。相同，你就要完成挑战。
}
odds_one_in = 1/{ $odds }
odds_field_odds = 或自己输入：几分之一？
odds_willing = 很乐意
odds_unwilling = 不太想做
odds_field_number = 你的数，从 1 到 { $odds }
odds_set = 确定几率
odds_pick = 选定
odds_pass = 跳过
odds_hide = 隐藏此挑战
odds_another = 下一个挑战
odds_the_computer = 电脑
odds_your_secret = 你选了 { $number }。先别说出来。
odds_verdict_on = 去完成挑战吧！
odds_verdict_rebound = 由对方来做！
odds_verdict_off = 逃过一劫
odds_prompt_name = { $you ->
    [yes] 你
   *[no] { $name }，你
}去做的几率有多大？
odds_prompt_pick = { $shared ->
    [yes] { $name }，请悄悄选一个数。
   *[no] { $alone ->
        [yes] 请选一个数。如果电脑选的一样，你就要完成挑战。
       *[no] { $you ->
            [yes] 请选一个数。如果两人选的一样，挑战就得做。
           *[no] { $name }，请选一个数。
        }
    }
}
odds_prompt_next = { $you ->
    [yes] 再来一个？
   *[no] { $name }，再来一个？
}
odds_dared = 挑战：{ $dare }
odds_named = { $you ->
    [yes] 你
   *[no] { $name }
}选的几率是 1/{ $odds }。
odds_passed = { $you ->
    [yes] 你
   *[no] { $name }
}跳过了这个挑战。
odds_picked = { $you ->
    [yes] 你
   *[no] { $name }
}选了 { $number }。
odds_computer_picked = 电脑选了 { $number }。
odds_rebounded = 几率是 1/2 而两个数不同，挑战转给对方。
odds_must_do = { $you ->
    [yes] 你
   *[no] { $name }
}要完成挑战！
odds_off_the_hook = { $you ->
    [yes] 你
   *[no] { $name }
}逃过一劫。
odds_none_done = 没有人需要完成挑战。
odds_took_on = 你接下了 { $dares }。
odds_taken_on = 接下 { $dares }

odds_standing_alone = { $dares }中接下 { $taken } 个
odds_dares_taken_on = 接下的挑战
odds_dares_passed = 跳过
