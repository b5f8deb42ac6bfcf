### German, model-translated from en.ftl, whose comments explain the messages.
###
### Known traps:
### - The player is "du". A hint says "Setze auf 7", because "Spiel 7" reads as "game 7".
### - A line is completed with "vollenden". "Schließen" can also mean that it is blocked.
### - An edge is "Seitenmitte", because a child takes "Rand" to include the corners.
### - A tournament's match is a "Partie", and any other game is a "Spiel".

## Joining words and sentences

sentences = { $first } { $second }
stop = { $text }.
comma = { $first }, { $second }
list-comma = { $first }, { $second }
and = { $first } und { $second }
or = { $first } oder { $second }
labelled = { $label }: { $text }
tooltip = { $purpose } ({ $keys })
count-of = { $count } von { $total }
place-in-group = { $place } von { $total }

## The start screen

title = Tic-Tac-Toe
opponent = Gegner
friend = Zu zweit
easy = Leicht
medium = Mittel
hard = Schwer
perfect = Perfekt
friend-about = Ihr spielt zu zweit an diesem Computer.
swap-sides = Seiten tauschen
options = Optionen
mark-begins = { $mark } beginnt
taking-turns = abwechselnd
easy-about = Der Computer macht viele Fehler.
medium-about = Der Computer vermeidet einfache Fehler.
hard-about = Der Computer denkt voraus. Denk weiter voraus!
perfect-about = Der Computer macht nie einen Fehler.
rules = Regeln
classic = Klassisch
misere = Misère
vanishing = Verschwinden
classic-about = Drei in einer Reihe gewinnen.
misere-about = Drei in einer Reihe verlieren.
vanishing-about = Drei in einer Reihe gewinnen. Dein viertes Zeichen löscht dein ältestes.
vanishing-challenge = Dein viertes Zeichen löscht dein ältestes. Wer anfängt, kann immer gewinnen. Weißt du, wie?
first-move = Erster Zug
take-turns = Abwechselnd
take-turns-about = Nach jedem Spiel fängt die andere Seite an.
begins = { $you ->
    [yes] Du fängst an.
   *[no] { $player } fängt an.
}
start = Start
continue = Weiterspielen
both-sides = { $x } und { $o }
learn = Lernen
help = Anleitung
settings = Einstellungen
enter-starts = Drücke Enter zum Starten.
choose-and-start = Wähle, wie du spielen willst, und fang an.
enter-continues = Drücke Enter zum Weiterspielen.
enter-chooses = Drücke Enter, um „{ $label }“ zu wählen.
enter-opens = Drücke Enter, um „{ $label }“ zu öffnen.
enter-when-done = Drücke Enter, wenn du fertig bist.
choose-and-done = Wähle die Regeln und wer beginnt.
does-nothing = { $key } bewirkt hier nichts.
no-font = Für die Sprache { $language } ist keine Schrift installiert, darum ist das Spiel auf Englisch.

## The game's buttons

undo = Rückgängig
redo = Wiederholen
hint = Tipp
outcomes = Prognose
review = Analyse
new-game = Neues Spiel
play-again = Noch einmal
menu = Menü
previous-move = Voriger Zug
next-move = Nächster Zug
try-again = Neuer Versuch
back = Zurück
reset-this-score = Punktestand löschen
undo-tip = Einen Zug zurücknehmen
redo-tip = Den zurückgenommenen Zug wieder spielen
hint-tip = Einen der besten Züge zeigen und erklären
outcomes-tip = Zeigen, wohin jedes Feld führt
review-tip = Das Spiel und seine Fehler durchgehen
new-game-tip = Das Brett leeren
menu-tip = Zum Startbildschirm gehen
help-tip = Die Regeln und die Tasten
quiet-button = Das kannst du gerade nicht benutzen.

## The board and the score

game = Spiel
player-x = Spieler 1
player-o = Spieler 2
you = Du
computer = Computer
player = { $name } ({ $mark })
computer-player = Der Computer ({ $mark })
board = Brett: { $top }; { $middle }; { $bottom }
square = Feld { $square }
empty = leer
winning-line = Siegreihe
losing-line = Verlustreihe
vanishes-next = verschwindet als Nächstes
vanishes-in = verschwindet in { $count } Zügen
vanishing-order = Die Zeichen von { $mark } verschwinden in dieser Reihenfolge: { $squares }.
draws = Unentschieden
score-of = Punkte { $mark }: { $count }
score-draws = Unentschieden: { $count }
score-in-short = Es steht { $x } zu { $o }.
moves = Züge

## What happens in a game

starts = { $you ->
    [yes] Du fängst an. Klicke auf ein Feld oder drücke 1 bis 9.
   *[no] { $player } fängt an. Klicke auf ein Feld oder drücke 1 bis 9.
}
computer-starts = { $player } fängt an.
thinking = { $player } überlegt.
your-turn = { $you ->
    [yes] Du bist dran.
   *[no] { $player }, du bist dran.
}
played = { $player } hat auf Feld { $square } gesetzt.
vanished = Das { $mark } auf Feld { $square } ist verschwunden.
your-mark-vanishes = Dein Zeichen auf Feld { $square } verschwindet als Nächstes.
move-of = Zug { $number } von { $limit }.
wins = { $you ->
    [yes] Du gewinnst!
   *[no] { $player } gewinnt!
}
computer-wins = { $player } gewinnt.
draw = Unentschieden.
made-a-line = { $you ->
    [yes] Du hast drei in einer Reihe und verlierst.
   *[no] { $player } hat drei in einer Reihe und verliert.
}
limit-reached = Nach 100 Zügen hat niemand gewonnen.
enter-plays-again = Drücke Enter für ein neues Spiel.
undone = Zug zurückgenommen.
redone = Zug wiederhergestellt.
retried = Versuche einen anderen Zug.
brought-back = Das letzte Spiel ist wieder da.

