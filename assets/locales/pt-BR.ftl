### Brazilian Portuguese, model-translated from en.ftl, whose comments explain the messages.
###
### Known traps:
### - The player is "você". The mark X is "o xis", and the computer is "o computador", not "o robô".
### - A line is completed with "completar". "Fechar" can also mean that it is blocked.
### - A dot on a mark is a "pontinho", because a "ponto" is a point in the score.
### - An edge is "o meio de um lado".

## Joining words and sentences

sentences = { $first } { $second }
stop = { $text }.
comma = { $first }, { $second }
list-comma = { $first }, { $second }
and = { $first } e { $second }
or = { $first } ou { $second }
labelled = { $label }: { $text }
tooltip = { $purpose } ({ $keys })
count-of = { $count } de { $total }
place-in-group = { $place } de { $total }
part-them = { $them ->
    [X] o xis
   *[O] a bolinha
}
part-them-first = { $them ->
    [X] O xis
   *[O] A bolinha
}
part-attacker = { $attacker ->
    [X] o xis
   *[O] a bolinha
}
part-victim = { $victim ->
    [X] o xis
   *[O] a bolinha
}
part-mark = { $mark ->
    [X] o xis
   *[O] a bolinha
}
part-mark-first = { $mark ->
    [X] O xis
   *[O] A bolinha
}
part-of-mark = { $mark ->
    [X] do xis
   *[O] da bolinha
}

## The start screen

title = Jogo da Velha
opponent = Adversário
friend = Amigo
easy = Fácil
medium = Médio
hard = Difícil
perfect = Perfeito
friend-about = Duas pessoas jogam neste computador.
swap-sides = Trocar de lado
options = Opções
mark-begins = { $mark } começa
taking-turns = revezando
easy-about = O computador erra bastante.
medium-about = O computador evita os erros simples.
hard-about = O computador planeja, mas você pode planejar mais.
perfect-about = O computador nunca erra.
rules = Regras
classic = Clássico
misere = Ao contrário
vanishing = Sumiço
classic-about = Ganha quem faz três em linha.
misere-about = Perde quem faz três em linha.
vanishing-about = Ganha quem faz três em linha. Sua quarta marca apaga a mais antiga.
vanishing-challenge = Sua quarta marca apaga a mais antiga. Quem começa pode ganhar sempre: você descobre como?
first-move = Primeira jogada
take-turns = Revezar
take-turns-about = Depois de cada partida, o outro jogador começa.
begins = { $you ->
    [yes] Você começa.
   *[no] { $player } começa.
}
start = Começar
continue = Continuar
both-sides = { $x } e { $o }
learn = Aprender
help = Como jogar
settings = Configurações
enter-starts = Aperte Enter para começar.
choose-and-start = Escolha sua partida e comece.
enter-continues = Aperte Enter para continuar a partida.
enter-chooses = Aperte Enter para escolher “{ $label }”.
enter-opens = Aperte Enter para abrir “{ $label }”.
enter-when-done = Aperte Enter quando terminar.
choose-and-done = Escolha as regras e quem começa.
does-nothing = { $key } não faz nada aqui.
no-font = Não há fonte instalada para o idioma { $language }, por isso o jogo está em inglês.

## The game's buttons

undo = Desfazer
redo = Refazer
hint = Dica
outcomes = Previsão
review = Rever
new-game = Nova partida
play-again = Jogar de novo
menu = Menu
previous-move = Jogada anterior
next-move = Próxima jogada
try-again = Tentar de novo
back = Voltar
reset-this-score = Zerar o placar
undo-tip = Voltar uma jogada
redo-tip = Repetir a jogada que você desfez
hint-tip = Mostrar uma das melhores jogadas e explicar
outcomes-tip = Mostrar aonde cada casa leva
review-tip = Rever a partida e seus erros
new-game-tip = Limpar o tabuleiro
menu-tip = Ir para a tela inicial
help-tip = As regras e as teclas
quiet-button = Não dá para usar isto agora.

## The board and the score

game = Partida
player-x = Jogador 1
player-o = Jogador 2
you = Você
computer = Computador
player = { $name } ({ $mark })
computer-player = O computador ({ $mark })
board = Tabuleiro: { $top }; { $middle }; { $bottom }
square = Casa { $square }
empty = vazia
winning-line = linha vencedora
losing-line = linha perdedora
vanishes-next = vai sumir
vanishes-in = some em { $count } jogadas
vanishing-order = As marcas { part-of-mark } somem nesta ordem: { $squares }.
draws = Empates
score-of = Pontos { part-of-mark }: { $count }
score-draws = Empates: { $count }
score-in-short = Placar: { $x } a { $o }.
moves = Jogadas

## What happens in a game

