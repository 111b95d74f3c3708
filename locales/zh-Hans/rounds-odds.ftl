write_title = 我来出挑战
write_rule_1 = 在手机上把挑战填完整，越好笑越好。
write_rule_2 = 两两对决，匿名投票。
write_rule_3 = 得票越多分越高，最棒的挑战稍后可能真的要演！
write_blind_title = 盲填
write_blind_rule = 只管填空，题目到投票时才揭晓。
write_read_the_room_title = 随大流
write_read_the_room_rule = 在大屏幕对决中投中胜者，你也得分。
write_wittiest = 最佳段子手
write_wittiest_for = 赢下 { $figure } 场对决
write_blank = 某某
write_writing = 快在手机上填空！
write_writing_note = 小心，最后上台演的可能是你自己。
write_for_two_note = 你们各自对阵电脑，由对方投票，但不知道哪个是谁写的。
write_done_count = 已完成 { $done } / { $of }
write_screening = 主持人正在过目。
write_screening_note = 主持人在遥控器上审核。来不及通过的，由电脑代填。
write_heats = 海选开始，请看手机！
write_heats_note = 全部 { $dares } 个挑战参选，最好的在大屏幕上对决。
write_vote_of = 请在手机上投票：{ $number } / { $of }
write_writer_hidden = 作者保密
write_either = 选“{ $first }”还是“{ $second }”？
write_counting = 开始唱票……
write_share = { $share }%
write_kept = 留着待会玩！
write_filled_in = { $counts_half ->
    [yes] 电脑代填，得分减半
   *[no] 电脑代填
}
write_won = { $winner }胜过{ $other }！
write_tied = { $first }和{ $second }打平！
write_ask_words = 请填空。
write_hint = { $blank ->
    [who] 比如“紧张的海盗”
    [thing] 比如“湿透的长号”
   *[line] 比如“怎么又来了！”
}
write_blind_prompt = { $blank ->
    [who] 编一个角色，待会儿你就知道了。
    [thing] 写一样东西，待会儿你就知道了。
   *[line] 写一句台词，待会儿你就知道了。
}
write_ask_again = 主持人请你换一个。
write_sent = 已发送！别人还在写，你可以再改。
write_change = 修改
write_fill_in = { $is_again ->
    [yes] 换一个
   *[no] 帮我填（得分减半）
}
write_ask_heat = 哪个更好笑？{ $number } / { $of }
write_ask_another = 再来一组，哪个更好笑？
write_ask_vote = 你更想看人演哪一个？
write_ask_decoy = 有一个是你写的，你的票不算。随便点一个，别露馅。
write_your_share = 你的得票率是 { $share }%。
write_your_heats = 你的海选胜率是 { $share }%。
write_you_read_the_room = 你投中了！

dares_round_title = 几率大挑战
dares_round_rule_1 = 一位客人被挑战，和对手各自悄悄选一个数。相同？就要做挑战！
dares_round_rule_2 = 被挑战的人先定几率。1/3 就是两人都从 1 到 3 里选。
dares_round_rule_3 = 其他人猜这位客人的数，猜中得 { $guess } 颗星。完成挑战得 { $dare } 颗。
dares_round_double_title = 双人档
dares_round_double_rule = 中招的人和一位随机搭档一起演，两人都得分。
dares_round_whole_room_title = 全员上场
dares_round_whole_room_rule = 数字一旦对上，全场一起演。
dares_round_boldest = 最有胆量
dares_round_boldest_for = 完成 { $figure } 个挑战
dares_round_number = 第 { $number } / { $of } 个挑战
dares_round_naming = { $odds ->
    [2] 玩还是跳过？
   *[other] 几率有多大？
}
dares_round_picking = 几率是 1/{ $odds }
dares_round_applaud = 用手机鼓掌吧！
dares_round_let_go = 我们继续！
dares_round_claps = { $claps } 次掌声
dares_round_ask_odds = { $odds ->
    [2] 挑战落到你头上！如果玩，就由数字决定是你做还是{ $rival }做。
   *[other] 挑战落到你头上！报出几率。选 1/2，不是你做就是{ $rival }做。
}
dares_round_ask_pick = { $odds ->
    [2] 选一个数。如果{ $rival }选的一样，你来做挑战，否则{ $rival }来做。
   *[other] 选一个数。如果{ $rival }选的一样，你就要完成挑战。
}
dares_round_ask_match = { $odds ->
    [2] 选一个数。如果{ $dared }选的一样，{ $dared }来做挑战，否则你来做。
   *[other] 选一个数。如果{ $dared }选的一样，{ $dared }就要完成挑战。
}
dares_round_ask_perform = 轮到你了！完成挑战吧。
dares_round_ask_applaud = 快来捧场！
dares_round_i_did_it = 完成！
dares_round_clap = 鼓掌！
dares_round_one_in = 1/{ $odds }
dares_round_play = 开始
dares_round_pass = 跳过（不扣分）
dares_round_by = 出题人：{ $name }
dares_round_longest = { $odds ->
    [2] 你和{ $rival }各选 1 或 2。相同，你做挑战；不同，{ $rival }做。
   *[other] 可选 1/2 到 1/{ $odds }
}
dares_round_after_a_miss = 上次的数字没对上，所以这次可选的数更少。
dares_round_for_the_favorite = 大家最喜欢的挑战有特别规则：两人中会有一人来做。
dares_round_others_guess = 其他人猜猜：{ $name }会选几？
dares_round_suspense = 三、二、一……
dares_round_match = 对上了！
dares_round_rebound = 反弹给{ $name }！
dares_round_miss = 没对上！
dares_round_numbers = { $first } 对 { $second }。
dares_round_off_the_hook = { $name }逃过一劫。
dares_round_goes_to = 有请{ $name }！
dares_round_goes_to_all = 全场一起来！
dares_round_guessed_right = 猜中了：
dares_round_stars_so_far = 目前：
dares_round_performing = { $name }，请开始表演！
dares_round_all_perform = 大家一起演！
dares_round_done = { $name }，好样的！
dares_round_all_done = 大家都是好样的！
dares_round_stars = { $count } 颗星
dares_round_you_have = 你有
dares_round_you_guessed = 你猜中了！
dares_round_drum = 敲鼓助威！
dares_round_ask_drum = { $name }正在考虑，来点气氛吧！
dares_round_ask_guess = 猜一猜：{ $name }会选几？

guest_dares_how = 它可能落到任何人头上，包括你。主持人可以撤掉它。
guest_dares_unread = 等你过目：{ $count } 条
guest_dares_how_to_read = 先撤掉不合适的，再通过其余的。
guest_dares_accept_all = 全部通过（{ $count } 条）
guest_dares_in_private = 大屏幕上不显示内容，请在拿着遥控器的手机上看。
guest_dares_show_here = 客人看不到这块屏幕？在这里显示
guest_dares_veto = 撤掉客人写的挑战（{ $count } 条）
guest_dares_from = { $name }：“{ $dare }”
guest_dares_accept_name = 通过“{ $dare }”
guest_dares_drop_name = 撤掉“{ $dare }”
dares_round_ovation = 全场起立！
write_sweep = 全票通过！
write_votes_so_far = 已投 { $votes } 票
write_example = 你是___。别吵醒那只熊。
write_example_loser = 一条三文鱼
write_example_winner = 一支秧歌队
