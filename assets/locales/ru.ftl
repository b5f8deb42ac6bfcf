### Russian, model-translated from en.ftl, whose comments explain the messages.
###
### Known traps:
### - Never write «счета» for scores: it reads as "accounts" or "bills". The plural is «результаты».
###   The singular «счёт» is fine.
### - The player is «ты», and the computer is «компьютер», not «робот».
### - To block is «перекрыть ряд». «Мешать» only means to be in the way.
### - The game can't decline a name and doesn't know a player's gender. So put «игрок» or «класс» before
###   a name that would need a case, and avoid the past tense after a name.

## Joining words and sentences

sentences = { $first } { $second }
stop = { $text }.
comma = { $first }, { $second }
list-comma = { $first }, { $second }
and = { $first } и { $second }
or = { $first } или { $second }
labelled = { $label }: { $text }
tooltip = { $purpose } ({ $keys })
count-of = { $count } из { $total }
place-in-group = { $place } из { $total }
part-them = { $them ->
    [X] крестик
   *[O] нолик
}
part-them-first = { $them ->
    [X] Крестик
   *[O] Нолик
}
part-of-them = { $them ->
    [X] крестика
   *[O] нолика
}
part-attacker = { $attacker ->
    [X] крестик
   *[O] нолик
}
part-attacker-first = { $attacker ->
    [X] Крестик
   *[O] Нолик
}
part-victim = { $victim ->
    [X] крестик
   *[O] нолик
}
part-to-victim = { $victim ->
    [X] крестику
   *[O] нолику
}
part-mark-first = { $mark ->
    [X] Крестик
   *[O] Нолик
}
part-marks = { $mark ->
    [X] крестики
   *[O] нолики
}
part-of-marks = { $mark ->
    [X] крестиков
   *[O] ноликов
}

## The start screen

title = Крестики-нолики
opponent = Соперник
friend = Друг
easy = Легко
medium = Средне
hard = Трудно
perfect = Мастер
friend-about = Двое играют за одним компьютером.
swap-sides = Поменяться сторонами
options = Варианты
mark-begins = начинает { $mark }
taking-turns = по очереди
easy-about = Компьютер часто ошибается.
medium-about = Компьютер не делает простых ошибок.
hard-about = Компьютер думает наперёд. Думай ещё дальше!
perfect-about = Компьютер никогда не ошибается.
rules = Правила
classic = Обычные
misere = Поддавки
vanishing = Исчезающие
classic-about = Три в ряд — победа.
misere-about = Три в ряд — поражение.
vanishing-about = Три в ряд — победа. Твой четвёртый знак стирает самый старый.
vanishing-challenge = Твой четвёртый знак стирает самый старый. Первый игрок всегда может выиграть. Как?
first-move = Первый ход
take-turns = По очереди
take-turns-about = После каждой партии начинает другой.
begins = { $you ->
    [yes] Начинаешь ты.
   *[no] Начинает { $player }.
}
start = Играть
continue = Продолжить
both-sides = { $x } и { $o }
learn = Уроки
help = Как играть
settings = Настройки
enter-starts = Нажми Enter, чтобы начать.
choose-and-start = Выбери игру и начинай.
enter-continues = Нажми Enter, чтобы продолжить партию.
enter-chooses = Нажми Enter, чтобы выбрать «{ $label }».
enter-opens = Нажми Enter, чтобы открыть «{ $label }».
enter-when-done = Когда закончишь, нажми Enter.
choose-and-done = Выбери правила и того, кто начинает.
does-nothing = { $key } здесь ничего не делает.
no-font = Для языка { $language } не установлен шрифт, поэтому игра на английском.

## The game's buttons

undo = Отменить
redo = Вернуть
hint = Подсказка
outcomes = Прогноз
review = Разбор
new-game = Новая игра
play-again = Сыграть ещё
menu = Меню
previous-move = Ход назад
next-move = Ход вперёд
try-again = Ещё раз
back = Назад
reset-this-score = Сбросить счёт
undo-tip = Взять ход назад
redo-tip = Вернуть отменённый ход
hint-tip = Показать и объяснить один из лучших ходов
outcomes-tip = Показать, к чему ведёт каждая клетка
review-tip = Разобрать партию и её ошибки
new-game-tip = Очистить поле
menu-tip = Перейти на начальный экран
help-tip = Правила и клавиши
quiet-button = Сейчас это недоступно.

## The board and the score

game = Игра
player-x = Игрок 1
player-o = Игрок 2
you = Ты
computer = Компьютер
player = { $name } ({ $mark })
computer-player = Компьютер ({ $mark })
board = Поле: { $top }; { $middle }; { $bottom }
square = Клетка { $square }
empty = пусто
winning-line = победный ряд
losing-line = проигрышный ряд
vanishes-next = скоро исчезнет
vanishes-in = исчезнет через { $count } хода
vanishing-order = Порядок, в котором исчезнут { part-marks }: { $squares }.
draws = Ничьи
score-of = Очки { part-of-marks }: { $count }
score-draws = Ничьи: { $count }
score-in-short = Счёт { $x }:{ $o }.
moves = Ходы

