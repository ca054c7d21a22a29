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
    <name>quartet::NetworkBar</name>
    <message numerus="yes">
        <source>The connection is lost. The game waits for %n more second(s).</source>
        <translation>
            <numerusform>The connection is lost. The game waits for %n more second.</numerusform>
            <numerusform>The connection is lost. The game waits for %n more seconds.</numerusform>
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
    <name>quartet::fish::View</name>
    <message numerus="yes">
        <source>Keep your baby fed for %n tide(s).</source>
        <translation>
            <numerusform>Keep your baby fed for %n tide.</numerusform>
            <numerusform>Keep your baby fed for %n tides.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::GoalBanner</name>
    <message numerus="yes">
        <source>Be first to eat %n apple(s)</source>
        <translation>
            <numerusform>Be first to eat %n apple</numerusform>
            <numerusform>Be first to eat %n apples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Catch %n mouse or mice</source>
        <translation>
            <numerusform>Catch %n mouse</numerusform>
            <numerusform>Catch %n mice</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Eat %n apple(s)</source>
        <translation>
            <numerusform>Eat %n apple</numerusform>
            <numerusform>Eat %n apples</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelPanel</name>
    <message numerus="yes">
        <source>%1 · %n heart(s)</source>
        <translation>
            <numerusform>%1 · %n heart</numerusform>
            <numerusform>%1 · %n hearts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n more level(s) to open it.</source>
        <translation>
            <numerusform>Win %n more level to open it.</numerusform>
            <numerusform>Win %n more levels to open it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::LevelView</name>
    <message numerus="yes">
        <source>%1. %n heart(s) left.</source>
        <translation>
            <numerusform>%1. %n heart left.</numerusform>
            <numerusform>%1. %n hearts left.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::PartyBoards</name>
    <message numerus="yes">
        <source>The first to %n point(s) wins</source>
        <translation>
            <numerusform>The first to %n point wins</numerusform>
            <numerusform>The first to %n points wins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::PartyOptions</name>
    <message numerus="yes">
        <source>First to %n point(s)</source>
        <translation>
            <numerusform>First to %n point</numerusform>
            <numerusform>First to %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::snake::PartyView</name>
    <message numerus="yes">
        <source>Outlast the others, and eat. The first to %n point(s) wins.</source>
        <translation>
            <numerusform>Outlast the others, and eat. The first to %n point wins.</numerusform>
            <numerusform>Outlast the others, and eat. The first to %n points wins.</numerusform>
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
    <name>quartet::sokoban::LevelLines</name>
    <message numerus="yes">
        <source>After %Ln move(s)</source>
        <translation>
            <numerusform>After %Ln move</numerusform>
            <numerusform>After %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiseCollectionDialog</name>
    <message numerus="yes">
        <source>The best solution of %Ln level(s) will be shortened while you play on. The results are kept beside the originals, as the machine’s.</source>
        <translation>
            <numerusform>The best solution of %Ln level will be shortened while you play on. The results are kept beside the originals, as the machine’s.</numerusform>
            <numerusform>The best solutions of %Ln levels will be shortened while you play on. The results are kept beside the originals, as the machine’s.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiserForm</name>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>quartet::sokoban::OptimiserTask</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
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
<context>
    <name>quartet::sokoban::OwnBests</name>
    <message numerus="yes">
        <source>%Ln move(s) fewer</source>
        <translation>
            <numerusform>%Ln move fewer</numerusform>
            <numerusform>%Ln moves fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s) more</source>
        <translation>
            <numerusform>%Ln move more</numerusform>
            <numerusform>%Ln moves more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es) fewer</source>
        <translation>
            <numerusform>%Ln push fewer</numerusform>
            <numerusform>%Ln pushes fewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln push(es) more</source>
        <translation>
            <numerusform>%Ln push more</numerusform>
            <numerusform>%Ln pushes more</numerusform>
        </translation>
    </message>
</context>
</TS>
