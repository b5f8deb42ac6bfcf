### Spanish, model-translated from en.ftl, whose comments explain the messages.
###
### Known traps:
### - The player is "tú". The computer is "la máquina", which reads the same in Spain and in America.
### - A dot on a mark is a "puntito", because a "punto" is a point in the score.
### - A warning must not read as an order, as a sentence that begins with "Completa" would.
### - An edge is "el medio de un lado".
### - "Y" becomes "e" before a name such as Iván, and the game can't tell when.

## Joining words and sentences

sentences = { $first } { $second }
stop = { $text }.
comma = { $first }, { $second }
list-comma = { $first }, { $second }
and = { $first } y { $second }
or = { $second ->
    [8] { $first } u { $second }
   *[other] { $first } o { $second }
}
labelled = { $label }: { $text }
tooltip = { $purpose } ({ $keys })
count-of = { $count } de { $total }
place-in-group = { $place } de { $total }

## The start screen

title = Tres en raya
opponent = Rival
friend = Amigo
easy = Fácil
medium = Medio
hard = Difícil
perfect = Perfecto
friend-about = Dos personas juegan en esta pantalla.
swap-sides = Cambiar de lado
options = Opciones
mark-begins = empieza { $mark }
taking-turns = por turnos
easy-about = La máquina comete muchos errores.
medium-about = La máquina evita los errores simples.
hard-about = La máquina planea, pero tú puedes planear más.
perfect-about = La máquina nunca se equivoca.
rules = Reglas
classic = Clásico
misere = Al revés
vanishing = Fugaz
classic-about = Gana quien hace tres en raya.
misere-about = Pierde quien hace tres en raya.
vanishing-about = Gana quien hace tres en raya. Tu cuarta ficha borra la más antigua.
vanishing-challenge = Tu cuarta ficha borra la más antigua. Quien empieza puede ganar siempre: ¿descubres cómo?
first-move = Primera jugada
take-turns = Por turnos
take-turns-about = Tras cada partida empieza el otro jugador.
begins = { $you ->
    [yes] Empiezas tú.
   *[no] { $player } empieza.
}
start = Empezar
continue = Continuar
both-sides = { $x } vs. { $o }
learn = Aprender
help = Cómo jugar
settings = Ajustes
enter-starts = Pulsa Intro para empezar.
choose-and-start = Elige tu partida y empieza.
enter-continues = Pulsa Intro para continuar tu partida.
enter-chooses = Pulsa Intro para elegir «{ $label }».
enter-opens = Pulsa Intro para abrir «{ $label }».
enter-when-done = Pulsa Intro cuando termines.
choose-and-done = Elige las reglas y quién empieza.
does-nothing = { $key } no hace nada aquí.
no-font = No hay ninguna fuente para el idioma { $language }, así que el juego está en inglés.

## The game's buttons

undo = Deshacer
redo = Rehacer
hint = Pista
outcomes = Pronóstico
review = Repasar
new-game = Nueva partida
play-again = Jugar otra vez
menu = Menú
previous-move = Jugada anterior
next-move = Jugada siguiente
try-again = Reintentar
back = Volver
reset-this-score = Poner a cero
undo-tip = Retirar una jugada
redo-tip = Repetir la jugada que deshiciste
hint-tip = Mostrar una de las mejores jugadas y explicarla
outcomes-tip = Mostrar adónde lleva cada casilla
review-tip = Repasar la partida y sus errores
new-game-tip = Vaciar el tablero
menu-tip = Ir a la pantalla de inicio
help-tip = Las reglas y las teclas
quiet-button = Ahora no puedes usarlo.

## The board and the score

game = Partida
player-x = Jugador 1
player-o = Jugador 2
you = Tú
computer = Máquina
player = { $name } ({ $mark })
computer-player = La máquina ({ $mark })
board = Tablero: { $top }; { $middle }; { $bottom }
square = Casilla { $square }
empty = vacía
winning-line = línea ganadora
losing-line = línea perdedora
vanishes-next = va a desaparecer
vanishes-in = desaparece en { $count } jugadas
vanishing-order = Las fichas de la { $mark } desaparecen en este orden: { $squares }.
draws = Empates
score-of = Puntos de la { $mark }: { $count }
score-draws = Empates: { $count }
score-in-short = Marcador: { $x } a { $o }.
moves = Jugadas

## What happens in a game