## What happens in a game

starts = { $you ->
    [yes] Начинаешь ты. Щёлкни по клетке или нажми от 1 до 9.
   *[no] Начинает { $player }. Щёлкни по клетке или нажми от 1 до 9.
}
computer-starts = Начинает { $player }.
thinking = { $player } думает.
your-turn = { $you ->
    [yes] Твой ход.
   *[no] { $player }, твой ход.
}
played = { $player ->
    [X] Крестик ходит в клетку { $square }.
    [O] Нолик ходит в клетку { $square }.
   *[other] { $player } ходит в клетку { $square }.
}
vanished = { part-mark-first } в клетке { $square } исчез.
your-mark-vanishes = Твой знак в клетке { $square } сейчас исчезнет.
move-of = Ход { $number } из { $limit }.
wins = { $you ->
    [yes] Твоя победа!
   *[no] Побеждает { $player }!
}
computer-wins = { $player } побеждает.
draw = Ничья.
made-a-line = { $you ->
    [yes] У тебя три в ряд, а это поражение.
   *[no] { $player } ставит три в ряд и проигрывает.
}
limit-reached = За 100 ходов никто не выиграл.
enter-plays-again = Нажми Enter, чтобы сыграть ещё.
undone = Ход отменён.
redone = Ход возвращён.
retried = Попробуй другой ход.
brought-back = Прошлая партия вернулась.

## Refusals

taken = { $you ->
    [yes] Клетка { $square } занята. Выбери пустую.
   *[no] Клетка { $square } занята. { $player }, выбери пустую.
}
taken-for-now = { $you ->
    [yes] Клетка { $square } занята, пока знак не исчез. Выбери другую.
   *[no] Клетка { $square } занята, пока знак не исчез. { $player }, выбери другую.
}
not-a-square = { $key } — не клетка.
press-a-digit = { $you ->
    [yes] Нажми от 1 до 9.
   *[no] { $player }, нажми от 1 до 9.
}
game-over = Игра окончена.
computers-turn = Секунду: сейчас ходит компьютер.
not-over = Сначала доиграй: разбор будет после партии.
nothing-to-undo = Отменять нечего.
nothing-to-redo = Возвращать нечего.

## Outcomes

wins-in = Победа за { $count }
loses-in = Проигрыш за { $count }
outcome-draws = Ничья
traps-for =
    { $count ->
        [one] { $count } ход губит { $them }
        [few] { $count } хода губят { $them }
       *[other] { $count } ходов губят { $them }
    }
losing-replies = { $count ->
    [one] проигрывает { $count } ответ из { $total }
    [few] проигрывают { $count } ответа из { $total }
   *[many] проигрывают { $count } ответов из { $total }
}
outcomes-on = Прогноз включён. Он верен при лучшей игре обеих сторон.
outcomes-off = Прогноз выключен.

## Hints