## Refusals

taken = { $you ->
    [yes] Feld { $square } ist besetzt. Wähle ein leeres.
   *[no] Feld { $square } ist besetzt. { $player }, wähle ein leeres.
}
taken-for-now = { $you ->
    [yes] Feld { $square } ist besetzt, bis sein Zeichen verschwindet. Wähle ein anderes.
   *[no] Feld { $square } ist besetzt, bis sein Zeichen verschwindet. { $player }, wähle ein anderes.
}
not-a-square = { $key } ist kein Feld.
press-a-digit = { $you ->
    [yes] Drücke 1 bis 9.
   *[no] { $player }, drücke 1 bis 9.
}
game-over = Das Spiel ist aus.
computers-turn = Einen Moment: Der Computer zieht gleich.
not-over = Die Analyse gibt es erst, wenn das Spiel zu Ende ist.
nothing-to-undo = Es gibt nichts zurückzunehmen.
nothing-to-redo = Es gibt nichts wiederherzustellen.

## Outcomes

wins-in = Gewinnt in { $count }
loses-in = Verliert in { $count }
outcome-draws = Unentschieden
traps-for =
    { $count ->
        [one] { $them } verliert mit { $count } Zug
       *[other] { $them } verliert mit { $count } Zügen
    }
losing-replies = { $count ->
    [one] { count-of } Antworten verliert
   *[other] { count-of } Antworten verlieren
}
outcomes-on = Die Prognose ist an. Sie gilt, wenn beide fehlerfrei spielen.
outcomes-off = Die Prognose ist aus.

## Hints