starts = { $you ->
    [yes] Empiezas tú. Haz clic en una casilla o pulsa del 1 al 9.
   *[no] { $player } empieza. Haz clic en una casilla o pulsa del 1 al 9.
}
computer-starts = { $player } empieza.
thinking = { $player } está pensando.
your-turn = { $you ->
    [yes] Te toca.
   *[no] { $player }, te toca.
}
played = { $player ->
    [X] La X jugó en la casilla { $square }.
    [O] La O jugó en la casilla { $square }.
   *[other] { $player } jugó en la casilla { $square }.
}
vanished = La { $mark } de la casilla { $square } desapareció.
your-mark-vanishes = Tu ficha de la casilla { $square } va a desaparecer.
move-of = Jugada { $number } de { $limit }.
wins = { $you ->
    [yes] ¡Ganaste!
   *[no] ¡{ $player } gana!
}
computer-wins = { $player } gana.
draw = Empate.
made-a-line = { $you ->
    [yes] Hiciste tres en raya y perdiste.
   *[no] { $player } hizo tres en raya y perdió.
}
limit-reached = Nadie ha ganado en 100 jugadas.
enter-plays-again = Pulsa Intro para jugar otra vez.
undone = Jugada deshecha.
redone = Jugada rehecha.
retried = Prueba otra jugada.
brought-back = Ha vuelto la partida anterior.

## Refusals

taken = { $you ->
    [yes] La casilla { $square } está ocupada. Elige una vacía.
   *[no] La casilla { $square } está ocupada. { $player }, elige una vacía.
}
taken-for-now = { $you ->
    [yes] La casilla { $square } está ocupada hasta que su ficha desaparezca. Elige otra.
   *[no] La casilla { $square } está ocupada hasta que su ficha desaparezca. { $player }, elige otra.
}
not-a-square = { $key } no es una casilla.
press-a-digit = { $you ->
    [yes] Pulsa del 1 al 9.
   *[no] { $player }, pulsa del 1 al 9.
}
game-over = La partida ha terminado.
computers-turn = Un momento: va a jugar la máquina.
not-over = Termina primero la partida: el repaso viene después.
nothing-to-undo = No hay nada que deshacer.
nothing-to-redo = No hay nada que rehacer.

## Outcomes

wins-in = Gana en { $count }
loses-in = Pierde en { $count }
outcome-draws = Empata
traps-for =
    { $count ->
        [one] { $them } pierde de { $count } forma
       *[other] { $them } pierde de { $count } formas
    }
losing-replies = { $count ->
    [one] { count-of } respuestas pierde
   *[other] { count-of } respuestas pierden
}
outcomes-on = Pronóstico activado. Muestra qué pasa si los dos juegan lo mejor posible.
outcomes-off = Pronóstico desactivado.

## Hints

