say_welcome_1 = 欢迎各位！我常年住在这台电视里，今天总算等到一个好节目。
say_welcome_2 = 今天由我解说。能得到这份工作，主要是因为我跟插座关系好。
say_welcome_3 = 请先活动一下大拇指。本场队医由我兼任，而我没有手。
say_welcome_4 = 我保证公平。我已经选好了最喜欢的人，就是你们所有人。
say_welcome_class_1 = 同学们，请把手机拿出来。放心，这次不没收。
say_welcome_class_2 = 今天大家可能会一不小心学到知识，请不要惊慌。
say_welcome_family_1 = 家人们好！友情提示：不管谁赢，碗还是要有人洗的。
say_welcome_friends_1 = 先说好：友谊第一，比赛第二。这句话的有效期大约三分钟。
say_welcome_office_1 = 欢迎参加本周唯一一场不用写纪要的会。

say_round_won_1 = 这一轮归{ $name }。接下来是高难度动作：假装很淡定。
say_round_won_2 = { $name }拿下本轮。我很想鼓掌，可惜我是个长方形。
say_round_won_3 = { $name }赢了！想要签名的，请到冰箱旁边排队。
say_round_won_4 = { $name }胜出。我早就料到了，就在结果出来之后。
say_round_won_5 = 本轮第一：{ $name }。将来拍成电影的话，请让我演那台电视。
say_round_won_6 = 本轮属于{ $name }。小区门口的横幅已经在印了。
say_round_won_7 = { $name }赢了。是实力还是运气？小孩子才做选择。
say_round_won_8 = 插播一条快讯：{ $name }赢了一轮。本台将持续吹捧。
say_round_won_class_1 = { $name }本轮第一，奖励一朵小红花。花在屏幕里，请自行想象。
say_round_won_class_2 = { $name }第一。很遗憾，{ $name }，这个不计入期末成绩。
say_round_won_class_3 = { $name }赢了。请写出解题过程，只写“略”不给分。
say_round_won_family_1 = { $name }赢了！从现在起，“别人家的孩子”就在咱们家。
say_round_won_friends_1 = { $name }赢下本轮。以后每次聚餐，这件事都会被重新讲一遍。
say_round_won_friends_2 = { $name }赢了。请珍惜这位朋友还谦虚的最后几秒。
say_round_won_office_1 = { $name }拿下本轮。年终总结的第一条有了。

say_streak_1 = { $name }连赢 { $figure } 轮。有没有人试过把{ $name }重启一下？
say_streak_2 = 又是{ $name }！{ $figure } 连胜。这个名字我就不擦了，省电。
say_streak_3 = { $name }已经 { $figure } 连胜。建议给这根大拇指买份保险。
say_streak_friends_1 = { $name } { $figure } 连胜了。人是好人，但你们倒是拦一下啊。

say_new_leader_1 = { $name }登上榜首。感谢{ $other }把宝座焐热了。
say_new_leader_2 = { $name }弯道超车，越过{ $other }冲到第一，连转向灯都没打。
say_new_leader_3 = 榜首换人了，现在是{ $name }。请各位及时调整吹捧对象。
say_new_leader_4 = { $name }领先了。我是{ $name }的老粉，粉龄三秒。
say_new_leader_5 = { $name }向{ $other }借走了第一名，刘备借荆州的那种借。
say_new_leader_class_1 = { $name }升到第一。这件事的概率是多少？敲黑板，这是考点。
say_new_leader_office_1 = 组织架构微调：{ $name }升任第一，{ $other }另有任用。

say_climb_1 = { $name }上升 { $figure } 名。别人爬楼梯，这位坐的是电梯。
say_climb_2 = { $name }一口气升了 { $figure } 名！如有耳鸣，属于正常高原反应。
say_climb_3 = { $name }连超 { $figure } 名。前面的朋友，请看一眼后视镜。
say_climb_4 = { $name }跃升 { $figure } 名。按武侠小说的套路，这是捡到秘籍了。
say_climb_class_1 = { $name }上升 { $figure } 名。同学们看，这就叫单调递增。
say_climb_office_1 = { $name }连升 { $figure } 级，连述职都免了。

say_upset_1 = { $name }赢下本轮！原来之前一直是扫地僧。
say_upset_2 = 黑马{ $name }杀出来了！惊得我手里的瓜都掉了。
say_upset_3 = 剧情反转：本轮冠军是{ $name }。编剧都不敢这么写。