part-in-moves = { $moves ->
    [2] за два хода
    [3] за три хода
    [4] за четыре хода
    [5] за пять ходов
    [6] за шесть ходов
    [7] за семь ходов
    [8] за восемь ходов
   *[other] за девять ходов
}
part-line = { $line ->
    [top] в верхнем ряду
    [across] в среднем ряду
    [bottom] в нижнем ряду
    [left] в левом столбце
    [down] в среднем столбце
    [right] в правом столбце
   *[diagonal] по диагонали
}
part-attack = { $kind ->
    [wins] выиграть в клетке { $target }
    [wins-in-gap] выиграть в клетке { $target }, где исчезает { part-victim }
    [forks] сделать вилку в клетке { $target }
    [forks-next] занять клетку { $target } и потом сделать вилку
    [awaits-gap] занять клетку { $target } и выиграть, когда исчезнет { part-victim } в клетке { $gap }
    [no-safe-square] занять клетку { $target } и не оставить { part-to-victim } безопасных ходов
   *[forces] занять клетку { $target } и в итоге выиграть
}
hint-completes = Ходи в клетку { $square }: это победа, клетки { $squares } { part-line }.
hint-fork = { $blocks ->
    [yes] Ходи в клетку { $square }: это перекрывает ряд { part-of-them } и создаёт вилку — две угрозы выиграть, в клетках { $squares }.
   *[no] Ходи в клетку { $square }: это создаёт вилку — две угрозы выиграть, в клетках { $squares }.
}
hint-awaits-gap = { $blocks ->
    [yes] Ходи в клетку { $square }: это перекрывает ряд { part-of-them } и создаёт угрозу выиграть в клетке { $threat }. { part-them-first } там сейчас исчезнет, и тебя уже не остановить.
   *[no] Ходи в клетку { $square }: это создаёт угрозу выиграть в клетке { $threat }. { part-them-first } там сейчас исчезнет, и тебя уже не остановить.
}
hint-no-safe-square = Ходи в клетку { $square }: у { part-of-them } не останется безопасных ходов. Клетка { $squares } замкнёт его ряд.
hint-outlasts = Ходи в клетку { $square }: это победа { part-in-moves }, ведь у { part-of-them } раньше кончатся безопасные клетки.
hint-only-safe = { $squares-count ->
    [one] Сейчас для { part-of-them } безопасна только клетка { $squares }.
   *[other] Сейчас для { part-of-them } безопасны только клетки { $squares }.
}
hint-forces-fork = { $blocks ->
    [yes] Ходи в клетку { $square }: это перекрывает ряд { part-of-them } и создаёт угрозу выиграть в клетке { $threat }. { part-them-first } закроет её, а ты выиграешь вилкой в клетке { $fork }.
   *[no] Ходи в клетку { $square }: это создаёт угрозу выиграть в клетке { $threat }. { part-them-first } закроет её, а ты выиграешь вилкой в клетке { $fork }.
}
hint-prepares-fork = { $blocks ->
    [yes] Ходи в клетку { $square }: это перекрывает ряд { part-of-them } и готовит верную вилку. Если { part-them } займёт клетку { $reply }, делай вилку в клетке { $fork }.
   *[no] Ходи в клетку { $square }: это готовит верную вилку. Если { part-them } займёт клетку { $reply }, делай вилку в клетке { $fork }.
}
hint-wins-by-threat = { $blocks ->
    [yes] Ходи в клетку { $square }: это перекрывает ряд { part-of-them } и наверняка выигрывает { part-in-moves }. Сначала { part-them } должен закрыть клетку { $threat }.
   *[no] Ходи в клетку { $square }: это наверняка выигрывает { part-in-moves }. Сначала { part-them } должен закрыть клетку { $threat }.
}
hint-wins-later = { $blocks ->
    [yes] Ходи в клетку { $square }: это перекрывает ряд { part-of-them } и наверняка выигрывает { part-in-moves }. Если { part-them } займёт клетку { $reply }, займи клетку { $answer }.
   *[no] Ходи в клетку { $square }: это наверняка выигрывает { part-in-moves }. Если { part-them } займёт клетку { $reply }, займи клетку { $answer }.
}
hint-last-move = Ходи в клетку { $square }: это последний ход, и будет ничья.
hint-stops = Ходи в клетку { $square }: это перекрывает ряд { part-of-them }, у которого клетки { $squares } { part-line }.
hint-prevents-fork = Ходи в клетку { $square }: это спасает от вилки. { part-them-first } мог бы сделать её в клетке { $squares }.
hint-counters-fork = Ходи в клетку { $square }: { part-them } закроет клетку { $threat } и не успеет сделать вилку.
hint-only-draw = Ходи в клетку { $square }: только так ты не проиграешь.
hint-threatens = Ходи в клетку { $square }: это создаёт угрозу выиграть в клетке { $threat }. { part-them-first } должен закрыть её.
hint-trap = Ходи в клетку { $square }: так ты ставишь ловушку. Если { part-them } займёт клетку { $squares }, ты сможешь выиграть.
hint-trap-unless = Ходи в клетку { $square }: так ты ставишь ловушку. { part-them-first } проиграет, если не займёт клетку { $squares }.
hint-holds = Ходи в клетку { $square }: это безопасно.
hint-any-draws = Ходи в клетку { $square }: это безопасно. Любой ход и любой ответ { part-of-them } дают ничью.
hint-own-line = Ходи в клетку { $square }: это замкнёт твой ряд, но безопасных клеток нет. Партия проиграна.
hint-lost = { $blocks ->
    [yes] Ходи в клетку { $square }: это защита, но { part-attacker } может { part-attack }. Спасёт только его ошибка.
   *[no] Ходи в клетку { $square }: лучшего хода нет, но { part-attacker } может { part-attack }. Спасёт только его ошибка.
}
harmless = Клетку { $gap } закрывать не нужно: { part-them } в клетке { $square } исчезнет.
vanishes-first = { part-mark-first } в клетке { $square } исчезнет раньше.
avoid-one = Избегай клетки { $squares }.
avoid-some = Избегай клеток { $squares }.
avoid-corners = Угол ({ $squares }) проигрывает.
avoid-sides = Середина стороны ({ $squares }) проигрывает.
avoid-the-rest = Остальные проигрывают.
pitfall-own-line = { $count ->
    [1] Она замкнёт твой ряд.
   *[other] Клетка { $square } замкнёт твой ряд.
}
pitfall-allows = { $count ->
    [1] После неё { part-attacker } сможет { part-attack }.
   *[other] После клетки { $square } { part-attacker } сможет { part-attack }.
}

## Review