part-in-moves = { $moves ->
    [2] en dos jugadas
    [3] en tres jugadas
    [4] en cuatro jugadas
    [5] en cinco jugadas
    [6] en seis jugadas
    [7] en siete jugadas
    [8] en ocho jugadas
   *[other] en nueve jugadas
}
part-line = { $line ->
    [top] la fila de arriba
    [across] la fila del medio
    [bottom] la fila de abajo
    [left] la columna izquierda
    [down] la columna del medio
    [right] la columna derecha
   *[diagonal] una diagonal
}
part-attack = { $kind ->
    [wins] ganar en la casilla { $target }
    [wins-in-gap] ganar en la casilla { $target }, donde desaparece la { $victim }
    [forks] hacer una doble amenaza en la casilla { $target }
    [forks-next] jugar en la casilla { $target } y luego hacer una doble amenaza
    [awaits-gap] jugar en la casilla { $target } y ganar al desaparecer la { $victim } de la casilla { $gap }
    [no-safe-square] jugar en la casilla { $target } y dejar a la { $victim } sin casillas seguras
   *[forces] asegurarse la victoria en la casilla { $target }
}
hint-completes = Juega en la casilla { $square }: ganas con las casillas { $squares }, en { part-line }.
hint-fork = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas a la { $them } y creas una doble amenaza, en las casillas { $squares }.
   *[no] Juega en la casilla { $square }: creas una doble amenaza, en las casillas { $squares }.
}
hint-awaits-gap = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas a la { $them } y apuntas a la casilla { $threat }. La { $them } de ahí va a desaparecer, así que nada puede pararte.
   *[no] Juega en la casilla { $square }: apuntas a la casilla { $threat }. La { $them } de ahí va a desaparecer, así que nada puede pararte.
}
hint-no-safe-square = Juega en la casilla { $square }: la { $them } se queda sin casillas seguras y tendrá que hacer línea en la casilla { $squares }.
hint-outlasts = Juega en la casilla { $square }: así ganas { part-in-moves }, porque la { $them } se queda antes sin casillas seguras.
hint-only-safe = { $squares-count ->
    [one] Ahora solo la casilla { $squares } es segura para la { $them }.
   *[other] Ahora solo las casillas { $squares } son seguras para la { $them }.
}
hint-forces-fork = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas a la { $them } y amenazas con ganar en la casilla { $threat }. La { $them } tiene que taparla, y tú ganas con una doble amenaza en la casilla { $fork }.
   *[no] Juega en la casilla { $square }: amenazas con ganar en la casilla { $threat }. La { $them } tiene que taparla, y tú ganas con una doble amenaza en la casilla { $fork }.
}
hint-prepares-fork = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas a la { $them } y preparas una doble amenaza imparable. Si la { $them } ocupa la casilla { $reply }, hazla en la casilla { $fork }.
   *[no] Juega en la casilla { $square }: preparas una doble amenaza imparable. Si la { $them } ocupa la casilla { $reply }, hazla en la casilla { $fork }.
}
hint-wins-by-threat = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas a la { $them } y ganas seguro { part-in-moves }. Primero la { $them } tiene que tapar la casilla { $threat }.
   *[no] Juega en la casilla { $square }: ganas seguro { part-in-moves }. Primero la { $them } tiene que tapar la casilla { $threat }.
}
hint-wins-later = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas a la { $them } y ganas seguro { part-in-moves }. Si la { $them } ocupa la casilla { $reply }, juega en la casilla { $answer }.
   *[no] Juega en la casilla { $square }: ganas seguro { part-in-moves }. Si la { $them } ocupa la casilla { $reply }, juega en la casilla { $answer }.
}
hint-last-move = Juega en la casilla { $square }: es la última jugada, y la partida acaba en empate.
hint-stops = Juega en la casilla { $square }: así bloqueas a la { $them }, que tiene las casillas { $squares } en { part-line }.
hint-prevents-fork = Juega en la casilla { $square }: así evitas una doble amenaza. La { $them } podría hacerla en la casilla { $squares }.
hint-counters-fork = Juega en la casilla { $square }: la { $them } tiene que tapar la casilla { $threat } y no llega a su doble amenaza.
hint-only-draw = Juega en la casilla { $square }: solo así no pierdes.
hint-threatens = Juega en la casilla { $square }: amenazas con ganar en la casilla { $threat }. La { $them } tiene que taparla.
hint-trap = Juega en la casilla { $square }: pones una trampa. Si la { $them } ocupa la casilla { $squares }, puedes ganar.
hint-trap-unless = Juega en la casilla { $square }: pones una trampa. La { $them } pierde si no responde en la casilla { $squares }.
hint-holds = Juega en la casilla { $square }: es segura.
hint-any-draws = Juega en la casilla { $square }: es segura. Toda jugada empata, y toda respuesta de la { $them } también.
hint-own-line = Juega en la casilla { $square }: completas tu línea, pero ya no hay casillas seguras. La partida está perdida.
hint-lost = { $blocks ->
    [yes] Juega en la casilla { $square }: bloqueas, pero la { $attacker } aún puede { part-attack }. Solo te salva un error suyo.
   *[no] Juega en la casilla { $square }: no hay nada mejor, pero la { $attacker } puede { part-attack }. Solo te salva un error suyo.
}
harmless = No hace falta tapar la casilla { $gap }: la { $them } de la casilla { $square } va a desaparecer.
vanishes-first = La { $mark } de la casilla { $square } desaparece antes.
avoid-one = Evita la casilla { $squares }.
avoid-some = Evita las casillas { $squares }.
avoid-corners = En una esquina ({ $squares }) pierdes.
avoid-sides = En el medio de un lado ({ $squares }) pierdes.
avoid-the-rest = En las demás pierdes.
pitfall-own-line = { $count ->
    [1] Ahí completarías tu propia línea.
   *[other] En la casilla { $square } completarías tu propia línea.
}
pitfall-allows = { $count ->
    [1] Si juegas ahí, la { $attacker } puede { part-attack }.
   *[other] Si juegas en la casilla { $square }, la { $attacker } puede { part-attack }.
}

## Review

review-move = { $you ->
    [yes] Jugada { $number }: jugaste en la casilla { $square }.
   *[no] Jugada { $number }: { $player } jugó en la casilla { $square }.
}
review-computers-move = Jugada { $number }: la máquina ({ $mark }) jugó en la casilla { $square }.
review-empty = El tablero vacío, antes de la primera jugada.
review-end = Esa fue la última jugada.
review-how = Usa las flechas para ver las jugadas, o pulsa Esc para volver.
praise = ¡Bien jugado: ningún error en esta partida!
mistake = Error
better = Mejor
mistake-found = ¡Error!
slip-own-line = Así se completa { part-line }.
slip-allows = Ahora la { $attacker } puede { part-attack }.
slip-misses = La { $attacker } dejó pasar la ocasión de { part-attack }.
better-draws = La casilla { $square } llevaba al empate.
better-wins = La casilla { $square } llevaba a la victoria.
mistakes = { $count ->
    [one] { $count } error
   *[other] { $count } errores
}
mistakes-of = { $player }: { mistakes }.

## Learn

