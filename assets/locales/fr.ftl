### French, model-translated from en.ftl, whose comments explain the messages.
###
### Known traps:
### - The player is "tu". Put a no-break space before ? ! : and ; and inside « ».
### - A fork is a "double menace". A child takes "fourchette" for cutlery.
### - An edge is "le milieu d’un côté".
### - The game doesn't know a player's gender, so avoid participles that agree with a name.

## Joining words and sentences

sentences = { $first } { $second }
stop = { $text }.
comma = { $first }, { $second }
list-comma = { $first }, { $second }
and = { $first } et { $second }
or = { $first } ou { $second }
labelled = { $label } : { $text }
tooltip = { $purpose } ({ $keys })
count-of = { $count } sur { $total }
place-in-group = { $place } sur { $total }

## The start screen

title = Morpion
opponent = Adversaire
friend = À deux
easy = Facile
medium = Moyen
hard = Difficile
perfect = Parfait
friend-about = Vous jouez à deux sur cet ordinateur.
swap-sides = Changer de camp
options = Options
mark-begins = { $mark } commence
taking-turns = tour à tour
easy-about = L’ordinateur fait beaucoup d’erreurs.
medium-about = L’ordinateur évite les erreurs simples.
hard-about = L’ordinateur prévoit. À toi de voir plus loin !
perfect-about = L’ordinateur ne se trompe jamais.
rules = Règles
classic = Classique
misere = Qui perd gagne
vanishing = Éphémère
classic-about = Qui aligne trois pions gagne.
misere-about = Qui aligne trois pions perd.
vanishing-about = Qui aligne trois pions gagne. Ton quatrième pion efface le plus ancien.
vanishing-challenge = Ton quatrième pion efface le plus ancien. Qui commence peut gagner à coup sûr : comment ?
first-move = Premier coup
take-turns = Tour à tour
take-turns-about = Après chaque partie, l’autre camp commence.
begins = { $you ->
    [yes] Tu commences.
   *[no] { $player } commence.
}
start = Jouer
continue = Continuer
both-sides = { $x } et { $o }
learn = Apprendre
help = Aide
settings = Réglages
enter-starts = Appuie sur Entrée pour jouer.
choose-and-start = Choisis ta partie, puis commence.
enter-continues = Appuie sur Entrée pour continuer ta partie.
enter-chooses = Appuie sur Entrée pour choisir « { $label } ».
enter-opens = Appuie sur Entrée pour ouvrir « { $label } ».
enter-when-done = Appuie sur Entrée quand tu as fini.
choose-and-done = Choisis les règles et qui commence.
does-nothing = { $key } ne fait rien ici.
no-font = Aucune police n’est installée pour la langue { $language } : le jeu est donc en anglais.

## The game's buttons

undo = Annuler
redo = Rétablir
hint = Indice
outcomes = Pronostic
review = Revoir
new-game = Nouvelle partie
play-again = Rejouer
menu = Menu
previous-move = Coup précédent
next-move = Coup suivant
try-again = Réessayer
back = Retour
reset-this-score = Remettre à zéro
undo-tip = Reprendre un coup
redo-tip = Rejouer le coup annulé
hint-tip = Montrer un des meilleurs coups et l’expliquer
outcomes-tip = Montrer où mène chaque case
review-tip = Revoir la partie et ses erreurs
new-game-tip = Vider la grille
menu-tip = Aller à l’écran d’accueil
help-tip = Les règles et les touches
quiet-button = Tu ne peux pas l’utiliser pour l’instant.

## The board and the score

game = Partie
player-x = Joueur 1
player-o = Joueur 2
you = Toi
computer = Ordinateur
player = { $name } ({ $mark })
computer-player = L’ordinateur ({ $mark })
board = Grille : { $top } ; { $middle } ; { $bottom }
square = Case { $square }
empty = vide
winning-line = ligne gagnante
losing-line = ligne perdante
vanishes-next = va disparaître
vanishes-in = disparaît dans { $count } coups
vanishing-order = Les pions de { $mark } disparaissent dans cet ordre : { $squares }.
draws = Nuls
score-of = Score de { $mark } : { $count }
score-draws = Matchs nuls : { $count }
score-in-short = Score : { $x } à { $o }.
moves = Coups

## What happens in a game

starts = { $you ->
    [yes] Tu commences. Clique sur une case ou tape de 1 à 9.
   *[no] { $player } commence. Clique sur une case ou tape de 1 à 9.
}
computer-starts = { $player } commence.
thinking = { $player } réfléchit.
your-turn = { $you ->
    [yes] À toi de jouer.
   *[no] { $player }, à toi de jouer.
}
played = { $player } a joué la case { $square }.
vanished = Le { $mark } de la case { $square } a disparu.
your-mark-vanishes = Ton pion de la case { $square } va disparaître.
move-of = Coup { $number } sur { $limit }.
wins = { $you ->
    [yes] Tu as gagné !
   *[no] { $player } a gagné !
}
computer-wins = { $player } gagne.
draw = Match nul.
made-a-line = { $you ->
    [yes] Tu as aligné trois pions, donc tu perds.
   *[no] { $player } a aligné trois pions et perd.
}
limit-reached = Personne n’a gagné en 100 coups.
enter-plays-again = Appuie sur Entrée pour rejouer.
undone = Coup annulé.
redone = Coup rétabli.
retried = Essaie un autre coup.
brought-back = La partie précédente est de retour.

