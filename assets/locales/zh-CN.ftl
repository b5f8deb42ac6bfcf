### Simplified Chinese, model-translated from en.ftl, whose comments explain the messages.
###
### Known traps:
### - An edge is "边的中间". "下边" reads as "the bottom", and not as "play an edge".
### - Sentences are joined without a space. The names in a list are joined by "、", and not by "，".
### - A tournament's match is "比赛", and any other game is "对局".

## Joining words and sentences

sentences = { $first }{ $second }
stop = { $text }。
comma = { $first }，{ $second }
list-comma = { $first }、{ $second }
and = { $first }和{ $second }
or = { $first }或{ $second }
labelled = { $label }：{ $text }
tooltip = { $purpose }（{ $keys }）
count-of = { $count }题，共{ $total }题
place-in-group = 第{ $place }项，共{ $total }项

## The start screen

title = 井字棋
opponent = 对手
friend = 朋友
easy = 简单
medium = 中等
hard = 困难
perfect = 完美
friend-about = 两个人用这台电脑对战。
swap-sides = 交换双方
options = 选项
mark-begins = { $mark } 先走
taking-turns = 轮流先走
easy-about = 电脑经常出错。
medium-about = 电脑不犯简单的错误。
hard-about = 电脑会提前计划，但你可以想得更远。
perfect-about = 电脑从不出错。
rules = 玩法
classic = 经典
misere = 反转
vanishing = 消失
classic-about = 三子连成一线就赢。
misere-about = 三子连成一线就输。
vanishing-about = 三子连成一线就赢。下第四个棋子时，你最早的棋子会消失。
vanishing-challenge = 下第四个棋子时，你最早的棋子会消失。先手有必胜的办法，你能找到吗？
first-move = 先手
take-turns = 轮流
take-turns-about = 每下完一局，换另一方先走。
begins = { $you ->
    [yes] 你先走。
   *[no] { $player }先走。
}
start = 开始
continue = 继续
both-sides = { $x }和{ $o }
learn = 学习
help = 怎么玩
settings = 设置
enter-starts = 按回车键开始。
choose-and-start = 选好玩法，就可以开始了。
enter-continues = 按回车键继续这一局。
enter-chooses = 按回车键选择“{ $label }”。
enter-opens = 按回车键打开“{ $label }”。
enter-when-done = 选好后按回车键。
choose-and-done = 选择规则和谁先走。
does-nothing = { $key }在这里没有作用。
no-font = 没有安装语言 { $language } 的字体，所以游戏使用英语。

## The game's buttons

undo = 悔棋
redo = 恢复
hint = 提示
outcomes = 预测
review = 复盘
new-game = 新的一局
play-again = 再玩一局
menu = 菜单
previous-move = 上一步
next-move = 下一步
try-again = 再试一次
back = 返回
reset-this-score = 比分清零
undo-tip = 收回一步
redo-tip = 重新下刚才悔掉的那一步
hint-tip = 显示一步最好的下法，并说明理由
outcomes-tip = 显示每一格的结果
review-tip = 回顾这一局和其中的失误
new-game-tip = 清空棋盘
menu-tip = 回到开始界面
help-tip = 规则和按键
quiet-button = 现在用不上。

## The board and the score

game = 对局
player-x = 玩家1
player-o = 玩家2
you = 你
computer = 电脑
player = { $name }（{ $mark }）
computer-player = 电脑（{ $mark }）
board = 棋盘：{ $top }；{ $middle }；{ $bottom }
square = { $square }号格
empty = 空
winning-line = 获胜的连线
losing-line = 输掉的连线
vanishes-next = 即将消失
vanishes-in = { $count }步后消失
vanishing-order = { $mark }的棋子按这个顺序消失：{ $squares }。
draws = 平局
score-of = { $mark }得分：{ $count }
score-draws = 平局：{ $count }
score-in-short = 比分{ $x }比{ $o }。
moves = 棋谱

## What happens in a game