part-in-moves = { $moves ->
    [2] in zwei Zügen
    [3] in drei Zügen
    [4] in vier Zügen
    [5] in fünf Zügen
    [6] in sechs Zügen
    [7] in sieben Zügen
    [8] in acht Zügen
   *[other] in neun Zügen
}
part-line = { $line ->
    [top] der oberen Reihe
    [across] der mittleren Reihe
    [bottom] der unteren Reihe
    [left] der linken Spalte
    [down] der mittleren Spalte
    [right] der rechten Spalte
   *[diagonal] einer Diagonale
}
part-attack = { $kind ->
    [wins] auf Feld { $target } gewinnen
    [wins-in-gap] auf Feld { $target }, wo das { $victim } verschwindet, gewinnen
    [forks] auf Feld { $target } eine Zwickmühle bauen
    [forks-next] Feld { $target } nehmen und danach eine Zwickmühle bauen
    [awaits-gap] Feld { $target } nehmen und, sobald das { $victim } auf Feld { $gap } verschwindet, gewinnen
    [no-safe-square] Feld { $target } nehmen und { $victim } kein sicheres Feld lassen
   *[forces] mit Feld { $target } sicher gewinnen
}
hint-completes = Setze auf Feld { $square }: Damit gewinnst du, mit den Feldern { $squares } in { part-line }.
hint-fork = { $blocks ->
    [yes] Setze auf Feld { $square }: Damit blockierst du { $them } und baust eine Zwickmühle. Du kannst dann auf den Feldern { $squares } gewinnen.
   *[no] Setze auf Feld { $square }: Damit baust du eine Zwickmühle. Du kannst dann auf den Feldern { $squares } gewinnen.
}
hint-awaits-gap = { $blocks ->
    [yes] Setze auf Feld { $square }: Damit blockierst du { $them } und zielst auf Feld { $threat }. Das { $them } dort verschwindet gleich, also kann { $them } dich nicht aufhalten.
   *[no] Setze auf Feld { $square }: Damit zielst du auf Feld { $threat }. Das { $them } dort verschwindet gleich, also kann { $them } dich nicht aufhalten.
}
hint-no-safe-square = Setze auf Feld { $square }: Dann hat { $them } kein sicheres Feld mehr und muss mit Feld { $squares } eine Reihe vollenden.
hint-outlasts = Setze auf Feld { $square }: Damit gewinnst du { part-in-moves }, denn { $them } hat zuerst kein sicheres Feld mehr.
hint-only-safe = { $squares-count ->
    [one] Nur Feld { $squares } ist für { $them } noch sicher.
   *[other] Nur die Felder { $squares } sind für { $them } noch sicher.
}
hint-forces-fork = { $blocks ->
    [yes] Setze auf Feld { $square }: Damit blockierst du { $them } und drohst, auf Feld { $threat } zu gewinnen. { $them } muss dort setzen, dann gewinnst du mit der Zwickmühle auf Feld { $fork }.
   *[no] Setze auf Feld { $square }: Damit drohst du, auf Feld { $threat } zu gewinnen. { $them } muss dort setzen, dann gewinnst du mit der Zwickmühle auf Feld { $fork }.
}
hint-prepares-fork = { $blocks ->
    [yes] Setze auf Feld { $square }: Damit blockierst du { $them } und kommst sicher zu einer Zwickmühle. Nimmt { $them } Feld { $reply }, baust du sie auf Feld { $fork }.
   *[no] Setze auf Feld { $square }: Damit kommst du sicher zu einer Zwickmühle. Nimmt { $them } Feld { $reply }, baust du sie auf Feld { $fork }.
}
hint-wins-by-threat = { $blocks ->
    [yes] Setze auf Feld { $square }: Damit blockierst du { $them } und gewinnst sicher { part-in-moves }. Zuerst muss { $them } auf Feld { $threat } blockieren.
   *[no] Setze auf Feld { $square }: Damit gewinnst du sicher { part-in-moves }. Zuerst muss { $them } auf Feld { $threat } blockieren.
}
hint-wins-later = { $blocks ->
    [yes] Setze auf Feld { $square }: Damit blockierst du { $them } und gewinnst sicher { part-in-moves }. Nimmt { $them } Feld { $reply }, nimmst du Feld { $answer }.
   *[no] Setze auf Feld { $square }: Damit gewinnst du sicher { part-in-moves }. Nimmt { $them } Feld { $reply }, nimmst du Feld { $answer }.
}
hint-last-move = Setze auf Feld { $square }: Das ist der letzte Zug, und das Spiel endet unentschieden.
hint-stops = Setze auf Feld { $square }: Damit blockierst du { $them }. { $them } hat schon die Felder { $squares } in { part-line }.
hint-prevents-fork = Setze auf Feld { $square }: Das verhindert eine Zwickmühle. { $them } könnte sie auf Feld { $squares } bauen.
hint-counters-fork = Setze auf Feld { $square }: { $them } muss auf Feld { $threat } blockieren und kommt nicht zur Zwickmühle.
hint-only-draw = Setze auf Feld { $square }: Nur mit diesem Zug verlierst du nicht.
hint-threatens = Setze auf Feld { $square }: Damit drohst du, auf Feld { $threat } zu gewinnen. { $them } muss blockieren.
hint-trap = Setze auf Feld { $square }: Damit stellst du eine Falle. Nimmt { $them } Feld { $squares }, kannst du gewinnen.
hint-trap-unless = Setze auf Feld { $square }: Damit stellst du eine Falle. { $them } verliert mit jeder Antwort außer Feld { $squares }.
hint-holds = Setze auf Feld { $square }: Das ist sicher.
hint-any-draws = Setze auf Feld { $square }: Das ist sicher. Hier verliert kein Zug, und auch keine Antwort von { $them }.
hint-own-line = Setze auf Feld { $square }: Das vollendet deine Reihe, aber kein Feld ist mehr sicher. Das Spiel ist verloren.
hint-lost = { $blocks ->
    [yes] Setze auf Feld { $square }: Das blockiert, aber { $attacker } kann { part-attack }. Nur ein Fehler von { $attacker } rettet dich.
   *[no] Setze auf Feld { $square }: Besser geht es nicht. { $attacker } kann { part-attack }. Nur ein Fehler von { $attacker } rettet dich.
}
harmless = Feld { $gap } musst du nicht blockieren: Das { $them } auf Feld { $square } verschwindet.
vanishes-first = Das { $mark } auf Feld { $square } verschwindet vorher.
avoid-one = Meide Feld { $squares }.
avoid-some = Meide die Felder { $squares }.
avoid-corners = Eine Ecke ({ $squares }) verliert.
avoid-sides = Eine Seitenmitte ({ $squares }) verliert.
avoid-the-rest = Alle anderen verlieren.
pitfall-own-line = { $count ->
    [1] Sonst vollendest du deine eigene Reihe.
   *[other] Feld { $square } vollendet deine eigene Reihe.
}
pitfall-allows = { $count ->
    [1] Sonst kann { $attacker } { part-attack }.
   *[other] Nach Feld { $square } kann { $attacker } { part-attack }.
}

## Review

review-move = { $you ->
    [yes] Zug { $number }: Du setzt auf Feld { $square }.
   *[no] Zug { $number }: { $player } setzt auf Feld { $square }.
}
review-computers-move = Zug { $number }: Der Computer ({ $mark }) setzt auf Feld { $square }.
review-empty = Das leere Brett vor dem ersten Zug.
review-end = Das war der letzte Zug.
review-how = Blättere mit den Pfeiltasten, oder geh mit Esc zurück.
praise = Gut gespielt: kein Fehler in diesem Spiel!
mistake = Fehler
better = Besser
mistake-found = Fehler!
slip-own-line = Das macht drei in { part-line }.
slip-allows = Jetzt kann { $attacker } { part-attack }.
slip-misses = { $attacker } hätte { part-attack } können.
better-draws = Mit Feld { $square } wäre es unentschieden ausgegangen.
better-wins = Feld { $square } hätte zum Sieg geführt.
mistakes = { $count } Fehler
mistakes-of = { $player }: { mistakes }.

## Learn

