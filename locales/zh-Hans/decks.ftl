decks_title = 牌组
decks_deck = 牌组
decks_drawn = { $deck ->
    [animals] 动物
    [food] 食物
    [shapes] 形状
   *[cards] 扑克牌
}
decks_size = { $faces ->
    [0] 还没有图片
   *[other] { $faces } 张图片
}
decks_play = 用它来玩
decks_memory_with = 记忆翻牌：{ $deck }
decks_no_such_deck = 没有这个牌组。

decks_your_own = 你自己的照片
decks_new = 用自己的照片做牌组
decks_new_about = 用奶奶、小狗或去年夏天的照片来玩记忆翻牌。先给牌组起名，再选照片。每张都会裁成卡片大小并去掉地点和日期，只有和你一起玩的人看得到。
decks_name = 牌组名称
decks_name_example = 我们一家
decks_make = 创建牌组
decks_needs_a_name = 牌组需要一个名称。
decks_too_long = 牌组名称或照片说明最多 { $most } 个字。
decks_too_many = 最多可以保留 { $most } 个照片牌组。请先删除一个。

decks_choose = 选择照片，或拖到这里
decks_formats = 可以一次选多张。JPEG、PNG 或 WebP。
decks_limits = 每张不超过 { $megabytes } MB、{ $megapixels }00 万像素。
decks_filled = 照片：{ $photos } / { $most }。照片不够一局用时，用动物补足。
decks_refused = 未添加
decks_too_many_bytes = 超过了 { $megabytes } MB。
decks_too_many_pixels = 超过了 { $megapixels }00 万像素。请先缩小，或启用 JavaScript 让浏览器来缩小。
decks_heic = 这是 HEIC 格式。请先另存或分享为 JPEG。
decks_other_format = 这不是 JPEG、PNG 或 WebP 图片。
decks_damaged = 图片已损坏，无法读取。
decks_cut_off = 文件缺了一部分。请重新保存或复制这张照片。
decks_known = 牌组里已经有这张照片了。
decks_full = 牌组已满，共 { $most } 张照片。
decks_cut_short = 上传没有完成。已传到的照片在牌组里，请重新添加其余的。
decks_too_many_files = 只读取了前 { $most } 个文件。

decks_photo = 照片 { $number }
decks_captioned_photo = { $caption }，照片 { $number }
decks_caption = 说明
decks_caption_of = 照片 { $number } 的说明
decks_remove = 移除{ $photo }
decks_remove_question = 移除这张照片？
decks_remove_now = 移除
decks_crop = 裁剪{ $photo }
decks_crop_hint = 有人被裁掉了？离开本页之前，可以用照片上的裁剪按钮选择显示哪一部分。
decks_crop_title = 裁剪照片
decks_crop_about = 拖动方框，或使用滑块。
decks_crop_across = 裁剪框的位置，从左到右
decks_crop_down = 裁剪框的位置，从上到下
decks_save = 保存
decks_saved = 已保存。
decks_delete = 删除牌组
decks_delete_question = 删除这个牌组？
decks_delete_about = 其中的照片会从 Parlor 永久删除。用它玩过的对局仍能打开，照片会换成动物。
decks_archive_damaged = 文件里的牌组“{ $deck }”已损坏，所以什么都没有恢复。
decks_archive_full = 恢复后牌组“{ $deck }”会超过 { $most } 张照片，所以什么都没有恢复。请先移除一些。

decks_animal = { $face ->
    [cat] 小猫
    [dog] 小狗
    [pig] 小猪
    [cow] 奶牛
    [sheep] 绵羊
    [rabbit] 兔子
    [mouse] 老鼠
    [lion] 狮子
    [elephant] 大象
    [monkey] 猴子
    [panda] 熊猫
    [fox] 狐狸
    [frog] 青蛙
    [owl] 猫头鹰
    [duck] 鸭子
    [penguin] 企鹅
    [hen] 母鸡
    [fish] 小鱼
    [whale] 鲸鱼
    [octopus] 章鱼
    [crab] 螃蟹
    [turtle] 乌龟
    [snail] 蜗牛
    [butterfly] 蝴蝶
    [ladybird] 瓢虫
   *[giraffe] 长颈鹿
}
decks_food = { $face ->
    [apple] 苹果
    [banana] 香蕉
    [pear] 梨
    [cherries] 樱桃
    [grapes] 葡萄
    [strawberry] 草莓
    [watermelon] 西瓜
    [pineapple] 菠萝
    [orange] 橙子
    [carrot] 胡萝卜
    [broccoli] 西兰花
    [corn] 玉米
    [mushroom] 蘑菇
    [peas] 豌豆
    [egg] 煎蛋
    [cheese] 奶酪
    [bread] 面包
    [pizza] 比萨
    [burger] 汉堡
    [ice-cream] 冰淇淋
    [cake] 蛋糕
    [doughnut] 甜甜圈
    [lollipop] 棒棒糖
    [milk] 牛奶
    [noodles] 面条
   *[pretzel] 蝴蝶脆饼
}
decks_shape = { $face ->
    [circle] 红色圆形
    [square] 蓝色正方形
    [triangle] 绿色三角形
    [star] 黄色星星
    [heart] 粉色爱心
    [diamond] 紫色菱形
    [moon] 黄色月亮
    [sun] 橙色太阳
    [cloud] 白色云朵
    [drop] 蓝色水滴
    [cross] 绿色十字
    [ring] 橙色圆环
    [arrow] 红色箭头
    [lightning] 黄色闪电
    [spiral] 紫色螺旋
    [flower] 粉色花朵
    [leaf] 绿色叶子
    [house] 棕色房子
    [rainbow] 彩虹
    [waves] 蓝色波浪
    [snowflake] 白色雪花
    [crown] 金色王冠
    [note] 黑色音符
    [key] 灰色钥匙
    [bow] 红色蝴蝶结
   *[dots] 三个圆点
}
decks_for_game_night = 允许游戏之夜向客人展示这些照片（至少 { $least } 张）