review-move = { $you ->
    [yes] Ход { $number }: ты ходишь в клетку { $square }.
   *[no] Ход { $number }: { $player } ходит в клетку { $square }.
}
review-computers-move = Ход { $number }: компьютер ({ $mark }) ходит в клетку { $square }.
review-empty = Пустое поле перед первым ходом.
review-end = Это был последний ход.
review-how = Листай стрелками влево и вправо или нажми Esc, чтобы вернуться.
praise = Отлично: в этой партии нет ошибок!
mistake = Ошибка
better = Лучше
mistake-found = Ошибка!
slip-own-line = Получилось три знака { part-line }.
slip-allows = Теперь { part-attacker } может { part-attack }.
slip-misses = { part-attacker-first } мог { part-attack }.
better-draws = Клетка { $square } дала бы ничью.
better-wins = Клетка { $square } дала бы победу.
mistakes = { $count ->
    [one] { $count } ошибка
    [few] { $count } ошибки
   *[many] { $count } ошибок
}
mistakes-of = { $player }: { mistakes }.

## Learn

first-steps = Первые шаги
never-lose = Без поражений
challenges = Испытания
you-are-x = Ты играешь крестиками.
example = Пример
win = Победа
win-task = Поставь три в ряд.
win-idea = Ты играешь крестиками. Найди клетку, которая завершит твой ряд.
block = Защита
block-task = Перекрой ряд ноликов.
block-idea = Ты играешь крестиками. Займи клетку, которая нужна нолику.
fork = Вилка
fork-task = Создай два пути к победе.
fork-idea = Ты играешь крестиками. Два пути к победе — это вилка: нолик перекроет только один.
block-and-fork-task = Перекрой ряд ноликов и создай два пути к победе.
block-and-fork-idea = Нолик вот-вот выиграет: защитись и сделай вилку одним ходом.
now-fork-task = Теперь создай два пути к победе.
now-finish-task = Теперь поставь три в ряд.
plan = Думай наперёд
plan-task = Выиграй за три хода.
plan-idea = Ты играешь крестиками. Найди ход, который ведёт к вилке при любом ответе.
first-answer = Первый ответ
first-answer-task = Займи центр, если можешь. Если нет — угол.
first-answer-idea = Ты играешь крестиками. Первый ход сделал нолик.
traps = Ловушки
traps-task = Не дай нолику сделать вилку.
edge-task = Два нолика в противоположных углах: займи середину стороны.
exam = Экзамен
exam-task = Сыграй пять партий вничью или выиграй.
exam-idea = Ты играешь крестиками, без подсказок. После ошибки сыграешь ещё раз.
second = Без поражений: вторым
second-task = Найди безопасный ответ.
second-idea = Ты играешь крестиками, а начал нолик. Некоторые ходы проигрывают.
first = Без поражений: первым
first-task = Обойди все ловушки.
first-idea = Ты играешь крестиками, и первый ход был твой. Но некоторые ходы проигрывают.
misere-task = Не оставь нолику выхода.
misere-idea = Ты играешь крестиками. Здесь три в ряд — поражение.
vanishing-task = Целься в старый нолик.
aim-task = Поставь два в ряд, где нолик освободит третью клетку.
vanishing-idea = Ты играешь крестиками. Любой знак с одной точкой сейчас исчезнет: и нолик, и крестик.
ladder = Лестница
ladder-task = Выиграй за три–восемь ходов.
ladder-idea = Ты играешь крестиками. С каждым ходом своей стороны знак теряет точку, а с последней исчезает.
rung-task = Выиграй { part-in-moves }.

## The six rules

six-rules = Шесть правил
six-rules-task = Прочитай, как не проигрывать.
six-rules-about = Ты играешь крестиками. Применяй первое правило, которое подходит. Делай так с первого хода — и в обычной игре никогда не проиграешь. Если играешь ноликами, поменяй знаки местами.
rule-win = Если можешь поставить три в ряд, поставь.
rule-block = Если нолик может поставить три в ряд, перекрой этот ряд.
rule-centre = Займи центр, если можешь.
rule-edge = Если ноликов всего два и они в двух противоположных углах, займи середину стороны.
rule-edge-about = Середина стороны — это клетка между двумя углами.
rule-fork-corner = Займи угол, где нолик получил бы два пути к победе.
rule-fork-corner-about = Представь нолик в пустых углах по очереди: будет ли два пути?
rule-corner = Займи угол. Если свободных углов нет, займи любую клетку.
fork-meaning = Два пути к победе называются вилкой.
rule-number = Правило { $number }
numbered = { $number }. { $text }
centre = Центр
edge = Середина стороны
os-fork = Вилка нолика
corner = Угол
read-then-go-on = Прочитай правила и иди дальше.

## A puzzle