starts = { $you ->
    [yes] Você começa. Clique em uma casa ou aperte de 1 a 9.
   *[no] { $player } começa. Clique em uma casa ou aperte de 1 a 9.
}
computer-starts = { $player } começa.
thinking = { $player } está pensando.
your-turn = { $you ->
    [yes] É a sua vez.
   *[no] { $player }, é a sua vez.
}
played = { $player ->
    [X] O xis jogou na casa { $square }.
    [O] A bolinha jogou na casa { $square }.
   *[other] { $player } jogou na casa { $square }.
}
vanished = { part-mark-first } da casa { $square } sumiu.
your-mark-vanishes = Sua marca da casa { $square } vai sumir.
move-of = Jogada { $number } de { $limit }.
wins = { $you ->
    [yes] Você ganhou!
   *[no] { $player } ganhou!
}
computer-wins = { $player } venceu.
draw = Deu velha: empate.
made-a-line = { $you ->
    [yes] Você fez três em linha e perdeu.
   *[no] { $player } fez três em linha e perdeu.
}
limit-reached = Ninguém ganhou em 100 jogadas.
enter-plays-again = Aperte Enter para jogar de novo.
undone = Jogada desfeita.
redone = Jogada refeita.
retried = Tente outra jogada.
brought-back = A última partida voltou.

## Refusals

taken = { $you ->
    [yes] A casa { $square } está ocupada. Escolha uma vazia.
   *[no] A casa { $square } está ocupada. { $player }, escolha uma vazia.
}
taken-for-now = { $you ->
    [yes] A casa { $square } está ocupada até a marca sumir. Escolha outra.
   *[no] A casa { $square } está ocupada até a marca sumir. { $player }, escolha outra.
}
not-a-square = { $key } não é uma casa.
press-a-digit = { $you ->
    [yes] Aperte de 1 a 9.
   *[no] { $player }, aperte de 1 a 9.
}
game-over = A partida acabou.
computers-turn = Um momento: o computador já vai jogar.
not-over = Termine a partida primeiro: a revisão vem depois.
nothing-to-undo = Não há nada para desfazer.
nothing-to-redo = Não há nada para refazer.

## Outcomes

wins-in = Ganha em { $count }
loses-in = Perde em { $count }
outcome-draws = Empata
traps-for =
    { $count ->
        [1] { $them } perde de { $count } jeito
       *[other] { $them } perde de { $count } jeitos
    }
losing-replies = { $count ->
    [one] { count-of } respostas perde
   *[other] { count-of } respostas perdem
}
outcomes-on = Previsão ligada. Ela mostra o que acontece se os dois jogarem o melhor possível.
outcomes-off = Previsão desligada.

## Hints