starts = { $you ->
    [yes] 你先走。点击一格，或按1到9。
   *[no] { $player }先走。点击一格，或按1到9。
}
computer-starts = { $player }先走。
thinking = { $player }正在思考。
your-turn = { $you ->
    [yes] 轮到你了。
   *[no] { $player }，轮到你了。
}
played = { $player }下在了{ $square }号格。
vanished = { $square }号格的{ $mark }消失了。
your-mark-vanishes = 你在{ $square }号格的棋子即将消失。
move-of = 第{ $number }步，最多{ $limit }步。
wins = { $you ->
    [yes] 你赢了！
   *[no] { $player }赢了！
}
computer-wins = { $player }赢了。
draw = 平局。
made-a-line = { $you ->
    [yes] 你连成了一线，所以输了。
   *[no] { $player }连成了一线，所以输了。
}
limit-reached = 下了100步还没有人获胜。
enter-plays-again = 按回车键再玩一局。
undone = 已收回一步。
redone = 已放回一步。
retried = 换一步试试。
brought-back = 上一局回来了。

## Refusals

taken = { $you ->
    [yes] { $square }号格已经有棋子了。请选一个空的格子。
   *[no] { $square }号格已经有棋子了。{ $player }，请选一个空的格子。
}
taken-for-now = { $you ->
    [yes] { $square }号格的棋子还没消失。请换一格。
   *[no] { $square }号格的棋子还没消失。{ $player }，请换一格。
}
not-a-square = { $key }不是格子。
press-a-digit = { $you ->
    [yes] 请按1到9。
   *[no] { $player }，请按1到9。
}
game-over = 这一局已经结束了。
computers-turn = 等一下，电脑马上就走。
not-over = 先下完这一局，再来复盘。
nothing-to-undo = 没有可以收回的棋。
nothing-to-redo = 没有可以放回的棋。

## Outcomes

wins-in = { $count }步赢
loses-in = { $count }步输
outcome-draws = 平局
traps-for = { $them }有{ $count }种输法
losing-replies = 对方的{ $total }种下法中有{ $count }种会输
outcomes-on = 预测已打开，按双方都走最好的棋来算。
outcomes-off = 预测已关闭。

## Hints