first-steps = Primeros pasos
never-lose = No perder nunca
challenges = Desafíos
you-are-x = Eres la X.
example = Ejemplo
win = Ganar
win-task = Haz tres en raya.
win-idea = Eres la X. Busca la casilla que completa tu línea.
block = Bloquear
block-task = Tapa la línea de la O.
block-idea = Eres la X. Ocupa la casilla que necesita la O.
fork = Doble amenaza
fork-task = Crea dos formas de ganar.
fork-idea = Eres la X. Dos formas de ganar son una doble amenaza: la O solo tapa una.
block-and-fork-task = Tapa a la O y crea dos formas de ganar.
block-and-fork-idea = Eres la X. La O va a ganar: tapa y haz doble amenaza con una jugada.
now-fork-task = Ahora crea dos formas de ganar.
now-finish-task = Ahora haz tres en raya.
plan = Planear
plan-task = Gana en tres jugadas.
plan-idea = Eres la X. Busca la jugada que lleva a una doble amenaza, haga lo que haga la O.
first-answer = Primera respuesta
first-answer-task = Ocupa el centro si puedes. Si no, una esquina.
first-answer-idea = Eres la X. La O hizo la primera jugada.
traps = Trampas
traps-task = Impide la doble amenaza de la O.
edge-task = Dos O en esquinas opuestas: ocupa el medio de un lado.
exam = Examen
exam-task = Empata o gana cinco partidas.
exam-idea = Eres la X, sin ayuda. Si te equivocas, repites esa partida.
second = No perder: empieza la O
second-task = Busca una respuesta segura.
second-idea = Eres la X, y empezó la O. En algunas casillas perderías.
first = No perder: empiezas tú
first-task = No caigas en ninguna trampa.
first-idea = Eres la X, y empezaste tú. Aun así, en algunas casillas perderías.
misere-task = Deja a la O sin salida.
misere-idea = Eres la X. Aquí pierde quien hace tres en raya.
vanishing-task = Apunta a la O que se borra.
aim-task = Haz dos en raya donde una O dejará libre la tercera casilla.
vanishing-idea = Eres la X. Toda ficha con un puntito va a desaparecer, sea O o X.
ladder = Escalera
ladder-task = Gana en tres a ocho jugadas.
ladder-idea = Eres la X. Una ficha pierde un puntito con cada jugada de su dueño, y desaparece con el último.
rung-task = Gana { part-in-moves }.

## The six rules

six-rules = Las seis reglas
six-rules-task = Lee cómo no perder nunca.
six-rules-about = Eres la X. Usa la primera regla que sirva. Hazlo desde tu primera jugada y nunca perderás en Clásico. Si juegas con la O, intercambia las letras.
rule-win = Si puedes hacer tres en raya, hazlo.
rule-block = Si la O puede hacer tres en raya, tapa su línea.
rule-centre = Ocupa el centro si puedes.
rule-edge = Si solo hay dos O, en esquinas opuestas, ocupa el medio de un lado.
rule-edge-about = El medio de un lado está entre dos esquinas.
rule-fork-corner = Ocupa una esquina donde la O tendría dos formas de ganar.
rule-fork-corner-about = Imagina una O en una esquina libre cada vez: ¿tendría dos formas?
rule-corner = Ocupa una esquina. Si no queda ninguna, cualquier casilla.
fork-meaning = Dos formas de ganar son una doble amenaza.
rule-number = Regla { $number }
numbered = { $number }. { $text }
centre = Centro
edge = Medio de un lado
os-fork = Doble amenaza de la O
corner = Esquina
read-then-go-on = Lee las reglas y luego sigue.

## A puzzle

next-puzzle = Siguiente reto
next-lesson = Siguiente lección
next-pupil = Otro alumno
play-medium = Retar a «Medio»
play-hard = Retar a «Difícil»
play-perfect = Retar a «Perfecto»
show-me = Enséñame
done = Listo
watch = Mira cómo se hace, jugada a jugada.
no-help = En el examen no hay ayuda. ¡Tú puedes!
puzzle-over = Este reto ya terminó.
solve-first = Resuelve primero este reto.
aim-beside = La casilla { $square } está ocupada hasta que esa O desaparezca. Juega en línea con ella y una de tus X.
correct = ¡Correcto!
not-quite = Esa casilla no.
lesson-complete = ¡Correcto! Lección completada.
comes-back = Repetirás este reto.
helped = Resueltos con ayuda: { $count }.
exam-passed = ¡Aprobaste el examen!
unbeatable = ¡Ya nadie puede ganarte!
unbeatable-name = ¡{ $name } es invencible!
unbeatable-how = En Clásico, sigue las seis reglas desde tu primera jugada.
ladder-climbed = ¡Subiste la escalera!
ladder-top = ¡Estás en lo más alto!
ladder-next = Ahora intenta ganar a «Perfecto» en «Fugaz».
enter-goes-on = Sigue con Intro.
enter-plays-perfect = Pulsa Intro para retar a «Perfecto».
enter-tries-again = Reintenta con Intro.
all-learned = ¡Terminaste todas las lecciones! Elige una para repetirla.
next-is = Lo siguiente: { $label }.
whose-lessons = Estas lecciones son de { $name }. ¿No eres tú? Pulsa el nombre.

## What a lesson says about a move