part-in-moves = { $moves ->
    [2] em duas jogadas
    [3] em três jogadas
    [4] em quatro jogadas
    [5] em cinco jogadas
    [6] em seis jogadas
    [7] em sete jogadas
    [8] em oito jogadas
   *[other] em nove jogadas
}
part-line = { $line ->
    [top] a linha de cima
    [across] a linha do meio
    [bottom] a linha de baixo
    [left] a coluna da esquerda
    [down] a coluna do meio
    [right] a coluna da direita
   *[diagonal] uma diagonal
}
part-attack = { $kind ->
    [wins] ganhar na casa { $target }
    [wins-in-gap] ganhar na casa { $target }, de onde { part-victim } some
    [forks] fazer uma ameaça dupla na casa { $target }
    [forks-next] jogar na casa { $target } e depois fazer uma ameaça dupla
    [awaits-gap] jogar na casa { $target } e ganhar quando { part-victim } da casa { $gap } sumir
    [no-safe-square] jogar na casa { $target } e deixar { part-victim } sem casa segura
   *[forces] garantir a vitória na casa { $target }
}
hint-completes = Jogue na casa { $square }: você ganha, pois as casas { $squares } formam { part-line }.
hint-fork = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia { part-them } e cria uma ameaça dupla, nas casas { $squares }.
   *[no] Jogue na casa { $square }: você cria uma ameaça dupla, nas casas { $squares }.
}
hint-awaits-gap = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia { part-them } e mira na casa { $threat }. { part-them-first } de lá vai sumir, e nada pode parar você.
   *[no] Jogue na casa { $square }: você mira na casa { $threat }. { part-them-first } de lá vai sumir, e nada pode parar você.
}
hint-no-safe-square = Jogue na casa { $square }: { part-them } fica sem casa segura e tem de completar uma linha na casa { $squares }.
hint-outlasts = Jogue na casa { $square }: você ganha { part-in-moves }, pois { part-them } fica sem casas seguras primeiro.
hint-only-safe = { $squares-count ->
    [one] Agora só a casa { $squares } é segura para { part-them }.
   *[other] Agora só as casas { $squares } são seguras para { part-them }.
}
hint-forces-fork = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia { part-them } e ameaça ganhar na casa { $threat }. { part-them-first } tem de bloquear, e você ganha com uma ameaça dupla na casa { $fork }.
   *[no] Jogue na casa { $square }: você ameaça ganhar na casa { $threat }. { part-them-first } tem de bloquear, e você ganha com uma ameaça dupla na casa { $fork }.
}
hint-prepares-fork = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia { part-them } e prepara uma ameaça dupla garantida. Se { part-them } pegar a casa { $reply }, faça-a na casa { $fork }.
   *[no] Jogue na casa { $square }: você prepara uma ameaça dupla garantida. Se { part-them } pegar a casa { $reply }, faça-a na casa { $fork }.
}
hint-wins-by-threat = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia { part-them } e ganha com certeza { part-in-moves }. Primeiro { part-them } tem de bloquear na casa { $threat }.
   *[no] Jogue na casa { $square }: você ganha com certeza { part-in-moves }. Primeiro { part-them } tem de bloquear na casa { $threat }.
}
hint-wins-later = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia { part-them } e ganha com certeza { part-in-moves }. Se { part-them } pegar a casa { $reply }, jogue na casa { $answer }.
   *[no] Jogue na casa { $square }: você ganha com certeza { part-in-moves }. Se { part-them } pegar a casa { $reply }, jogue na casa { $answer }.
}
hint-last-move = Jogue na casa { $square }: é a última jogada, e dá velha.
hint-stops = Jogue na casa { $square }: você bloqueia { part-them }, que tem as casas { $squares } e completaria { part-line }.
hint-prevents-fork = Jogue na casa { $square }: você evita uma ameaça dupla. { part-them-first } poderia fazê-la na casa { $squares }.
hint-counters-fork = Jogue na casa { $square }: { part-them } tem de bloquear a casa { $threat } e fica sem a ameaça dupla.
hint-only-draw = Jogue na casa { $square }: só assim você não perde.
hint-threatens = Jogue na casa { $square }: você ameaça ganhar na casa { $threat }. { part-them-first } tem de bloquear.
hint-trap = Jogue na casa { $square }: você arma uma armadilha. Se { part-them } pegar a casa { $squares }, você pode ganhar.
hint-trap-unless = Jogue na casa { $square }: você arma uma armadilha. { part-them-first } perde se não responder na casa { $squares }.
hint-holds = Jogue na casa { $square }: ela é segura.
hint-any-draws = Jogue na casa { $square }: ela é segura. Aqui nenhuma jogada perde, nem a resposta.
hint-own-line = Jogue na casa { $square }: ela completa a sua linha, mas não há mais casa segura. A partida está perdida.
hint-lost = { $blocks ->
    [yes] Jogue na casa { $square }: você bloqueia, mas { part-attacker } ainda pode { part-attack }. Só um erro do adversário salva você.
   *[no] Jogue na casa { $square }: não há nada melhor, mas { part-attacker } pode { part-attack }. Só um erro do adversário salva você.
}
harmless = Não precisa bloquear a casa { $gap }: { part-them } da casa { $square } vai sumir.
vanishes-first = { part-mark-first } da casa { $square } some antes.
avoid-one = Evite a casa { $squares }.
avoid-some = Evite as casas { $squares }.
avoid-corners = Um canto ({ $squares }) perde.
avoid-sides = O meio de um lado ({ $squares }) perde.
avoid-the-rest = As outras perdem.
pitfall-own-line = { $count ->
    [1] Ela completa a sua própria linha.
   *[other] A casa { $square } completa a sua própria linha.
}
pitfall-allows = { $count ->
    [1] Se você jogar lá, { part-attacker } pode { part-attack }.
   *[other] Se você jogar na casa { $square }, { part-attacker } pode { part-attack }.
}

## Review

review-move = { $you ->
    [yes] Jogada { $number }: você jogou na casa { $square }.
   *[no] Jogada { $number }: { $player } jogou na casa { $square }.
}
review-computers-move = Jogada { $number }: o computador ({ $mark }) jogou na casa { $square }.
review-empty = O tabuleiro vazio, antes da primeira jogada.
review-end = Essa foi a última jogada.
review-how = Use as setas para ver as jogadas, ou aperte Esc para voltar.
praise = Mandou bem: nenhum erro nesta partida!
mistake = Erro
better = Melhor
mistake-found = Erro!
slip-own-line = Isso completa { part-line }.
slip-allows = Agora { part-attacker } pode { part-attack }.
slip-misses = Com isso { part-attacker } perdeu a chance de { part-attack }.
better-draws = A casa { $square } levava ao empate.
better-wins = A casa { $square } levava à vitória.
mistakes = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
}
mistakes-of = { $player }: { mistakes }.

## Learn