next-puzzle = Следующая задача
next-lesson = Следующий урок
next-pupil = Другой ученик
play-medium = Теперь «Средне»
play-hard = Теперь «Трудно»
play-perfect = Игра с Мастером
show-me = Покажи
done = Готово
watch = Смотри, как это делается, ход за ходом.
no-help = На экзамене подсказок нет. Ты справишься!
puzzle-over = Эта задача уже решена.
solve-first = Сначала реши эту задачу.
aim-beside = Клетка { $square } занята, пока нолик не исчезнет. Ходи в один ряд с ним и своим крестиком.
correct = Верно!
not-quite = Не сюда.
lesson-complete = Верно! Урок пройден.
comes-back = Эта задача будет ещё раз.
helped = Решено с подсказкой: { $count }.
exam-passed = Экзамен сдан!
unbeatable = Теперь тебя не обыграть!
unbeatable-name = { $name }, тебя не обыграть!
unbeatable-how = В обычной игре следуй шести правилам с первого хода.
ladder-climbed = Лестница пройдена!
ladder-top = Ты на самом верху!
ladder-next = Теперь попробуй обыграть Мастера в игре «Исчезающие».
enter-goes-on = Enter — дальше.
enter-plays-perfect = Enter — сыграть с Мастером.
enter-tries-again = Enter — попробовать ещё раз.
all-learned = Все уроки пройдены! Выбери любой, чтобы повторить.
next-is = Дальше: { $label }.
whose-lessons = Сейчас учится { $name }. Это не ты? Нажми на имя.

## What a lesson says about a move

missed-line = Клетка { $square } дала бы тебе три в ряд.
missed-fork = Клетка { $square } дала бы тебе два пути к победе.
missed-aim = Клетка { $square } нацелила бы твой ряд на нолик, который сейчас исчезнет.
own-line = У тебя три в ряд, а здесь это поражение.
is-blocked = Нолик перекроет твой ряд в клетке { $square }, и останется только ничья.
loses-time = Нолик займёт клетку { $square } с угрозой в клетке { $threat }. Придётся защищаться, и выиграть ты не успеешь.
loses-fork = Нолик займёт клетку { $square }, которая давала тебе два пути к победе.
only-draws = Нолик займёт безопасную клетку { $square }, и останется только ничья.
allows-win = Нолик займёт клетку { $square } и выиграет { part-in-moves } при любом твоём ответе.
no-safe-square = Нолик займёт клетку { $square } и не оставит тебе безопасных клеток.
allows-line = Теперь нолик может завершить ряд в клетке { $square }.
allows-fork = { $blocks ->
    [yes] Нолик защитится в клетке { $square } и получит два пути к победе: { $squares }.
   *[no] Нолик займёт клетку { $square } и получит два пути к победе: { $squares }.
}
allows-fork-later = { $forced ->
    [yes] Нолик займёт клетку { $first }, ты закроешь клетку { $answer }, и он сделает вилку в клетке { $fork }.
   *[no] Нолик займёт клетку { $first }. Ответишь в клетку { $answer } — он сделает вилку в клетке { $fork }.
}
would-have-saved =
    { $earlier ->
        [yes] Раньше спасало правило { $number }: клетка { $square }.
       *[no] Спасало правило { $number }: клетка { $square }.
    }
play-square = Ходи в клетку { $square }.
takes = Ты занимаешь клетку { $square }.
took-centre = Центр твой.
took-corner = Твой ход — в угол.
took-edge = Твой ход — в середину стороны.
answers = { $blocks ->
    [yes] Нолик защищается в клетке { $square }.
   *[no] Нолик занимает клетку { $square }.
}
rule-instead = Так тоже можно. Правило { $number } выбрало бы клетку { $square }.
makes-line = Это три в ряд.
forks = Это два пути к победе.
aims = Так твой ряд нацелен на нолик, который сейчас исчезнет.
blocks = Так ряд ноликов перекрыт.
could-fork = Пунктирный нолик показывает оба пути.
stops-fork = Именно там нолик мог сделать вилку.
leaves-no-time = Нолик должен перекрыть твой ряд и не успеет сделать вилку.
plans-fork = { $forced ->
    [yes] Нолик должен закрыть клетку { $reply }, а ты сделаешь вилку в клетке { $fork }.
   *[no] Вилку не остановить. Если нолик займёт клетку { $reply }, делай её в клетке { $fork }.
}
threatens = Это два в ряд, и нолику надо защищаться.
leaves-no-safe-square = Так у нолика не остаётся безопасных клеток.
keeps-the-win = Отсюда ты можешь выиграть при любом ответе.
is-safe = Это безопасный ход.
fork-why = Твоя вилка дала два пути, а нолик перекрыл только один.
plan-why = Нолик попался на твою вилку.
misere-why = У нолика кончились безопасные клетки.
vanishing-why = Твой ряд был нацелен на нолик, который должен был исчезнуть.
ladder-why = Нолику было не спастись.
exam-why = Нолик не смог тебя обыграть.

## Players