first-steps = Erste Schritte
never-lose = Nie verlieren
challenges = Herausforderungen
you-are-x = Du bist X.
example = Beispiel
win = Gewinnen
win-task = Bilde eine Dreierreihe.
win-idea = Du bist X. Finde das Feld, das deiner Reihe noch fehlt.
block = Blockieren
block-task = Blockiere die Reihe von O.
block-idea = Du bist X. Nimm das Feld, das O braucht.
fork = Zwickmühle
fork-task = Schaffe zwei Wege zum Sieg.
fork-idea = Du bist X. Zwei Wege zum Sieg sind eine Zwickmühle: O blockiert nur einen.
block-and-fork-task = Blockiere O, und schaffe zwei Wege zum Sieg.
block-and-fork-idea = Du bist X. O gewinnt gleich: Baue die Zwickmühle mit dem Zug, der blockiert.
now-fork-task = Schaffe jetzt zwei Wege zum Sieg.
now-finish-task = Vollende jetzt die Dreierreihe.
plan = Vorausdenken
plan-task = Gewinne in drei Zügen.
plan-idea = Du bist X. Finde den Zug, der zu einer Zwickmühle führt, egal was O tut.
first-answer = Erste Antwort
first-answer-task = Nimm die Mitte, wenn sie frei ist. Sonst eine Ecke.
first-answer-idea = Du bist X. O hat den ersten Zug gemacht.
traps = Fallen
traps-task = Verhindere die Zwickmühle von O.
edge-task = Zwei O in gegenüberliegenden Ecken: Nimm eine Seitenmitte.
exam = Prüfung
exam-task = Schaffe fünfmal Unentschieden oder Sieg.
exam-idea = Du bist X, ohne Hilfe. Nach einem Fehler spielst du das Spiel noch einmal.
second = Nie verlieren: O beginnt
second-task = Finde eine sichere Antwort.
second-idea = Du bist X, und O hat angefangen. Auf manchen Feldern würdest du verlieren.
first = Nie verlieren: Du beginnst
first-task = Geh in keine Falle.
first-idea = Du bist X und hast angefangen. Auf manchen Feldern würdest du trotzdem verlieren.
misere-task = Lass O kein sicheres Feld.
misere-idea = Du bist X. Hier verliert, wer drei in einer Reihe hat.
vanishing-task = Ziele auf das älteste O.
aim-task = Setze zwei in eine Reihe, deren drittes Feld ein O räumt.
vanishing-idea = Du bist X. Jedes Zeichen mit einem Pünktchen verschwindet gleich, ob O oder X.
ladder = Leiter
ladder-task = Gewinne in drei bis acht Zügen.
ladder-idea = Du bist X. Ein Zeichen verliert bei jedem Zug seiner Seite ein Pünktchen und verschwindet mit dem letzten.
rung-task = Gewinne { part-in-moves }.

## The six rules

six-rules = Die sechs Regeln
six-rules-task = Lies, wie du nie verlierst.
six-rules-about = Du bist X. Nimm die erste Regel, die passt. Tust du das vom ersten Zug an, verlierst du bei „Klassisch“ nie. Spielst du O, vertausche die Buchstaben.
rule-win = Kannst du drei in eine Reihe bringen, tu es.
rule-block = Kann O drei in eine Reihe bringen, blockiere das.
rule-centre = Nimm die Mitte, wenn sie frei ist.
rule-edge = Stehen nur zwei O da, in zwei gegenüberliegenden Ecken, nimm eine Seitenmitte.
rule-edge-about = Eine Seitenmitte liegt zwischen zwei Ecken.
rule-fork-corner = Nimm eine Ecke, in der O zwei Wege zum Sieg bekäme.
rule-fork-corner-about = Denk dir ein O in eine freie Ecke nach der anderen: Hätte es zwei Wege?
rule-corner = Nimm eine Ecke. Ist keine frei, nimm irgendein Feld.
fork-meaning = Zwei Wege zum Sieg heißen Zwickmühle.
rule-number = Regel { $number }
numbered = { $number }. { $text }
centre = Mitte
edge = Seitenmitte
os-fork = Zwickmühle von O
corner = Ecke
read-then-go-on = Lies die Regeln, dann geht es weiter.

## A puzzle

next-puzzle = Nächste Aufgabe
next-lesson = Nächste Lektion
next-pupil = Nächstes Kind
play-medium = Gegen „Mittel“
play-hard = Gegen „Schwer“
play-perfect = Gegen „Perfekt“
show-me = Zeig es mir
done = Fertig
watch = Schau zu, wie es geht, Zug für Zug.
no-help = In der Prüfung gibt es keine Hilfe. Du schaffst das!
puzzle-over = Diese Aufgabe ist fertig.
solve-first = Löse zuerst diese Aufgabe.
aim-beside = Feld { $square } ist besetzt, bis das O verschwindet. Setze in eine Reihe mit ihm und einem deiner X.
correct = Richtig!
not-quite = Nicht dieses Feld.
lesson-complete = Richtig! Lektion geschafft.
comes-back = Das übst du noch einmal.
helped = Mit Hilfe gelöst: { $count }.
exam-passed = Prüfung bestanden!
unbeatable = Jetzt schlägt dich niemand!
unbeatable-name = { $name } ist unschlagbar!
unbeatable-how = Folge bei „Klassisch“ vom ersten Zug an den sechs Regeln.
ladder-climbed = Leiter geschafft!
ladder-top = Du bist ganz oben!
ladder-next = Schlägst du jetzt „Perfekt“ im Spiel „Verschwinden“?
enter-goes-on = Weiter mit Enter.
enter-plays-perfect = Mit Enter spielst du gegen „Perfekt“.
enter-tries-again = Neuer Versuch mit Enter.
all-learned = Du hast alle Lektionen geschafft! Wähle eine, um sie noch einmal zu spielen.
next-is = Als Nächstes: { $label }.
whose-lessons = Hier lernt { $name }. Das bist nicht du? Drücke den Namen.

## What a lesson says about a move