first-steps = Primeiros passos
never-lose = Nunca perder
challenges = Para ir além
you-are-x = Você é o xis.
example = Exemplo
win = Ganhar
win-task = Faça três em linha.
win-idea = Você é o xis. Ache a casa que completa a sua linha.
block = Bloquear
block-task = Bloqueie a linha da bolinha.
block-idea = Você é o xis. Pegue a casa de que a bolinha precisa.
fork = Ameaça dupla
fork-task = Crie dois jeitos de ganhar.
fork-idea = Você é o xis. Dois jeitos de ganhar são uma ameaça dupla: a bolinha só bloqueia um.
block-and-fork-task = Bloqueie a bolinha e crie dois jeitos de ganhar.
block-and-fork-idea = Você é o xis. A bolinha vai ganhar: bloqueie e faça ameaça dupla de uma vez.
now-fork-task = Agora crie dois jeitos de ganhar.
now-finish-task = Agora faça três em linha.
plan = Planejar
plan-task = Ganhe em três jogadas.
plan-idea = Você é o xis. Ache a jogada que sempre leva a uma ameaça dupla.
first-answer = Primeira resposta
first-answer-task = Pegue o centro, se puder. Se não, um canto.
first-answer-idea = Você é o xis. A bolinha fez a primeira jogada.
traps = Armadilhas
traps-task = Impeça a ameaça dupla da bolinha.
edge-task = Duas bolinhas em cantos opostos: pegue o meio de um lado.
exam = Prova
exam-task = Empate ou ganhe cinco partidas.
exam-idea = Você é o xis, sem ajuda. Se errar, joga essa partida de novo.
second = Não perder: o outro começa
second-task = Ache uma resposta segura.
second-idea = Você é o xis, e a bolinha começou. Em algumas casas você perderia.
first = Não perder: você começa
first-task = Não caia nas armadilhas.
first-idea = Você é o xis e começou. Mesmo assim, em algumas casas você perderia.
misere-task = Deixe a bolinha sem saída.
misere-idea = Você é o xis. Aqui perde quem faz três em linha.
vanishing-task = Mire na bolinha que vai sumir.
aim-task = Faça dois em linha onde uma bolinha vai liberar a terceira casa.
vanishing-idea = Você é o xis. Toda marca com um pontinho vai sumir, seja bolinha ou xis.
ladder = Escada
ladder-task = Ganhe em três a oito jogadas.
ladder-idea = Você é o xis. Uma marca perde um pontinho a cada jogada do seu dono, e some com o último.
rung-task = Ganhe { part-in-moves }.

## The six rules

six-rules = As seis regras
six-rules-task = Leia como nunca perder.
six-rules-about = Você é o xis. Use a primeira regra que servir. Faça isso desde a primeira jogada e você nunca perde no Clássico. Se jogar com a bolinha, troque os dois.
rule-win = Se puder fazer três em linha, faça.
rule-block = Se a bolinha puder fazer três em linha, bloqueie.
rule-centre = Pegue o centro, se puder.
rule-edge = Se só há duas bolinhas, em cantos opostos, pegue o meio de um lado.
rule-edge-about = O meio de um lado fica entre dois cantos.
rule-fork-corner = Pegue um canto onde a bolinha teria dois jeitos de ganhar.
rule-fork-corner-about = Imagine a bolinha em um canto livre por vez: ela teria dois jeitos?
rule-corner = Pegue um canto. Se nenhum estiver livre, pegue qualquer casa.
fork-meaning = Dois jeitos de ganhar são uma ameaça dupla.
rule-number = Regra { $number }
numbered = { $number }. { $text }
centre = Centro
edge = Meio de um lado
os-fork = Ameaça dupla da bolinha
corner = Canto
read-then-go-on = Leia as regras e depois siga.

## A puzzle

next-puzzle = Próximo desafio
next-lesson = Próxima lição
next-pupil = Outro aluno
play-medium = Nível “Médio”
play-hard = Nível “Difícil”
play-perfect = Desafiar o “Perfeito”
show-me = Mostre
done = Pronto
watch = Veja como se faz, uma jogada de cada vez.
no-help = Na prova não há ajuda. Você consegue!
puzzle-over = Este desafio terminou.
solve-first = Resolva este desafio primeiro.
aim-beside = A casa { $square } está ocupada até essa bolinha sumir. Jogue em linha com ela e um xis seu.
correct = Acertou!
not-quite = Não é essa casa.
lesson-complete = Acertou! Lição concluída.
comes-back = Você repetirá este desafio.
helped = Resolvidos com ajuda: { $count }.
exam-passed = Você passou na prova!
unbeatable = Ninguém mais vence você!
unbeatable-name = { $name } é invencível!
unbeatable-how = No Clássico, siga as seis regras desde a primeira jogada.
ladder-climbed = Você subiu a escada!
ladder-top = Você chegou ao topo!
ladder-next = Agora tente vencer o “Perfeito” no “Sumiço”.
enter-goes-on = Siga com Enter.
enter-plays-perfect = Aperte Enter para desafiar o “Perfeito”.
enter-tries-again = Tente de novo com Enter.
all-learned = Você terminou todas as lições! Escolha uma para jogar de novo.
next-is = A seguir: { $label }.
whose-lessons = Estas lições são de { $name }. Não é você? Aperte o nome.

