<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Words</name>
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
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came in from “%1”.</source>
        <translation>
            <numerusform>%n game came in from “%1”.</numerusform>
            <numerusform>%n games came in from “%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The library already had %n game(s).</source>
        <translation>
            <numerusform>The library already had %n game.</numerusform>
            <numerusform>The library already had %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) could not be read.</source>
        <translation>
            <numerusform>%n game could not be read.</numerusform>
            <numerusform>%n games could not be read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“classmate-cli replay” lists the other %n fault(s).</source>
        <translation>
            <numerusform>“classmate-cli replay” lists the other %n fault.</numerusform>
            <numerusform>“classmate-cli replay” lists the other %n faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blunder(s)</source>
        <translation>
            <numerusform>%n blunder</numerusform>
            <numerusform>%n blunders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mistake(s)</source>
        <translation>
            <numerusform>%n mistake</numerusform>
            <numerusform>%n mistakes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inaccuracy(s)</source>
        <translation>
            <numerusform>%n inaccuracy</numerusform>
            <numerusform>%n inaccuracies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Can you do it in %n move(s)?</source>
        <translation>
            <numerusform>Can you do it in %n move?</numerusform>
            <numerusform>Can you do it in %n moves?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It can also be done in %n move(s).</source>
        <translation>
            <numerusform>It can also be done in %n move.</numerusform>
            <numerusform>It can also be done in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You gained %n point(s)</source>
        <translation>
            <numerusform>You gained %n point</numerusform>
            <numerusform>You gained %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That move gains %n point(s).</source>
        <translation>
            <numerusform>That move gains %n point.</numerusform>
            <numerusform>That move gains %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Look for one that gains at least %n point(s).</source>
        <translation>
            <numerusform>Look for one that gains at least %n point.</numerusform>
            <numerusform>Look for one that gains at least %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now it is mate in %n move(s), against the best defence.</source>
        <translation>
            <numerusform>Now it is mate in %n move, against the best defence.</numerusform>
            <numerusform>Now it is mate in %n moves, against the best defence.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Now the other side can force checkmate in %n move(s).</source>
        <translation>
            <numerusform>Now the other side can force checkmate in %n move.</numerusform>
            <numerusform>Now the other side can force checkmate in %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After this defence, there is no checkmate in %n more move(s).</source>
        <translation>
            <numerusform>After this defence, there is no checkmate in %n more move.</numerusform>
            <numerusform>After this defence, there is no checkmate in %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checkmate in %n move(s)</source>
        <translation>
            <numerusform>Checkmate in %n move</numerusform>
            <numerusform>Checkmate in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You scored %n point(s).</source>
        <translation>
            <numerusform>You scored %n point.</numerusform>
            <numerusform>You scored %n points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>From here it takes %n more move(s). You can go on, or start over.</source>
        <translation>
            <numerusform>From here it takes %n more move. You can go on, or start over.</numerusform>
            <numerusform>From here it takes %n more moves. You can go on, or start over.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Each comes back later and later as you solve it. The next one comes in %n day(s).</source>
        <translation>
            <numerusform>Each comes back later and later as you solve it. The next one comes in %n day.</numerusform>
            <numerusform>Each comes back later and later as you solve it. The next one comes in %n days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After it, no defence stops mate within %n more move(s).</source>
        <translation>
            <numerusform>After it, no defence stops mate on the next move.</numerusform>
            <numerusform>After it, no defence stops mate within %n more moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>That would allow checkmate in %n move(s)</source>
        <translation>
            <numerusform>That would allow checkmate in %n move</numerusform>
            <numerusform>That would allow checkmate in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On %1, %2 pieces attack and only %n defend(s).</source>
        <translation>
            <numerusform>On %1, %2 pieces attack and only one defends.</numerusform>
            <numerusform>On %1, %2 pieces attack and only %n defend.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After that, the game has %n more moment(s) to learn from.</source>
        <translation>
            <numerusform>After that, the game has %n more moment to learn from.</numerusform>
            <numerusform>After that, the game has %n more moments to learn from.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It takes %n right answer(s) to pass. The lesson “%1” is a good place to start.</source>
        <translation>
            <numerusform>It takes %n right answer to pass. The lesson “%1” is a good place to start.</numerusform>
            <numerusform>It takes %n right answers to pass. The lesson “%1” is a good place to start.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have won %n game(s) in the last few days.</source>
        <translation>
            <numerusform>You have won %n game in the last few days.</numerusform>
            <numerusform>You have won %n games in the last few days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have put %n old mistake(s) right in the last few days.</source>
        <translation>
            <numerusform>You have put %n old mistake right in the last few days.</numerusform>
            <numerusform>You have put %n old mistakes right in the last few days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have solved %n puzzle(s) in the last few days.</source>
        <translation>
            <numerusform>You have solved %n puzzle in the last few days.</numerusform>
            <numerusform>You have solved %n puzzles in the last few days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have done %n exercise(s) in the last few days.</source>
        <translation>
            <numerusform>You have done %n exercise in the last few days.</numerusform>
            <numerusform>You have done %n exercises in the last few days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only %n step(s) to go.</source>
        <translation>
            <numerusform>Only %n step to go.</numerusform>
            <numerusform>Only %n steps to go.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more day(s) will reach your goal.</source>
        <translation>
            <numerusform>%n more day will reach your goal.</numerusform>
            <numerusform>%n more days will reach your goal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Put %n old mistake(s) right</source>
        <translation>
            <numerusform>Put %n old mistake right</numerusform>
            <numerusform>Put %n old mistakes right</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n puzzle(s): %1</source>
        <extracomment>%1 is the name of a skill, such as &quot;Forks&quot;.</extracomment>
        <translation>
            <numerusform>%n puzzle: %1</numerusform>
            <numerusform>%n puzzles: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n mixed puzzle(s)</source>
        <translation>
            <numerusform>%n mixed puzzle</numerusform>
            <numerusform>%n mixed puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You last practised this %n day(s) ago.</source>
        <translation>
            <numerusform>You last practised this %n day ago.</numerusform>
            <numerusform>You last practised this %n days ago.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You last took this lesson %n day(s) ago. Do you still know it?</source>
        <translation>
            <numerusform>You last took this lesson %n day ago. Do you still know it?</numerusform>
            <numerusform>You last took this lesson %n days ago. Do you still know it?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Going by your %n game(s) so far, this is a fair match.</source>
        <translation>
            <numerusform>Going by your %n game so far, this is a fair match.</numerusform>
            <numerusform>Going by your %n games so far, this is a fair match.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A few games cannot tell a weakness from bad luck. It takes %n more reviewed game(s).</source>
        <translation>
            <numerusform>A few games cannot tell a weakness from bad luck. It takes %n more reviewed game.</numerusform>
            <numerusform>A few games cannot tell a weakness from bad luck. It takes %n more reviewed games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) begun</source>
        <translation>
            <numerusform>%n skill begun</numerusform>
            <numerusform>%n skills begun</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n skill(s) mastered</source>
        <translation>
            <numerusform>%n skill mastered</numerusform>
            <numerusform>%n skills mastered</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more skill(s) on the way.</source>
        <translation>
            <numerusform>%n more is on the way.</numerusform>
            <numerusform>%n more are on the way.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Overlooked %n time(s), in %1 of the last %2 games.</source>
        <translation>
            <numerusform>Overlooked %n time, in %1 of the last %2 games.</numerusform>
            <numerusform>Overlooked %n times, in %1 of the last %2 games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The Progress page in Classmate lists %n more.</source>
        <translation>
            <numerusform>The Progress page in Classmate lists %n more.</numerusform>
            <numerusform>The Progress page in Classmate lists %n more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The other side tried for %n move(s), and did not get through.</source>
        <translation>
            <numerusform>The other side tried for %n move, and did not get through.</numerusform>
            <numerusform>The other side tried for %n moves, and did not get through.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hold on for %n more move(s)</source>
        <translation>
            <numerusform>Hold on for %n more move</numerusform>
            <numerusform>Hold on for %n more moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n position(s) to practise today.</source>
        <translation>
            <numerusform>There is %n position to practise today.</numerusform>
            <numerusform>There are %n positions to practise today.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chapter(s) start from a position that none of your lines reaches. Play the moves that lead there, and import the file again.</source>
        <translation>
            <numerusform>%n chapter starts from a position that none of your lines reaches. Play the moves that lead there, and import the file again.</numerusform>
            <numerusform>%n chapters start from a position that none of your lines reaches. Play the moves that lead there, and import the file again.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Practise %n move(s) of your openings</source>
        <translation>
            <numerusform>Practise %n move of your openings</numerusform>
            <numerusform>Practise %n moves of your openings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your repertoire has %n position(s) waiting.</source>
        <translation>
            <numerusform>Your repertoire has %n position waiting.</numerusform>
            <numerusform>Your repertoire has %n positions waiting.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s) joined the class.</source>
        <translation>
            <numerusform>%n learner joined the class.</numerusform>
            <numerusform>%n learners joined the class.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 done, %n star(s)</source>
        <translation>
            <numerusform>%1 of %2 done, %n star</numerusform>
            <numerusform>%1 of %2 done, %n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %2 done, %n at the first try</source>
        <translation>
            <numerusform>%1 of %2 done, %n at the first try</numerusform>
            <numerusform>%1 of %2 done, %n at the first try</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 often get(s) this wrong</source>
        <translation>
            <numerusform>%n of %1 often gets this wrong</numerusform>
            <numerusform>%n of %1 often get this wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of %1 has/have this lesson next</source>
        <translation>
            <numerusform>%n of %1 has this lesson next</numerusform>
            <numerusform>%n of %1 have this lesson next</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n finished</source>
        <translation>
            <numerusform>%n finished</numerusform>
            <numerusform>%n finished</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n on their way</source>
        <translation>
            <numerusform>%n on their way</numerusform>
            <numerusform>%n on their way</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not started</source>
        <translation>
            <numerusform>%n not started</numerusform>
            <numerusform>%n not started</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) ago</source>
        <translation>
            <numerusform>%n day ago</numerusform>
            <numerusform>%n days ago</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n learner</numerusform>
            <numerusform>%n learners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any checkmate in %n move(s)</source>
        <translation>
            <numerusform>Any checkmate in %n move</numerusform>
            <numerusform>Any checkmate in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Any way to win %n point(s)</source>
        <translation>
            <numerusform>Any way to win %n point</numerusform>
            <numerusform>Any way to win %n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ClassOverview</name>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n learner</numerusform>
            <numerusform>%n learners</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::CourseView</name>
    <message numerus="yes">
        <source>Start · %n min</source>
        <translation>
            <numerusform>Start · %n min</numerusform>
            <numerusform>Start · %n min</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Start “%1”, which takes about %n minute(s)</source>
        <translation>
            <numerusform>Start “%1”, which takes about %n minute</numerusform>
            <numerusform>Start “%1”, which takes about %n minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n stage(s)</source>
        <translation>
            <numerusform>%n stage</numerusform>
            <numerusform>%n stages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“classmate-cli lessons” lists %n more fault(s).</source>
        <translation>
            <numerusform>“classmate-cli lessons” lists %n more fault.</numerusform>
            <numerusform>“classmate-cli lessons” lists %n more faults.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n part(s) of the file are unfinished or have no moves, and are left out.</source>
        <translation>
            <numerusform>%n part of the file is unfinished or has no moves, and is left out.</numerusform>
            <numerusform>%n parts of the file are unfinished or have no moves, and are left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ExplorerCard</name>
    <message numerus="yes">
        <source>%Ln game(s) ›</source>
        <translation>
            <numerusform>%Ln game ›</numerusform>
            <numerusform>%Ln games ›</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ImportCard</name>
    <message numerus="yes">
        <source>You have %Ln imported puzzle(s).</source>
        <translation>
            <numerusform>You have %Ln imported puzzle.</numerusform>
            <numerusform>You have %Ln imported puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::LessonShelf</name>
    <message numerus="yes">
        <source>They will not see %n unfinished exercise(s).</source>
        <translation>
            <numerusform>They will not see %n unfinished exercise.</numerusform>
            <numerusform>They will not see %n unfinished exercises.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::LibraryActivity</name>
    <message numerus="yes">
        <source>%n game(s) went to the bin.</source>
        <translation>
            <numerusform>%n game went to the bin.</numerusform>
            <numerusform>%n games went to the bin.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s) came back.</source>
        <translation>
            <numerusform>%n game came back.</numerusform>
            <numerusform>%n games came back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You erased %n game(s).</source>
        <translation>
            <numerusform>You erased %n game.</numerusform>
            <numerusform>You erased %n games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erase %n game(s) for good? This cannot be undone.</source>
        <translation>
            <numerusform>Erase %n game for good? This cannot be undone.</numerusform>
            <numerusform>Erase %n games for good? This cannot be undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 now holds %n game(s).</source>
        <translation>
            <numerusform>%1 now holds %n game.</numerusform>
            <numerusform>%1 now holds %n games.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::LibraryPage</name>
    <message numerus="yes">
        <source>%Ln game(s)</source>
        <translation>
            <numerusform>%Ln game</numerusform>
            <numerusform>%Ln games</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::MembersCard</name>
    <message numerus="yes">
        <source>%n learner(s)</source>
        <translation>
            <numerusform>%n learner</numerusform>
            <numerusform>%n learners</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::MessageStrip</name>
    <message numerus="yes">
        <source>Importing “%1”: %Ln game(s) so far.</source>
        <translation>
            <numerusform>Importing “%1”: %Ln game so far.</numerusform>
            <numerusform>Importing “%1”: %Ln games so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::MyOpenings</name>
    <message numerus="yes">
        <source>It takes %n game(s) in one opening to tell how it goes for you.</source>
        <translation>
            <numerusform>It takes %n game in one opening to tell how it goes for you.</numerusform>
            <numerusform>It takes %n games in one opening to tell how it goes for you.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You got %1 of the points in %Ln game(s).</source>
        <translation>
            <numerusform>You got %1 of the points in %Ln game.</numerusform>
            <numerusform>You got %1 of the points in %Ln games.</numerusform>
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
<context>
    <name>classmate::NewcomersCard</name>
    <message numerus="yes">
        <source>Add %n learner(s)</source>
        <translation>
            <numerusform>Add %n learner</numerusform>
            <numerusform>Add %n learners</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::PlanCard</name>
    <message numerus="yes">
        <source>Today: about %n minute(s)</source>
        <translation>
            <numerusform>Today: about %n minute</numerusform>
            <numerusform>Today: about %n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::PracticeChart</name>
    <message numerus="yes">
        <source>%1: %n minute(s).</source>
        <extracomment>%1 is a date.</extracomment>
        <translation>
            <numerusform>%1: %n minute.</numerusform>
            <numerusform>%1: %n minutes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ProfileBar</name>
    <message numerus="yes">
        <source>Restore these %n backup(s)?</source>
        <translation>
            <numerusform>Restore this %n backup?</numerusform>
            <numerusform>Restore these %n backups?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ProgressReport</name>
    <message numerus="yes">
        <source>%n time(s)</source>
        <translation>
            <numerusform>%n time</numerusform>
            <numerusform>%n times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleImporter</name>
    <message numerus="yes">
        <source>%Ln puzzle(s) so far. You can go on using Classmate meanwhile.</source>
        <translation>
            <numerusform>%Ln puzzle so far. You can go on using Classmate meanwhile.</numerusform>
            <numerusform>%Ln puzzles so far. You can go on using Classmate meanwhile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Added %Ln puzzle(s).</source>
        <translation>
            <numerusform>Added %Ln puzzle.</numerusform>
            <numerusform>Added %Ln puzzles.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln puzzle(s) that you have already.</source>
        <translation>
            <numerusform>Skipped %Ln puzzle that you have already.</numerusform>
            <numerusform>Skipped %Ln puzzles that you have already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out %Ln row(s) with a fault. The first is here:</source>
        <translation>
            <numerusform>Left out %Ln row with a fault. The first is here:</numerusform>
            <numerusform>Left out %Ln rows with a fault. The first is here:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::PuzzlePractice</name>
    <message numerus="yes">
        <source>This kind of mistake has come up in %n game(s) of yours.</source>
        <translation>
            <numerusform>This kind of mistake has come up in %n game of yours.</numerusform>
            <numerusform>This kind of mistake has come up in %n games of yours.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::PuzzleRun</name>
    <message numerus="yes">
        <source>You solved %n puzzle(s).</source>
        <translation>
            <numerusform>You solved %n puzzle.</numerusform>
            <numerusform>You solved %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::RepertoireExchange</name>
    <message numerus="yes">
        <source>It has %n new move(s).</source>
        <translation>
            <numerusform>It has %n new move.</numerusform>
            <numerusform>It has %n new moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::SetCard</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your set has %n puzzle(s).</source>
        <translation>
            <numerusform>Your set has %n puzzle.</numerusform>
            <numerusform>Your set has %n puzzles.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::ShelfView</name>
    <message numerus="yes">
        <source>%n exercise(s) ready</source>
        <translation>
            <numerusform>%n exercise ready</numerusform>
            <numerusform>%n exercises ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unfinished</source>
        <translation>
            <numerusform>%n unfinished</numerusform>
            <numerusform>%n unfinished</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::SourceRows</name>
    <message numerus="yes">
        <source>%n to do</source>
        <translation>
            <numerusform>%n to do</numerusform>
            <numerusform>%n to do</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solved</source>
        <translation>
            <numerusform>%n solved</numerusform>
            <numerusform>%n solved</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::SyzygyCard</name>
    <message numerus="yes">
        <source>The files are in use, for endings of up to %n piece(s).</source>
        <translation>
            <numerusform>The files are in use, for endings of up to %n piece.</numerusform>
            <numerusform>The files are in use, for endings of up to %n pieces.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::WeekCard</name>
    <message numerus="yes">
        <source>Goal: %n day(s)</source>
        <translation>
            <numerusform>Goal: %n day</numerusform>
            <numerusform>Goal: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have practised on %n day(s) this week.</source>
        <translation>
            <numerusform>You have practised on %n day this week.</numerusform>
            <numerusform>You have practised on %n days this week.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>classmate::WorksheetCard</name>
    <message numerus="yes">
        <source>%n puzzle(s)</source>
        <translation>
            <numerusform>%n puzzle</numerusform>
            <numerusform>%n puzzles</numerusform>
        </translation>
    </message>
</context>
</TS>