missed-line = Mit Feld { $square } hättest du drei in einer Reihe gehabt.
missed-fork = Mit Feld { $square } hättest du zwei Wege zum Sieg gehabt.
missed-aim = Mit Feld { $square } hätte deine Reihe auf das O gezielt, das gleich verschwindet.
own-line = Du hast drei in einer Reihe, und damit verlierst du hier.
is-blocked = O blockiert deine Reihe auf Feld { $square }. Dann bleibt nur ein Unentschieden.
loses-time = O nimmt Feld { $square } und droht auf Feld { $threat }. Du musst blockieren und kommst nicht zum Sieg.
loses-fork = O nimmt Feld { $square }, das du für zwei Wege zum Sieg gebraucht hättest.
only-draws = O nimmt das sichere Feld { $square }. Dann bleibt nur ein Unentschieden.
allows-win = O nimmt Feld { $square } und gewinnt { part-in-moves }, egal was du tust.
no-safe-square = O nimmt Feld { $square } und lässt dir kein sicheres Feld.
allows-line = Jetzt kann O auf Feld { $square } seine Reihe vollenden.
allows-fork = { $blocks ->
    [yes] O blockiert auf Feld { $square } und hat dann zwei Wege zum Sieg: die Felder { $squares }.
   *[no] O kann Feld { $square } nehmen und hat dann zwei Wege zum Sieg: die Felder { $squares }.
}
allows-fork-later = { $forced ->
    [yes] O nimmt Feld { $first }, du musst auf Feld { $answer } blockieren, und O hat auf Feld { $fork } eine Zwickmühle.
   *[no] O nimmt Feld { $first }. Nimmst du Feld { $answer }, hat O auf Feld { $fork } eine Zwickmühle.
}
would-have-saved =
    { $earlier ->
        [yes] Vorher hätte Regel { $number } geholfen, auf Feld { $square }.
       *[no] Regel { $number } hätte geholfen, auf Feld { $square }.
    }
play-square = Setze auf Feld { $square }.
takes = Du nimmst Feld { $square }.
took-centre = Du hast die Mitte genommen.
took-corner = Du hast eine Ecke genommen.
took-edge = Du hast eine Seitenmitte genommen.
answers = { $blocks ->
    [yes] O blockiert auf Feld { $square }.
   *[no] O nimmt Feld { $square }.
}
rule-instead = Das ist auch sicher. Regel { $number } würde Feld { $square } nehmen.
makes-line = Das sind drei in einer Reihe.
forks = Das gibt dir zwei Wege zum Sieg.
aims = So zielt deine Reihe auf das O, das gleich verschwindet.
blocks = Das blockiert die Reihe von O.
could-fork = Das gestrichelte O zeigt die zwei Wege.
stops-fork = Genau dort drohte eine Zwickmühle von O.
leaves-no-time = O muss deine Reihe blockieren und kommt nicht zur Zwickmühle.
plans-fork = { $forced ->
    [yes] O muss auf Feld { $reply } blockieren, dann baust du auf Feld { $fork } eine Zwickmühle.
   *[no] Die Zwickmühle kommt sicher. Nimmt O Feld { $reply }, baust du sie auf Feld { $fork }.
}
threatens = So hast du zwei in einer Reihe, und O muss blockieren.
leaves-no-safe-square = So bleibt O kein sicheres Feld.
keeps-the-win = Von da an kannst du gewinnen, egal was O tut.
is-safe = Das ist sicher.
fork-why = Deine Zwickmühle bot zwei Wege, und O konnte nur einen blockieren.
plan-why = Du hast O mit deiner Zwickmühle erwischt.
misere-why = O hatte kein sicheres Feld mehr.
vanishing-why = Du hast auf das O gezielt, das verschwinden musste.
ladder-why = O konnte nicht entkommen.
exam-why = O konnte dich nicht schlagen.

## Players