## Refusals

taken = { $you ->
    [yes] La case { $square } est prise. Choisis une case vide.
   *[no] La case { $square } est prise. { $player }, choisis une case vide.
}
taken-for-now = { $you ->
    [yes] La case { $square } est prise tant que son pion n’a pas disparu. Choisis-en une autre.
   *[no] La case { $square } est prise tant que son pion n’a pas disparu. { $player }, choisis-en une autre.
}
not-a-square = { $key } n’est pas une case.
press-a-digit = { $you ->
    [yes] Tape de 1 à 9.
   *[no] { $player }, tape de 1 à 9.
}
game-over = La partie est finie.
computers-turn = Un instant : l’ordinateur va jouer.
not-over = Finis d’abord la partie : tu pourras la revoir ensuite.
nothing-to-undo = Il n’y a rien à annuler.
nothing-to-redo = Il n’y a rien à rétablir.

## Outcomes

wins-in = Gagne en { $count }
loses-in = Perd en { $count }
outcome-draws = Nul
traps-for =
    { $count ->
        [one] { $them } perd de { $count } façon
       *[other] { $them } perd de { $count } façons
    }
losing-replies = { $count ->
    [one] { $count } réponse sur { $total } perd
   *[other] { $count } réponses sur { $total } perdent
}
outcomes-on = Pronostic affiché. Il montre ce qui arrive si les deux camps jouent au mieux.
outcomes-off = Pronostic masqué.

## Hints