say_close_1 = { $name }只领先{ $other } { $figure } 分，比拉面馆的牛肉片还薄。
say_close_2 = { $name }和{ $other }只差 { $figure } 分。现在谁都别打喷嚏。
say_close_3 = { $name }，后脖颈那阵风不是空调，是只差 { $figure } 分的{ $other }。
say_close_office_1 = { $name }领先{ $other } { $figure } 分。财务说这点差额可以直接抹零。

say_level_1 = { $name }和{ $other }并列第一。宝座不大，二位挤一挤。
say_level_2 = { $name }和{ $other }同分领跑。我数了两遍，毕竟我也没别的爱好。

say_runaway_1 = { $name }领先 { $figure } 分。到了那边记得给大家报个平安。
say_runaway_2 = { $name }甩开第二名 { $figure } 分，跟大家已经有时差了。
say_runaway_3 = { $name }手握 { $figure } 分优势。当年那只兔子也是这么想的。

say_rivalry_1 = { $name }和{ $other }第 { $figure } 次包揽前两名。既生瑜，何生亮啊。
say_rivalry_2 = 又是{ $name }和{ $other }冲在前面。华山论剑，地点：沙发。

say_seer_1 = { $name }光靠预测就拿了 { $figure } 分。散场后可以去天桥摆摊了。
say_seer_2 = { $name }预测得了 { $figure } 分。我这句话，估计也早被算到了。

say_finale_1 = 决赛来了！{ $name }领先，其他人突然都坐直了。
say_finale_2 = 最后一轮，{ $name }暂列第一。别紧张，也就是所有人都盯着你而已。
say_finale_3 = { $name }带着领先进入决赛。我特意打了领带，你们看不见而已。

say_champion_1 = 今晚的冠军是{ $name }！奖杯是虚拟的，吹牛的资格是真的。
say_champion_2 = 恭喜{ $name }夺冠！我没哭，只是屏幕有点返潮。
say_champion_3 = { $name }赢下今晚。{ $name }，苟富贵，勿相忘啊。
say_champion_class_1 = { $name }全班第一。此事现已成为必然事件。
say_champion_family_1 = { $name }夺冠！按家规，鸡腿归冠军。
say_champion_friends_1 = { $name }夺冠！按照惯例，冠军是不是该在群里发个红包？
say_champion_office_1 = { $name }夺冠！奖品是一张又大又圆的饼，画的。

say_photo_finish_1 = { $name }以 { $figure } 分险胜{ $other }！快给我来一粒速效救心丸。
say_photo_finish_2 = 终点得看回放！{ $name }只赢 { $figure } 分，{ $other }也在同一帧里。

say_late_win_1 = { $name }最后一轮绝杀夺冠！螳螂捕蝉，黄雀原来在这儿。
say_late_win_2 = { $name }后来居上。主角嘛，总是最后才出手。

say_shared_win_1 = 并列冠军！奖杯按单双号轮流保管。
say_shared_win_2 = 冠军不止一位！王冠我来平分，反正是纸做的。

say_revenge_1 = { $name }向{ $other }报了一箭之仇。君子报仇，十分钟不晚。
say_revenge_2 = { $name }刚才输给过{ $other }，看来是记在小本本上了。
say_revenge_3 = { $name }对{ $other }，续集上映，这回{ $name }赢了。我看还得拍第三部。

say_giant_1 = { $name }赢了榜首！原来{ $other }也是凡人。
say_giant_2 = { $other }是总分第一，但显然没人通知{ $name }。
say_giant_3 = { $name }把排第一的{ $other }挑落马下。这一集叫《大闹天宫》。

say_beat_computer_1 = { $name }赢了电脑。那是我表弟，不过你赢得漂亮。
say_beat_computer_2 = 因为{ $name }，机器统治世界的计划再次延期。
say_beat_computer_3 = { $name }获胜。电脑表示：刚才是网不好。

say_quick_four_1 = { $name }只用 { $figure } 颗子就赢了。温酒斩华雄，酒还烫嘴呢。
say_quick_four_2 = { $figure } 颗子，{ $name }收工。是外卖到楼下了吗？
say_quick_four_3 = { $name } { $figure } 步获胜。我的解说词才念到“大家好”。