## What a lesson says about a move

missed-line = Com a casa { $square } você teria feito três em linha.
missed-fork = Com a casa { $square } você teria dois jeitos de ganhar.
missed-aim = Com a casa { $square } a sua linha miraria na bolinha que vai sumir.
own-line = Você fez três em linha, e aqui isso perde.
is-blocked = A bolinha bloqueia a sua linha na casa { $square }, e aí só resta o empate.
loses-time = A bolinha pega a casa { $square } e ameaça a casa { $threat }. Você tem de bloquear, e não dá tempo de ganhar.
loses-fork = A bolinha pega a casa { $square }, de que você precisava para ter dois jeitos de ganhar.
only-draws = A bolinha pega a casa { $square }, que é segura, e aí só resta o empate.
allows-win = A bolinha pega a casa { $square } e ganha { part-in-moves }, faça você o que fizer.
no-safe-square = A bolinha pega a casa { $square } e deixa você sem casa segura.
allows-line = Agora a bolinha pode completar uma linha na casa { $square }.
allows-fork = { $blocks ->
    [yes] A bolinha bloqueia na casa { $square } e tem dois jeitos de ganhar: { $squares }.
   *[no] A bolinha pode pegar a casa { $square } e ter dois jeitos de ganhar: { $squares }.
}
allows-fork-later = { $forced ->
    [yes] A bolinha pega a casa { $first }, você bloqueia a casa { $answer }, e ela faz ameaça dupla na casa { $fork }.
   *[no] A bolinha pega a casa { $first }. Se você pegar a casa { $answer }, ela faz ameaça dupla na casa { $fork }.
}
would-have-saved =
    { $earlier ->
        [yes] Antes, a regra { $number } salvava, na casa { $square }.
       *[no] A regra { $number } salvava, na casa { $square }.
    }
play-square = Jogue na casa { $square }.
takes = Você pega a casa { $square }.
took-centre = Você pegou o centro.
took-corner = Você pegou um canto.
took-edge = Você pegou o meio de um lado.
answers = { $blocks ->
    [yes] A bolinha bloqueia na casa { $square }.
   *[no] A bolinha pega a casa { $square }.
}
rule-instead = Também é segura. A regra { $number } escolheria a casa { $square }.
makes-line = São três em linha.
forks = Assim você tem dois jeitos de ganhar.
aims = Assim a sua linha mira na bolinha que vai sumir.
blocks = Isso bloqueia a linha da bolinha.
could-fork = A bolinha tracejada mostra os dois jeitos.
stops-fork = Ali a bolinha podia fazer uma ameaça dupla.
leaves-no-time = A bolinha tem de bloquear a sua linha e fica sem a ameaça dupla.
plans-fork = { $forced ->
    [yes] A bolinha tem de bloquear a casa { $reply }, e você faz uma ameaça dupla na casa { $fork }.
   *[no] A sua ameaça dupla é garantida. Se a bolinha pegar a casa { $reply }, faça-a na casa { $fork }.
}
threatens = São dois em linha, e a bolinha tem de bloquear.
leaves-no-safe-square = Assim a bolinha fica sem casa segura.
keeps-the-win = Daí você pode ganhar, faça a bolinha o que fizer.
is-safe = É uma jogada segura.
fork-why = Você tinha dois jeitos de ganhar, e a bolinha só bloqueou um.
plan-why = Você pegou a bolinha com a sua ameaça dupla.
misere-why = A bolinha ficou sem casa segura.
vanishing-why = Você mirou na bolinha que tinha de sumir.
ladder-why = A bolinha não conseguiu escapar.
exam-why = A bolinha não conseguiu vencer você.

## Players