part-in-moves = { $moves ->
    [2] 两步
    [3] 三步
    [4] 四步
    [5] 五步
    [6] 六步
    [7] 七步
    [8] 八步
   *[other] 九步
}
part-line = { $line ->
    [top] 上面一行
    [across] 中间一行
    [bottom] 下面一行
    [left] 左边一列
    [down] 中间一列
    [right] 右边一列
   *[diagonal] 对角线上
}
part-attack = { $kind ->
    [wins] 下{ $target }号格获胜
    [wins-in-gap] 趁{ $victim }消失，下{ $target }号格获胜
    [forks] 下{ $target }号格形成双杀
    [forks-next] 先下{ $target }号格，再形成双杀
    [awaits-gap] 下{ $target }号格，等{ $gap }号格的{ $victim }消失后获胜
    [no-safe-square] 下{ $target }号格，让{ $victim }没有安全的格子
   *[forces] 从{ $target }号格开始，稳稳获胜
}
hint-completes = 下{ $square }号格：{ $squares }号格在{ part-line }连成一线，你就赢了。
hint-fork = { $blocks ->
    [yes] 下{ $square }号格：既挡住{ $them }，又能形成双杀，在{ $squares }号格都能获胜。
   *[no] 下{ $square }号格：这样能形成双杀，在{ $squares }号格都能获胜。
}
hint-awaits-gap = { $blocks ->
    [yes] 下{ $square }号格：既挡住{ $them }，又能瞄准{ $threat }号格。那里的{ $them }即将消失，所以{ $them }挡不住你。
   *[no] 下{ $square }号格：这样能瞄准{ $threat }号格。那里的{ $them }即将消失，所以{ $them }挡不住你。
}
hint-no-safe-square = 下{ $square }号格：{ $them }就没有安全的格子了，只能下{ $squares }号格连成一线。
hint-outlasts = 下{ $square }号格：能保证在{ part-in-moves }内获胜，因为{ $them }会先用完安全的格子。
hint-only-safe = 现在{ $them }只有{ $squares }号格是安全的。
hint-forces-fork = { $blocks ->
    [yes] 下{ $square }号格：既挡住{ $them }，又能逼{ $them }去挡{ $threat }号格，然后你下{ $fork }号格双杀获胜。
   *[no] 下{ $square }号格：这样能逼{ $them }去挡{ $threat }号格，然后你下{ $fork }号格双杀获胜。
}
hint-prepares-fork = { $blocks ->
    [yes] 下{ $square }号格：既挡住{ $them }，又能准备一个挡不住的双杀。如果{ $them }下{ $reply }号格，你就下{ $fork }号格。
   *[no] 下{ $square }号格：这样能准备一个挡不住的双杀。如果{ $them }下{ $reply }号格，你就下{ $fork }号格。
}
hint-wins-by-threat = { $blocks ->
    [yes] 下{ $square }号格：既挡住{ $them }，又能保证在{ part-in-moves }内获胜。{ $them }得先挡住{ $threat }号格。
   *[no] 下{ $square }号格：这样能保证在{ part-in-moves }内获胜。{ $them }得先挡住{ $threat }号格。
}
hint-wins-later = { $blocks ->
    [yes] 下{ $square }号格：既挡住{ $them }，又能保证在{ part-in-moves }内获胜。如果{ $them }下{ $reply }号格，你就下{ $answer }号格。
   *[no] 下{ $square }号格：这样能保证在{ part-in-moves }内获胜。如果{ $them }下{ $reply }号格，你就下{ $answer }号格。
}
hint-last-move = 下{ $square }号格：这是最后一步，结果是平局。
hint-stops = 下{ $square }号格：挡住{ $them }，它在{ part-line }已经有{ $squares }号格了。
hint-prevents-fork = 下{ $square }号格：防止双杀。不然{ $them }下{ $squares }号格就有两种赢法。
hint-counters-fork = 下{ $square }号格：{ $them }必须去挡{ $threat }号格，就来不及双杀了。
hint-only-draw = 下{ $square }号格：只有这一步能保住平局。
hint-threatens = 下{ $square }号格：你下一步就能在{ $threat }号格获胜，{ $them }必须去挡。
hint-trap = 下{ $square }号格：这样你就设下了陷阱。如果{ $them }下{ $squares }号格，你就能赢。
hint-trap-unless = 下{ $square }号格：这样你就设下了陷阱。{ $them }不下{ $squares }号格就会输。
hint-holds = 下{ $square }号格：能保住平局。
hint-any-draws = 下{ $square }号格：很安全。这里怎么下都是平局，{ $them }怎么下也一样。
hint-own-line = 下{ $square }号格：这会连成一线，但已经没有安全的格子了。这一局输了。
hint-lost = { $blocks ->
    [yes] 下{ $square }号格：能挡一下，但{ $attacker }还能{ part-attack }。除非{ $attacker }失误，否则这一局就输了。
   *[no] 下{ $square }号格：没有更好的棋了，但{ $attacker }能{ part-attack }。除非{ $attacker }失误，否则这一局就输了。
}
harmless = 不用去挡{ $gap }号格：{ $square }号格的{ $them }即将消失。
vanishes-first = { $square }号格的{ $mark }会先消失。
avoid-one = 别下{ $squares }号格。
avoid-some = 别下{ $squares }号格。
avoid-corners = 下在角上（{ $squares }号格）会输。
avoid-sides = 下在边的中间（{ $squares }号格）会输。
avoid-the-rest = 其他格子都会输。
pitfall-own-line = { $count ->
    [1] 那会让你自己连成一线。
   *[other] { $square }号格会让你自己连成一线。
}
pitfall-allows = { $count ->
    [1] 那会让{ $attacker }{ part-attack }。
   *[other] { $square }号格会让{ $attacker }{ part-attack }。
}

## Review

review-move = { $you ->
    [yes] 第{ $number }步：你下在了{ $square }号格。
   *[no] 第{ $number }步：{ $player }下在了{ $square }号格。
}
review-computers-move = 第{ $number }步：电脑（{ $mark }）下在了{ $square }号格。
review-empty = 第一步之前的空棋盘。
review-end = 这已经是最后一步了。
review-how = 用左右方向键翻看，按Esc键返回。
praise = 下得好：这一局没有失误！
mistake = 失误
better = 更好
mistake-found = 失误！
slip-own-line = 这一步在{ part-line }连成了一线。
slip-allows = 这样{ $attacker }就能{ part-attack }。
slip-misses = { $attacker }本来可以{ part-attack }。
better-draws = 下{ $square }号格本来能打平。
better-wins = 下{ $square }号格本来能赢。
mistakes = { $count }次失误
mistakes-of = { $player }：{ mistakes }。

## Learn

