### The English texts, which every other language's file follows message by message.
### A message whose id begins with "part-" is a helper of this file alone.
### docs/translating.md says how to translate them. The Fluent guide explains the syntax.
###
### Write for a ten-year-old who takes each sentence literally. Scripts depend on the names of buttons
### and on the phrases that docs/reference lists, so those must not change.

## Joining words and sentences

sentences = { $first } { $second }
stop = { $text }.
comma = { $first }, { $second }
list-comma = { $first }, { $second }
and = { $first } and { $second }
or = { $first } or { $second }
labelled = { $label }: { $text }
tooltip = { $purpose } ({ $keys })
count-of = { $count } of { $total }
place-in-group = { $place } of { $total }

## The start screen

title = Tic-Tac-Toe
opponent = Opponent
friend = Friend
easy = Easy
medium = Medium
hard = Hard
perfect = Perfect
friend-about = Two people play on this computer.
swap-sides = Swap sides
options = Options
# These two follow the name of the rules, on the Options button.
mark-begins = { $mark } begins
taking-turns = take turns
easy-about = The computer makes a lot of mistakes.
medium-about = The computer avoids the simple mistakes.
hard-about = The computer plans ahead, but you can plan further.
perfect-about = The computer never makes a mistake.
rules = Rules
classic = Classic
misere = Misère
vanishing = Vanishing
classic-about = Three in a line wins.
misere-about = Three in a line loses.
vanishing-about = Three in a line wins. Your fourth mark removes your oldest.
vanishing-challenge = Your fourth mark removes your oldest. The first player can always win: can you find out how?
first-move = First move
take-turns = Take turns
take-turns-about = The other player begins after each finished game.
# $you is "yes" for the person who plays the computer without a name. $player is like "Ada (X)".
begins = { $you ->
    [yes] You begin.
   *[no] { $player } begins.
}
start = Start
continue = Continue
# Under Continue: whose game it is.
both-sides = { $x } and { $o }
learn = Learn
help = How to play
settings = Settings
enter-starts = Press Enter to start.
choose-and-start = Choose your game, and start.
enter-continues = Press Enter to continue your game.
enter-chooses = Press Enter to choose { $label }.
enter-opens = Press Enter to open { $label }.
enter-when-done = Press Enter when you are done.
choose-and-done = Choose the rules, and who begins.
does-nothing = { $key } does nothing here.
no-font = No font for the language { $language } is installed, so the game is in English.

## The game's buttons. Four share a row, so keep them short.

undo = Undo
redo = Redo
hint = Hint
outcomes = Outcomes
review = Review
new-game = New game
play-again = Play again
menu = Menu
previous-move = Previous move
next-move = Next move
try-again = Try again
back = Back
reset-this-score = Reset this score
undo-tip = Take back a move
redo-tip = Play the move that you took back
hint-tip = Show one of the best moves, and say why
outcomes-tip = Show where each square leads
review-tip = Go through the game and its mistakes
new-game-tip = Clear the board
menu-tip = Go to the start screen
help-tip = The rules and the keys
quiet-button = You can't use this now.

## The board and the score

game = Game
player-x = Player 1
player-o = Player 2
you = You
computer = Computer
player = { $name } ({ $mark })
# As the subject of a sentence.
computer-player = Computer ({ $mark })
board = Board: { $top }; { $middle }; { $bottom }
square = Square { $square }
empty = empty
winning-line = winning line
losing-line = losing line
vanishes-next = vanishes next
vanishes-in = vanishes in { $count }
vanishing-order = The { $mark } marks vanish in this order: { $squares }.
draws = Draws
score-of = Score { $mark }: { $count }
score-draws = Draws: { $count }
score-in-short = Score { $x } to { $o }.
moves = Moves

## What happens in a game

starts = { $you ->
    [yes] You start. Click a square or press 1 to 9.
   *[no] { $player } starts. Click a square or press 1 to 9.
}
computer-starts = { $player } starts.
thinking = { $player } is thinking.
your-turn = { $you ->
    [yes] It is your turn.
   *[no] { $player }, your turn.
}
played = { $player } played square { $square }.
vanished = The { $mark } on { $square } vanished.
your-mark-vanishes = Your mark on { $square } vanishes next.
move-of = Move { $number } of { $limit }.
wins = { $you ->
    [yes] You win!
   *[no] { $player } wins!
}
computer-wins = { $player } wins.
draw = It is a draw.
made-a-line = { $you ->
    [yes] You made three in a line and so lost.
   *[no] { $player } made three in a line and so lost.
}
limit-reached = Nobody has won in 100 moves.
enter-plays-again = Press Enter to play again.
undone = Move taken back.
redone = Move played again.
retried = Try another move.
brought-back = The last game is back.