part-in-moves = { $moves ->
    [2] en deux coups
    [3] en trois coups
    [4] en quatre coups
    [5] en cinq coups
    [6] en six coups
    [7] en sept coups
    [8] en huit coups
   *[other] en neuf coups
}
part-line = { $line ->
    [top] la ligne du haut
    [across] la ligne du milieu
    [bottom] la ligne du bas
    [left] la colonne de gauche
    [down] la colonne du milieu
    [right] la colonne de droite
   *[diagonal] une diagonale
}
part-attack = { $kind ->
    [wins] gagner sur la case { $target }
    [wins-in-gap] gagner sur la case { $target }, où le { $victim } disparaît
    [forks] faire une double menace sur la case { $target }
    [forks-next] jouer la case { $target }, puis faire une double menace
    [awaits-gap] jouer la case { $target } et gagner quand le { $victim } de la case { $gap } disparaît
    [no-safe-square] jouer la case { $target } et priver { $victim } de case sûre
   *[forces] gagner à coup sûr par la case { $target }
}
hint-completes = Joue la case { $square } : tu gagnes avec les cases { $squares }, sur { part-line }.
hint-fork = { $blocks ->
    [yes] Joue la case { $square } : tu bloques { $them } et tu fais une double menace, sur les cases { $squares }.
   *[no] Joue la case { $square } : tu fais une double menace, sur les cases { $squares }.
}
hint-awaits-gap = { $blocks ->
    [yes] Joue la case { $square } : tu bloques { $them } et tu vises la case { $threat }. Le { $them } qui s’y trouve va disparaître, donc { $them } ne peut pas t’arrêter.
   *[no] Joue la case { $square } : tu vises la case { $threat }. Le { $them } qui s’y trouve va disparaître, donc { $them } ne peut pas t’arrêter.
}
hint-no-safe-square = Joue la case { $square } : { $them } n’a plus de case sûre, et doit faire une ligne sur la case { $squares }.
hint-outlasts = Joue la case { $square } : tu gagnes { part-in-moves }, car { $them } manquera de cases sûres avant toi.
hint-only-safe = { $squares-count ->
    [one] Seule la case { $squares } est encore sûre pour { $them }.
   *[other] Seules les cases { $squares } sont encore sûres pour { $them }.
}
hint-forces-fork = { $blocks ->
    [yes] Joue la case { $square } : tu bloques { $them } et tu menaces de gagner sur la case { $threat }. { $them } doit bloquer, puis tu gagnes par une double menace sur la case { $fork }.
   *[no] Joue la case { $square } : tu menaces de gagner sur la case { $threat }. { $them } doit bloquer, puis tu gagnes par une double menace sur la case { $fork }.
}
hint-prepares-fork = { $blocks ->
    [yes] Joue la case { $square } : tu bloques { $them } et tu prépares une double menace imparable. Si { $them } prend la case { $reply }, fais-la sur la case { $fork }.
   *[no] Joue la case { $square } : tu prépares une double menace imparable. Si { $them } prend la case { $reply }, fais-la sur la case { $fork }.
}
hint-wins-by-threat = { $blocks ->
    [yes] Joue la case { $square } : tu bloques { $them } et tu gagnes à coup sûr { part-in-moves }. D’abord, { $them } doit bloquer sur la case { $threat }.
   *[no] Joue la case { $square } : tu gagnes à coup sûr { part-in-moves }. D’abord, { $them } doit bloquer sur la case { $threat }.
}
hint-wins-later = { $blocks ->
    [yes] Joue la case { $square } : tu bloques { $them } et tu gagnes à coup sûr { part-in-moves }. Si { $them } prend la case { $reply }, joue la case { $answer }.
   *[no] Joue la case { $square } : tu gagnes à coup sûr { part-in-moves }. Si { $them } prend la case { $reply }, joue la case { $answer }.
}
hint-last-move = Joue la case { $square } : c’est le dernier coup, et c’est un match nul.
hint-stops = Joue la case { $square } : elle bloque { $them }, qui a les cases { $squares } sur { part-line }.
hint-prevents-fork = Joue la case { $square } : elle évite une double menace. { $them } pourrait la faire sur la case { $squares }.
hint-counters-fork = Joue la case { $square } : { $them } doit bloquer la case { $threat }, sans faire sa double menace.
hint-only-draw = Joue la case { $square } : c’est la seule qui ne perd pas.
hint-threatens = Joue la case { $square } : tu menaces de gagner sur la case { $threat }. { $them } doit bloquer.
hint-trap = Joue la case { $square } : tu tends un piège. Si { $them } prend la case { $squares }, tu peux gagner.
hint-trap-unless = Joue la case { $square } : tu tends un piège. { $them } perd partout, sauf sur la case { $squares }.
hint-holds = Joue la case { $square } : elle est sûre.
hint-any-draws = Joue la case { $square } : elle est sûre. Ici, aucun coup ne perd, ni aucune réponse de { $them }.
hint-own-line = Joue la case { $square } : elle complète ta ligne, mais il n’y a plus de case sûre. La partie est perdue.
hint-lost = { $blocks ->
    [yes] Joue la case { $square } : elle bloque, mais { $attacker } peut encore { part-attack }. Seule une erreur de { $attacker } te sauvera.
   *[no] Joue la case { $square } : rien de mieux, mais { $attacker } peut { part-attack }. Seule une erreur de { $attacker } te sauvera.
}
harmless = Inutile de bloquer la case { $gap } : le { $them } de la case { $square } va disparaître.
vanishes-first = Le { $mark } de la case { $square } disparaît avant.
avoid-one = Évite la case { $squares }.
avoid-some = Évite les cases { $squares }.
avoid-corners = Un coin ({ $squares }) perd.
avoid-sides = Le milieu d’un côté ({ $squares }) perd.
avoid-the-rest = Les autres perdent.
pitfall-own-line = { $count ->
    [1] Elle complète ta propre ligne.
   *[other] La case { $square } complète ta propre ligne.
}
pitfall-allows = { $count ->
    [1] Elle laisse { $attacker } { part-attack }.
   *[other] La case { $square } laisse { $attacker } { part-attack }.
}

## Review

review-move = { $you ->
    [yes] Coup { $number } : tu as joué la case { $square }.
   *[no] Coup { $number } : { $player } a joué la case { $square }.
}
review-computers-move = Coup { $number } : l’ordinateur ({ $mark }) a joué la case { $square }.
review-empty = La grille vide, avant le premier coup.
review-end = C’était le dernier coup.
review-how = Utilise les flèches pour voir les coups, ou appuie sur Échap pour revenir.
praise = Bien joué : aucune erreur dans cette partie !
mistake = Erreur
better = Mieux
mistake-found = Erreur !
slip-own-line = Ce coup complète { part-line }.
slip-allows = Ce coup laisse { $attacker } { part-attack }.
slip-misses = { $attacker } aurait pu { part-attack }.
better-draws = La case { $square } aurait donné un match nul.
better-wins = La case { $square } aurait donné la victoire.
mistakes = { $count ->
    [one] { $count } erreur
   *[other] { $count } erreurs
}
mistakes-of = { $player } : { mistakes }.

## Learn