first-steps = 入门
never-lose = 永不输棋
challenges = 挑战
you-are-x = 你是X。
example = 示例
win = 获胜
win-task = 把三子连成一线。
win-idea = 你是X。找出连线还差的那一格。
block = 防守
block-task = 挡住O的连线。
block-idea = 你是X。先占住O需要的那一格。
fork = 双杀
fork-task = 造出两种赢法。
fork-idea = 你是X。有两种赢法就叫双杀：O只能挡住一种。
block-and-fork-task = 挡住O，同时造出两种赢法。
block-and-fork-idea = 你是X。O马上要赢了，所以一步棋既要挡住，又要双杀。
now-fork-task = 现在造出两种赢法。
now-finish-task = 现在把三子连成一线。
plan = 提前计划
plan-task = 三步之内获胜。
plan-idea = 你是X。找出一步棋，不管O怎么下，你都能双杀。
first-answer = 第一步怎么下
first-answer-task = 能占中心就占中心，不能就占一个角。
first-answer-idea = 你是X。O已经下了第一步。
traps = 陷阱
traps-task = 别让O形成双杀。
edge-task = 两个O在相对的角上：下在边的中间。
exam = 考试
exam-task = 打平或赢下五局。
exam-idea = 你是X，没有提示。下错的那一局要重来。
second = 后手不败
second-task = 找出安全的下法。
second-idea = 你是X，O先走。有些格子下了会输。
first = 先手不败
first-task = 避开每一个陷阱。
first-idea = 你是X，你先走。即使这样，有些格子下了也会输。
misere-task = 让O没有安全的格子。
misere-idea = 你是X。这里三子连成一线就输。
vanishing-task = 瞄准将要消失的O。
aim-task = 连成两子，让第三格正好是O要离开的格子。
vanishing-idea = 你是X。只剩一个点的棋子即将消失，不管是O还是X。
ladder = 天梯
ladder-task = 用三到八步获胜。
ladder-idea = 你是X。每走一步，自己的棋子就少一个点；点用完了，棋子就消失。
rung-task = 在{ part-in-moves }内获胜。

## The six rules

six-rules = 六条秘诀
six-rules-task = 看看怎样永远不输。
six-rules-about = 你是X。按顺序找，用第一条用得上的秘诀。从第一步起就这样下，在经典玩法里你永远不会输。如果你用O，就把X和O对调。
rule-win = 如果你能把三子连成一线，就连。
rule-block = 如果O能把三子连成一线，就挡住。
rule-centre = 能占中心就占中心。
rule-edge = 如果只有两个O，而且在两个相对的角上，就下在边的中间。
rule-edge-about = 边的中间就是两个角之间的格子。
rule-fork-corner = 如果O下在某个角就有两种赢法，你就先占住那个角。
rule-fork-corner-about = 想象O下在一个空角上，一个一个地试：它会有两种赢法吗？
rule-corner = 占一个角。如果没有空的角，就随便下一格。
fork-meaning = 有两种赢法就叫双杀。
rule-number = 秘诀{ $number }
numbered = { $number }. { $text }
centre = 中心
edge = 边的中间
os-fork = O的双杀
corner = 角
read-then-go-on = 读完秘诀，再继续。

## A puzzle

next-puzzle = 下一题
next-lesson = 下一课
next-pupil = 下一位同学
play-medium = 挑战“中等”
play-hard = 挑战“困难”
play-perfect = 挑战“完美”
show-me = 演示
done = 完成
watch = 一步一步，看看该怎么下。
no-help = 考试没有提示。你一定行！
puzzle-over = 这道题已经做完了。
solve-first = 先解开这道题。
aim-beside = 这个O消失之前，{ $square }号格还不能下。请下在它和你的一个X所在的那条线上。
correct = 答对了！
not-quite = 不是这一格。
lesson-complete = 答对了！本课完成。
comes-back = 你还会再做这道题。
helped = 有{ $count }题是靠提示做出的。
exam-passed = 考试通过了！
unbeatable = 现在没有人能赢你了！
unbeatable-name = 没有人能赢{ $name }了！
unbeatable-how = 在经典玩法里，从第一步起就照六条秘诀下。
ladder-climbed = 你登上了天梯！
ladder-top = 你到顶了！
ladder-next = 再试试在消失玩法中打败“完美”吧。
enter-goes-on = 按回车键继续。
enter-plays-perfect = 按回车键挑战“完美”。
enter-tries-again = 按回车键再试一次。
all-learned = 所有课程都完成了！选一课再玩一遍吧。
next-is = 接下来：{ $label }。
whose-lessons = 现在是{ $name }在上课。不是你？点一下名字。

## What a lesson says about a move