## Refusals

taken = { $you ->
    [yes] Square { $square } is taken. Choose an empty one.
   *[no] Square { $square } is taken. { $player }, choose an empty one.
}
taken-for-now = { $you ->
    [yes] Square { $square } is taken until its mark vanishes. Try another.
   *[no] Square { $square } is taken until its mark vanishes. { $player }, try another.
}
not-a-square = { $key } is not a square.
press-a-digit = { $you ->
    [yes] Press 1 to 9.
   *[no] { $player }, press 1 to 9.
}
game-over = The game is over.
computers-turn = One moment: the computer is about to play.
not-over = Finish the game first: the review comes once it is over.
nothing-to-undo = There is nothing to undo.
nothing-to-redo = There is nothing to redo.

## Outcomes. The first three stand inside a square.

wins-in = Wins in { $count }
loses-in = Loses in { $count }
outcome-draws = Draws
traps-for =
    { $count ->
        [one] { $count } way for { $them } to lose
       *[other] { $count } ways for { $them } to lose
    }
# Scripts depend on the English. A screen reader gets traps-for after it, which says whose.
losing-replies = { $count ->
    [one] { count-of } replies loses
   *[other] { count-of } replies lose
}
outcomes-on = Outcomes are on. They show what happens if both play their best.
outcomes-off = Outcomes are off.

## Hints. Every digit in one is a square, so counts are spelled out. $them is X or O.
## $blocks is "yes" if the other side would win on the hinted square.