players = Игроки
guest = Гость
seated = { $name } играет за { part-marks }.
computer-seated = Компьютер играет за { part-marks }.
who-plays-mark = Кто играет за { part-marks }?
seat-about = Выбери имя или введи новое.
whose-stars = Чьи это звёзды?
whose-stars-question = Кто-то получил здесь звёзды или кубки, не назвав имени. Они твои, { $name }?
confirm-mine = Да, мои
start-fresh = Нет, начать с нуля
star-count = { $count ->
    [one] { $count } звезда
    [few] { $count } звезды
   *[many] { $count } звёзд
}
trophy-count = { $count ->
    [one] { $count } кубок
    [few] { $count } кубка
   *[many] { $count } кубков
}
results = побед: { $won }, ничьих: { $drawn }, поражений: { $lost }
point-count = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
column-won = Победы
column-drawn = Ничьи
column-lost = Поражения
column-points = Очки
column-stars = Звёзды
column-place = Место
column-fork = Вилка
column-first-answer = Ответ
columns-count-friends = Последние три столбца — это игры с друзьями. Нажми на имя, чтобы увидеть больше.
no-name-begins = Нет имени, которое начинается на { $key }.
play-as = Играть за { part-marks }
enter-plays-as = Enter — играть за { part-marks }.
trophies = Кубки
lessons = Уроки
games = Партии
friends = Друзья
rename = Изменить имя
start-again = Заново
remove = Удалить
new-player = Новый игрок
tournament = Турнир
round = Тур { $round }
previous-round = Предыдущий тур
next-round = Следующий тур
against = { $x } и { $o }
name-won = Победа: { $name }
drawn = Ничья
match-drawn = ничья
play = Играть
not-played = Не сыграно
choose-a-result = Выбери, чем закончилась партия.
sits-out = Отдыхает
had-no-match = Без пары
has-no-match = { $name } в этом туре не играет.
copy-table = Копировать таблицу
table-copied = Таблица скопирована. Вставь её в документ или письмо.
finish = Завершить
finish-question = Не хватает результатов: { $count }. Всё равно завершить турнир?
confirm-finish = Да, завершить
tournament-finished = Турнир окончен.
no-result-yet = Завершить можно, когда у какой-нибудь партии есть результат.
play-on = Играть дальше
next-match = Новая пара
too-few-players = Для пары нужны два игрока с именами, которые сейчас здесь.
place-in-round = Тур { $round }, пара { $number } из { $total }
next-two = Дальше: { $x } и { $o }.
unfinished-match = Ещё не доиграли: { $x } и { $o }.
round-over = Тур { $round } окончен.
all-have-met = Турнир окончен: все, кто здесь, сыграли друг с другом.
winners = Первое место: { $names }!
fewer-losses = Очков поровну, поэтому всё решило меньшее число поражений.
enter-next-match = Enter — начать.
no-help-in-match = В турнире подсказок нет. Партию можно будет разобрать потом.
match-has-begun = Партия уже началась. Вернись и выбери её в списке тура.
mark-is-away = Нет { $mark }
away = Нет на месте
row-away = нет
is-away = { $name } отсутствует.
is-back = { $name } снова здесь.
new-tournament = Новый турнир
new-tournament-question = Стереть таблицу и туры турнира? Уроки, кубки и остальные партии останутся. { part-copy-is-kept }
new-tournament-done = Таблица пуста.
name = Имя
new-player-about = Введи имя. Новый игрок начинает без звёзд.
rename-about = Введи новое имя. Звёзды и кубки останутся.
name-blank = Сначала введи имя.
name-in-use = Такое имя уже есть. Выбери другое.
name-is-guest = Так игра называет гостя. Выбери другое имя.
name-cut = Сокращено до { $longest } знаков: { $name }.
too-many-players = Игроков уже { $count }, больше нельзя. Сначала удали кого-нибудь.
guest-stays = Гостя удалить нельзя.
guest-is-here = Гость всегда на месте.
part-copy-is-kept = Вернуть всё можно кнопкой «Восстановить» в разделе «Игроки».
start-again-question = Убрать звёзды и кубки игрока «{ $name }»? { part-copy-is-kept }
confirm-start-again = Да, стереть
started-again = { $name } начинает заново.
remove-question = Удалить игрока «{ $name }»? Законченные игры останутся в результатах остальных. { part-copy-is-kept }
confirm-remove = Да, удалить
removed = Игрок «{ $name }» удалён.
remove-everyone = Удалить всех
remove-everyone-question = Удалить всех игроков ({ $count }) и всё, что получили они и гость? { part-copy-is-kept }
removed-everyone = Остался только гость.
add-class = Добавить класс
names = Имена
add-class-about = Введи или вставь имена, по одному в строке.
tab-to-done = Нажми Tab, затем пробел, чтобы отметить, или Enter, чтобы добавить.
class-added = Добавлено игроков: { $count }.
undo-list-about = Это уберёт только что добавленных игроков.
list-undone = Добавленные игроки убраны.
more-names = ещё { $count }
class-refused = Никто не добавлен.
class-too-large = Игроков может быть не больше { $most }. Новых имён: { $new }. Свободных мест: { $room }.
use-class-name = Для отдельного класса заполни «Название класса».
nobody-new = Не отмечено ни одного нового имени.
list-too-long = В тексте больше 100 000 знаков, это предел. Вставь только имена.
too-many-classes = Классов уже { $count }, больше нельзя. Сначала удали всех из одного.
will-be-added = Будет добавлено игроков: { $count }.
will-be-new-class = В новый класс «{ $class }» будет добавлено игроков: { $count }.
will-join-class = В «{ $class }» будет добавлено игроков: { $count }. Там уже есть { $players }.
which-columns = В каких столбцах имена?
every-cell = В каждой ячейке своё имя
column-number = Столбец { $number }
who-is-added = Кого добавить?
paste = Вставить
nothing-to-paste = Вставлять нечего. Сначала скопируй имена.
dropped-file = Открой этот файл, скопируй ячейки и нажми «Вставить».
entry-title = Это стоит выше заголовка.
entry-heading = Похоже на заголовок.
entry-unlike = Не похоже на имя ученика.
entry-cut = Сокращено до { $longest } знаков.
entry-known = Уже есть в списке.
entry-repeat = Повтор. Измени одно имя, чтобы добавить оба.
entry-same-when-cut = Это длинное имя начинается так же, как имя выше. Сократи одно из них.
entry-guest = Так называется гость.
entry-no-name = Здесь нет имени.
class-name = Название класса
class-name-hint = Для этого списка оставь пустым
classes = Классы
first-list = Первый список
player-count = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
class-is-open = Открыто: «{ $class }».
choose-a-class = Выбери класс, чтобы открыть его.
rename-class-about = Введи новое название класса.
remove-class-question = Удалить «{ $class }» вместе с игроками ({ $count }), гостем и всеми их достижениями? { part-copy-is-kept }
removed-class = Список «{ $class }» удалён.
bring-back = Восстановить
bring-back-about = Когда что-то восстанавливаешь, ничего другого не пропадает.
choose-what-comes-back = Выбери, что восстановить. Самое новое — сверху.
from-class = Из «{ $class }»
bin-player = { $name }, нет в списке
bin-stars = Звёзды игрока «{ $name }»
bin-scores = { $count ->
    [one] Результаты, { $count } игра
    [few] Результаты, { $count } игры
   *[many] Результаты, { $count } игр
}
bin-tournament = { $count ->
    [one] Турнир, { $count } тур
    [few] Турнир, { $count } тура
   *[many] Турнир, { $count } туров
}
bin-removed = Удалено
bin-reset = Сброшены
bin-replaced = Заменён другим
before-remove = до удаления игрока «{ $name }»
before-remove-everyone = до удаления всех
before-start-again = до сброса уроков игрока «{ $name }»
before-reset-scores = до сброса результатов
before-new-tournament = до нового турнира
before-add-class = до добавления списка
before-bring-back = до восстановления копии
name-is-back = «{ $name }» снова в списке.
stars-are-back = Звёзды и кубки игрока «{ $name }» восстановлены.
scores-are-back = Эти игры снова учтены в итогах.
tournament-is-back = Турнир восстановлен.
delete-named = Стереть: { $name }
delete-question = Стереть «{ $name }» навсегда?
games-go-too = Игры и партии этого игрока исчезнут и из результатов остальных.
deleted = Стёрто.
bin-is-full = Чтобы хватило места, запись «{ $name }» будет стёрта навсегда.
delete-copies = Удалить копии
delete-copies-question = Навсегда стереть всё в разделе «Восстановить» во всех классах?
removed-players-games-go-too = Игры и партии удалённых игроков исчезнут и из результатов остальных.
files-may-hold-names = Другие файлы рядом с сохранением останутся, и в них могут быть имена.
copies-deleted = Всё в разделе «Восстановить» стёрто.