first-steps = Premiers pas
never-lose = Ne jamais perdre
challenges = Pour aller plus loin
you-are-x = Tu joues X.
example = Exemple
win = Gagner
win-task = Aligne trois pions.
win-idea = Tu joues X. Trouve la case qui complète ta ligne.
block = Bloquer
block-task = Bloque la ligne de O.
block-idea = Tu joues X. Prends la case qu’il faut à O.
fork = Double menace
fork-task = Crée deux façons de gagner.
fork-idea = Tu joues X. Deux façons de gagner font une double menace : O n’en bloque qu’une.
block-and-fork-task = Bloque O, et crée deux façons de gagner.
block-and-fork-idea = Tu joues X. O va gagner : bloque et fais une double menace en un coup.
now-fork-task = Crée maintenant deux façons de gagner.
now-finish-task = Maintenant, aligne trois pions.
plan = Prévoir
plan-task = Gagne en trois coups.
plan-idea = Tu joues X. Trouve le coup qui mène à une double menace, quoi que fasse O.
first-answer = Première réponse
first-answer-task = Prends le centre si tu peux. Sinon, un coin.
first-answer-idea = Tu joues X. O a joué le premier coup.
traps = Pièges
traps-task = Empêche la double menace de O.
edge-task = Deux O dans des coins opposés : prends le milieu d’un côté.
exam = Examen
exam-task = Cinq fois, gagne ou fais match nul.
exam-idea = Tu joues X, sans aide. Si tu te trompes, tu rejoues cette partie.
second = Invincible : O commence
second-task = Trouve une réponse sûre.
second-idea = Tu joues X, et O a commencé. Certaines cases te feraient perdre.
first = Invincible : tu commences
first-task = Évite tous les pièges.
first-idea = Tu joues X, et tu as commencé. Certaines cases te feraient quand même perdre.
misere-task = Prive O de case sûre.
misere-idea = Tu joues X. Ici, qui aligne trois pions perd.
vanishing-task = Vise le O qui disparaît.
aim-task = Aligne deux pions là où un O va libérer la troisième case.
vanishing-idea = Tu joues X. Tout pion qui n’a qu’un petit point va disparaître, O ou X.
ladder = Échelle
ladder-task = Gagne en trois à huit coups.
ladder-idea = Tu joues X. Un pion perd un petit point à chaque coup de son camp, et disparaît avec le dernier.
rung-task = Gagne { part-in-moves }.

## The six rules

six-rules = Les six règles
six-rules-task = Lis comment ne jamais perdre.
six-rules-about = Tu joues X. Applique la première règle possible. Fais-le dès ton premier coup, et tu ne perdras jamais en Classique. Si tu joues O, échange les lettres.
rule-win = Si tu peux aligner trois pions, fais-le.
rule-block = Si O peut aligner trois pions, bloque-le.
rule-centre = Prends le centre si tu peux.
rule-edge = S’il n’y a que deux O, dans deux coins opposés, prends le milieu d’un côté.
rule-edge-about = Le milieu d’un côté est entre deux coins.
rule-fork-corner = Prends un coin où O aurait deux façons de gagner.
rule-fork-corner-about = Imagine un O dans un coin libre à la fois : aurait-il deux façons ?
rule-corner = Prends un coin. Si aucun n’est libre, prends n’importe quelle case.
fork-meaning = Deux façons de gagner font une double menace.
rule-number = Règle { $number }
numbered = { $number }. { $text }
centre = Centre
edge = Milieu d’un côté
os-fork = Double menace de O
corner = Coin
read-then-go-on = Lis les règles, puis continue.

## A puzzle

next-puzzle = Défi suivant
next-lesson = Leçon suivante
next-pupil = Élève suivant
play-medium = Défier « Moyen »
play-hard = Défier « Difficile »
play-perfect = Défier « Parfait »
show-me = Montre-moi
done = Terminé
watch = Regarde comment faire, coup par coup.
no-help = Pas d’aide pendant l’examen. Tu vas y arriver !
puzzle-over = Ce défi est terminé.
solve-first = Résous d’abord ce défi.
aim-beside = La case { $square } est prise jusqu’au départ de ce O. Joue sur une ligne avec lui et un de tes X.
correct = Bravo !
not-quite = Pas cette case.
lesson-complete = Bravo ! Leçon terminée.
comes-back = Tu referas ce défi.
helped = Avec de l’aide : { $count }.
exam-passed = Examen réussi !
unbeatable = Personne ne te battra plus !
unbeatable-name = { $name } est imbattable !
unbeatable-how = En Classique, suis les six règles dès ton premier coup.
ladder-climbed = Échelle gravie !
ladder-top = Te voilà tout en haut !
ladder-next = Essaie maintenant de battre « Parfait » en « Éphémère ».
enter-goes-on = Entrée pour continuer.
enter-plays-perfect = Entrée pour défier « Parfait ».
enter-tries-again = Entrée pour réessayer.
all-learned = Tu as fini toutes les leçons ! Choisis-en une pour la refaire.
next-is = Ensuite : { $label }.
whose-lessons = Ces leçons sont pour { $name }. Ce n’est pas toi ? Appuie sur le nom.

## What a lesson says about a move