part-in-moves = { $moves ->
    [2] in two moves
    [3] in three moves
    [4] in four moves
    [5] in five moves
    [6] in six moves
    [7] in seven moves
    [8] in eight moves
   *[other] in nine moves
}
part-line = { $line ->
    [top] the top row
    [across] the middle row
    [bottom] the bottom row
    [left] the left column
    [down] the middle column
    [right] the right column
   *[diagonal] a diagonal
}
hint-completes = Play { $square }: it wins, with squares { $squares } in { part-line }.
hint-fork = { $blocks ->
    [yes] Play { $square }: it blocks { $them } and makes a fork. You then threaten both { $squares }.
   *[no] Play { $square }: it makes a fork. You then threaten both { $squares }.
}
hint-awaits-gap = { $blocks ->
    [yes] Play { $square }: it blocks { $them } and threatens square { $threat }. The { $them } there vanishes next and opens your line, so { $them } can't stop you.
   *[no] Play { $square }: it threatens square { $threat }. The { $them } there vanishes next and opens your line, so { $them } can't stop you.
}
hint-no-safe-square = Play { $square }: it leaves { $them } no safe square. { $them } must complete a line on square { $squares }.
hint-outlasts = Play { $square }: it wins { part-in-moves }, as { $them } runs out of safe squares first.
hint-only-safe = { $squares-count ->
    [one] Only square { $squares } is safe for { $them } now.
   *[other] Only squares { $squares } are safe for { $them } now.
}
hint-forces-fork = { $blocks ->
    [yes] Play { $square }: it blocks { $them } and threatens square { $threat }. { $them } must block there, and then you can fork on square { $fork } and win.
   *[no] Play { $square }: it threatens square { $threat }. { $them } must block there, and then you can fork on square { $fork } and win.
}
hint-prepares-fork = { $blocks ->
    [yes] Play { $square }: it blocks { $them } and prepares a fork that { $them } can't prevent. If { $them } takes square { $reply }, fork on square { $fork }.
   *[no] Play { $square }: it prepares a fork that { $them } can't prevent. If { $them } takes square { $reply }, fork on square { $fork }.
}
hint-wins-by-threat = { $blocks ->
    [yes] Play { $square }: it blocks { $them } and wins { part-in-moves }, whatever { $them } does. First { $them } must block on square { $threat }.
   *[no] Play { $square }: it wins { part-in-moves }, whatever { $them } does. First { $them } must block on square { $threat }.
}
hint-wins-later = { $blocks ->
    [yes] Play { $square }: it blocks { $them } and wins { part-in-moves }, whatever { $them } does. If { $them } takes square { $reply }, play square { $answer }.
   *[no] Play { $square }: it wins { part-in-moves }, whatever { $them } does. If { $them } takes square { $reply }, play square { $answer }.
}
hint-last-move = Play { $square }: it is the last move, and ends the game in a draw.
hint-stops = Play { $square }: it blocks { $them }, who has squares { $squares } in { part-line }.
hint-prevents-fork = Play { $square }: it prevents a fork. { $them } could get two ways to win by taking square { $squares }.
hint-counters-fork = Play { $square }: it threatens square { $threat }, so { $them } has no time to fork.
hint-only-draw = Play { $square }: it is the only move that doesn't lose.
hint-threatens = Play { $square }: it threatens square { $threat }. { $them } must block there.
hint-trap = Play { $square }: it sets a trap. If { $them } takes square { $squares }, you can win.
hint-trap-unless = Play { $square }: it sets a trap. Any reply but square { $squares } loses for { $them }.
hint-holds = Play { $square }: it is safe.
hint-any-draws = Play { $square }: it is safe. Any move draws here, and so does any reply by { $them }.
hint-own-line = Play { $square }: it completes your line, but no safe square is left. This game is lost.
hint-lost = { $blocks ->
    [yes] Play { $square }: it blocks { $attacker }, but that is not enough.
   *[no] Play { $square }: no move is better.
} { $kind ->
    [wins] { $attacker } can win on square { $target }.
    [wins-in-gap] { $attacker } can win on square { $target }, where the { $victim } vanishes.
    [forks] { $attacker } can fork on square { $target }.
    [forks-next] { $attacker } can play square { $target } and fork next.
    [awaits-gap] { $attacker } can play square { $target } and win when the { $victim } on { $gap } vanishes.
    [no-safe-square] { $attacker } can play square { $target } and leave { $victim } no safe square.
   *[forces] { $attacker } can take square { $target } and go on to win.
} The game is lost, unless { $attacker } makes a mistake.
harmless = No need to block square { $gap }: the { $them } on { $square } vanishes next.
vanishes-first = The { $mark } on { $square } vanishes first.
avoid-one = Avoid square { $squares }.
avoid-some = Avoid squares { $squares }.
avoid-corners = A corner ({ $squares }) loses.
avoid-sides = An edge ({ $squares }) loses.
avoid-the-rest = The rest lose.
# These follow a warning about $count squares, of which $square is one.
pitfall-own-line = { $count ->
    [1] It completes your own line.
   *[other] Square { $square } completes your own line.
}
part-pitfall = { $count ->
    [1] It
   *[other] Square { $square }
}
pitfall-allows = { $kind ->
    [wins] { part-pitfall } lets { $attacker } win on square { $target }.
    [wins-in-gap] { part-pitfall } lets { $attacker } win on square { $target }, where the { $victim } vanishes.
    [forks] { part-pitfall } lets { $attacker } fork on square { $target }.
    [forks-next] { part-pitfall } lets { $attacker } play square { $target } and fork next.
    [awaits-gap] { part-pitfall } lets { $attacker } play square { $target } and win when the { $victim } on { $gap } vanishes.
    [no-safe-square] { part-pitfall } lets { $attacker } play square { $target } and leave { $victim } no safe square.
   *[forces] { part-pitfall } lets { $attacker } take square { $target } and go on to win.
}

## Review

review-move = { $you ->
    [yes] Move { $number }: You played square { $square }.
   *[no] Move { $number }: { $player } played square { $square }.
}
review-computers-move = Move { $number }: Computer ({ $mark }) played square { $square }.
review-empty = The empty board, before the first move.
review-end = That was the last move.
review-how = Use the left and right arrow keys, or press Esc to go back.
praise = Well played: no mistakes in this game!
# Captions inside a square.
mistake = Mistake
better = Better
mistake-found = Mistake!
slip-own-line = This completes { part-line }.
slip-allows = { $kind ->
    [wins] This lets { $attacker } win on square { $target }.
    [wins-in-gap] This lets { $attacker } win on square { $target }, where the { $victim } vanishes.
    [forks] This lets { $attacker } fork on square { $target }.
    [forks-next] This lets { $attacker } play square { $target } and fork next.
    [awaits-gap] This lets { $attacker } play square { $target } and win when the { $victim } on { $gap } vanishes.
    [no-safe-square] This lets { $attacker } play square { $target } and leave { $victim } no safe square.
   *[forces] This lets { $attacker } take square { $target } and go on to win.
}
slip-misses = { $kind ->
    [wins] { $attacker } missed the chance to win on square { $target }.
    [wins-in-gap] { $attacker } missed the chance to win on square { $target }, where the { $victim } vanishes.
    [forks] { $attacker } missed the chance to fork on square { $target }.
    [forks-next] { $attacker } missed the chance to play square { $target } and fork next.
    [awaits-gap] { $attacker } missed the chance to play square { $target } and win when the { $victim } on { $gap } vanishes.
    [no-safe-square] { $attacker } missed the chance to play square { $target } and leave { $victim } no safe square.
   *[forces] { $attacker } missed the chance to take square { $target } and go on to win.
}
better-draws = Square { $square } would have drawn.
better-wins = Square { $square } would have won.
mistakes = { $count ->
    [one] { $count } mistake
   *[other] { $count } mistakes
}
mistakes-of = { $player }: { mistakes }.