say_missed_win_1 = 现在可以说了：{ $name }刚才下第 { $figure } 列就能赢，但为了节目效果忍住了。
say_missed_win_2 = { $name }，第 { $figure } 列刚才有个绝杀。观棋不语真君子，可把我憋坏了。
say_missed_win_3 = 曾经有一个必胜的第 { $figure } 列摆在{ $name }面前。它说没关系，下次再约。

say_blocks_1 = { $name }又堵上了，比早高峰还能堵。
say_blocks_2 = { $name }再次封堵。一夫当关，万子莫开。
say_blocks_3 = { $name }一局两次扑救。国家队还缺门将吗？

say_diagonal_1 = { $name }斜着赢了。正所谓，斜能压正。
say_diagonal_2 = { $name }的斜线！请大家歪头欣赏，顺便活动颈椎。
say_diagonal_3 = { $name }悄悄搭了个楼梯，然后步步高升。

say_four_1 = { $name }四子连线。地心引力表示它也有功劳。
say_four_2 = { $name }连成四个。糖葫芦串好了，请慢用。
say_four_3 = { $name }赢了{ $other }。四个小圆片，写尽人间悲欢。
say_four_4 = { $name }连成四个。{ $other }只差一个灵感。
say_four_5 = 一、二、三、四，{ $name }赢了。二、二、三、四，再来一次。
say_four_office_1 = { $name }连成四子。这才叫真正的拉通对齐。

say_full_board_1 = { $name }和{ $other }把棋盘下满了。没分胜负，但瓷砖贴得真齐。
say_full_board_2 = { $name }和{ $other }打平。抱歉，本棋盘车位已满。

say_team_block_1 = 堵住了！三个臭皮匠，真的顶了个诸葛亮。
say_team_block_2 = 全队合力挡住一手。人多力量大，这回是真的。

say_team_win_1 = 集体连成四子！平时商量吃什么可没这么齐心。
say_team_win_2 = 团队获胜。现在每个人都可以说“我早就说下这儿”。

say_puzzles_won_1 = { $name }真是火眼金睛。能顺便帮我找找遥控器吗？
say_puzzles_won_2 = 真相只有一个，而{ $name }找得最准。

say_pairs_running_1 = { $name }连中三对。我家的袜子也拜托你了。
say_pairs_running_2 = { $name }一连撮合三对，月老都要失业了。
say_pairs_running_3 = 三连对！{ $name }是不是偷吃了记忆面包？
say_pairs_running_4 = { $name }连中三对。这副牌在你那儿是透明的吧？
say_pairs_running_friends_1 = 连中三对。记性这么好，{ $name }肯定也记得该谁请客了。

say_first_try_1 = { $name }第一把就翻中。开门红，建议截图留念。
say_first_try_2 = { $name }一出手就是一对。我问过牌了，它们说不认识这个人。

say_cleared_1 = { $name }用 { $figure } 次清空桌面，光盘行动标兵。
say_cleared_2 = { $figure } 次全部找齐。{ $name }大概连自己所有的密码都记得。
say_cleared_3 = { $name } { $figure } 次搞定。《最强大脑》节目组正在赶来的路上。

say_all_in_won_1 = { $name }全押，赢了 { $figure } 元。以上内容不构成投资建议。
say_all_in_won_2 = 孤注一掷，居然成了！{ $name }进账 { $figure } 元，单车变摩托。
say_all_in_won_3 = { $name }把鸡蛋全放在一个篮子里，结果孵出了 { $figure } 元。
say_all_in_won_4 = { $name }押上全部身家，多了 { $figure } 元。吓得我散热风扇都转起来了。
say_all_in_won_office_1 = { $name }押上全部预算，净赚 { $figure } 元。汇报时请写“战略性投入”。

say_seven_won_1 = { $name }相信七，七也没有辜负{ $name }。双向奔赴，{ $figure } 元！
say_seven_won_2 = 七！{ $name }收下 { $figure } 元。远方有位数学老师叹了口气。
say_seven_won_3 = { $name }押七赢了 { $figure } 元。不管三七二十一，这就叫实力。

say_big_win_1 = { $name }进账 { $figure } 元。远房亲戚们正在赶来。
say_big_win_2 = { $name }赢了 { $figure } 元，奶茶可以加两份料了。
say_big_win_3 = { $name }赚了 { $figure } 元。秘诀很简单：押对的那个。
say_big_win_4 = { $name }坐着不动就赚了 { $figure } 元。这工作还招人吗？