## Trophies

trophy-easy = победа на уровне «Легко» в обычной игре
trophy-medium = победа на уровне «Средне» в обычной игре
trophy-hard = победа на уровне «Трудно» в обычной игре
trophy-perfect = ничья с Мастером в обычной игре
trophy-vanishing = победа над Мастером в игре «Исчезающие»
trophy-exam = { $earned ->
    [yes] экзамен сдан
   *[no] сдать экзамен
}
trophy-ladder = { $earned ->
    [yes] лестница пройдена
   *[no] пройти лестницу
}
trophy-earned = Кубок получен: { $trophy }.
trophy-locked = Кубок ещё не получен: { $trophy }.
trophy-unaided = Играй без подсказок, прогноза и отмены ходов.
trophy-in-learn = Ищи в разделе «Уроки».
new-trophy = Новый кубок: { $trophy }!
well-done = Молодец!
trophy-missed = Повтори без подсказок, прогноза и отмены ходов — и получишь кубок.
best-draw = Лучше не бывает!

## How to play

picture-line = Ряд
picture-line-about = Крестики и нолики ходят по очереди. Три в ряд — победа.
picture-block-about = Перекрой ряд, пока он не готов.
picture-fork-about = Создай сразу два пути к победе.
full-board-draws = Полное поле без ряда — ничья.
line-directions = Ряд может идти по горизонтали, вертикали или диагонали.
limit-draws = После 100 ходов наступает ничья.
hint-about = Пунктирный знак — это ход, который стоит сделать, полоса — угроза, а восклицательный знак — опасная клетка.
outcomes-about = «Победа за 2» значит, что ты выиграешь за два своих хода, считая этот, как бы ни играл соперник. Под ничьей написано, после скольких ответов соперник проиграет.
players-about = У каждого игрока свои звёзды, кубки и результаты. Пустая звезда — задача, решённая с подсказкой.
tournament-about = Для турнира нужны хотя бы два игрока с именами. Открой его в разделе «Игроки». Победа даёт 2 очка, ничья — 1. Другие партии в нём не считаются.
keys = Клавиши
keys-digits = От 1 до 9
keys-digits-about = Пойти в эту клетку
keys-focus = Tab, стрелки
keys-focus-about = Перейти к другой кнопке
keys-press = Enter, пробел
keys-press-about = Нажать выбранную кнопку
read-board = Прочитать поле и счёт
full-screen = Во весь экран
larger-text = Текст крупнее
smaller-text = Текст мельче
normal-text = Обычный текст
quit = Выйти
esc-goes-back = Нажми Esc, чтобы вернуться.
tab-reads = Нажми Tab, чтобы читать дальше.
text-size = Размер текста: { $percent } %.
wider-allows-more = Чтобы текст стал крупнее, сделай окно шире.
full-screen-on = Полный экран. Чтобы выйти из него, нажми { $key }.
key-typed = «{ $text }»
key = { $key ->
    [Escape] Esc
    [Space] Пробел
    [Plus] плюс
    [Minus] минус
    [Menu] Меню
   *[other] { $key }
}

