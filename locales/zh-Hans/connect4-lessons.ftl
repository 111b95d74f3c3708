connect4_lesson_title = { $lesson ->
    [four] 连成四子
    [blocking] 挡住对方
    [centre] 中路
    [under-a-threat] 别下在威胁下面
    [two-threats] 双重威胁
    [open-three] 两头都空的三子
    [stacked-threats] 上下相叠的威胁
    [forcing-chains] 连续冲四
    [quiet-moves] 不动声色的一步
    [odd-and-even] 奇数行与偶数行
    [following] 跟着对手下
    [running-out] 无棋可走
   *[first-moves] 开局几步
}
connect4_lesson_idea = { $lesson ->
    [four] 先找自己能不能把四枚棋子连成一线：竖的、横的和两个方向的斜线。连成就立刻获胜。
    [blocking] 威胁就是一个能连成四子的空格。如果对方马上就能下到那里，而你又不能先赢，你就必须下在那里。
    [centre] 每个横向或斜向的四连都要经过中间一列。那里的棋子既帮自己，又破坏对方的连线。
    [under-a-threat] 你落子之后，对方就能下在它上面。所以先看上面一格：对方会不会在那里连成四子？
    [two-threats] 对方每一步只能挡一个威胁。找能同时形成两个威胁的一步：对方挡住一个，你就用另一个获胜。
    [open-three] 活三就是三子相连，而且两头都能落子。对方只能挡一头，所以活三能赢。有机会就做一个；对方只有两子时就要去挡。
    [stacked-threats] 上下紧挨着的两个威胁也能赢：挡住下面的，就露出上面的。横线和斜线接成“7”字形，就是这样一对。
    [forcing-chains] 你做出威胁，对方就必须挡，所以你知道对方的下一步。一个接一个地做威胁，直到同时有两个。
    [quiet-moves] 不做威胁的棋也能赢。连续威胁还走不通时，先下一枚能同时准备两路进攻的棋子，让对方一步防不住。
    [odd-and-even] 从下往上数行。棋盘快下满时，奇数行（第一、三、五行）通常归红方，偶数行归黑方。在自己的行上做一个威胁，然后等对方下在它下面。
    [following] 对方下在哪里，你就下在它上面，每一列就隔一格归你。只要你的威胁在其中，就赢了。
    [running-out] 轮到你就必须走。到了残局，数一数安全的棋，也就是不会让对方获胜的棋，确保最后一步是你的。
   *[first-moves] 谁也算不到终局，所以要靠数得出来的东西。占靠近中间、能参与很多条四连的格子，并确认没有给对方机会。
}
connect4_lesson_task = { $position ->
    [four-1] 你有三枚棋子叠在一起。再补上一枚。
    [four-2] 这次的四连是横着的。
    [four-3] 缺的那枚棋子不一定在连线的两头。
    [four-4] 斜线最容易漏看。找出你的那一条。
    [blocking-1] 黑方叠了三枚。挡住它。
    [blocking-2] 红方的连线中间有个空。抢先填上。
    [blocking-3] 沿着斜线看，然后挡住。
    [blocking-4] 最难发现的是中间有空的斜线。挡住它。
    [centre-1] 棋盘是空的。占住能参与最多四连的那一格。
    [centre-2] 双方都在边上浪费了一步。下在最好的一列。
    [centre-3] 黑方也想要中路。走两步，别让出去。
    [under-a-threat-1] 有两列会送给红方四连。下别的列。
    [under-a-threat-2] 先找出红方的威胁，再选不在威胁下面的一列。
    [under-a-threat-3] 再来一次：别下在红方的威胁下面。
    [two-threats-1] 有一步能同时延长竖线和横线。走出它，再连成四子。
    [two-threats-2] 用一枚棋子在竖线和斜线上同时做出威胁，然后获胜。
    [two-threats-3] 用一枚棋子在横线和斜线上同时做出威胁，然后获胜。
    [two-threats-4] 两条斜线交在一个空格上。从那里赢下来。
    [open-three-1] 在最底行做出两头都空的三连，赢下这局。
    [open-three-2] 红方有两子并排。在活三形成之前拦住它。
    [open-three-3] 红方的两子中间隔着一格，同样危险。
    [open-three-4] 只要两头的格子都下得到，高处也一样有效。
    [stacked-threats-1] 在同一列做出两个威胁，赢下这局。
    [stacked-threats-2] 在横线和斜线相接处，补上“7”字的拐角。
    [stacked-threats-3] 这个“7”是倒过来的。完成它，赢下这局。
    [forcing-chains-1] 先一个威胁，再同时两个。赢下这局。
    [forcing-chains-2] 逼红方挡在对你有利的地方，赢下这局。
    [forcing-chains-3] 这次要多冲一步。不断制造威胁。
    [forcing-chains-4] 落下第一子之前，先看清四次威胁。
    [quiet-moves-1] 现在威胁没有用。先做准备，再取胜。
    [quiet-moves-2] 找到让黑方无法应对的那一步，然后取胜。
    [quiet-moves-3] 再来一次：先稳稳地下一步，再连续威胁。
    [odd-and-even-1] 你在从下数第三行有一个威胁。逼黑方下在它下面。
    [odd-and-even-2] 你是黑方，所以偶数行归你。你的威胁在从下数第四行。逼红方下在它下面。
    [odd-and-even-3] 在从下数的奇数行做一个威胁，然后等对方下在它下面。
    [odd-and-even-4] 在从下数的偶数行做一个威胁，然后等对方下在它下面。
    [following-1] 你的威胁在从下数第二行。每次都下在红子上面，直到拿到那一格。
    [following-2] 轮到黑方先走时，红方也能跟着下。始终压在上面。
    [following-3] 每次都下在红子上面，一直到最上面一行。
    [running-out-1] 数一数安全的棋，让红方一步都不剩。
    [running-out-2] 再数一数，确保最后一步安全的棋是你的。
    [running-out-3] 走一步闲棋，让红方先无棋可走。
    [first-moves-1] 用三步好棋开局。
    [first-moves-2] 红方从靠边处开局。应在更靠中间的地方。
    [first-moves-3] 黑方没有争中间。占一个能参与很多条四连的格子。
   *[first-moves-4] 红方从中间旁边开局。用两步好棋应对。
}