missed-line = Con la casilla { $square } habrías hecho tres en raya.
missed-fork = Con la casilla { $square } habrías tenido dos formas de ganar.
missed-aim = Con la casilla { $square } tu línea habría apuntado a la O que va a desaparecer.
own-line = Hiciste tres en raya, y aquí eso pierde.
is-blocked = La O tapa tu línea en la casilla { $square }, y ya solo puedes empatar.
loses-time = La O ocupa la casilla { $square } y amenaza la casilla { $threat }. Tienes que tapar, y no te da tiempo a ganar.
loses-fork = La O ocupa la casilla { $square }, que necesitabas para tener dos formas de ganar.
only-draws = La O ocupa la casilla { $square }, que es segura, y ya solo puedes empatar.
allows-win = La O ocupa la casilla { $square } y gana { part-in-moves }, hagas lo que hagas.
no-safe-square = La O ocupa la casilla { $square } y te deja sin casillas seguras.
allows-line = Ahora la O puede hacer tres en raya en la casilla { $square }.
allows-fork = { $blocks ->
    [yes] La O tapa en la casilla { $square } y tiene dos formas de ganar: { $squares }.
   *[no] La O puede ocupar la casilla { $square } y tener dos formas de ganar: { $squares }.
}
allows-fork-later = { $forced ->
    [yes] La O ocupa la casilla { $first } y tú tapas la casilla { $answer }. Luego la O hace una doble amenaza en la casilla { $fork }.
   *[no] La O ocupa la casilla { $first }. Si ocupas la casilla { $answer }, la O hace una doble amenaza en la casilla { $fork }.
}
would-have-saved =
    { $earlier ->
        [yes] Antes te salvaba la regla { $number }, en la casilla { $square }.
       *[no] Te salvaba la regla { $number }, en la casilla { $square }.
    }
play-square = Juega en la casilla { $square }.
takes = Ocupas la casilla { $square }.
took-centre = Ocupaste el centro.
took-corner = Ocupaste una esquina.
took-edge = Ocupaste el medio de un lado.
answers = { $blocks ->
    [yes] La O tapa en la casilla { $square }.
   *[no] La O ocupa la casilla { $square }.
}
rule-instead = También es segura. La regla { $number } elegiría la casilla { $square }.
makes-line = Eso es tres en raya.
forks = Así tienes dos formas de ganar.
aims = Así tu línea apunta a la O que va a desaparecer.
blocks = Así tapas la línea de la O.
could-fork = La O a rayas muestra las dos formas.
stops-fork = Ahí la O podía hacer una doble amenaza.
leaves-no-time = La O tiene que tapar tu línea y no llega a su doble amenaza.
plans-fork = { $forced ->
    [yes] La O tiene que tapar la casilla { $reply }, y tú haces una doble amenaza en la casilla { $fork }.
   *[no] Tu doble amenaza es imparable. Si la O ocupa la casilla { $reply }, hazla en la casilla { $fork }.
}
threatens = Así tienes dos en raya, y la O tiene que tapar.
leaves-no-safe-square = Así la O se queda sin casillas seguras.
keeps-the-win = Desde ahí puedes ganar, haga lo que haga la O.
is-safe = Es una jugada segura.
fork-why = Tenías dos formas de ganar, y la O solo pudo tapar una.
plan-why = Atrapaste a la O con tu doble amenaza.
misere-why = La O se quedó sin casillas seguras.
vanishing-why = Apuntaste a la O que tenía que desaparecer.
ladder-why = La O no pudo escapar.
exam-why = La O no pudo ganarte.

## Players