missed-line = 下{ $square }号格本来就能连成一线。
missed-fork = 下{ $square }号格本来就有两种赢法。
missed-aim = 下{ $square }号格，你的连线本来就能瞄准即将消失的O。
own-line = 你连成了一线，在这里就输了。
is-blocked = O在{ $square }号格挡住你的连线，你就只能打平了。
loses-time = O下{ $square }号格，威胁{ $threat }号格。你必须去挡，就来不及赢了。
loses-fork = O占住{ $square }号格，你本来要靠它造出两种赢法。
only-draws = O下安全的{ $square }号格，你就只能打平了。
allows-win = O下{ $square }号格，不管你怎么下，它都能在{ part-in-moves }内获胜。
no-safe-square = O下{ $square }号格，你就没有安全的格子了。
allows-line = 现在O下{ $square }号格就能连成一线。
allows-fork = { $blocks ->
    [yes] O在{ $square }号格一挡，就有两种赢法：{ $squares }号格。
   *[no] O下{ $square }号格，就有两种赢法：{ $squares }号格。
}
allows-fork-later = { $forced ->
    [yes] O下{ $first }号格，你必须挡在{ $answer }号格，然后O在{ $fork }号格形成双杀。
   *[no] O下{ $first }号格。如果你下{ $answer }号格，O就在{ $fork }号格形成双杀。
}
would-have-saved =
    { $earlier ->
        [yes] 之前用秘诀{ $number }下{ $square }号格就不会输。
       *[no] 用秘诀{ $number }下{ $square }号格就不会输。
    }
play-square = 下{ $square }号格。
takes = 你下{ $square }号格。
took-centre = 你占住了中心。
took-corner = 你下在了角上。
took-edge = 你下在了边的中间。
answers = { $blocks ->
    [yes] O挡在{ $square }号格。
   *[no] O下{ $square }号格。
}
rule-instead = 这样也安全。按秘诀{ $number }，会下{ $square }号格。
makes-line = 这样三子就连成一线了。
forks = 这样就有两种赢法。
aims = 这样你的连线就瞄准了即将消失的O。
blocks = 这样就挡住了O的连线。
could-fork = 虚线的O标出了这两种赢法。
stops-fork = O本来能在那里形成双杀。
leaves-no-time = O必须挡你的连线，来不及双杀。
plans-fork = { $forced ->
    [yes] O必须挡在{ $reply }号格，然后你下{ $fork }号格形成双杀。
   *[no] O挡不住双杀。如果O下{ $reply }号格，你就下{ $fork }号格形成双杀。
}
threatens = 这样有两子在一条线上，O必须去挡。
leaves-no-safe-square = 这样O就没有安全的格子了。
keeps-the-win = 这样不管O怎么下，你都能赢。
is-safe = 这一步很安全。
fork-why = 你的双杀有两种赢法，O只能挡住一种。
plan-why = 你用双杀打败了O。
misere-why = O没有安全的格子了。
vanishing-why = 你瞄准了那个必须消失的O。
ladder-why = O逃不掉了。
exam-why = O没能赢你。

## Players

