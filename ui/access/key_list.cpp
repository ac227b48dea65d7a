#include "ui/access/key_list.h"

namespace classmate {
namespace {

KeyList::Row row(Command command, const QString& meaning) {
    QStringList names;
    for (const QKeySequence& keys : keysOf(command)) {
        // To a person it is the same key as Enter.
        if (keys[0].key() != Qt::Key_Return) {
            names << keys.toString(QKeySequence::NativeText);
        }
    }
    return {command, command == Command::turnToPage ? names.first() + " … " + names.last() : names.join(", "),
            meaning};
}

} // namespace

std::vector<KeyList::Section> KeyList::sections() {
    return {everywhere(), board(),   stepping(), learn(),     play(),       puzzles(), games(),
            openings(),   analyse(), solve(),    classroom(), presenting(), editor()};
}

KeyList::Section KeyList::everywhere() {
    return {tr("Everywhere"),
            {row(Command::manual, tr("Open the manual")), row(Command::listKeys, tr("Show this list")),
             row(Command::turnToPage, tr("Go to a page")),
             row(Command::nextControl, tr("Go to the next button or list, or the one before")),
             row(Command::sayAgain, tr("With a screen reader: hear the last message again")),
             row(Command::readPage, tr("With a screen reader: hear all the text on the page")),
             row(Command::exit, tr("Exit"))}};
}

KeyList::Section KeyList::board() {
    return {tr("On the board"),
            {{{}, tr("e4, Enter"), tr("Play a move")},
             {{}, tr("g1, Enter"), tr("Pick the piece on that square")},
             row(Command::goToBoard, tr("Put the cursor on the board")),
             {Command::moveCursor, tr("Arrow keys"), tr("Move the cursor")},
             row(Command::touchSquare, tr("Pick the piece up, or put it down")),
             row(Command::cancel, tr("Drop the piece, or put the cursor away")),
             row(Command::draw, tr("Start an arrow, and end it. Twice on one square draws a ring.")),
             {{}, "1, 2, 3, 4", tr("While you draw in a review: green, red, blue or yellow")},
             row(Command::readPosition, tr("Read out the position"))}};
}

KeyList::Section KeyList::stepping() {
    return {tr("Going through moves (hold Shift while the cursor is on the board)"),
            {row(Command::stepBack, tr("One move back")), row(Command::stepForward, tr("One move forward")),
             row(Command::firstMove, tr("Go to the start")), row(Command::lastMove, tr("Go to the end")),
             row(Command::lineAbove, tr("In a review: the variation above")),
             row(Command::lineBelow, tr("In a review: the variation below"))}};
}

KeyList::Section KeyList::learn() {
    return {tr("Learn"),
            {row(Command::goOn, tr("Go on, or try again")), row(Command::hint, tr("Hint")),
             row(Command::reset, tr("Start over")), row(Command::previousExercise, tr("The exercise before")),
             row(Command::nextExercise, tr("The next exercise")), row(Command::allLessons, tr("All lessons")),
             row(Command::open, tr("Open a lesson file"))}};
}

KeyList::Section KeyList::play() {
    return {
        tr("Play"),
        {row(Command::startNew, tr("New game")), row(Command::reset, tr("Reset")),
         row(Command::undo, tr("Undo")), row(Command::redo, tr("Redo")), row(Command::hint, tr("Hint")),
         row(Command::ask, tr("Ask the coach")), row(Command::whyNot, tr("Why not this move?")),
         row(Command::intent, tr("What does their move want?")), row(Command::plan, tr("What is my plan?")),
         row(Command::playOn, tr("Play on after “Are you sure?”")), row(Command::flip, tr("Flip the board")),
         row(Command::info, tr("Info")), row(Command::safety, tr("Safety signs")),
         row(Command::sound, tr("Sound on or off")), row(Command::pause, tr("Pause the scores or self-play")),
         row(Command::oneMove, tr("One move of self-play")),
         row(Command::cancel, tr("Go back to the game, or stop self-play"))}};
}

KeyList::Section KeyList::puzzles() {
    return {tr("Puzzles"),
            {row(Command::goOn, tr("Go on, or try again")), row(Command::hint, tr("Hint")),
             row(Command::startNew, tr("Skip this puzzle")),
             row(Command::worksheet, tr("Print a worksheet"))}};
}

KeyList::Section KeyList::games() {
    return {tr("Games"),
            {row(Command::open, tr("Import a file of games")),
             row(Command::paste, tr("Paste a game or a position")),
             row(Command::find, tr("In the list: search for a player")),
             row(Command::remove, tr("Delete the game, or in a review the move")),
             row(Command::undo, tr("Undo")), row(Command::nextMistake, tr("In a review: the next mistake")),
             row(Command::flip, tr("In a review: flip the board")),
             row(Command::exportGame, tr("In a review: export the game")),
             row(Command::cancel, tr("Go back to the list"))}};
}

KeyList::Section KeyList::openings() {
    return {tr("Openings"),
            {row(Command::remove, tr("Remove this move")), row(Command::undo, tr("Undo")),
             row(Command::open, tr("Add a PGN file or a study")), row(Command::paste, tr("Paste lines")),
             row(Command::exportGame, tr("Export the repertoire")), row(Command::startNew, tr("Practise")),
             row(Command::hint, tr("In practice: show the move"))}};
}

KeyList::Section KeyList::analyse() {
    return {tr("Analyse"),
            {row(Command::startNew, tr("Start a new analysis")),
             row(Command::paste, tr("Paste a game or a position")),
             row(Command::info, tr("Go to the best moves, where Enter adds a line")),
             row(Command::plan, tr("Show or hide the plan"))}};
}

KeyList::Section KeyList::presenting() {
    return {tr("Presenting to a class"),
            {row(Command::present, tr("Show the board on the whole screen, or go back")),
             row(Command::nextStep, tr("One step forward")), row(Command::previousStep, tr("One step back")),
             row(Command::reveal, tr("Ask for the answer or the best move")),
             row(Command::blank, tr("Make the screen dark, or bring it back")),
             row(Command::flip, tr("Flip the board")),
             row(Command::remove, tr("Rub out the arrows and rings"))}};
}

KeyList::Section KeyList::solve() {
    return {tr("Solve"),
            {row(Command::solve, tr("Show the solution")), row(Command::tryIt, tr("Try it yourself")),
             row(Command::open, tr("Open a file of problems")),
             row(Command::back, tr("Go back to setting up"))}};
}

KeyList::Section KeyList::classroom() {
    return {tr("Class"),
            {row(Command::goOn, tr("In the table: see that learner’s games and mistakes")),
             row(Command::sort, tr("In the table: sort by that column")),
             row(Command::back, tr("Go back to the class"))}};
}

KeyList::Section KeyList::editor() {
    return {tr("Setting up a position"),
            {{{}, "K, Q, R, B, N, P", tr("Put a black piece under the cursor, or a white one with Shift")},
             row(Command::remove, tr("Take the piece off")),
             row(Command::paste, tr("Paste a position"))}};
}

} // namespace classmate