players = Spieler
guest = Gast
seated = { $name } spielt { $mark }.
computer-seated = Der Computer spielt { $mark }.
who-plays-mark = Wer spielt { $mark }?
seat-about = Wähle einen Namen oder gib einen neuen ein.
whose-stars = Wem gehören diese Sterne?
whose-stars-question = Jemand hat hier ohne Namen Sterne oder Pokale gewonnen. Sind es deine, { $name }?
confirm-mine = Ja, meine
start-fresh = Nein, neu anfangen
star-count = { $count ->
    [one] { $count } Stern
   *[other] { $count } Sterne
}
trophy-count = { $count ->
    [one] { $count } Pokal
   *[other] { $count } Pokale
}
results = gewonnen { $won }, unentschieden { $drawn }, verloren { $lost }
point-count = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
column-won = Siege
column-drawn = Unent.
column-lost = Verloren
column-points = Punkte
column-stars = Sterne
column-place = Platz
column-fork = Zwickmühle
column-first-answer = Antwort
columns-count-friends = Die letzten drei Spalten zählen Spiele mit Freunden. Klicke für mehr auf einen Namen.
no-name-begins = Kein Name beginnt mit { $key }.
play-as = Als { $mark } spielen
enter-plays-as = Mit Enter spielst du als { $mark }.
trophies = Pokale
lessons = Lektionen
games = Spiele
friends = Zu zweit
rename = Umbenennen
start-again = Von vorn
remove = Entfernen
new-player = Neuer Spieler
tournament = Turnier
round = Runde { $round }
previous-round = Vorige Runde
next-round = Nächste Runde
against = { $x } gegen { $o }
name-won = Sieg für { $name }
drawn = Unentschieden
match-drawn = unentschieden
play = Spielen
not-played = Nicht gespielt
choose-a-result = Wähle, wie diese Partie ausging.
sits-out = Setzt aus
had-no-match = Ohne Partie
has-no-match = { $name } hat in dieser Runde keine Partie.
copy-table = Tabelle kopieren
table-copied = Die Tabelle ist kopiert. Füge sie in ein Tabellenblatt oder eine Mail ein.
finish = Beenden
finish-question = { $count ->
    [one] { $count } Ergebnis fehlt.
   *[other] { $count } Ergebnisse fehlen.
} Das Turnier trotzdem beenden?
confirm-finish = Ja, beenden
tournament-finished = Das Turnier ist aus.
no-result-yet = Beenden geht erst, wenn eine Partie ein Ergebnis hat.
play-on = Fortsetzen
next-match = Nächste Partie
too-few-players = Eine Partie braucht zwei Spieler mit Namen, die nicht fehlen.
place-in-round = Runde { $round }, Partie { $number } von { $total }
next-two = Jetzt: { $x } und { $o }.
unfinished-match = Noch offen: { $x } und { $o }.
round-over = Runde { $round } ist vorbei.
all-have-met = Das Turnier ist aus: Alle, die da sind, haben gegeneinander gespielt.
winners = Platz 1: { $names }!
fewer-losses = Bei gleichen Punkten haben weniger Niederlagen entschieden.
enter-next-match = Enter startet die Partie.
no-help-in-match = In einer Partie gibt es keine Hilfe. Danach kannst du sie ansehen.
match-has-begun = Diese Partie läuft schon. Geh zurück und wähle sie in der Runde.
mark-is-away = { $mark } fehlt
away = Fehlt
row-away = fehlt
is-away = { $name } fehlt.
is-back = { $name } ist wieder da.
new-tournament = Neues Turnier
new-tournament-question = Tabelle und Runden des Turniers löschen? Lektionen, Pokale und alle anderen Spiele bleiben. { part-copy-is-kept }
new-tournament-done = Die Tabelle ist leer.
name = Name
new-player-about = Gib einen Namen ein. Neue Spieler fangen ohne Sterne an.
rename-about = Gib den neuen Namen ein. Sterne und Pokale bleiben.
name-blank = Gib zuerst einen Namen ein.
name-in-use = Diesen Namen gibt es schon. Wähle einen anderen.
name-is-guest = So nennt das Spiel den Gast. Wähle einen anderen Namen.
name-cut = Auf { $longest } Zeichen gekürzt: { $name }.
too-many-players = Es gibt schon { $count } Spieler, mehr geht nicht. Entferne zuerst einen.
guest-stays = Der Gast lässt sich nicht entfernen.
guest-is-here = Der Gast kann nicht fehlen.
part-copy-is-kept = Mit „Zurückholen“ unter „Spieler“ machst du das rückgängig.
start-again-question = Sterne und Pokale von { $name } wegnehmen? { part-copy-is-kept }
confirm-start-again = Ja, von vorn
started-again = { $name } fängt von vorn an.
remove-question = { $name } entfernen? Beendete Spiele bleiben in den Ergebnissen der anderen. { part-copy-is-kept }
confirm-remove = Ja, entfernen
removed = { $name } ist entfernt.
remove-everyone = Alle entfernen
remove-everyone-question = Alle Spieler ({ $count }) entfernen, mit allem, was sie und der Gast erreicht haben? { part-copy-is-kept }
removed-everyone = Nur der Gast ist noch da.
add-class = Klasse hinzufügen
names = Namen
add-class-about = Tippe die Namen ein oder füge sie ein, einen pro Zeile.
tab-to-done = Drück Tab, dann die Leertaste zum Anhaken oder Enter zum Hinzufügen.
class-added = { $count } Spieler hinzugefügt.
undo-list-about = Das nimmt die neuen Spieler wieder heraus.
list-undone = Die neuen Spieler sind wieder herausgenommen.
more-names = { $count ->
    [one] ein weiterer Name
   *[other] { $count } weitere
}
class-refused = Niemand wurde hinzugefügt.
class-too-large = Es gehen höchstens { $most } Spieler. Neue Namen: { $new }. Freie Plätze: { $room }.
use-class-name = Für eine eigene Klasse fülle „Klassenname“ aus.
nobody-new = Kein neuer Name ist angehakt.
list-too-long = Der Text hat mehr als die erlaubten 100.000 Zeichen. Füge nur die Namen ein.
too-many-classes = Es gibt schon { $count } Klassen, mehr geht nicht. Leere zuerst eine.
will-be-added =
    { $count ->
        [one] { $count } Spieler kommt dazu.
       *[other] { $count } Spieler kommen dazu.
    }
will-be-new-class =
    { $count ->
        [one] { $count } Spieler kommt in die neue Klasse { $class }.
       *[other] { $count } Spieler kommen in die neue Klasse { $class }.
    }
will-join-class =
    { $count ->
        [one] { $count } Spieler kommt zu { $class }. Dort gibt es schon { $players }.
       *[other] { $count } Spieler kommen zu { $class }. Dort gibt es schon { $players }.
    }