players = 玩家
guest = 访客
seated = { $name }用{ $mark }。
computer-seated = 电脑用{ $mark }。
who-plays-mark = 谁用{ $mark }？
seat-about = 请选一个名字，或输入新名字。
whose-stars = 这些星星是谁的？
whose-stars-question = 有人没留名字就在这里赢得了星星或奖杯。{ $name }，它们是你的吗？
confirm-mine = 是我的
start-fresh = 不是，从头开始
star-count = { $count }颗星
trophy-count = { $count }个奖杯
results = 胜{ $won }局，平{ $drawn }局，负{ $lost }局
point-count = { $count }分
column-won = 胜
column-drawn = 平
column-lost = 负
column-points = 积分
column-stars = 星星
column-place = 名次
column-fork = 双杀
column-first-answer = 第一步
columns-count-friends = 胜、平、负只统计和朋友的对局。点一个名字可以看和电脑的对局。
no-name-begins = 没有以{ $key }开头的名字。
play-as = 用{ $mark }下棋
enter-plays-as = 按回车键用{ $mark }下棋。
trophies = 奖杯
lessons = 课程
games = 对局
friends = 朋友
rename = 改名
start-again = 重新开始
remove = 删除
new-player = 新玩家
tournament = 循环赛
round = 第{ $round }轮
previous-round = 上一轮
next-round = 下一轮
against = { $x }对{ $o }
name-won = { $name }获胜
drawn = 平局
match-drawn = 平局
play = 开始下棋
not-played = 未比赛
choose-a-result = 请选择这场比赛的结果。
sits-out = 轮空
had-no-match = 没有比赛
has-no-match = { $name }这一轮没有比赛。
copy-table = 复制积分榜
table-copied = 积分榜已复制，可以粘贴到表格或邮件里。
finish = 结束
finish-question = 还差{ $count }个结果。仍然结束循环赛吗？
confirm-finish = 是的，结束
tournament-finished = 循环赛结束了。
no-result-yet = 至少有一场比赛出了结果，才能结束。
play-on = 继续比赛
next-match = 下一场比赛
too-few-players = 比赛需要两位有名字而且在场的玩家。
place-in-round = 第{ $round }轮，第{ $number }场，共{ $total }场
next-two = 下一场：{ $x }对{ $o }。
unfinished-match = 还没下完：{ $x }对{ $o }。
round-over = 第{ $round }轮结束了。
all-have-met = 循环赛结束：在场的人都交过手了。
winners = 第一名：{ $names }！
fewer-losses = 积分相同，所以输得少的获胜。
enter-next-match = 按回车键开始。
no-help-in-match = 比赛中没有提示。下完以后可以复盘。
match-has-begun = 这场比赛已经开始了。请返回，在本轮里选择它。
mark-is-away = { $mark }缺席
away = 缺席
row-away = 缺席
is-away = { $name }缺席。
is-back = { $name }回来了。
new-tournament = 新的循环赛
new-tournament-question = 清空循环赛的积分榜和轮次吗？课程进度、奖杯和其他对局都会保留。{ part-copy-is-kept }
new-tournament-done = 积分榜已清空。
name = 名字
new-player-about = 请输入名字。新玩家从零颗星开始。
rename-about = 请输入新名字。星星和奖杯都会保留。
name-blank = 请先输入名字。
name-in-use = 这个名字已经有人用了，请换一个。
name-is-guest = 游戏用这个词称呼访客，请换一个名字。
name-cut = 已截短为{ $longest }个字符：{ $name }。
too-many-players = 已经有{ $count }位玩家了，不能再多。请先删除一位。
guest-stays = 访客不能删除。
guest-is-here = 访客不能缺席。
part-copy-is-kept = 以后可以在“玩家”里点“找回”来撤销。
start-again-question = 收回{ $name }的星星和奖杯吗？{ part-copy-is-kept }
confirm-start-again = 是的，清空
started-again = { $name }重新开始了。
remove-question = 要删除{ $name }吗？已结束的对局仍会留在其他人的成绩里。{ part-copy-is-kept }
confirm-remove = 是的，删除
removed = 已删除{ $name }。
remove-everyone = 删除所有人
remove-everyone-question = 要删除所有玩家（{ $count }人）以及他们和访客的全部成绩吗？{ part-copy-is-kept }
removed-everyone = 现在只剩下访客了。
add-class = 添加班级
names = 名单
add-class-about = 输入或粘贴名字，每行一个。
tab-to-done = 先按Tab键，再按空格键勾选，或按回车键添加。
class-added = 已添加{ $count }位玩家。
undo-list-about = 这会撤掉刚添加的玩家。
list-undone = 已撤掉刚添加的玩家。
more-names = 另外{ $count }人
class-refused = 没有添加任何人。
class-too-large = 最多{ $most }位玩家。新名字有{ $new }个，空位只有{ $room }个。
use-class-name = 要另建一个班级，请填写“班级名称”。
nobody-new = 没有勾选新名字。
list-too-long = 文字超过了100,000个字符的上限。请只粘贴名字。
too-many-classes = 已经有{ $count }个班级了，不能再多。请先清空一个。
will-be-added = 将添加{ $count }位玩家。
will-be-new-class = 将向新班级{ $class }添加{ $count }位玩家。
will-join-class = 将向{ $class }添加{ $count }位玩家，那里已有{ $players }位。
which-columns = 哪些列是名字？
every-cell = 每一格都是一个名字
column-number = 第{ $number }列
who-is-added = 添加谁？
paste = 粘贴
nothing-to-paste = 没有可粘贴的内容。请先复制名单。
dropped-file = 请打开该文件，复制其中的单元格，再按“粘贴”。
entry-title = 这一行在表头上方。
entry-heading = 这一行像是表头。
entry-unlike = 这一行不像学生的名字。
entry-cut = 已截短为{ $longest }个字符。
entry-known = 名单里已经有了。
entry-repeat = 重复了。改动其中一个，就能都添加。
entry-same-when-cut = 这个长名字的开头和上面的一样。请改短其中一个。
entry-guest = 这个词指的是访客。
entry-no-name = 这里没有名字。
class-name = 班级名称
class-name-hint = 留空就加到当前名单
classes = 班级
first-list = 第一份名单
player-count = { $count }位玩家
class-is-open = 当前是“{ $class }”。
choose-a-class = 选一个班级就能打开它。
rename-class-about = 请输入班级的新名称。
remove-class-question = 删除“{ $class }”及其{ $count }位玩家、访客和全部成绩吗？{ part-copy-is-kept }
removed-class = 已删除“{ $class }”。
bring-back = 找回
bring-back-about = 找回一样东西，不会丢掉别的。
choose-what-comes-back = 选择要找回的内容。最新的在最上面。
from-class = 来自{ $class }
bin-player = { $name }，已删除
bin-stars = { $name }的星星
bin-scores = 比分，{ $count }局
bin-tournament = 循环赛，{ $count }轮
bin-removed = 已删除
bin-reset = 已清零
bin-replaced = 已被另一场取代
before-remove = 删除{ $name }之前
before-remove-everyone = 删除所有人之前
before-start-again = { $name }重新开始之前
before-reset-scores = 清空比分之前
before-new-tournament = 新循环赛之前
before-add-class = 添加名单之前
before-bring-back = 找回副本之前
name-is-back = 已找回{ $name }。
stars-are-back = 已找回{ $name }的星星和奖杯。
scores-are-back = 这些对局又计入总成绩了。
tournament-is-back = 已找回循环赛。
delete-named = 彻底删除：{ $name }
delete-question = 要彻底删除“{ $name }”吗？
games-go-too = 这名玩家的对局和比赛也会从其他人的成绩中删除。
deleted = 已彻底删除。
bin-is-full = 为了腾出位置，“{ $name }”会被彻底删除。
delete-copies = 删除副本
delete-copies-question = 要彻底删除所有班级“找回”里的全部内容吗？
removed-players-games-go-too = 已删除玩家的对局和比赛也会从其他人的成绩中删除。
files-may-hold-names = 存档旁边的其他文件会保留，里面可能还有名字。
copies-deleted = “找回”里的内容已全部删除。