## Learn. A lesson has a name, a task and an idea. The pupil is "you", and plays X.

first-steps = First steps
never-lose = Never lose
challenges = Challenges
you-are-x = You are X.
example = Example
win = Win
win-task = Make three in a line.
win-idea = You are X. Find the square that finishes your line.
block = Block
block-task = Stop O's line.
block-idea = You are X. Take the square that O needs.
fork = Fork
fork-task = Make two ways to win.
fork-idea = You are X. Two ways to win are a fork: O can block only one.
block-and-fork-task = Block O, and make two ways to win.
block-and-fork-idea = You are X. O is about to win, so one move must block and fork.
now-fork-task = Now make two ways to win.
now-finish-task = Now make three in a line.
plan = Plan ahead
plan-task = Win in three moves.
plan-idea = You are X. Find the move that leads to a fork, whatever O does.
first-answer = First answer
first-answer-task = Take the centre if you can. If not, a corner.
first-answer-idea = You are X. O has made the first move.
traps = Traps
traps-task = Don't let O fork.
edge-task = Two Os in opposite corners: take the middle of a side.
exam = Exam
exam-task = Draw or win five games.
exam-idea = You are X, and get no help. If you go wrong, you try that game again.
second = Never lose going second
second-task = Find a safe answer.
second-idea = You are X, and O began. Some squares would lose the game.
first = Never lose going first
first-task = Stay out of every trap.
first-idea = You are X, and you began. Even so, some squares would lose the game.
misere-task = Leave O no safe square.
misere-idea = You are X. Here, three in a line loses.
vanishing-task = Use the square that an O leaves.
aim-task = Make two in a line whose third square an O will leave.
vanishing-idea = You are X. The O with one dot vanishes next, and so does any X with one dot.
ladder = Ladder
ladder-task = Win in three to eight moves.
ladder-idea = You are X. A mark loses a dot each time its player moves, and vanishes with the last.
rung-task = Win { part-in-moves }.

## The six rules

six-rules = The six rules
six-rules-task = Read how you can never lose.
six-rules-about = You are X. Use the first rule that fits. Do that from your first move, and you never lose in Classic. If you play O, swap the letters.
rule-win = If you can make three in a line, do it.
rule-block = If O can make three in a line, block it.
rule-centre = Take the centre if you can.
rule-edge = If there are just two Os, in opposite corners, take an edge.
rule-edge-about = An edge is the middle of a side, not a corner.
rule-fork-corner = Take a corner where O would get two ways to win.
rule-fork-corner-about = Imagine an O on one free corner at a time: would it have two ways to win?
rule-corner = Take a corner. If none is free, take any square.
fork-meaning = Two ways to win are called a fork.
rule-number = Rule { $number }
numbered = { $number }. { $text }
centre = Centre
edge = Edge
os-fork = O's fork
corner = Corner
read-then-go-on = Read the rules, then go on.

## A puzzle