players = Jogadores
guest = Visitante
seated = { $name } joga com { part-mark }.
computer-seated = O computador joga com { part-mark }.
who-plays-mark = Quem joga com { part-mark }?
seat-about = Escolha um nome ou digite um novo.
whose-stars = De quem são estas estrelas?
whose-stars-question = Alguém ganhou estrelas ou troféus aqui sem dar o nome. São seus, { $name }?
confirm-mine = Sim, são meus
start-fresh = Não, começar do zero
star-count = { $count ->
    [1] { $count } estrela
   *[other] { $count } estrelas
}
trophy-count = { $count ->
    [1] { $count } troféu
   *[other] { $count } troféus
}
results = vitórias { $won }, empates { $drawn }, derrotas { $lost }
point-count = { $count ->
    [1] { $count } ponto
   *[other] { $count } pontos
}
column-won = Vitórias
column-drawn = Empates
column-lost = Derrotas
column-points = Pontos
column-stars = Estrelas
column-place = Posição
column-fork = Dupla
column-first-answer = Resposta
columns-count-friends = As três últimas colunas contam as partidas com amigos. Clique em um nome para ver mais.
no-name-begins = Nenhum nome começa com { $key }.
play-as = Jogar com { part-mark }
enter-plays-as = Aperte Enter para jogar com { part-mark }.
trophies = Troféus
lessons = Lições
games = Partidas
friends = Amigos
rename = Renomear
start-again = Recomeçar
remove = Remover
new-player = Novo jogador
tournament = Torneio
round = Rodada { $round }
previous-round = Rodada anterior
next-round = Próxima rodada
against = { $x } contra { $o }
name-won = { $name } venceu
drawn = Empate
match-drawn = empate
play = Jogar
not-played = Não jogado
choose-a-result = Escolha como este duelo terminou.
sits-out = Folga
had-no-match = Sem duelo
has-no-match = { $name } não tem duelo nesta rodada.
copy-table = Copiar tabela
table-copied = A tabela foi copiada. Cole em uma planilha ou em um e-mail.
finish = Encerrar
finish-question = { $count ->
    [1] Falta { $count } resultado.
   *[other] Faltam { $count } resultados.
} Encerrar o torneio mesmo assim?
confirm-finish = Sim, encerrar
tournament-finished = Fim do torneio.
no-result-yet = Só dá para encerrar depois que um duelo tiver resultado.
play-on = Retomar
next-match = Próximo duelo
too-few-players = Um duelo precisa de dois jogadores com nome e presentes.
place-in-round = Rodada { $round }, duelo { $number } de { $total }
next-two = A seguir: { $x } e { $o }.
unfinished-match = Falta terminar: { $x } e { $o }.
round-over = A rodada { $round } terminou.
all-have-met = Fim do torneio: todos os presentes já se enfrentaram.
winners = Primeiro lugar: { $names }!
fewer-losses = Os pontos foram iguais, então decidiu quem teve menos derrotas.
enter-next-match = Enter começa o duelo.
no-help-in-match = Em um duelo não há ajuda. Depois você pode revê-lo.
match-has-begun = Este duelo já começou. Volte e escolha-o na rodada.
mark-is-away = Falta { $mark }
away = Ausente
row-away = ausente
is-away = { $name } está ausente.
is-back = { $name } está de volta.
new-tournament = Novo torneio
new-tournament-question = Apagar a tabela e as rodadas do torneio? Lições, troféus e as outras partidas ficam. { part-copy-is-kept }
new-tournament-done = A tabela está vazia.
name = Nome
new-player-about = Digite um nome. Um novo jogador começa sem estrelas.
rename-about = Digite o novo nome. As estrelas e os troféus ficam.
name-blank = Primeiro digite um nome.
name-in-use = Esse nome já existe. Escolha outro.
name-is-guest = O jogo usa essa palavra para o visitante. Escolha outro nome.
name-cut = Cortado para { $longest } caracteres: { $name }.
too-many-players = Já há { $count } jogadores, que é o limite. Remova um primeiro.
guest-stays = Não dá para remover o visitante.
guest-is-here = O visitante não pode ficar ausente.
part-copy-is-kept = Para desfazer depois, aperte Restaurar em Jogadores.
start-again-question = Tirar as estrelas e os troféus de { $name }? { part-copy-is-kept }
confirm-start-again = Sim, recomeçar
started-again = { $name } começa de novo.
remove-question = Remover { $name }? As partidas terminadas continuam nos resultados dos outros. { part-copy-is-kept }
confirm-remove = Sim, remover
removed = { $name } saiu da lista.
remove-everyone = Remover todos
remove-everyone-question = Remover todos os jogadores ({ $count }) e tudo o que eles e o visitante ganharam? { part-copy-is-kept }
removed-everyone = Só ficou o visitante.
add-class = Adicionar turma
names = Nomes
add-class-about = Digite ou cole os nomes, um em cada linha.
tab-to-done = Aperte Tab, e depois Espaço para marcar ou Enter para adicionar.
class-added = Jogadores adicionados: { $count }.
undo-list-about = Isto tira os novos jogadores de novo.
list-undone = Os novos jogadores foram tirados.
more-names = mais { $count }
class-refused = Ninguém foi adicionado.
class-too-large = O limite é de { $most } jogadores. Nomes novos: { $new }. Vagas: { $room }.
use-class-name = Para criar outra turma, preencha “Nome da turma”.
nobody-new = Nenhum nome novo está marcado.
list-too-long = O texto passa do limite de 100.000 caracteres. Cole só os nomes.
too-many-classes = Já há { $count } turmas, que é o limite. Esvazie uma primeiro.
will-be-added =
    { $count ->
        [1] { $count } jogador será adicionado.
       *[other] { $count } jogadores serão adicionados.
    }
will-be-new-class =
    { $count ->
        [1] { $count } jogador será adicionado a { $class }, uma nova turma.
       *[other] { $count } jogadores serão adicionados a { $class }, uma nova turma.
    }
will-join-class =
    { $count ->
        [1] { $count } jogador será adicionado a { $class }, que já tem { $players }.
       *[other] { $count } jogadores serão adicionados a { $class }, que já tem { $players }.
    }
