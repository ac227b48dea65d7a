% Rules for the facts that Classmate exports. They need only the state/4 facts.
%
%     classmate-cli convert game.pgn --to prolog > game.pl
%     swipl game.pl chess_rules.pl
%     ?- fork(Attacker, Targets, Position).
%
% A square is square(X,Y), a side is color(white) or color(black), and a position is position(N).

% attacks(?From, ?To, ?Position)
% The piece on From aims at To, whatever stands there. It may be pinned.
attacks(From, To, Position) :-
    state(Color, piece(Kind), From, Position),
    step(Kind, Color, Step),
    reaches(Kind, From, Step, To, Position).

% in_check(?Color, ?Position)
in_check(Color, Position) :-
    state(Color, piece(king), King, Position),
    other(Color, Enemy),
    once((state(Enemy, _, From, Position), attacks(From, King, Position))).

% pin(?Pinner, ?Pinned, ?Position)
% The piece on Pinned is all that stands between its king and the enemy piece on Pinner.
pin(Pinner, Pinned, Position) :-
    pin_along(_, Pinner, Pinned, Position).

% fork(?Attacker, -Targets, ?Position)
% The piece on Attacker threatens two or more enemies at once.
fork(Attacker, Targets, Position) :-
    state(_, _, Attacker, Position),
    setof(Target, threatens(Attacker, Target, Position), Targets),
    Targets = [_, _|_].

% threatens(?From, ?Target, ?Position)
% It attacks the king, an enemy worth more than itself, or an undefended one that does not attack it back.
threatens(From, Target, Position) :-
    state(Color, piece(Kind), From, Position),
    other(Color, Enemy),
    attacks(From, Target, Position),
    state(Enemy, piece(Victim), Target, Position),
    (   Victim = king
    ->  true
    ;   \+ pinned_away(From, Target, Position),
        once(worth_taking(Kind, Victim, From, Target, Position))
    ).

worth_taking(Kind, Victim, _, _, _) :-
    worth(Kind, Own),
    worth(Victim, Prize),
    Prize > Own.
worth_taking(Kind, _, From, Target, Position) :-
    \+ attacks(Target, From, Position),
    \+ defended_against(Kind, Target, Position).

% A pinned defender is no defender, except that it still keeps a king away.
defended_against(Kind, Square, Position) :-
    state(Color, _, Square, Position),
    state(Color, _, Defender, Position),
    attacks(Defender, Square, Position),
    (   Kind = king
    ->  true
    ;   \+ pinned_away(Defender, Square, Position)
    ).

% Going from From to To would leave the line of a pin.
pinned_away(From, To, Position) :-
    pin_along(DX/DY, _, From, Position),
    From = square(X1, Y1),
    To = square(X2, Y2),
    (X2 - X1) * DY =\= (Y2 - Y1) * DX.

pin_along(Step, Pinner, Pinned, Position) :-
    state(Color, piece(king), King, Position),
    other(Color, Enemy),
    step(queen, Color, Step),
    reaches(queen, King, Step, Pinned, Position),
    state(Color, _, Pinned, Position),
    reaches(queen, Pinned, Step, Pinner, Position),
    state(Enemy, piece(Kind), Pinner, Position),
    slides(Kind),
    step(Kind, Enemy, Step).

% A sliding piece repeats its step until it meets another piece.
reaches(Kind, square(X, Y), DX/DY, To, Position) :-
    NextX is X + DX,
    NextY is Y + DY,
    between(1, 8, NextX),
    between(1, 8, NextY),
    Next = square(NextX, NextY),
    (   To = Next
    ;   slides(Kind),
        \+ state(_, _, Next, Position),
        reaches(Kind, Next, DX/DY, To, Position)
    ).

% step(?Kind, ?Color, ?Step): the directions in which a piece captures.
step(pawn, color(white), Step) :- member(Step, [-1/1, 1/1]).
step(pawn, color(black), Step) :- member(Step, [-1/(-1), 1/(-1)]).
step(knight, _, Step) :- member(Step, [1/2, 2/1, 2/(-1), 1/(-2), -1/(-2), -2/(-1), -2/1, -1/2]).
step(bishop, _, Step) :- member(Step, [1/1, 1/(-1), -1/(-1), -1/1]).
step(rook, _, Step) :- member(Step, [0/1, 1/0, 0/(-1), -1/0]).
step(queen, Color, Step) :- member(Kind, [bishop, rook]), step(Kind, Color, Step).
step(king, Color, Step) :- step(queen, Color, Step).

slides(bishop).
slides(rook).
slides(queen).

worth(pawn, 1).
worth(knight, 3).
worth(bishop, 3).
worth(rook, 5).
worth(queen, 9).

other(color(white), color(black)).
other(color(black), color(white)).