next-puzzle = Next puzzle
next-lesson = Next lesson
next-pupil = Next pupil
play-medium = Play Medium
play-hard = Play Hard
play-perfect = Play Perfect
show-me = Show me
done = Done
watch = Watch how it goes, one move at a time.
no-help = There is no help in the exam. You can do it!
puzzle-over = This puzzle is finished.
solve-first = Solve this puzzle first.
aim-beside = Square { $square } is taken until that O vanishes. Play in a line with it and one of your marks.
correct = Correct!
not-quite = Not quite.
lesson-complete = Correct! Lesson complete.
comes-back = You get this one again.
helped = Solved with help: { $count }.
exam-passed = You passed the exam!
unbeatable = You are unbeatable!
unbeatable-name = { $name } is unbeatable!
unbeatable-how = In Classic, follow the six rules from your first move.
ladder-climbed = You climbed the ladder!
ladder-top = You are at the top!
ladder-next = Now try to beat Perfect in Vanishing.
enter-goes-on = Press Enter to go on.
enter-plays-perfect = Press Enter to play against Perfect.
enter-tries-again = Press Enter to try again.
all-learned = You have finished every lesson! Choose one to play it again.
next-is = Next: { $label }.
whose-lessons = These lessons are for { $name }. Not you? Press the name.

## What a lesson says about a move. "That" may be a move that is made, shown or only hinted.

missed-line = Square { $square } would have made three in a line.
missed-fork = Square { $square } would have made two ways to win.
missed-aim = Square { $square } would have aimed your line at the O that vanishes next.
own-line = You made three in a line, and here that loses.
is-blocked = O blocks your line on square { $square }, and then you can only draw.
loses-time = O takes square { $square } and threatens square { $threat }. You must block, and have no time to win.
loses-fork = O takes square { $square }, which you needed for two ways to win.
only-draws = O takes square { $square }, which is safe, and then you can only draw.
allows-win = O takes square { $square }, and wins { part-in-moves }, whatever you do.
no-safe-square = O takes square { $square }, and leaves you no safe square.
allows-line = Now O can make three in a line on square { $square }.
allows-fork = { $blocks ->
    [yes] O blocks on square { $square }, and then has two ways to win: { $squares }.
   *[no] O can take square { $square }, and then has two ways to win: { $squares }.
}
allows-fork-later = { $forced ->
    [yes] O takes square { $first }, and you must block on { $answer }. Then O forks on { $fork }.
   *[no] O takes square { $first }. If you take { $answer }, O forks on { $fork }.
}
would-have-saved =
    { $earlier ->
        [yes] Earlier, rule { $number } would have saved you, on square { $square }.
       *[no] Rule { $number } would have saved you, on square { $square }.
    }
play-square = Play { $square }.
takes = You take square { $square }.
took-centre = You took the centre.
took-corner = You took a corner.
took-edge = You took an edge.
answers = { $blocks ->
    [yes] O blocks on square { $square }.
   *[no] O takes square { $square }.
}
rule-instead = That is safe too. Rule { $number } would take square { $square }.
makes-line = That makes three in a line.
forks = That makes two ways to win.
aims = That aims your line at the O that vanishes next.
blocks = That blocks O's line.
could-fork = The dashed O shows the two ways.
stops-fork = That is where O could fork.
leaves-no-time = O must block your line, and has no time to fork.
plans-fork = { $forced ->
    [yes] O must block on square { $reply }, and then you fork on square { $fork }.
   *[no] O can't stop a fork. If O takes square { $reply }, you fork on square { $fork }.
}
threatens = That makes two in a line, so O must block.
leaves-no-safe-square = That leaves O no safe square.
keeps-the-win = From there you can win, whatever O does.
is-safe = That is safe.
fork-why = Your fork made two ways to win, and O could block only one.
plan-why = You caught O with a fork.
misere-why = O ran out of safe squares.
vanishing-why = You aimed at the O that had to vanish.
ladder-why = O could not get away.
exam-why = O could not beat you.

## Players