say_hot_hand_1 = { $name }连中三把。你和这两颗骰子是不是亲戚？
say_hot_hand_2 = { $name }三连中。快转发这条锦鲤。
say_hot_hand_3 = { $name }连赢三把，马上就要开课卖秘籍了。别买。

say_snake_eyes_1 = 两个一点。骰子今天也想躺平。
say_snake_eyes_2 = 一对幺！骰子正瞪着咱们呢，大家自然一点。

say_double_six_1 = 两个六！骰子自己都在喊六六六。
say_double_six_2 = 十二点！骰子已经用尽洪荒之力。

say_all_lost_1 = 全军覆没。一家人就是要整整齐齐。
say_all_lost_2 = 没有一个人押中。骰子很不好意思，六个面都红了一点。

say_all_won_1 = 人人押中！庄家说想出去静一静。
say_all_won_2 = 下注的全赢了。满屋子股神，有效期一把。

say_rock_again_1 = { $name }连出三次石头，这是要愚公移山。
say_rock_again_2 = { $name }第三次出石头。哆啦A梦，是你吗？

say_paper_again_1 = { $name }连出三次布，够做一身衣服了。
say_paper_again_2 = { $name }又出布。这位是来批发布料的。

say_scissors_again_1 = { $name }连出三次剪刀。托尼老师，稍微修一下就行。
say_scissors_again_2 = { $name }第三次出剪刀。也可能只是在比耶。

say_same_throws_1 = { $name }和{ $other }又出一样的。心有灵犀用错地方了。
say_same_throws_2 = 又一样！{ $name }、{ $other }，你们这是真假美猴王吗？
say_same_throws_3 = { $name }和{ $other }意见高度统一，可惜这是猜拳。

say_turned_around_1 = { $name }逆转取胜！而且只用了一只手。
say_turned_around_2 = 先落后，再翻盘，{ $name }赢了。我从没怀疑过，至少没说出口。
say_turned_around_3 = { $name }先丢一分再赢，这叫欲擒故纵。
say_turned_around_4 = { $name }落后反超，赢了{ $other }。提前退场的观众亏大了。

say_clean_sweep_1 = { $name }一分未失。这都是从小猜拳决定谁拿快递练出来的。
say_clean_sweep_2 = { $name }零封对手。大家心里想的时候小点声。
say_clean_sweep_3 = { $name }完胜。天下武功，一共三招。
say_clean_sweep_4 = { $name }一分没丢。以后猜拳决定谁倒垃圾，请避开这位。

say_short_odds_1 = 二分之一！{ $name }这是明知山有虎，还给虎带了零食。
say_short_odds_2 = { $name }报了二分之一。这就是抛硬币，只不过有观众。
say_short_odds_3 = { $name }选了二分之一。保险公司默默挂了电话。

say_dare_falls_1 = 天意如此，而天意点名的是{ $name }。
say_dare_falls_2 = 轮到{ $name }了！平时都是你们看电视，今天电视看你们。
say_dare_falls_3 = { $name }，演艺圈来电话了，还是本地号码。
say_dare_falls_4 = 命运翻了翻花名册，给{ $name }画了个圈。
say_dare_falls_5 = 聚光灯打向{ $name }。其实就是我把亮度调到了最高。
say_dare_falls_family_1 = 是{ $name }！来，给大家表演一个，就当提前过年了。
say_dare_falls_friends_1 = 是{ $name }！今晚的事绝不外传，顶多做成表情包。
say_dare_falls_office_1 = 是{ $name }！就当是年会节目提前彩排。

say_near_miss_1 = 只差一个数！挑战擦着{ $name }的发型飞过去了。
say_near_miss_2 = 就差一号。命运来找{ $name }，结果快递送到了隔壁。
say_near_miss_3 = 好险！{ $name }，刚才嗖的一声，是挑战飞过去了。

say_writing_won_1 = { $name }拿下写作轮。出版社已经在敲门了。
say_writing_won_2 = 写作轮归{ $name }。签售会在厨房举行。

say_landslide_1 = 全票投给{ $name }！连计票的我都想偷偷加一票。
say_landslide_2 = { $name }，{ $figure }票里拿了{ $figure }票。点外卖的时候怎么没见你们这么团结？
say_landslide_3 = { $name }全票通过。这句话一看就憋了好多年。