connect4_lesson_unknown = 没有这一课。
connect4_lesson_no_position = 这一课只有第 1 到 { $count } 题。
connect4_lesson_place = 第 { $number } 课，第 { $position } / { $count } 题
connect4_lesson_you_are = 你是{ $color }
connect4_lesson_positions = 题目
connect4_lesson_position = { $is_done ->
    [yes] 第 { $number } 题，已完成
   *[no] 第 { $number } 题
}
connect4_lesson_reply = { $rival }应在第 { $column } 列。
connect4_lesson_slower = 这样也能赢，只是不够快。
connect4_lesson_done = 做得好！
connect4_lesson_built = 这是落子的好位置。
connect4_lesson_weak = 数字表示经过每一格你还能连成几条四连。第 { $column } 列只有 { $count } 条。
connect4_lesson_finished = 这一课学完了。
connect4_lesson_next_position = 下一题
connect4_lesson_next = 下一课
connect4_lesson_link = 课程：{ $title }
connect4_lesson_practice = 练一练

connect4_learn = 学习
connect4_learn_title = 学下四子棋
connect4_learn_next = 你的下一步
connect4_learn_because = { $theme }：你有 { $games } 局因此没能赢。
connect4_learn_in_order = 每课只要几分钟，一课接着一课。
connect4_learn_all_done = 课程都学完了。做做和你等级分相当的棋题，保持手感。
connect4_learn_lessons = 课程
connect4_learn_lesson_done = 已完成
connect4_learn_rating = 棋题等级分
connect4_learn_rating_now = { $rating } ± { $margin }
connect4_learn_no_rating = 做一道棋题，就有等级分了。
connect4_learn_plot = 你的等级分变化
connect4_learn_plot_across = 做过的棋题
connect4_learn_plot_up = 等级分
connect4_learn_costs = 你输在哪里
connect4_learn_costs_about = { $name }最近没赢的 { $count } 局里，决定胜负的原因。
connect4_learn_costs_yours = 你最近没赢的 { $count } 局里，决定胜负的原因。
connect4_learn_no_costs = 因失误而输棋或和棋时，原因会记在这里。
connect4_learn_players = 选择玩家
connect4_learn_unnamed = 红方或黑方
connect4_learn_games = { $games } 局
connect4_learn_example = 最近的例子
connect4_learn_example_spoken = 最近的例子：{ $theme }
connect4_learn_play = 和水平相当的对手下一局

connect4_adaptive_report = 电脑这局的棋力是 { $played }（满分 100），{ $stays ->
    [yes] 下一局不变
   *[no] 下一局是 { $next }
}。
