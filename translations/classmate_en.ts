<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>After it, no defence stops mate within %n more move(s), if you find the way.</source>
        <translation>
            <numerusform>After it, no defence stops mate within %n more move, if you find the way.</numerusform>
            <numerusform>After it, no defence stops mate within %n more moves, if you find the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That move allowed checkmate in %n move(s)</source>
        <translation>
            <numerusform>That move allowed checkmate in %n move</numerusform>
            <numerusform>That move allowed checkmate in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You missed checkmate in %n move(s)</source>
        <translation>
            <numerusform>You missed checkmate in %n move</numerusform>
            <numerusform>You missed checkmate in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You can give checkmate in %n move(s)</source>
        <translation>
            <numerusform>You can give checkmate in %n move</numerusform>
            <numerusform>You can give checkmate in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Followed up well, that wins material worth %n pawn(s).</source>
        <translation>
            <numerusform>Followed up well, that wins material worth %n pawn.</numerusform>
            <numerusform>Followed up well, that wins material worth %n pawns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, you would lose material worth %n pawn(s).</source>
        <translation>
            <numerusform>In all, you would lose material worth %n pawn.</numerusform>
            <numerusform>In all, you would lose material worth %n pawns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, that wins material worth %n pawn(s).</source>
        <translation>
            <numerusform>In all, that wins material worth %n pawn.</numerusform>
            <numerusform>In all, that wins material worth %n pawns.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In all, that loses material worth %n pawn(s).</source>
        <translation>
            <numerusform>In all, that loses material worth %n pawn.</numerusform>
            <numerusform>In all, that loses material worth %n pawns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::GameRows</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::GamesPage</name>
    <message numerus="yes">
        <source>This file holds %n game(s). Pick one to step through it.</source>
        <translation>
            <numerusform>This file holds %n game. Pick one to step through it.</numerusform>
            <numerusform>This file holds %n games. Pick one to step through it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::NewGameForm</name>
    <message numerus="yes">
        <source>%n minute(s) each, and %1 more seconds for every move</source>
        <translation>
            <numerusform>%n minute each, and %1 more seconds for every move</numerusform>
            <numerusform>%n minutes each, and %1 more seconds for every move</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s) each</source>
        <translation>
            <numerusform>%n minute each</numerusform>
            <numerusform>%n minutes each</numerusform>
        </translation>
    </message>
</context>
</TS>