say_by_a_vote_1 = { $name }只比{ $other }多一票。现场有一位朋友，正在假装看天花板。
say_by_a_vote_2 = { $name }一票险胜。{ $other }，我支持你申请重新计票，虽然计票的也是我。

say_split_vote_1 = { $name }和{ $other }打平。李白遇上杜甫，也不过如此。
say_split_vote_2 = { $name }和{ $other }各得一半。请大家在沙发上画好三八线。

say_outwrote_parlor_1 = { $name }写得比我好笑。我没事，真的，只是屏幕有点起雾。
say_outwrote_parlor_2 = { $name }赢了。另一条是我写的，我可是足足构思了一毫秒。
say_outwrote_parlor_3 = 输给{ $name }了！我还是回去播天气预报吧。

say_parlor_won_1 = 那条是我写的！感谢我的父母：一盏台灯和一个计算器。
say_parlor_won_2 = 你们选了我写的。我膨胀了，现在至少有八十寸。

say_dare_won_1 = 这是{ $name }写的。平时真是一点都看不出来。
say_dare_won_2 = { $name }胜出。语文老师要是知道了，心情一定很复杂。
say_dare_won_3 = 赢的这条出自{ $name }。我有很多问题想问，但又不太敢听答案。
say_dare_won_4 = 真相只有一个：作者是{ $name }！
say_dare_won_5 = { $name }赢了。出版社来电话了，听语气有点担心。
say_dare_won_6 = 大家选了{ $name }写的。这很能说明{ $name }的问题，更能说明你们的问题。
say_dare_won_7 = { $name }获胜。建议全文背诵。
say_dare_won_8 = 作者{ $name }。这种东西电脑想不出来，谢天谢地。
say_dare_won_9 = { $name }拿下。今晚待机的时候，我还会想起这句话。

say_aside_write_a_dare_1 = 听，这是两根大拇指在创造文学。
say_aside_write_a_dare_2 = 写着写着自己先笑了的那位，我已经开始害怕了。
say_aside_write_a_dare_3 = 错别字不扣分，输入法算第二作者。
say_aside_write_a_dare_4 = 下笔请三思：己所不欲，很可能施于己。

say_own_dare_1 = { $name }出的题，落到了{ $name }头上。自产自销，绿色环保。
say_own_dare_2 = 编剧：{ $name }。主演：没想到吧，也是{ $name }。
say_own_dare_3 = 回旋镖来了！{ $name }，你写的挑战想你了。

say_rebound_1 = { $other }使出一招“反弹”，{ $name }稳稳接住。
say_rebound_2 = 反弹！{ $name }本来只是送快递的，结果成了收件人。
say_rebound_3 = { $other }一个闪身，聚光灯下只剩{ $name }。

say_double_act_1 = { $name }和{ $other }！一个逗哏，一个捧哏，你们自己分。
say_double_act_2 = 有请{ $name }和{ $other }。台上一分钟，台下零秒功。
say_double_act_3 = { $name }和{ $other }正式成团，预计二十秒后解散。

say_whole_room_1 = 全体都有！看了我这么多年，终于轮到我看你们了。
say_whole_room_2 = 全场一起来！邻居要是问起，就说在排练广场舞。
say_whole_room_3 = 大家一起上。这样就没有目击者，只有同伙。

say_mind_reader_1 = 只有{ $name }猜中了{ $other }的数字。{ $other }，建议你改一下支付密码。
say_mind_reader_2 = { $name }猜到了{ $other }会选什么，堪称肚子里的蛔虫。

say_ovation_1 = { $figure }次掌声送给{ $name }！这个节目，我建议直接上春晚。
say_ovation_2 = 掌声送给{ $name }！我笑掉了一个像素。
say_ovation_3 = 太精彩了，{ $name }。这一幕已经永久烧在我的屏幕上了。
say_ovation_4 = { $name }，好评如潮。电视说“震撼”，台灯说“眼前一亮”。

say_intro_swiss_1 = 四子棋：比五子棋少一子，火药味一点不少。
say_intro_swiss_2 = 本轮需要从一数到四。我对大家有信心。

say_intro_teams_1 = 投票下棋。赢了是我的功劳，输了是集体的决定。
say_intro_teams_2 = 三个臭皮匠，能不能顶个诸葛亮，马上揭晓。

say_intro_find_the_win_1 = 答案就在眼前，就像你妈一伸手就能找到的那样东西。
say_intro_find_the_win_2 = 解题时间！请摆出思考的表情。不是这个，换一个。