players = Jugadores
guest = Invitado
seated = { $name } juega con la { $mark }.
computer-seated = La máquina juega con la { $mark }.
who-plays-mark = ¿Quién juega con la { $mark }?
seat-about = Elige un nombre o escribe uno nuevo.
whose-stars = ¿De quién son estas estrellas?
whose-stars-question = Alguien ha ganado aquí estrellas o trofeos sin dar su nombre. ¿Son tuyos, { $name }?
confirm-mine = Sí, son míos
start-fresh = No, empezar de cero
star-count = { $count ->
    [one] { $count } estrella
   *[other] { $count } estrellas
}
trophy-count = { $count ->
    [one] { $count } trofeo
   *[other] { $count } trofeos
}
results = ganadas { $won }, empatadas { $drawn }, perdidas { $lost }
point-count = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
column-won = Ganadas
column-drawn = Empates
column-lost = Perdidas
column-points = Puntos
column-stars = Estrellas
column-place = Puesto
column-fork = Doble
column-first-answer = Respuesta
columns-count-friends = Las tres últimas columnas cuentan las partidas con amigos. Pulsa un nombre para ver más.
no-name-begins = Ningún nombre empieza por { $key }.
play-as = Jugar con la { $mark }
enter-plays-as = Pulsa Intro para jugar con la { $mark }.
trophies = Trofeos
lessons = Lecciones
games = Partidas
friends = Amigos
rename = Renombrar
start-again = Reiniciar
remove = Eliminar
new-player = Nuevo jugador
tournament = Torneo
round = Ronda { $round }
previous-round = Ronda anterior
next-round = Ronda siguiente
against = { $x } contra { $o }
name-won = Ganó { $name }
drawn = Empate
match-drawn = empate
play = Jugar
not-played = Sin jugar
choose-a-result = Elige cómo terminó este duelo.
sits-out = Descansa
had-no-match = Sin duelo
has-no-match = { $name } no tiene duelo en esta ronda.
copy-table = Copiar tabla
table-copied = Tabla copiada. Pégala en una hoja de cálculo o en un correo.
finish = Terminar
finish-question = { $count ->
    [one] Falta { $count } resultado.
   *[other] Faltan { $count } resultados.
} ¿Terminar el torneo de todos modos?
confirm-finish = Sí, terminar
tournament-finished = Fin del torneo.
no-result-yet = No puedes terminar hasta que un duelo tenga resultado.
play-on = Seguir
next-match = Otro duelo
too-few-players = Un duelo necesita dos jugadores con nombre que no estén ausentes.
place-in-round = Ronda { $round }, duelo { $number } de { $total }
next-two = Sigue: { $x } contra { $o }.
unfinished-match = Sin terminar: { $x } contra { $o }.
round-over = Terminó la ronda { $round }.
all-have-met = Fin del torneo: todos los presentes ya se enfrentaron.
winners = { $count ->
    [one] ¡Gana { $names }!
   *[other] ¡Ganan { $names }!
}
fewer-losses = Hubo empate a puntos, así que decidió tener menos derrotas.
enter-next-match = Intro empieza el duelo.
no-help-in-match = En un duelo no hay ayuda. Después podrás repasarlo.
match-has-begun = Este duelo ya empezó. Vuelve y elígelo en la ronda.
mark-is-away = Falta { $mark }
away = Ausente
row-away = ausente
is-away = { $name } está ausente.
is-back = { $name } está de vuelta.
new-tournament = Nuevo torneo
new-tournament-question = ¿Borrar la tabla y las rondas del torneo? Quedan las lecciones, los trofeos y las demás partidas. { part-copy-is-kept }
new-tournament-done = La tabla está vacía.
name = Nombre
new-player-about = Escribe un nombre. Un jugador nuevo empieza sin estrellas.
rename-about = Escribe el nombre nuevo. Las estrellas y los trofeos se quedan.
name-blank = Primero escribe un nombre.
name-in-use = Ese nombre ya existe. Elige otro.
name-is-guest = El juego usa esa palabra para el invitado. Elige otro nombre.
name-cut = Recortado a { $longest } caracteres: { $name }.
too-many-players = Ya hay { $count } jugadores, que es el límite. Elimina uno primero.
guest-stays = No se puede eliminar al invitado.
guest-is-here = El invitado no puede estar ausente.
part-copy-is-kept = Para deshacerlo, pulsa Recuperar en Jugadores.
start-again-question = ¿Quitar las estrellas y los trofeos de { $name }? { part-copy-is-kept }
confirm-start-again = Sí, reiniciar
started-again = { $name } empieza de nuevo.
remove-question = ¿Eliminar a { $name }? Las partidas terminadas siguen en los resultados de los demás. { part-copy-is-kept }
confirm-remove = Sí, eliminar
removed = Se eliminó a { $name }.
remove-everyone = Eliminar a todos
remove-everyone-question = ¿Eliminar a todos los jugadores ({ $count }) y todo lo que han ganado ellos y el invitado? { part-copy-is-kept }
removed-everyone = Solo queda el invitado.
add-class = Añadir una clase
names = Nombres
add-class-about = Escribe o pega los nombres, uno en cada línea.
tab-to-done = Pulsa Tab, y luego Espacio para marcar o Intro para añadir.
class-added = Jugadores añadidos: { $count }.
undo-list-about = Esto quita otra vez a los jugadores nuevos.
list-undone = Se han quitado los jugadores nuevos.
more-names = { $count } más
class-refused = No se añadió a nadie.
class-too-large = El límite es de { $most } jugadores. Nombres nuevos: { $new }. Plazas libres: { $room }.
use-class-name = Para crear otra clase, rellena «Nombre de la clase».
nobody-new = No hay ningún nombre nuevo marcado.
list-too-long = El texto supera el límite de 100.000 caracteres. Pega solo los nombres.
too-many-classes = Ya hay { $count } clases, que es el límite. Vacía una primero.
will-be-added =
    { $count ->
        [one] Se añadirá { $count } jugador.
       *[other] Se añadirán { $count } jugadores.
    }
will-be-new-class =
    { $count ->
        [one] Se añadirá { $count } jugador a { $class }, una clase nueva.
       *[other] Se añadirán { $count } jugadores a { $class }, una clase nueva.
    }
will-join-class =
    { $count ->
        [one] Se añadirá { $count } jugador a { $class }, que ya tiene { $players }.
       *[other] Se añadirán { $count } jugadores a { $class }, que ya tiene { $players }.
    }