## Trophies

trophy-easy = { $earned ->
    [yes] 经典玩法中战胜了“简单”
   *[no] 在经典玩法中战胜“简单”
}
trophy-medium = { $earned ->
    [yes] 经典玩法中战胜了“中等”
   *[no] 在经典玩法中战胜“中等”
}
trophy-hard = { $earned ->
    [yes] 经典玩法中战胜了“困难”
   *[no] 在经典玩法中战胜“困难”
}
trophy-perfect = { $earned ->
    [yes] 经典玩法中战平了“完美”
   *[no] 在经典玩法中战平“完美”
}
trophy-vanishing = { $earned ->
    [yes] 消失玩法中战胜了“完美”
   *[no] 在消失玩法中战胜“完美”
}
trophy-exam = { $earned ->
    [yes] 通过了考试
   *[no] 通过考试
}
trophy-ladder = { $earned ->
    [yes] 登上了天梯
   *[no] 登上天梯
}
trophy-earned = 已获得：{ $trophy }。
trophy-locked = 还没获得：{ $trophy }。
trophy-unaided = 不能用提示、预测和悔棋。
trophy-in-learn = 在“学习”里可以找到。
new-trophy = 新奖杯：{ $trophy }！
well-done = 真棒！
trophy-missed = 不用提示、预测和悔棋再做到一次，就能得到奖杯。
best-draw = 这已经是最好的结果了！

## How to play