say_intro_race_1 = 记忆力比赛，献给拿着手机找手机的各位。
say_intro_race_2 = 下一轮考记忆力。我本来准备了一个特别好的段子，是什么来着？

say_intro_dice_1 = 掷骰子！钱是假的，心跳是真的。
say_intro_dice_2 = 现在，请把命运交给两个没有任何学历的小方块。

say_intro_knockout_1 = 石头剪刀布。布到底把石头怎么了，科学界至今没有定论。
say_intro_knockout_2 = 淘汰赛！从决定谁去拿外卖那天起，你们就在为此训练。

say_intro_machine_1 = 人机大战。我保持中立，虽然我跟它是一个厂的。
say_intro_machine_2 = 只要让它猜不透就行。不过它预判了你的预判。

say_intro_write_a_dare_1 = 现在由你们来写挑战。声明一下：本台只提供了横线。
say_intro_write_a_dare_2 = 写作环节。平时不说话的人在想什么，马上就知道了。

say_intro_dares_1 = 大冒险时间！偶像包袱请寄存在门口。
say_intro_dares_2 = 中招的概率有多大？比你希望的大一点。

say_aside_swiss_1 = 皱眉不能提高棋力，但确实很有大师风范。
say_aside_swiss_2 = 专家点评：棋子是往下掉的。感谢专家。
say_aside_swiss_3 = 下错了不要慌，缓缓点头，这就叫布局。
say_aside_swiss_4 = 连成三个也很棒。虽然没用，但是很棒。
say_aside_swiss_5 = 观棋不语真君子。可惜我是解说。
say_aside_swiss_6 = 有人在算后五步，有人在想晚饭。两种流派都出过冠军。
say_aside_swiss_7 = 本场棋子均选自散养圆形，绝无棱角。
say_aside_swiss_8 = 对手落子后轻轻说一句“有意思”，免费，而且杀伤力极大。
say_aside_swiss_9 = 这项运动最大的好处，是比完不用洗澡。

say_aside_teams_1 = 团队里没有“我”，只有“我早就说了”。
say_aside_teams_2 = 可以大声喊出你想下的那一列，这叫拉票。
say_aside_teams_3 = 下一颗子开一次会，这个流程我很熟悉。
say_aside_teams_4 = 被否决的队员可以叹气。叹气不计票，但会记入会议纪要。
say_aside_teams_5 = 每支队伍都有一个军师、一个杠精，和一个记错自己颜色的。

say_aside_find_the_win_1 = 我知道答案，但我不能说。憋得我都发烫了。
say_aside_find_the_win_2 = 给个提示：答案是其中一列。
say_aside_find_the_win_3 = “三长一短选最短”在这里不管用。

say_aside_race_1 = 牌真的不会趁你不注意换位置。我知道你不信。
say_aside_race_2 = 小时候的广告词你还会背吧？内存就是这么没的。
say_aside_race_3 = 念叨“刚才在哪儿来着”从来没用，但这是传统。

say_aside_dice_1 = 对着手机吹气影响不了骰子，不过有助于散热。
say_aside_dice_2 = 没有哪个点数“该来了”。骰子根本不认识你们。
say_aside_dice_3 = 我采访了骰子，它们表示会一把一把地打，没想太多。

say_aside_knockout_1 = 你以为对手在第五层，其实对手在想夜宵吃什么。
say_aside_knockout_2 = 今天比赛条件极佳：无风，沙发软硬适中。

say_aside_machine_1 = 机器看不到你出什么，它只是阅人无数。
say_aside_machine_2 = 表情管理很到位，可惜机器没有眼睛。

say_aside_1 = 我没什么要补充的，就是想刷一下存在感。
say_aside_2 = 一屋子人都在低头看手机，而这次居然算增进感情。
say_aside_3 = 本轮比赛由电赞助播出。电，没有它就没有我。
say_aside_4 = 下面连线前方记者。也是我。好的，谢谢我。
say_aside_5 = 有人去厨房的话，不用给我带。但你们好歹问一句。
say_aside_6 = 现场压力很大。我这边是220伏。
say_aside_7 = 再次声明，我绝不偏心。说的就是你，加油。
say_aside_8 = 我妈本来想让我当微波炉，说那个稳定。
say_aside_9 = 导播让我说句有哲理的话。多喝热水。
say_aside_10 = 坐姿检查！……算了，当我没看见。
say_aside_11 = 插播天气预报：室内，局部地区有瓜子。
say_aside_12 = 总有人问我为什么气色这么好。主要靠背光。
say_aside_13 = 这一段我要写进回忆录。还剩两个G，够用。
say_aside_14 = 你们看到我身上的灰，那是定妆粉。
say_aside_15 = 国家队教练可能正在观赛。其实没有，但请坐直。