which-columns = Quais colunas são nomes?
every-cell = Cada célula é um nome
column-number = Coluna { $number }
who-is-added = Quem será adicionado?
paste = Colar
nothing-to-paste = Não há nada para colar. Copie os nomes primeiro.
dropped-file = Abra esse arquivo, copie as células e aperte “Colar”.
entry-title = Está acima do cabeçalho.
entry-heading = Parece um cabeçalho.
entry-unlike = Não parece um nome.
entry-cut = Cortado para { $longest } caracteres.
entry-known = Já está na lista.
entry-repeat = Aparece duas vezes. Mude um para adicionar os dois.
entry-same-when-cut = Este nome longo começa como um acima. Encurte um dos dois.
entry-guest = Esta palavra é para o visitante.
entry-no-name = Aqui não há nome.
class-name = Nome da turma
class-name-hint = Deixe vazio para esta lista
classes = Turmas
first-list = Primeira lista
player-count = { $count ->
    [1] { $count } jogador
   *[other] { $count } jogadores
}
class-is-open = “{ $class }” está aberta.
choose-a-class = Escolha uma turma para abri-la.
rename-class-about = Digite o novo nome da turma.
remove-class-question = Remover “{ $class }”, com seus jogadores ({ $count }), seu visitante e tudo o que conquistaram? { part-copy-is-kept }
removed-class = “{ $class }” foi removida.
bring-back = Restaurar
bring-back-about = Restaurar algo não tira nenhuma outra coisa.
choose-what-comes-back = Escolha o que você quer de volta. O mais novo vem primeiro.
from-class = De { $class }
bin-player = { $name }, fora da lista
bin-stars = Estrelas de { $name }
bin-scores = { $count ->
    [one] Placares, { $count } partida
   *[other] Placares, { $count } partidas
}
bin-tournament = { $count ->
    [one] Torneio, { $count } rodada
   *[other] Torneio, { $count } rodadas
}
bin-removed = Saiu da lista
bin-reset = Zerados
bin-replaced = Trocado por outro
before-remove = antes de remover { $name }
before-remove-everyone = antes de remover todos
before-start-again = antes de { $name } recomeçar
before-reset-scores = antes de zerar os placares
before-new-tournament = antes de um novo torneio
before-add-class = antes de adicionar uma lista
before-bring-back = antes de restaurar uma cópia
name-is-back = { $name } está de volta.
stars-are-back = As estrelas e os troféus de { $name } estão de volta.
scores-are-back = Essas partidas voltam a contar nos totais.
tournament-is-back = O torneio está de volta.
delete-named = Apagar: { $name }
delete-question = Apagar “{ $name }” para sempre?
games-go-too = As partidas e os duelos dessa pessoa também somem dos resultados dos outros.
deleted = Foi apagado.
bin-is-full = Para abrir espaço, “{ $name }” será apagado para sempre.
delete-copies = Apagar cópias
delete-copies-question = Apagar para sempre tudo o que está em Restaurar, em todas as turmas?
removed-players-games-go-too = As partidas e os duelos dos jogadores removidos também somem dos resultados dos outros.
files-may-hold-names = Os outros arquivos ao lado do jogo salvo ficam e ainda podem conter nomes.
copies-deleted = Tudo o que estava em Restaurar foi apagado.

## Trophies

trophy-easy = vitória sobre o “Fácil” no Clássico
trophy-medium = vitória sobre o “Médio” no Clássico
trophy-hard = vitória sobre o “Difícil” no Clássico
trophy-perfect = empate com o “Perfeito” no Clássico
trophy-vanishing = vitória sobre o “Perfeito” no Sumiço
trophy-exam = { $earned ->
    [yes] aprovação na prova
   *[no] passar na prova
}
trophy-ladder = { $earned ->
    [yes] topo da escada
   *[no] subir a escada
}
trophy-earned = Conquistado: { $trophy }.
trophy-locked = A conquistar: { $trophy }.
trophy-unaided = Faça isso sem Dica, Previsão nem Desfazer.
trophy-in-learn = Fica em “Aprender”.
new-trophy = Novo troféu: { $trophy }!
well-done = Muito bem!
trophy-missed = Repita sem Dica, Previsão nem Desfazer e ganhe um troféu.
best-draw = É o melhor resultado possível!

## How to play