players = Players
guest = Guest
seated = { $name } plays { $mark }.
computer-seated = The computer plays { $mark }.
who-plays-mark = Who plays { $mark }?
seat-about = Choose a name, or type a new one.
whose-stars = Whose stars are these?
whose-stars-question = Someone has earned stars or trophies here without giving a name. Are they yours, { $name }?
confirm-mine = Yes, mine
start-fresh = No, start fresh
star-count = { $count ->
    [one] { $count } star
   *[other] { $count } stars
}
trophy-count = { $count ->
    [one] { $count } trophy
   *[other] { $count } trophies
}
results = won { $won }, drawn { $drawn }, lost { $lost }
point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
# Above narrow columns, as in a league table.
column-won = Won
column-drawn = Drawn
column-lost = Lost
column-points = Points
column-stars = Stars
column-place = Place
column-fork = Fork
column-first-answer = First
columns-count-friends = Won, Drawn and Lost count games with friends. Click a name to see games against the computer.
no-name-begins = No name begins with { $key }.
play-as = Play as { $mark }
enter-plays-as = Press Enter to play as { $mark }.
trophies = Trophies
lessons = Lessons
games = Games
# Beside the results of games with other people.
friends = Friends
rename = Rename
start-again = Start again
remove = Remove
new-player = New player
tournament = Tournament
round = Round { $round }
previous-round = Previous round
next-round = Next round
against = { $x } against { $o }
name-won = { $name } won
# A button. match-drawn follows the two names of a match.
drawn = Drawn
match-drawn = drawn
play = Play
not-played = Not played
choose-a-result = Choose how this match ended.
# These two stand before a list of names.
sits-out = Sits out
had-no-match = Had no match
has-no-match = { $name } has no match in this round.
copy-table = Copy table
table-copied = The table is copied. Paste it into a spreadsheet or a mail.
finish = Finish
finish-question = { $count ->
    [one] { $count } result is missing.
   *[other] { $count } results are missing.
} Finish the tournament anyway?
confirm-finish = Yes, finish
tournament-finished = The tournament is over.
no-result-yet = You can't finish before a match has a result.
play-on = Play on
next-match = Next match
too-few-players = A match needs two players who have names and are not away.
place-in-round = Round { $round }, match { $number } of { $total }
next-two = Next: { $x } and { $o }.
unfinished-match = Still to finish: { $x } and { $o }.
round-over = Round { $round } is over.
all-have-met = The tournament is over: all who are here have played each other.
winners = { $count ->
    [one] The winner is { $names }!
   *[other] The winners are { $names }!
}
fewer-losses = The points were equal, so fewer losses decided it.
enter-next-match = Press Enter for that match.
no-help-in-match = There is no help in a match. You can review it afterwards.
match-has-begun = This match has begun. Go back, and choose it in the round.
mark-is-away = { $mark } is away
away = Away
row-away = away
is-away = { $name } is away.
is-back = { $name } is here again.
new-tournament = New tournament
new-tournament-question = Clear the tournament's table and rounds? Lessons, trophies and all other games stay. { part-copy-is-kept }
new-tournament-done = The table is empty.
name = Name
new-player-about = Type a name. A new player starts with no stars.
rename-about = Type the new name. The stars and trophies stay.
name-blank = Type a name first.
name-in-use = That name is in use. Choose another.
name-is-guest = The game uses that word for the guest. Choose another name.
name-cut = Cut to { $longest } characters: { $name }.
too-many-players = There are { $count } players already, which is the limit. Remove one first.
guest-stays = The guest can't be removed.
guest-is-here = The guest can't be away.
part-copy-is-kept = To undo this later, press Bring back in Players.
start-again-question = Take away the stars and trophies of { $name }? { part-copy-is-kept }
confirm-start-again = Yes, start again
started-again = { $name } starts again.
remove-question = Remove { $name }? Finished games stay in the other players' results. { part-copy-is-kept }
confirm-remove = Yes, remove
removed = { $name } was removed.
remove-everyone = Remove everyone
remove-everyone-question = Remove all the players ({ $count }), and all that they and the guest have earned? { part-copy-is-kept }
removed-everyone = Only the guest is left.
add-class = Add a class
names = Names
add-class-about = Type or paste the names, one on each line.
tab-to-done = Press Tab, and then Space to tick or Enter to add.
class-added = { $count ->
    [one] { $count } player was added.
   *[other] { $count } players were added.
}
undo-list-about = This takes the new players out again.
list-undone = The new players were taken out again.
more-names = { $count } more
class-refused = Nobody was added.
class-too-large = The limit is { $most } players. New names: { $new }. Free places: { $room }.
use-class-name = To make a class of their own, fill in Class name.
nobody-new = No new name is ticked.
list-too-long = The text is over the limit of 100,000 characters. Paste only the names.
too-many-classes = There are { $count } classes already, which is the limit. Use Remove everyone in one of them first.
will-be-added =
    { $count ->
        [one] { $count } player will be added.
       *[other] { $count } players will be added.
    }
will-be-new-class =
    { $count ->
        [one] { $count } player will be added to { $class }, a new class.
       *[other] { $count } players will be added to { $class }, a new class.
    }
will-join-class =
    { $count ->
        [one] { $count } player will be added to { $class }, which has { $players } already.
       *[other] { $count } players will be added to { $class }, which has { $players } already.
    }