which-columns = ¿Qué columnas son nombres?
every-cell = Cada celda es un nombre
column-number = Columna { $number }
who-is-added = ¿A quién se añade?
paste = Pegar
nothing-to-paste = No hay nada que pegar. Copia primero los nombres.
dropped-file = Abre ese archivo, copia sus celdas y pulsa «Pegar».
entry-title = Está sobre el encabezado.
entry-heading = Parece un encabezado.
entry-unlike = No parece un nombre.
entry-cut = Recortado a { $longest } caracteres.
entry-known = Ya está en la lista.
entry-repeat = Está dos veces. Cambia uno para añadir los dos.
entry-same-when-cut = Este nombre largo empieza como uno anterior. Acorta uno de los dos.
entry-guest = Esta palabra es para el invitado.
entry-no-name = Aquí no hay nombre.
class-name = Nombre de la clase
class-name-hint = Déjalo vacío para esta lista
classes = Clases
first-list = Primera lista
player-count = { $count ->
    [one] { $count } jugador
   *[other] { $count } jugadores
}
class-is-open = Está abierta «{ $class }».
choose-a-class = Elige una clase para abrirla.
rename-class-about = Escribe el nombre nuevo de la clase.
remove-class-question = ¿Eliminar «{ $class }», con sus jugadores ({ $count }), su invitado y todo lo conseguido? { part-copy-is-kept }
removed-class = Se eliminó «{ $class }».
bring-back = Recuperar
bring-back-about = Al recuperar algo no se pierde nada más.
choose-what-comes-back = Elige lo que quieres recuperar. Lo más reciente va primero.
from-class = De { $class }
bin-player = { $name }, fuera de la lista
bin-stars = Estrellas de { $name }
bin-scores = { $count ->
    [one] Marcadores, { $count } partida
   *[other] Marcadores, { $count } partidas
}
bin-tournament = { $count ->
    [one] Torneo, { $count } ronda
   *[other] Torneo, { $count } rondas
}
bin-removed = Se eliminó
bin-reset = Puestos a 0
bin-replaced = Sustituido por otro
before-remove = antes de eliminar a { $name }
before-remove-everyone = antes de eliminar a todos
before-start-again = antes de reiniciar a { $name }
before-reset-scores = antes de borrar los marcadores
before-new-tournament = antes de un torneo nuevo
before-add-class = antes de añadir una lista
before-bring-back = antes de recuperar una copia
name-is-back = { $name } está de vuelta.
stars-are-back = Las estrellas y los trofeos de { $name } están de vuelta.
scores-are-back = Esas partidas vuelven a contar en los totales.
tournament-is-back = El torneo está de vuelta.
delete-named = Borrar: { $name }
delete-question = ¿Borrar «{ $name }» para siempre?
games-go-too = Sus partidas y duelos también se borran de los resultados de los demás.
deleted = Se ha borrado.
bin-is-full = Para hacer sitio, «{ $name }» se borrará para siempre.
delete-copies = Borrar copias
delete-copies-question = ¿Borrar para siempre todo lo que hay en Recuperar, en todas las clases?
removed-players-games-go-too = Las partidas y los duelos de los jugadores eliminados también se borran de los resultados de los demás.
files-may-hold-names = Los otros archivos junto al guardado se quedan y aún pueden contener nombres.
copies-deleted = Se ha borrado todo lo que había en Recuperar.

## Trophies

trophy-easy = victoria contra «Fácil» en Clásico
trophy-medium = victoria contra «Medio» en Clásico
trophy-hard = victoria contra «Difícil» en Clásico
trophy-perfect = empate con «Perfecto» en Clásico
trophy-vanishing = victoria contra «Perfecto» en Fugaz
trophy-exam = { $earned ->
    [yes] examen aprobado
   *[no] aprobar el examen
}
trophy-ladder = { $earned ->
    [yes] escalera subida
   *[no] subir la escalera
}
trophy-earned = Conseguido: { $trophy }.
trophy-locked = Por conseguir: { $trophy }.
trophy-unaided = Hazlo sin Pista, Pronóstico ni Deshacer.
trophy-in-learn = Está en «Aprender».
new-trophy = ¡Nuevo trofeo: { $trophy }!
well-done = ¡Muy bien!
trophy-missed = Repítelo sin Pista, Pronóstico ni Deshacer y ganarás un trofeo.
best-draw = ¡Es el mejor resultado posible!

## How to play