picture-line = Linha
picture-line-about = O xis e a bolinha se revezam. Ganha quem faz três em linha.
picture-block-about = Bloqueie uma linha antes que ela se complete.
picture-fork-about = Crie dois jeitos de ganhar de uma vez.
full-board-draws = Tabuleiro cheio sem linha é empate: dá velha.
line-directions = Uma linha pode ser horizontal, vertical ou diagonal.
limit-draws = Depois de 100 jogadas, dá empate.
hint-about = Uma marca tracejada é a jogada a fazer, uma faixa é uma ameaça, e um aviso é uma casa a evitar.
outcomes-about = “Ganha em 2” quer dizer que você ganha em duas jogadas suas, contando esta, por melhor que o outro jogue. Sob um empate você vê com quantas respostas o outro perderia.
players-about = Cada jogador guarda suas estrelas, troféus e resultados. Uma estrela vazia é um desafio resolvido com ajuda.
tournament-about = Um torneio precisa de dois ou mais jogadores com nome. Abra-o em “Jogadores”. Uma vitória vale 2 pontos, e um empate, 1. As outras partidas não contam.
keys = Teclas
keys-digits = 1 a 9
keys-digits-about = Jogar nessa casa
keys-focus = Tab, setas
keys-focus-about = Ir para outro botão
keys-press = Enter, Espaço
keys-press-about = Apertar o botão escolhido
read-board = Ler o tabuleiro e o placar
full-screen = Tela cheia
larger-text = Texto maior
smaller-text = Texto menor
normal-text = Texto normal
quit = Sair
esc-goes-back = Aperte Esc para voltar.
tab-reads = Aperte Tab para continuar lendo.
text-size = Tamanho do texto: { $percent }%.
wider-allows-more = Para um texto maior, alargue a janela.
full-screen-on = Tela cheia. Aperte { $key } para sair dela.
key-typed = “{ $text }”
key = { $key ->
    [Escape] Esc
    [Space] Espaço
    [Plus] Mais
    [Minus] Menos
   *[other] { $key }
}

## Settings

theme = Tema
system = Sistema
light = Claro
dark = Escuro
language = Idioma
automatic = Automático
name-for = Nome { part-of-mark }
numbering = Números
text-size-heading = Tamanho do texto
percent = { $percent }%
one-at-top = 1 em cima
one-at-bottom = 1 embaixo
one-at-top-about = As casas são numeradas como em um telefone.
one-at-bottom-about = As casas são numeradas como em uma calculadora.
follows-desktop = O jogo usa a configuração do seu computador.
animations = Animações
sound = Som
reset-scores = Zerar placares
reset-all-question = Zerar todos os placares, também os totais em Jogadores? O torneio não muda. { part-copy-is-kept }
reset-class-question = Zerar todos os placares de “{ $class }”, também os totais em Jogadores? O torneio não muda. { part-copy-is-kept }
reset-this-question = Recomeçar em 0 a 0? Os totais em Jogadores continuam iguais.
confirm-reset = Sim, zerar
cancel = Cancelar
esc-cancels = Aperte Esc para cancelar.
reset-all-done = Todos os placares foram zerados.
reset-this-done = O placar foi zerado.

## The save

set-aside = Não foi possível ler o arquivo salvo: { $why }. Ele ficou guardado como { $path }.
replaced = Outro programa mudou o arquivo salvo. Aquela versão ficou guardada como { $path }.
unsaved = As últimas mudanças não chegaram ao arquivo salvo. Ficaram guardadas como { $path }.
leftover = O arquivo salvo foi restaurado de um arquivo temporário.
open-already = O jogo já está aberto
use-other-window = Feche esta janela e jogue na outra.
not-saved-here = O que você jogar nesta janela não é salvo.
enter-closes = Aperte Enter para fechá-la.
close = Fechar
play-without-saving = Jogar sem salvar
not-saved = Partidas e estrelas não são salvas: { $why }.
no-folder = não há pasta pessoal; indique uma com --data-dir
other-window = outra janela abriu antes. Feche todas as do jogo e abra só uma
newer-version = o arquivo é de uma versão mais nova e fica como está
disk-full = o disco está cheio
unreadable = não foi possível ler o arquivo. { $error }
stuck = não foi possível ler o arquivo ({ $why }) nem movê-lo
unwritable = não é possível gravar na pasta. { $error }
not-a-file = não é um arquivo
too-large = tem mais de 64 MiB
utf-16 = está em UTF-16, e não em UTF-8
cut-short = está incompleto
bad-syntax = a linha { $number } não é JSON válido
bad-content = a linha { $number } tem uma chave ou um valor errado, em “{ $key }”
unknown-key = tem uma chave desconhecida, “{ $key }”
no-version = não tem uma versão válida
bad-move = a jogada { $number } não é permitida
bad-cursor = o cursor passa da última jogada
bad-match = o duelo { $number } da rodada { $round } tem um nome, uma jogada ou um resultado impossível
bad-players = tem mais de { $count } jogadores, e “{ $name }” não cabe
list-over-limit = a lista “{ $key }” é longa demais, pois o limite é { $count }

-heading-name = Nome, Nomes
-heading-first-name = Primeiro nome, Prenome
-heading-surname = Sobrenome, Último nome, Primeiro sobrenome, Sobrenome paterno
-heading-pupil = Aluno, Aluna, Alunos, Aluno(a), Estudante, Jogador, Nome completo
-heading-sum = Total, Média, Presentes, Ausentes
-list-and = e