which-columns = Which columns are names?
every-cell = Every cell is a name
column-number = Column { $number }
who-is-added = Who is added?
paste = Paste
nothing-to-paste = There is nothing to paste. Copy the names first.
dropped-file = Open that file, copy its cells, and press Paste.
entry-title = This is above the heading.
entry-heading = This looks like a heading.
entry-unlike = This doesn't look like a pupil.
entry-cut = Cut to { $longest } characters.
entry-known = Already a player here.
entry-repeat = Twice in the list. Change one to add both.
entry-same-when-cut = This long name begins like one above. Shorten one of them.
entry-guest = This word stands for the guest.
entry-no-name = No name here.
class-name = Class name
class-name-hint = Leave empty for this list
classes = Classes
first-list = First list
player-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
}
class-is-open = { $class } is open.
choose-a-class = Choose a class to open it.
rename-class-about = Type the class's new name.
remove-class-question = Remove { $class }, with its players ({ $count }), its guest and all that they have earned? { part-copy-is-kept }
removed-class = { $class } was removed.
bring-back = Bring back
bring-back-about = Bringing something back takes nothing else away.
choose-what-comes-back = Choose what you want back. The newest is first.
from-class = From { $class }
# The things in the bin, and then the notes that stand under them.
bin-player = { $name }, removed
bin-stars = { $name }'s stars
bin-scores = { $count ->
    [one] Scores, { $count } game
   *[other] Scores, { $count } games
}
bin-tournament = { $count ->
    [one] Tournament, { $count } round
   *[other] Tournament, { $count } rounds
}
bin-removed = Removed
bin-reset = Reset to 0
bin-replaced = Replaced by another
# These follow a class's name and its number of players.
before-remove = before { $name } was removed
before-remove-everyone = before everyone was removed
before-start-again = before { $name } started again
before-reset-scores = before the scores were reset
before-new-tournament = before a new tournament
before-add-class = before a list was added
before-bring-back = before a copy was brought back
name-is-back = { $name } is back.
stars-are-back = { $name }'s stars and trophies are back.
scores-are-back = Those games count in the totals again.
tournament-is-back = The tournament is back.
delete-named = Delete { $name }
delete-question = Delete "{ $name }" forever?
games-go-too = That player's games and matches are also deleted from everyone else's results.
deleted = It is deleted.
bin-is-full = To make room, "{ $name }" will be deleted forever.
delete-copies = Delete copies
delete-copies-question = Delete everything under Bring back, in all classes, forever?
removed-players-games-go-too = The games and matches of removed players are also deleted from everyone else's results.
files-may-hold-names = The other files beside the save stay, and may still hold names.
copies-deleted = Everything under Bring back is deleted.

## Trophies

trophy-easy = { $earned ->
    [yes] A win against Easy in Classic
   *[no] Beat Easy in Classic
}
trophy-medium = { $earned ->
    [yes] A win against Medium in Classic
   *[no] Beat Medium in Classic
}
trophy-hard = { $earned ->
    [yes] A win against Hard in Classic
   *[no] Beat Hard in Classic
}
trophy-perfect = { $earned ->
    [yes] A draw with Perfect in Classic
   *[no] Draw with Perfect in Classic
}
trophy-vanishing = { $earned ->
    [yes] A win against Perfect in Vanishing
   *[no] Beat Perfect in Vanishing
}
trophy-exam = { $earned ->
    [yes] Exam passed
   *[no] Pass the exam
}
trophy-ladder = { $earned ->
    [yes] Ladder climbed
   *[no] Climb the ladder
}
trophy-earned = Earned: { $trophy }.
trophy-locked = Not earned yet: { $trophy }.
trophy-unaided = Do it without Hint, Outcomes or Undo.
trophy-in-learn = You can find it in Learn.
new-trophy = New trophy: { $trophy }!
well-done = Well done!
trophy-missed = Do it again without Hint, Outcomes or Undo, and you earn a trophy.
best-draw = That is the best result there is!

## How to play

