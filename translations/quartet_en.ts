<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>quartet::KeysPage</name>
    <message numerus="yes">
        <source>%n actions have a key in conflict. The first is “%1”.</source>
        <translation>
            <numerusform>%n action has a key in conflict: “%1”.</numerusform>
            <numerusform>%n actions have a key in conflict. The first is “%1”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::ProfileActions</name>
    <message numerus="yes">
        <source>%Ln finished game(s), with the scores, solved levels and replays</source>
        <translation>
            <numerusform>%Ln finished game, with its score and replay</numerusform>
            <numerusform>%Ln finished games, with the scores, solved levels and replays</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln saved game(s)</source>
        <translation>
            <numerusform>%Ln saved game</numerusform>
            <numerusform>%Ln saved games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln match(es) against other players here will stay in their lists.</source>
        <translation>
            <numerusform>%Ln match against another player here will stay in their list.</numerusform>
            <numerusform>%Ln matches against other players here will stay in their lists.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::ProfilePage</name>
    <message numerus="yes">
        <source>%Ln game(s) played</source>
        <translation>
            <numerusform>%Ln game played</numerusform>
            <numerusform>%Ln games played</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelInfo</name>
    <message numerus="yes">
        <source>Three stars take %Ln move(s) or fewer.</source>
        <translation>
            <numerusform>Three stars take %Ln move or fewer.</numerusform>
            <numerusform>Three stars take %Ln moves or fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Within the par of %Ln move(s).</source>
        <translation>
            <numerusform>Within the par of %Ln move.</numerusform>
            <numerusform>Within the par of %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::LevelTools</name>
    <message numerus="yes">
        <source>After %Ln move(s)</source>
        <translation>
            <numerusform>After %Ln move</numerusform>
            <numerusform>After %Ln moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), %1</source>
        <translation>
            <numerusform>%Ln move, %1</numerusform>
            <numerusform>%Ln moves, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es)</source>
        <translation>
            <numerusform>%Ln push</numerusform>
            <numerusform>%Ln pushes</numerusform>
        </translation>
    </message>
</context>
</TS>
