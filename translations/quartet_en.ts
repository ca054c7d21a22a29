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