missed-line = Avec la case { $square }, tu aurais aligné trois pions.
missed-fork = Avec la case { $square }, tu aurais eu deux façons de gagner.
missed-aim = Avec la case { $square }, ta ligne aurait visé le O qui va disparaître.
own-line = Tu as aligné trois pions, et ici cela fait perdre.
is-blocked = O bloque ta ligne sur la case { $square }, et il ne reste que le match nul.
loses-time = O prend la case { $square } et menace la case { $threat }. Tu dois bloquer, et tu n’as pas le temps de gagner.
loses-fork = O prend la case { $square }, qu’il te fallait pour avoir deux façons de gagner.
only-draws = O prend la case { $square }, qui est sûre, et il ne reste que le match nul.
allows-win = O prend la case { $square } et gagne { part-in-moves }, quoi que tu fasses.
no-safe-square = O prend la case { $square } et ne te laisse aucune case sûre.
allows-line = Maintenant, O peut finir sa ligne sur la case { $square }.
allows-fork = { $blocks ->
    [yes] O bloque sur la case { $square }, et a deux façons de gagner : { $squares }.
   *[no] O peut prendre la case { $square } et avoir deux façons de gagner : { $squares }.
}
allows-fork-later = { $forced ->
    [yes] O prend la case { $first }, tu dois bloquer la case { $answer }, et O fait une double menace sur la case { $fork }.
   *[no] O prend la case { $first }. Si tu prends la case { $answer }, O fait une double menace sur la case { $fork }.
}
would-have-saved =
    { $earlier ->
        [yes] Plus tôt, la règle { $number } te sauvait, case { $square }.
       *[no] La règle { $number } te sauvait, case { $square }.
    }
play-square = Joue la case { $square }.
takes = Tu prends la case { $square }.
took-centre = Tu as pris le centre.
took-corner = Tu as pris un coin.
took-edge = Tu as pris le milieu d’un côté.
answers = { $blocks ->
    [yes] O bloque sur la case { $square }.
   *[no] O prend la case { $square }.
}
rule-instead = C’est sûr aussi. La règle { $number } choisirait la case { $square }.
makes-line = Cela fait trois pions alignés.
forks = Cela te donne deux façons de gagner.
aims = Ta ligne vise ainsi le O qui va disparaître.
blocks = Cela bloque la ligne de O.
could-fork = Le O en pointillé montre les deux façons.
stops-fork = C’est là que O pouvait faire une double menace.
leaves-no-time = O doit bloquer ta ligne, sans faire sa double menace.
plans-fork = { $forced ->
    [yes] O doit bloquer la case { $reply }, puis tu fais une double menace sur la case { $fork }.
   *[no] Ta double menace est imparable. Si O prend la case { $reply }, fais-la sur la case { $fork }.
}
threatens = Cela fait deux pions alignés, donc O doit bloquer.
leaves-no-safe-square = Cela ne laisse aucune case sûre à O.
keeps-the-win = De là, tu peux gagner quoi que fasse O.
is-safe = C’est un coup sûr.
fork-why = Tu avais deux façons de gagner, et O n’a pu en bloquer qu’une.
plan-why = Tu as piégé O avec ta double menace.
misere-why = O n’avait plus de case sûre.
vanishing-why = Tu as visé le O qui devait disparaître.
ladder-why = O n’a pas pu s’échapper.
exam-why = O n’a pas pu te battre.

## Players