## Settings

theme = Тема
system = Системная
light = Светлая
dark = Тёмная
language = Язык
automatic = Авто
name-for = Имя для { part-of-marks }
numbering = Цифры
text-size-heading = Размер текста
percent = { $percent }%
one-at-top = 1 вверху
one-at-bottom = 1 внизу
one-at-top-about = Клетки пронумерованы как на телефоне.
one-at-bottom-about = Клетки пронумерованы как на калькуляторе.
follows-desktop = Игра берёт настройку твоего компьютера.
animations = Анимация
sound = Звук
reset-scores = Сбросить результаты
reset-all-question = Обнулить все результаты игр, включая итоги в разделе «Игроки»? Турнир не изменится. { part-copy-is-kept }
reset-class-question = Обнулить все результаты игр класса «{ $class }», включая итоги в разделе «Игроки»? Турнир не изменится. { part-copy-is-kept }
reset-this-question = Начать снова со счёта 0:0? Итоги в разделе «Игроки» не изменятся.
confirm-reset = Да, сбросить
cancel = Отмена
esc-cancels = Нажми Esc для отмены.
reset-all-done = Все результаты обнулены.
reset-this-done = Счёт снова 0.

## The save

set-aside = Не удалось прочитать сохранение: { $why }. Теперь оно лежит в { $path }.
replaced = Сохранение изменила другая программа. Та версия лежит в { $path }.
unsaved = Последние изменения не попали в сохранение. Они лежат в { $path }.
leftover = Сохранение восстановлено из временного файла.
open-already = Игра уже открыта
use-other-window = Закрой это окно и играй в другом.
not-saved-here = Игра в этом окне не сохраняется.
enter-closes = Enter — закрыть его.
close = Закрыть
play-without-saving = Играть без сохранения
not-saved = Партии и звёзды не сохраняются: { $why }.
no-folder = нет домашней папки, укажи папку через --data-dir
other-window = раньше было открыто другое окно. Закрой все окна игры и открой одно
newer-version = сохранение сделано более новой версией и останется как есть
disk-full = диск заполнен
unreadable = не удалось прочитать сохранение. { $error }
stuck = сохранение не читается ({ $why }), и его нельзя переместить
unwritable = в папку нельзя писать. { $error }
not-a-file = это не файл
too-large = оно больше 64 МиБ
utf-16 = оно в UTF-16, а не в UTF-8
cut-short = оно обрывается
bad-syntax = в строке { $number } неверный JSON
bad-content = в строке { $number } неверный ключ или значение: «{ $key }»
unknown-key = в нём неизвестный ключ «{ $key }»
no-version = в нём нет верной версии
bad-move = ход { $number } недопустим
bad-cursor = его курсор стоит за последним ходом
bad-match = у пары { $number } в туре { $round } невозможное имя, ход или результат
bad-players = в нём больше { $count } игроков, и для имени «{ $name }» нет места
list-over-limit = список «{ $key }» слишком длинный, а предел — { $count }

-heading-name = Имя, Имена
-heading-first-name = Имя ученика
-heading-surname = Фамилия
-heading-pupil = Ученик, Ученика, Ученики, Учащийся, Учащегося, Игрок, ФИО, Фамилия Имя, Фамилия и имя, Фамилия Имя Отчество
-heading-sum = Итого, Всего, Среднее, Средний балл, Присутствуют, Отсутствуют
-list-and = и