which-columns = Welche Spalten sind Namen?
every-cell = Jede Zelle ist ein Name
column-number = Spalte { $number }
who-is-added = Wer kommt dazu?
paste = Einfügen
nothing-to-paste = Es gibt nichts zum Einfügen. Kopiere zuerst die Namen.
dropped-file = Öffne die Datei, kopiere ihre Zellen und drücke „Einfügen“.
entry-title = Das steht über der Kopfzeile.
entry-heading = Das sieht wie eine Kopfzeile aus.
entry-unlike = Das sieht nicht wie ein Name aus.
entry-cut = Auf { $longest } Zeichen gekürzt.
entry-known = Schon in der Liste.
entry-repeat = Steht zweimal da. Ändere einen Namen, um beide aufzunehmen.
entry-same-when-cut = Dieser lange Name beginnt wie einer darüber. Kürze einen davon.
entry-guest = Dieses Wort steht für den Gast.
entry-no-name = Hier steht kein Name.
class-name = Klassenname
class-name-hint = Für diese Liste leer lassen
classes = Klassen
first-list = Erste Liste
player-count = { $count } Spieler
class-is-open = „{ $class }“ ist geöffnet.
choose-a-class = Wähle eine Klasse, um sie zu öffnen.
rename-class-about = Gib den neuen Namen der Klasse ein.
remove-class-question = „{ $class }“ mit allen Spielern ({ $count }), dem Gast und allem Erreichten entfernen? { part-copy-is-kept }
removed-class = „{ $class }“ ist entfernt.
bring-back = Zurückholen
bring-back-about = Wenn du etwas zurückholst, geht nichts anderes verloren.
choose-what-comes-back = Wähle, was du zurückhaben willst. Das Neueste steht oben.
from-class = Aus { $class }
bin-player = { $name }, entfernt
bin-stars = Sterne von { $name }
bin-scores = { $count ->
    [one] Punktestände, { $count } Spiel
   *[other] Punktestände, { $count } Spiele
}
bin-tournament = { $count ->
    [one] Turnier, { $count } Runde
   *[other] Turnier, { $count } Runden
}
bin-removed = Entfernt
bin-reset = Auf 0 gesetzt
bin-replaced = Durch ein anderes ersetzt
before-remove = bevor { $name } entfernt wurde
before-remove-everyone = bevor alle entfernt wurden
before-start-again = bevor { $name } von vorn anfing
before-reset-scores = bevor die Punktestände gelöscht wurden
before-new-tournament = vor einem neuen Turnier
before-add-class = bevor eine Liste dazukam
before-bring-back = bevor eine Kopie zurückgeholt wurde
name-is-back = { $name } ist wieder da.
stars-are-back = Die Sterne und Pokale von { $name } sind wieder da.
scores-are-back = Diese Spiele zählen wieder mit.
tournament-is-back = Das Turnier ist wieder da.
delete-named = Löschen: { $name }
delete-question = „{ $name }“ für immer löschen?
games-go-too = Die Spiele und Partien dieser Person verschwinden auch aus den Ergebnissen der anderen.
deleted = Es ist gelöscht.
bin-is-full = Damit Platz ist, wird „{ $name }“ für immer gelöscht.
delete-copies = Kopien löschen
delete-copies-question = Alles unter „Zurückholen“ in allen Klassen für immer löschen?
removed-players-games-go-too = Die Spiele und Partien entfernter Spieler verschwinden auch aus den Ergebnissen der anderen.
files-may-hold-names = Die anderen Dateien neben dem Spielstand bleiben und können noch Namen enthalten.
copies-deleted = Alles unter „Zurückholen“ ist gelöscht.

## Trophies

trophy-easy = Sieg gegen „Leicht“ (Klassisch)
trophy-medium = Sieg gegen „Mittel“ (Klassisch)
trophy-hard = Sieg gegen „Schwer“ (Klassisch)
trophy-perfect = Unentschieden gegen „Perfekt“ (Klassisch)
trophy-vanishing = Sieg gegen „Perfekt“ (Verschwinden)
trophy-exam = { $earned ->
    [yes] Prüfung bestanden
   *[no] Die Prüfung bestehen
}
trophy-ladder = { $earned ->
    [yes] Leiter erklommen
   *[no] Die Leiter erklimmen
}
trophy-earned = Gewonnen: { $trophy }.
trophy-locked = Noch offen: { $trophy }.
trophy-unaided = Schaffe es ohne Tipp, Prognose und Rückgängig.
trophy-in-learn = Du findest sie unter „Lernen“.
new-trophy = Neuer Pokal: { $trophy }!
well-done = Gut gemacht!
trophy-missed = Schaffst du das ohne Tipp, Prognose und Rückgängig, gibt es einen Pokal.
best-draw = Besser geht es nicht!

## How to play

picture-line = Reihe
picture-line-about = X und O ziehen abwechselnd. Drei in einer Reihe gewinnen.
picture-block-about = Stopp eine Reihe, bevor sie voll ist.
picture-fork-about = Schaffe zwei Wege zum Sieg auf einmal.
full-board-draws = Ein volles Brett ohne Reihe ist unentschieden.
line-directions = Eine Reihe läuft waagerecht, senkrecht oder diagonal.
limit-draws = Nach 100 Zügen ist es unentschieden.
hint-about = Ein gestricheltes Zeichen ist dein Zug, ein Streifen ist eine Drohung, und ein Warnzeichen ist ein Feld, das du meiden sollst.
outcomes-about = „Gewinnt in 2“ heißt: Du gewinnst in zwei eigenen Zügen, diesen mitgezählt, egal wie gut die andere Seite spielt. Unter einem Unentschieden steht, mit wie vielen Antworten die andere Seite verlieren würde.
players-about = Jede Person behält ihre eigenen Sterne, Pokale und Ergebnisse. Ein hohler Stern ist eine Aufgabe, die mit Hilfe gelöst wurde.
tournament-about = Ein Turnier braucht mindestens zwei Spieler mit Namen. Öffne es unter „Spieler“. Ein Sieg bringt 2 Punkte, ein Unentschieden 1. Andere Spiele zählen darin nicht.
keys = Tasten
keys-digits = 1 bis 9
keys-digits-about = Auf dieses Feld setzen
keys-focus = Tab, Pfeiltasten
keys-focus-about = Zu einem anderen Knopf gehen
keys-press = Enter, Leertaste
keys-press-about = Den gewählten Knopf drücken
read-board = Brett und Stand vorlesen
full-screen = Vollbild
larger-text = Größere Schrift
smaller-text = Kleinere Schrift
normal-text = Normale Schrift
quit = Beenden
esc-goes-back = Mit Esc geht es zurück.
tab-reads = Mit Tab liest du weiter.
text-size = Schriftgröße: { $percent } %.
wider-allows-more = Für größeren Text mach das Fenster breiter.
full-screen-on = Vollbild. Mit { $key } verlässt du es.
key-typed = „{ $text }“
key = { $key ->
    [Escape] Esc
    [Ctrl] Strg
    [Shift] Umschalt
    [Space] Leertaste
    [Backspace] Rücktaste
    [Delete] Entf
    [Insert] Einfg
    [Home] Pos1
    [End] Ende
    [PageUp] Bild auf
    [PageDown] Bild ab
    [Menu] Menütaste
   *[other] { $key }
}