players = Joueurs
guest = Invité
seated = { $name } joue { $mark }.
computer-seated = L’ordinateur joue { $mark }.
who-plays-mark = Qui joue { $mark } ?
seat-about = Choisis un nom, ou écris-en un nouveau.
whose-stars = À qui sont ces étoiles ?
whose-stars-question = Quelqu’un a gagné des étoiles ou des trophées ici sans donner son nom. Sont-ils à toi, { $name } ?
confirm-mine = Oui, à moi
start-fresh = Non, partir de zéro
star-count = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
}
trophy-count = { $count ->
    [one] { $count } trophée
   *[other] { $count } trophées
}
results = victoires { $won }, matchs nuls { $drawn }, défaites { $lost }
point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
column-won = Victoires
column-drawn = Nuls
column-lost = Défaites
column-points = Points
column-stars = Étoiles
column-place = Place
column-fork = Double
column-first-answer = Réponse
columns-count-friends = Les trois dernières colonnes comptent les parties entre amis. Clique sur un nom pour en voir plus.
no-name-begins = Aucun nom ne commence par { $key }.
play-as = Jouer avec { $mark }
enter-plays-as = Entrée pour jouer avec { $mark }.
trophies = Trophées
lessons = Leçons
games = Parties
friends = À deux
rename = Renommer
start-again = Recommencer
remove = Supprimer
new-player = Nouveau joueur
tournament = Tournoi
round = Ronde { $round }
previous-round = Ronde précédente
next-round = Ronde suivante
against = { $x } contre { $o }
name-won = { $name } a gagné
drawn = Match nul
match-drawn = match nul
play = Jouer
not-played = Pas joué
choose-a-result = Choisis le résultat de ce match.
sits-out = Au repos
had-no-match = Sans match
has-no-match = { $name } n’a pas de match dans cette ronde.
copy-table = Copier le classement
table-copied = Le classement est copié. Colle-le dans un tableur ou un courriel.
finish = Terminer
finish-question = { $count ->
    [one] Il manque { $count } résultat.
   *[other] Il manque { $count } résultats.
} Terminer quand même le tournoi ?
confirm-finish = Oui, terminer
tournament-finished = Le tournoi est fini.
no-result-yet = Tu ne peux pas terminer avant qu’un match ait un résultat.
play-on = Reprendre
next-match = Match suivant
too-few-players = Il faut deux joueurs présents, avec un nom, pour un match.
place-in-round = Ronde { $round }, match { $number } sur { $total }
next-two = Ensuite : { $x } et { $o }.
unfinished-match = À finir : { $x } et { $o }.
round-over = La ronde { $round } est finie.
all-have-met = Le tournoi est fini : tous les présents se sont affrontés.
winners = Première place : { $names } !
fewer-losses = À égalité de points, le plus petit nombre de défaites a décidé.
enter-next-match = Entrée lance le match.
no-help-in-match = Pas d’aide pendant un match. Tu pourras le revoir ensuite.
match-has-begun = Ce match a commencé. Reviens en arrière et choisis-le dans la ronde.
mark-is-away = { $mark } absent
away = Absence
row-away = absence
is-away = { $name } n’est pas là.
is-back = { $name } est de retour.
new-tournament = Nouveau tournoi
new-tournament-question = Effacer le classement et les rondes du tournoi ? Leçons, trophées et autres parties restent. { part-copy-is-kept }
new-tournament-done = Le classement est vide.
name = Nom
new-player-about = Écris un nom. Un nouveau joueur commence sans étoile.
rename-about = Écris le nouveau nom. Les étoiles et les trophées restent.
name-blank = Écris d’abord un nom.
name-in-use = Ce nom est déjà pris. Choisis-en un autre.
name-is-guest = Le jeu utilise ce mot pour l’invité. Choisis un autre nom.
name-cut = Coupé à { $longest } caractères : { $name }.
too-many-players = Il y a déjà { $count } joueurs, c’est la limite. Supprimes-en un d’abord.
guest-stays = L’invité ne peut pas être supprimé.
guest-is-here = L’invité ne peut pas être absent.
part-copy-is-kept = Pour revenir en arrière, appuie sur Restaurer dans Joueurs.
start-again-question = { $name } : retirer ses étoiles et ses trophées ? { part-copy-is-kept }
confirm-start-again = Oui, effacer
started-again = { $name } recommence.
remove-question = Supprimer { $name } ? Les parties finies restent dans les résultats des autres. { part-copy-is-kept }
confirm-remove = Oui, supprimer
removed = { $name } n’est plus dans la liste.
remove-everyone = Tout supprimer
remove-everyone-question = Supprimer tous les joueurs ({ $count }), avec tout ce qu’eux et l’invité ont gagné ? { part-copy-is-kept }
removed-everyone = Il ne reste que l’invité.
add-class = Ajouter une classe
names = Noms
add-class-about = Écris ou colle les noms, un par ligne.
tab-to-done = Appuie sur Tab, puis sur Espace pour cocher ou Entrée pour ajouter.
class-added = Joueurs ajoutés : { $count }.
undo-list-about = Cela retire les nouveaux joueurs.
list-undone = Les nouveaux joueurs ont été retirés.
more-names = { $count } de plus
class-refused = Personne n’a été ajouté.
class-too-large = La limite est de { $most } joueurs. Nouveaux noms : { $new }. Places libres : { $room }.
use-class-name = Pour créer une autre classe, remplis « Nom de la classe ».
nobody-new = Aucun nouveau nom n’est coché.
list-too-long = Le texte dépasse la limite de 100 000 caractères. Colle seulement les noms.
too-many-classes = Il y a déjà { $count } classes, c’est la limite. Vides-en une d’abord.
will-be-added =
    { $count ->
        [one] { $count } joueur sera ajouté.
       *[other] { $count } joueurs seront ajoutés.
    }
will-be-new-class =
    { $count ->
        [one] { $count } joueur sera ajouté à { $class }, une nouvelle classe.
       *[other] { $count } joueurs seront ajoutés à { $class }, une nouvelle classe.
    }
will-join-class =
    { $count ->
        [one] { $count } joueur sera ajouté à { $class }, qui en a déjà { $players }.
       *[other] { $count } joueurs seront ajoutés à { $class }, qui en a déjà { $players }.
    }