picture-line = Línea
picture-line-about = La X y la O se turnan. Gana quien hace tres en raya.
picture-block-about = Tapa una línea antes de que se complete.
picture-fork-about = Crea dos formas de ganar a la vez.
full-board-draws = Un tablero lleno sin línea es un empate.
line-directions = Una línea puede ser horizontal, vertical o diagonal.
limit-draws = Tras 100 jugadas hay empate.
hint-about = Una ficha a rayas es la jugada que conviene, una franja es una amenaza y un aviso es una casilla que debes evitar.
outcomes-about = «Gana en 2» significa que ganas en dos jugadas tuyas, contando esta, por muy bien que juegue el rival. Bajo un empate ves con cuántas respuestas perdería el rival.
players-about = Cada jugador conserva sus estrellas, trofeos y resultados. Una estrella hueca es un reto resuelto con ayuda.
tournament-about = Un torneo necesita dos o más jugadores con nombre. Ábrelo en «Jugadores». Una victoria da 2 puntos, y un empate, 1. Las demás partidas no cuentan.
keys = Teclas
keys-digits = Del 1 al 9
keys-digits-about = Jugar en esa casilla
keys-focus = Tab, flechas
keys-focus-about = Ir a otro botón
keys-press = Intro, Espacio
keys-press-about = Pulsar el botón elegido
read-board = Leer el tablero y el marcador
full-screen = Pantalla completa
larger-text = Texto más grande
smaller-text = Texto más pequeño
normal-text = Texto normal
quit = Salir
esc-goes-back = Pulsa Esc para volver.
tab-reads = Pulsa Tab para seguir leyendo.
text-size = Tamaño del texto: { $percent } %.
wider-allows-more = Para un texto más grande, ensancha la ventana.
full-screen-on = Pantalla completa. Pulsa { $key } para salir de ella.
key-typed = «{ $text }»
key = { $key ->
    [Escape] Esc
    [Enter] Intro
    [Shift] Mayús
    [Space] Espacio
    [Backspace] Retroceso
    [Delete] Supr
    [Home] Inicio
    [End] Fin
    [PageUp] Re Pág
    [PageDown] Av Pág
    [Plus] Más
    [Minus] Menos
    [Menu] Menú
   *[other] { $key }
}

## Settings

theme = Tema
system = Sistema
light = Claro
dark = Oscuro
language = Idioma
automatic = Automático
name-for = Nombre de la { $mark }
numbering = Números
text-size-heading = Tamaño del texto
percent = { $percent } %
one-at-top = El 1 arriba
one-at-bottom = El 1 abajo
one-at-top-about = Las casillas se numeran como en un teléfono.
one-at-bottom-about = Las casillas se numeran como en una calculadora.
follows-desktop = El juego usa el ajuste de tu sistema.
animations = Animaciones
sound = Sonido
reset-scores = Borrar marcadores
reset-all-question = ¿Poner a 0 todos los marcadores, también los totales de Jugadores? El torneo no cambia. { part-copy-is-kept }
reset-class-question = ¿Poner a 0 todos los marcadores de «{ $class }», también los totales de Jugadores? El torneo no cambia. { part-copy-is-kept }
reset-this-question = ¿Empezar otra vez con 0 a 0? Los totales de Jugadores no cambian.
confirm-reset = Sí, borrar
cancel = Cancelar
esc-cancels = Pulsa Esc para cancelar.
reset-all-done = Todos los marcadores están a 0.
reset-this-done = El marcador está a 0.

## The save

set-aside = No se pudo leer el archivo guardado: { $why }. Se conserva como { $path }.
replaced = Otro programa cambió el archivo guardado. Esa versión se conserva como { $path }.
unsaved = Los últimos cambios no llegaron al archivo guardado. Se conservan como { $path }.
leftover = El archivo guardado se recuperó de un archivo temporal.
open-already = El juego ya está abierto
use-other-window = Cierra esta ventana y juega en la otra.
not-saved-here = Lo que juegues en esta ventana no se guarda.
enter-closes = Pulsa Intro para cerrarla.
close = Cerrar
play-without-saving = Jugar sin guardar
not-saved = Las partidas y las estrellas no se guardan: { $why }.
no-folder = no hay carpeta personal; indica una con --data-dir
other-window = otra ventana se abrió antes. Cierra todas las del juego y abre solo una
newer-version = el archivo es de una versión más nueva y se deja como está
disk-full = el disco está lleno
unreadable = no se pudo leer el archivo. { $error }
stuck = no se pudo leer el archivo ({ $why }) ni moverlo
unwritable = no se puede escribir en la carpeta del archivo guardado. { $error }
not-a-file = no es un archivo
too-large = ocupa más de 64 MiB
utf-16 = está en UTF-16 y no en UTF-8
cut-short = está incompleto
bad-syntax = la línea { $number } no es JSON válido
bad-content = la línea { $number } tiene una clave o un valor incorrectos, en «{ $key }»
unknown-key = tiene una clave desconocida, «{ $key }»
no-version = no tiene una versión válida
bad-move = la jugada { $number } no está permitida
bad-cursor = su cursor está después de la última jugada
bad-match = el duelo { $number } de la ronda { $round } tiene un nombre, una jugada o un resultado imposible
bad-players = tiene más de { $count } jugadores, y no cabe «{ $name }»
list-over-limit = su lista «{ $key }» es demasiado larga, pues el límite es { $count }

-heading-name = Nombre
-heading-first-name = Nombres, Nombre de pila, Primer nombre
-heading-surname = Apellido, Apellidos, Primer apellido, Apellido 1, Apellido paterno, Ap. paterno, 1er apellido
-heading-pupil = Alumno, Alumna, Alumnos, Alumno/a, Estudiante, Estudiantes, Jugador, Nombre completo, Nombre y apellidos, Apellidos y nombre
-heading-sum = Total, Media, Promedio, Presentes, Ausentes
-list-and = y, e