picture-line = Line
picture-line-about = X and O take turns. Three in a line wins.
picture-block-about = Stop a line before it is finished.
picture-fork-about = Make two ways to win at once.
full-board-draws = A full board without a line is a draw.
line-directions = A line runs across, down or diagonally.
limit-draws = After 100 moves it is a draw.
hint-about = A dashed mark is the move to make, a stripe is a threat, and a warning sign is a square to avoid.
outcomes-about = "Wins in 2" means that you win in two of your own moves, this one included, however well the other player plays. Under "Draws" you see how many of the other player's replies would lose.
players-about = Each player keeps their own stars, trophies and results. A hollow star is a puzzle that was solved with help.
tournament-about = A tournament needs two or more players with names. Open it in Players. A win gives 2 points, and a draw gives 1. Other games don't count in it.
keys = Keys
keys-digits = 1 to 9
keys-digits-about = Play that square
keys-focus = Tab, arrows
keys-focus-about = Go to another button
keys-press = Enter, Space
keys-press-about = Press the button that you are on
read-board = Read the board and the score
full-screen = Full screen
larger-text = Larger text
smaller-text = Smaller text
normal-text = Normal text
quit = Quit
esc-goes-back = Press Esc to go back.
tab-reads = Press Tab to read on.
text-size = Text size: { $percent }%.
wider-allows-more = For larger text, make the window wider.
full-screen-on = Full screen. Press { $key } to leave it.
key-typed = "{ $text }"
# $key is a key's English name. Translate those that your keyboards call something else.
key = { $key ->
    [Escape] Esc
   *[other] { $key }
}

## Settings

theme = Theme
system = System
light = Light
dark = Dark
language = Language
automatic = Automatic
name-for = Name for { $mark }
numbering = Numbers
text-size-heading = Text size
percent = { $percent }%
one-at-top = 1 at the top
one-at-bottom = 1 at the bottom
one-at-top-about = The squares are numbered like a telephone.
one-at-bottom-about = The squares are numbered like a calculator.
follows-desktop = The game uses your computer's setting.
animations = Animations
sound = Sound
reset-scores = Reset scores
reset-all-question = Reset every score to 0, also the totals in Players? A tournament stays as it is. { part-copy-is-kept }
reset-class-question = Reset every score in { $class } to 0, also the totals in Players? A tournament stays as it is. { part-copy-is-kept }
reset-this-question = Begin again at 0 to 0? The totals in Players stay as they are.
confirm-reset = Yes, reset
cancel = Cancel
esc-cancels = Press Esc to cancel.
reset-all-done = Every score is 0 again.
reset-this-done = The score is 0 again.

## The save. $why is one of the causes that follow.

set-aside = The save could not be read: { $why }. It is kept as { $path }.
replaced = Something else changed the save. That version is kept as { $path }.
unsaved = The last changes did not reach the save. They are kept as { $path }.
leftover = The save was restored from a temporary file.
open-already = The game is open already
use-other-window = Close this window, and play in the other one.
not-saved-here = What you play in this window is not saved.
enter-closes = Press Enter to close it.
close = Close
play-without-saving = Play without saving
not-saved = Games and stars are not saved: { $why }.
no-folder = there is no home folder, so give one with --data-dir
other-window = another window came first. Close all the game's windows, then open one
newer-version = the save is from a newer version, and is left as it is
disk-full = the disk is full
unreadable = the save could not be read. { $error }
stuck = the save could not be read ({ $why }) and can't be moved
unwritable = the save's folder can't be written. { $error }
not-a-file = it is not a file
too-large = it is over 64 MiB
utf-16 = it is UTF-16, not UTF-8
cut-short = it is cut short
bad-syntax = line { $number } is not valid JSON
bad-content = line { $number } has a wrong key or value, at "{ $key }"
unknown-key = it has an unknown key, "{ $key }"
no-version = it has no valid version
bad-move = move { $number } is illegal
bad-cursor = its cursor is past the last move
bad-match = match { $number } of round { $round } has an impossible name, move or result
bad-players = it has over { $count } players, and no room for "{ $name }"
list-over-limit = its list "{ $key }" is too long, as the limit is { $count }

## What a register may call its columns of names, between commas. Letter case, accents, spaces and
## punctuation don't matter. The plain word for a name may mean either part, or the whole. A word for a
## pupil means the whole name. The last list is what a register calls a row of sums.

-heading-name = Name, Names
-heading-first-name = First name, First names, First, Given name, Given names, Forename, Forenames, Legal forename, Preferred forename
-heading-surname = Surname, Last name, Last, Family name, Long name, Legal surname, Preferred surname, First surname, Surname 1, Paternal surname
-heading-pupil = Pupil, Pupils, Student, Students, Child, Learner, Player, Players, Participant, Full name, Display name
-heading-sum = Total, Sum, Average, Mean, Class average, Points possible, Present, Absent

# The words that may stand between the last two names of a list.
-list-and = and, &