which-columns = Quelles colonnes sont des noms ?
every-cell = Chaque cellule est un nom
column-number = Colonne { $number }
who-is-added = Qui est ajouté ?
paste = Coller
nothing-to-paste = Il n’y a rien à coller. Copie d’abord les noms.
dropped-file = Ouvre ce fichier, copie ses cellules et appuie sur « Coller ».
entry-title = C’est au-dessus de l’en-tête.
entry-heading = On dirait un en-tête.
entry-unlike = Cela ne ressemble pas à un nom.
entry-cut = Coupé à { $longest } caractères.
entry-known = Déjà dans la liste.
entry-repeat = Deux fois dans la liste. Modifies-en un pour ajouter les deux.
entry-same-when-cut = Ce long nom commence comme un autre plus haut. Abrège l’un des deux.
entry-guest = Ce mot désigne l’invité.
entry-no-name = Pas de nom ici.
class-name = Nom de la classe
class-name-hint = Laisse vide pour cette liste
classes = Classes
first-list = Première liste
player-count = { $count ->
    [one] { $count } joueur
   *[other] { $count } joueurs
}
class-is-open = « { $class } » est ouverte.
choose-a-class = Choisis une classe pour l’ouvrir.
rename-class-about = Écris le nouveau nom de la classe.
remove-class-question = Supprimer « { $class } », avec ses joueurs ({ $count }), son invité et tous leurs acquis ? { part-copy-is-kept }
removed-class = « { $class } » n’existe plus.
bring-back = Restaurer
bring-back-about = Restaurer quelque chose n’enlève rien d’autre.
choose-what-comes-back = Choisis ce que tu veux restaurer. Le plus récent est en haut.
from-class = De { $class }
bin-player = { $name }, hors de la liste
bin-stars = Étoiles de { $name }
bin-scores = { $count ->
    [one] Scores, { $count } partie
   *[other] Scores, { $count } parties
}
bin-tournament = { $count ->
    [one] Tournoi, { $count } ronde
   *[other] Tournoi, { $count } rondes
}
bin-removed = Hors de la liste
bin-reset = Remis à 0
bin-replaced = Remplacé par un autre
before-remove = avant de supprimer { $name }
before-remove-everyone = avant de supprimer tout le monde
before-start-again = avant que { $name } recommence
before-reset-scores = avant d’effacer les scores
before-new-tournament = avant un nouveau tournoi
before-add-class = avant d’ajouter une liste
before-bring-back = avant de restaurer une copie
name-is-back = { $name } est de retour.
stars-are-back = Les étoiles et les trophées de { $name } sont de retour.
scores-are-back = Ces parties comptent de nouveau dans les totaux.
tournament-is-back = Le tournoi est de retour.
delete-named = Effacer : { $name }
delete-question = Effacer « { $name } » pour toujours ?
games-go-too = Ses parties et ses matchs disparaissent aussi des résultats des autres.
deleted = C’est effacé.
bin-is-full = Pour faire de la place, « { $name } » sera effacé pour toujours.
delete-copies = Effacer les copies
delete-copies-question = Effacer pour toujours tout le contenu de Restaurer, dans toutes les classes ?
removed-players-games-go-too = Les parties et les matchs des joueurs supprimés disparaissent aussi des résultats des autres.
files-may-hold-names = Les autres fichiers à côté de la sauvegarde restent, et peuvent encore contenir des noms.
copies-deleted = Tout le contenu de Restaurer est effacé.

## Trophies

trophy-easy = victoire contre « Facile » en Classique
trophy-medium = victoire contre « Moyen » en Classique
trophy-hard = victoire contre « Difficile » en Classique
trophy-perfect = match nul contre « Parfait » en Classique
trophy-vanishing = victoire contre « Parfait » en Éphémère
trophy-exam = { $earned ->
    [yes] examen réussi
   *[no] réussir l’examen
}
trophy-ladder = { $earned ->
    [yes] échelle gravie
   *[no] gravir l’échelle
}
trophy-earned = Gagné : { $trophy }.
trophy-locked = À gagner : { $trophy }.
trophy-unaided = Fais-le sans Indice, Pronostic ni Annuler.
trophy-in-learn = C’est dans « Apprendre ».
new-trophy = Nouveau trophée : { $trophy } !
well-done = Bravo !
trophy-missed = Refais-le sans Indice, Pronostic ni Annuler pour gagner un trophée.
best-draw = C’est le meilleur résultat possible !

## How to play

