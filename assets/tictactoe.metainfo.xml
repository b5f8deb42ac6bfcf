<?xml version="1.0" encoding="UTF-8"?>
<!-- It has no licence, home page or reverse-DNS id, because the owner has chosen none. -->
<component type="desktop-application">
  <id>tictactoe</id>
  <name>Tic-Tac-Toe</name>
  <name xml:lang="de">Tic-Tac-Toe</name>
  <name xml:lang="es">Tres en raya</name>
  <name xml:lang="fr">Morpion</name>
  <name xml:lang="pt_BR">Jogo da Velha</name>
  <name xml:lang="ru">Крестики-нолики</name>
  <name xml:lang="zh_CN">井字棋</name>
  <summary>Three in a line, against a friend or the computer</summary>
  <summary xml:lang="de">Drei in einer Reihe, zu zweit oder gegen den Computer</summary>
  <summary xml:lang="es">Tres en raya contra un amigo o la máquina</summary>
  <summary xml:lang="fr">Aligne trois pions, contre un ami ou l’ordinateur</summary>
  <summary xml:lang="pt_BR">Três em linha, contra um amigo ou o computador</summary>
  <summary xml:lang="ru">Крестики-нолики с другом или с компьютером</summary>
  <summary xml:lang="zh_CN">和朋友或电脑比赛，三子连成一线</summary>
  <description>
    <p>
      Play a friend or the computer under classic, misère or vanishing rules. A coach draws on the
      board why a move is good, and twelve lessons teach you never to lose.
    </p>
    <p>The game speaks seven languages, works with a screen reader, and also runs in a terminal.</p>
  </description>
  <launchable type="desktop-id">tictactoe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
    <binary>tictactoe-text</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