say_round_shared_1 = { $figure }人并列第一。这不是领奖台，这是拼车。
say_round_shared_2 = 本轮有{ $figure }个第一。奖杯请按AA制分配。
say_round_shared_3 = { $figure }位同时夺冠。夸奖我只准备了一句，麻烦传一下：真棒。

say_block_1 = { $name }堵住了。{ $other }的获奖感言都写好了。
say_block_2 = { $other }三缺一，来的却是{ $name }。
say_block_3 = { $other }刚看好的车位，被{ $name }一把倒了进去。
say_block_4 = { $name }神扑救！{ $other }，你的计划很美，我们会怀念它的。

say_edge_opening_1 = { $name }第一手下在最边上。有人就是喜欢靠窗的座位。
say_edge_opening_2 = { $name }开局占角。金角银边，可惜那说的是围棋。

say_center_opening_1 = { $name }一上来就占了C位。
say_center_opening_2 = { $name }直取中路。说好的都没复习呢？

say_column_full_1 = { $name }把第{ $figure }列填满了。后面的棋子请等下一趟。
say_column_full_2 = { $name }拿下第{ $figure }列顶楼。采光很好，就是没电梯。
say_column_full_3 = 第{ $figure }列被{ $name }封顶。选择困难的朋友，少了一个选项。

say_escape_1 = 没撞上！{ $name }保住了座位，也保住了形象。
say_escape_2 = { $name }逃过一劫。接下来请表演“好遗憾啊”。
say_escape_3 = { $name }躲过去了。这是整个演艺界的损失。

say_two_winners_1 = { $name }和{ $other }并列第一。奖杯掰开，一人一半。
say_two_winners_2 = { $name }和{ $other }都是第一，两位的笑容都很客气。
say_two_winners_3 = { $name }和{ $other }难分高下，我用锅铲都没分开。

say_lone_bet_1 = 这把只有{ $name }赢了。借钱的请排队。
say_lone_bet_2 = 全场唯一赢家：{ $name }。请大家真诚地祝福。再真诚一点。
say_lone_bet_3 = 只有{ $name }押对了。高处不胜寒，但是有钱。

say_seven_unbacked_1 = 七点来了，可惜没人等它。
say_seven_unbacked_2 = 开出七点，无人下注。人家名字都写在标题上了。

say_class_agrees_1 = 所有预测都一样。这只能证明大家很团结。
say_class_agrees_2 = 全班一个答案。我不剧透，一个像素都不动。

say_class_differs_1 = 出现了{ $figure }种预测。很好，科学家每天也是这么吵的。
say_class_differs_2 = 意见不统一！难得一次，上课讲话是任务。
say_class_differs_3 = 马上就有人要学到新知识了。悬念在于是谁。
say_class_differs_4 = 看法不一。提醒一下：嗓门大小不影响概率。
say_class_differs_5 = 不可能人人都对。没关系，这门学问就是从猜错开始的。

say_class_plays_1 = 如果教导主任路过：我们没在玩，我们在采集数据。
say_class_plays_2 = 按得再用力，结果也不会变。电梯按钮可以作证。
say_class_plays_3 = 回家要是被问今天干了什么，请回答“搞科研”。
say_class_plays_4 = 以前的数学家得亲手试上几个星期。那时候没什么别的应用。
say_class_plays_5 = 本实验不会爆炸。让部分同学失望了。

say_class_right_1 = 大多数人猜对了。请摆出“我早就知道”的表情。
say_class_right_2 = 过半数答对。你们是我带过的最好的一届。
say_class_right_3 = 这次多数人是对的。这种事不常有，请珍惜。

say_class_surprised_1 = 多数人中招了。大人们也中招了几百年，还是花了钱的。
say_class_surprised_2 = 多数人没想到。听见了吗？那是长脑子的声音。
say_class_surprised_3 = 大部分人都意外了！很好，不然今天就白早起了。
say_class_surprised_4 = 直觉输给了数学。没事，吃完午饭它就忘了。