picture-line = Ligne
picture-line-about = X et O jouent tour à tour. Qui aligne trois pions gagne.
picture-block-about = Arrête une ligne avant qu’elle soit finie.
picture-fork-about = Crée deux façons de gagner à la fois.
full-board-draws = Une grille pleine sans ligne donne un match nul.
line-directions = Une ligne peut être horizontale, verticale ou diagonale.
limit-draws = Après 100 coups, c’est un match nul.
hint-about = Un pion en pointillé est le coup à jouer, une bande est une menace, et un point d’exclamation est une case à éviter.
outcomes-about = « Gagne en 2 » veut dire que tu gagnes en deux de tes coups, celui-ci compris, même si l’autre joue très bien. Sous un nul, tu vois combien de réponses feraient perdre l’autre.
players-about = Chaque joueur garde ses étoiles, ses trophées et ses résultats. Une étoile creuse est un défi résolu avec de l’aide.
tournament-about = Un tournoi demande au moins deux joueurs avec un nom. Ouvre-le dans « Joueurs ». Une victoire vaut 2 points, et un nul 1. Les autres parties ne comptent pas.
keys = Touches
keys-digits = 1 à 9
keys-digits-about = Jouer cette case
keys-focus = Tab, flèches
keys-focus-about = Aller à un autre bouton
keys-press = Entrée, Espace
keys-press-about = Activer le bouton choisi
read-board = Lire la grille et le score
full-screen = Plein écran
larger-text = Texte plus grand
smaller-text = Texte plus petit
normal-text = Texte normal
quit = Quitter
esc-goes-back = Appuie sur Échap pour revenir.
tab-reads = Appuie sur Tab pour lire la suite.
text-size = Taille du texte : { $percent } %.
wider-allows-more = Pour un texte plus grand, élargis la fenêtre.
full-screen-on = Plein écran. Appuie sur { $key } pour en sortir.
key-typed = « { $text } »
key = { $key ->
    [Escape] Échap
    [Enter] Entrée
    [Shift] Maj
    [Space] Espace
    [Backspace] Retour arrière
    [Delete] Suppr
    [Insert] Inser
    [Home] Début
    [End] Fin
    [PageUp] Page précédente
    [PageDown] Page suivante
    [Minus] Moins
   *[other] { $key }
}

## Settings

theme = Thème
system = Système
light = Clair
dark = Sombre
language = Langue
automatic = Automatique
name-for = Nom de { $mark }
numbering = Numéros
text-size-heading = Taille du texte
percent = { $percent } %
one-at-top = 1 en haut
one-at-bottom = 1 en bas
one-at-top-about = Les cases sont numérotées comme sur un téléphone.
one-at-bottom-about = Les cases sont numérotées comme sur une calculatrice.
follows-desktop = Le jeu suit le réglage de ton ordinateur.
animations = Animations
sound = Son
reset-scores = Effacer les scores
reset-all-question = Remettre tous les scores à 0, même les totaux dans Joueurs ? Le tournoi ne change pas. { part-copy-is-kept }
reset-class-question = Remettre à 0 tous les scores de « { $class } », même les totaux dans Joueurs ? Le tournoi ne change pas. { part-copy-is-kept }
reset-this-question = Repartir de 0 à 0 ? Les totaux dans Joueurs ne changent pas.
confirm-reset = Oui, effacer
cancel = Annuler
esc-cancels = Appuie sur Échap pour renoncer.
reset-all-done = Tous les scores sont à 0.
reset-this-done = Le score est à 0.

## The save

set-aside = La sauvegarde est illisible : { $why }. Elle est conservée sous { $path }.
replaced = Autre chose a modifié la sauvegarde. Cette version est conservée sous { $path }.
unsaved = Les derniers changements ne sont pas dans la sauvegarde. Ils sont conservés sous { $path }.
leftover = La sauvegarde a été restaurée depuis un fichier temporaire.
open-already = Le jeu est déjà ouvert
use-other-window = Ferme cette fenêtre et joue dans l’autre.
not-saved-here = Ce que tu joues dans cette fenêtre n’est pas sauvegardé.
enter-closes = Entrée pour la fermer.
close = Fermer
play-without-saving = Jouer sans sauvegarder
not-saved = Parties et étoiles ne sont pas sauvegardées : { $why }.
no-folder = il n’y a pas de dossier personnel, indiques-en un avec --data-dir
other-window = une autre fenêtre était là avant. Ferme toutes celles du jeu, puis ouvres-en une
newer-version = la sauvegarde vient d’une version plus récente et reste telle quelle
disk-full = le disque est plein
unreadable = la sauvegarde est illisible. { $error }
stuck = la sauvegarde est illisible ({ $why }) et ne peut pas être déplacée
unwritable = impossible d’écrire dans le dossier de la sauvegarde. { $error }
not-a-file = ce n’est pas un fichier
too-large = elle dépasse 64 Mio
utf-16 = elle est en UTF-16 et non en UTF-8
cut-short = elle est tronquée
bad-syntax = la ligne { $number } n’est pas du JSON valide
bad-content = la ligne { $number } a une clé ou une valeur incorrecte, à « { $key } »
unknown-key = elle a une clé inconnue, « { $key } »
no-version = elle n’a pas de version valide
bad-move = le coup { $number } est interdit
bad-cursor = son curseur dépasse le dernier coup
bad-match = le match { $number } de la ronde { $round } a un nom, un coup ou un résultat impossible
bad-players = elle a plus de { $count } joueurs, et pas de place pour « { $name } »
list-over-limit = sa liste « { $key } » est trop longue, car la limite est de { $count }

-heading-name = Nom, Noms
-heading-first-name = Prénom, Prénoms
-heading-surname = Nom de famille
-heading-pupil = Élève, Élèves, Enfant, Joueur, Nom complet, Nom et prénom, Nom Prénom, Prénom Nom
-heading-sum = Total, Moyenne, Présents, Absents
-list-and = et