## Settings

theme = Aussehen
system = System
light = Hell
dark = Dunkel
language = Sprache
automatic = Automatisch
name-for = Name für { $mark }
numbering = Zahlen
text-size-heading = Schriftgröße
percent = { $percent } %
one-at-top = 1 oben
one-at-bottom = 1 unten
one-at-top-about = Die Felder sind wie am Telefon nummeriert.
one-at-bottom-about = Die Felder sind wie auf dem Taschenrechner nummeriert.
follows-desktop = Das Spiel nutzt die Einstellung deines Computers.
animations = Animationen
sound = Töne
reset-scores = Punktestände löschen
reset-all-question = Alle Punktestände auf 0 setzen, auch die unter „Spieler“? Ein Turnier bleibt, wie es ist. { part-copy-is-kept }
reset-class-question = Alle Punktestände von „{ $class }“ auf 0 setzen, auch die unter „Spieler“? Ein Turnier bleibt, wie es ist. { part-copy-is-kept }
reset-this-question = Wieder bei 0 zu 0 anfangen? Die Gesamtzahlen unter „Spieler“ bleiben, wie sie sind.
confirm-reset = Ja, löschen
cancel = Abbrechen
esc-cancels = Esc bricht ab.
reset-all-done = Alle Punktestände sind wieder 0.
reset-this-done = Es steht wieder 0 zu 0.

## The save

set-aside = Die Speicherdatei war nicht lesbar: { $why }. Sie liegt jetzt unter { $path }.
replaced = Etwas anderes hat die Speicherdatei geändert. Jene Fassung liegt unter { $path }.
unsaved = Die letzten Änderungen kamen nicht in die Speicherdatei. Sie liegen unter { $path }.
leftover = Die Speicherdatei wurde aus einer temporären Datei wiederhergestellt.
open-already = Das Spiel ist schon offen
use-other-window = Schließe dieses Fenster und spiele im anderen.
not-saved-here = Was du in diesem Fenster spielst, wird nicht gespeichert.
enter-closes = Mit Enter schließt du es.
close = Schließen
play-without-saving = Ohne Speichern spielen
not-saved = Spiele und Sterne werden nicht gespeichert: { $why }.
no-folder = Es gibt keinen persönlichen Ordner, gib einen mit --data-dir an
other-window = Ein anderes Fenster war zuerst da. Schließe alle Spielfenster und öffne dann eins
newer-version = Die Speicherdatei stammt von einer neueren Version und bleibt, wie sie ist
disk-full = Der Datenträger ist voll
unreadable = Die Speicherdatei war nicht lesbar. { $error }
stuck = Die Speicherdatei war nicht lesbar ({ $why }) und lässt sich nicht verschieben
unwritable = Der Ordner ist nicht beschreibbar. { $error }
not-a-file = Sie ist keine Datei
too-large = Sie ist größer als 64 MiB
utf-16 = Sie ist UTF-16 statt UTF-8
cut-short = Sie ist abgeschnitten
bad-syntax = Zeile { $number } ist kein gültiges JSON
bad-content = Zeile { $number } hat bei „{ $key }“ einen falschen Schlüssel oder Wert
unknown-key = Sie hat den unbekannten Schlüssel „{ $key }“
no-version = Sie hat keine gültige Version
bad-move = Zug { $number } ist nicht erlaubt
bad-cursor = Ihr Zugzeiger steht hinter dem letzten Zug
bad-match = Partie { $number } in Runde { $round } hat unmögliche Namen, Züge oder Ergebnisse
bad-players = Sie hat über { $count } Spieler und keinen Platz für „{ $name }“
list-over-limit = die Liste „{ $key }“ ist zu lang, denn die Grenze ist { $count }

-heading-name = Name, Namen
-heading-first-name = Vorname, Vornamen, Rufname
-heading-surname = Nachname, Familienname, Zuname, Langname, Erster Nachname, Nachname 1
-heading-pupil = Schüler, Schülerin, Schüler/in, Schülers, Kind, Kindes, Spieler, Vollständiger Name, Vor- und Nachname, Name und Vorname, Name Vorname, Schülername
-heading-sum = Summe, Gesamt, Durchschnitt, Mittelwert, Anwesend, Abwesend
-list-and = und