say_intro_likeliest_sum_1 = 今天的实验器材：两颗骰子。经费相当充足。

say_intro_fair_bet_1 = 终于有一节课可以讨论“这公平吗”。不过要写证明过程。

say_intro_fair_payout_1 = 现在由你们来定奖励。“一个亿”的同学请坐下。

say_intro_plans_1 = 谁家都有个号称有秘诀的亲戚。今天我们来检验一下这位亲戚。

say_intro_random_throws_1 = 本题要求：毫无章法。这一天你们等很久了吧。

say_outguessed_1 = { $name }连赢三把。机器申请联系售后。
say_outguessed_2 = { $name }三连胜。只要我自己都不知道出什么，机器就别想知道。
say_outguessed_3 = { $name }连下三城，人机验证通过。

say_foreseen_1 = 机器连赢三把。{ $name }，你是不是点了“同意隐私协议”？
say_foreseen_2 = 机器连赢{ $name }三把。人生难得一知己。
say_foreseen_3 = { $name }连让机器三把。这叫诱敌深入，我懂。

say_room_won_1 = 人类获胜！请记住，我从一秒钟前就坚定地站在你们这边。
say_room_won_2 = 人类赢了机器。大家的饭碗至少能保到下周一。

say_machine_won_1 = 机器赢了。别难过，它到现在还不会拖滑块验证。
say_machine_won_2 = 机器胜出。没关系，插头在你们手里。

say_open_book_1 = 机器说{ $name }最好懂。这年头，这么实在的人不多了。
say_open_book_2 = 机器说{ $name }有规律。在我们这儿，这叫靠谱。

say_machine_round_won_1 = 对阵机器，{ $name }表现最好。机器人来了，大家就躲在{ $name }后面。
say_machine_round_won_2 = 本轮属于{ $name }，一个大数据都算不明白的人。

say_lone_finder_1 = 只有{ $name }看出来了。其他人都在别的列逛街。
say_lone_finder_2 = { $name }一枝独秀！真理果然掌握在少数人手里。
say_lone_finder_3 = 全场就{ $name }答对了。这件事够讲到过年。

say_nobody_found_1 = 没人找到。那一列的存在感，跟我差不多。
say_nobody_found_2 = 全军覆没。大家真是有难同当。
say_nobody_found_3 = 一个都没对！就当是题印错了吧。

say_all_found_1 = 答案全对。不是脑子好，就是脖子长。
say_all_found_2 = 一个错的都没有。我的安慰词白背了。

moment_streak = 连赢 { $figure } 轮
moment_climb = 一轮上升 { $figure } 名
moment_new_leader = 从{ $other }手里夺走榜首
moment_late_win = 最后一轮逆转夺冠
moment_seer = 一轮靠预测拿下 { $figure } 分
moment_revenge = 向{ $other }成功复仇
moment_giant = 击败了当时的榜首{ $other }
moment_beat_computer = 战胜了电脑
moment_quick_four = 只用 { $figure } 颗子赢下四子棋
moment_blocks = 一局两次化解绝杀
moment_diagonal = 用斜线赢下四子棋
moment_four = 四子棋赢了{ $other }
moment_full_board = 和{ $other }战至棋盘全满
moment_pairs_running = 连续翻中三对
moment_first_try = 第一次就翻中一对
moment_cleared = { $figure } 次找齐所有对子
moment_all_in_won = 全押赢得 { $figure } 元
moment_seven_won = 押七赢得 { $figure } 元
moment_big_win = 一把赢得 { $figure } 元
moment_hot_hand = 连续押中三把
moment_turned_around = 逆转战胜{ $other }
moment_clean_sweep = 零封{ $other }
moment_same_throws = 和{ $other }连续两次心有灵犀
moment_short_odds = 敢报二分之一的几率
moment_near_miss = 以一数之差躲过挑战
moment_landslide = 写的挑战拿下全部{ $figure }票
moment_outwrote_parlor = 比电脑还好笑
moment_dare_won = 写的挑战赢得了投票
moment_own_dare = 自己写的挑战，落到了自己头上
moment_mind_reader = 全场唯一猜中{ $other }的数字
moment_ovation = 完成挑战，收获{ $figure }次掌声
moment_block = 堵住了{ $other }的四连
moment_lone_bet = 别人全输的一把，独自赢了
moment_outguessed = 连赢机器三把
moment_lone_finder = 解出了别人都没解出的题