picture-line = 连线
picture-line-about = X和O轮流下棋，三子连成一线就赢。
picture-block-about = 在对方连成之前挡住它。
picture-fork-about = 一次造出两种赢法。
full-board-draws = 棋盘下满还没有连线，就是平局。
line-directions = 横着、竖着或斜着连都算一线。
limit-draws = 下到第100步就是平局。
hint-about = 虚线的棋子是该走的一步，色带是威胁，感叹号是要避开的格子。
outcomes-about = “2步赢”是说，不管对方怎么下，你连这一步在内两步就能赢。平局下面写着对方有几种下法会输。
players-about = 每位玩家都有自己的星星、奖杯和战绩。空心星表示靠提示做出的题。
tournament-about = 循环赛需要至少两位有名字的玩家，可在“玩家”中打开。胜一场得2分，平一场得1分。其他对局不计算在内。
keys = 按键
keys-digits = 1到9
keys-digits-about = 下在那一格
keys-focus = Tab、方向键
keys-focus-about = 移到另一个按钮
keys-press = 回车、空格
keys-press-about = 按下选中的按钮
read-board = 朗读棋盘和比分
full-screen = 全屏
larger-text = 放大文字
smaller-text = 缩小文字
normal-text = 正常文字
quit = 退出
esc-goes-back = 按Esc键返回。
tab-reads = 按Tab键继续阅读。
text-size = 文字大小：{ $percent }%。
wider-allows-more = 把窗口拉宽，还能再放大。
full-screen-on = 已全屏。按{ $key }退出全屏。
key-typed = “{ $text }”
key = { $key ->
    [Escape] Esc
    [Enter] 回车键
    [Space] 空格键
    [Backspace] 退格键
    [Plus] 加号
    [Minus] 减号
    [Menu] 菜单键
   *[other] { $key }
}

## Settings

theme = 主题
system = 跟随系统
light = 浅色
dark = 深色
language = 语言
automatic = 自动
name-for = { $mark }的名字
numbering = 编号
text-size-heading = 文字大小
percent = { $percent }%
one-at-top = 1在上面
one-at-bottom = 1在下面
one-at-top-about = 格子的编号和电话按键一样。
one-at-bottom-about = 格子的编号和计算器一样。
follows-desktop = 游戏会使用你电脑的设置。
animations = 动画
sound = 声音
reset-scores = 清空所有比分
reset-all-question = 把所有比分和“玩家”里的总成绩都清零吗？循环赛不受影响。{ part-copy-is-kept }
reset-class-question = 把“{ $class }”的所有比分和“玩家”里的总成绩都清零吗？循环赛不受影响。{ part-copy-is-kept }
reset-this-question = 从 0 比 0 重新开始吗？“玩家”里的总成绩不变。
confirm-reset = 是的，清零
cancel = 取消
esc-cancels = 按Esc键取消。
reset-all-done = 所有比分都已清零。
reset-this-done = 比分已清零。

## The save

set-aside = 无法读取存档：{ $why }。它已另存为 { $path }。
replaced = 存档被别的程序改动了。那个版本已另存为 { $path }。
unsaved = 最后的改动没能写入存档，已另存为 { $path }。
leftover = 存档已从临时文件恢复。
open-already = 游戏已经打开了
use-other-window = 请关闭这个窗口，到另一个窗口里玩。
not-saved-here = 在这个窗口里玩的内容不会保存。
enter-closes = 按回车键关闭。
close = 关闭
play-without-saving = 不保存，继续玩
not-saved = 对局和星星不会保存：{ $why }。
no-folder = 没有主文件夹，请用 --data-dir 指定一个
other-window = 先打开了另一个窗口。请关掉所有游戏窗口，再打开一个
newer-version = 存档来自更新的版本，将保持原样
disk-full = 磁盘已满
unreadable = 无法读取存档。{ $error }
stuck = 存档无法读取（{ $why }），也无法移动
unwritable = 无法写入存档文件夹。{ $error }
not-a-file = 它不是文件
too-large = 它超过了 64 MiB
utf-16 = 它是 UTF-16 而不是 UTF-8
cut-short = 它不完整
bad-syntax = 第{ $number }行不是有效的 JSON
bad-content = 第{ $number }行的“{ $key }”有错误的键或值
unknown-key = 它有一个未知的键“{ $key }”
no-version = 它没有有效的版本号
bad-move = 第{ $number }步不合规则
bad-cursor = 它的游标超过了最后一步
bad-match = 第{ $round }轮第{ $number }场的名字、走法或结果不可能成立
bad-players = 玩家超过{ $count }位，放不下“{ $name }”
list-over-limit = 其中的“{ $key }”列表太长，上限是{ $count }

-heading-name = 名字
-heading-first-name = 名
-heading-surname = 姓, 姓氏
-heading-pupil = 学生, 玩家, 姓名, 学生姓名, 名单
-heading-sum = 合计, 总计, 平均分, 出勤, 缺勤
-list-and = 和
