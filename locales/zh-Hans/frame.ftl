### Simplified Chinese: 你, full-width punctuation, a space between characters and digits or Latin letters.
### Games: 四子棋, 记忆翻牌, 猜大小, 石头剪刀布, 几率大挑战; game night 游戏之夜.
### chip 棋子, column 列, row 行, cell 格, move 步, a four 四连, threat 威胁, take back 悔棋, hint 提示, review 复盘,
### puzzle 棋题, rating 等级分, dare 挑战, pack 挑战包, deck 牌组, money 钱, Low/Seven/High 小/七/大, one game 局,
### round 轮, host 主持人, guest 客人, token 头像, prediction 预测, record 对局记录.

language_name = 简体中文
language_direction = ltr

in_english = 出了点问题（英文说明：{ $remark }）

percent = { $number }%
percent_below = <{ $number }%
percent_above = >{ $number }%
units = { $number }
thousands = { $number }k
millions = { $number }M
billions = { $number }B
trillions = { $number }T

list_item = { $item }
list_comma = { $list }、{ $last }
list_and = { $list }、{ $last }
list_or = { $list } 或 { $last }

frame_title = { $title } · Parlor
frame_skip = 跳到正文
frame_menu = 菜单
frame_more_settings = 更多设置
frame_games = 全部游戏
frame_history = 历史和统计
frame_your_data = 你的数据和备份
frame_sound_prompt = 点一下打开声音
frame_ok = 好
frame_close = 关闭
frame_no_such_file = 没有这个文件。

preference_language = 语言：{ $language }
preference_device_language = 跟随设备
preference_sound = 声音
preference_theme = 配色
preference_automatic = 自动
preference_light = 浅色
preference_dark = 深色
preference_contrast = 高对比度
preference_motion = 动画
preference_reduced = 减少
preference_pause = 记忆翻牌中，没配上的牌显示多久
preference_seconds = { $seconds } 秒
preference_next_pick = 直到我下次翻牌
preference_shortcuts = 键盘快捷键
preference_on = 开
preference_off = 关

script_thinking = 思考中…
script_unreachable = 暂时连不上 Parlor。你的对局已保存，请稍后再试。
script_sending = 正在发送…
script_busy = Parlor 正忙，稍后自动重试…
script_not_sent = 传输没有完成。请检查网络后重试。
script_reconnecting = 正在重新连接…你的对局已保存。
script_still_trying = 还在尝试。请检查 Wi-Fi，并确认 Parlor 正在运行且对客人开放。
script_link_copied = 链接已复制。
script_link_selected = 链接已选中。请用菜单或 Ctrl-C 复制。

plot_as_table = 显示为表格
plot_described = 图表。纵轴：{ $up }。横轴：{ $across }。数据见后面的表格。
plot_range = { $low } 至 { $high }
