rps_title = 石头剪刀布
rps_blurb = 和朋友玩，或和会摸透你习惯的电脑玩。
rps_rule_beats = 石头赢剪刀，剪刀赢布，布赢石头。
rps_rule_secret = 双方都悄悄出拳。电脑出拳前绝不会看到你出了什么。
rps_rule_point = 赢一轮得一分，平手不得分。
rps_rule_goal = { $goal ->
    [0] 想玩多久就玩多久。
   *[other] 先得 { $goal } 分的人获胜。
}
rps_first_to = 先得几分算赢？
rps_about_levels = “休闲”有你能看出来的习惯，“专家”会学你的习惯。
rps_first_to_usual = 通常不限，和朋友玩是 3 分

rps_throw_title = { $throw ->
    [rock] 石头
    [paper] 布
   *[scissors] 剪刀
}
rps_your_throw = 你出什么
rps_of_goal = / { $goal }
rps_ready = 已出拳
rps_leave_question = 就此结束这一局？
rps_prompt = { $shared ->
    [yes] { $name }，请让对方别看再出拳，或者按 1、2、3 键。
   *[no] { $you ->
        [yes] 请选石头、剪刀或布。
       *[no] { $name }，请选石头、剪刀或布。
    }
}
rps_threw = { $you ->
    [yes] 你
   *[no] { $name }
}出了{ $throw ->
    [rock] 石头
    [paper] 布
   *[scissors] 剪刀
}。
rps_round_won = { $you ->
    [yes] 你
   *[no] { $name }
}赢了这一轮。
rps_round_tied = 这一轮平手。
rps_side = { $who ->
    [you] 你
    [computer] 电脑
    [numbered] { $name }：
   *[named] { $name }
} { $points } 分
rps_score = { $first }，{ $second }
rps_score_now = 比分：{ $score }。
rps_final_score = 最终比分：{ $score }。
rps_game_won = { $you ->
    [yes] 你
   *[no] { $name }
}赢了这一局！
rps_unfinished = 这一局没有比完，所以没有人获胜。

rps_standing_won = （{ $first } 比 { $second }）
rps_standing_at = （{ $first } 比 { $second }）
rps_rounds_won = 赢的轮数
rps_rounds_tied = 平
rps_rounds_lost = 负
rps_times = { $times } 次
rps_habits = 习惯
rps_habit = { $when }{ $often ->
    [never] 从不{ $choice }（{ $tries } 次里 0 次）
    [always] 每次都{ $choice }（{ $tries } 次里 { $hits } 次）
    [seldom] 只有 { $percent }% 的时候{ $choice }（{ $tries } 次里 { $hits } 次）
   *[often] 有 { $percent }% 的时候{ $choice }（{ $tries } 次里 { $hits } 次）
}。
rps_habit_when = { $when ->
    [won] 赢了之后，你
    [lost] 输了之后，你
    [tied] 平手之后，你
    [rock] 出过石头之后，你
    [paper] 出过布之后，你
    [scissors] 出过剪刀之后，你
   *[always] 你
}
rps_habit_choice = { $choice ->
    [rock] 出石头
    [paper] 出布
    [scissors] 出剪刀
    [up] 改出能赢自己上一拳的
    [down] 改出会输给自己上一拳的
    [copy] 照着对手的上一拳出
    [beat] 出能赢对手上一拳的
    [lose] 出会输给对手上一拳的
   *[repeat] 重复上一拳
}
