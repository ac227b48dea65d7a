#include "core/activities/review_activity.h"

#include "core/formats/facts.h"
#include "core/notation/move_writing.h"
#include "core/storage/game_file.h"
#include "core/storage/game_setup.h"
#include "core/wording/endings.h"
#include "core/wording/events.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace classmate {
namespace {

/// Without the commands in it, which are meant for programs.
QString readableComment(const Notes& notes) {
    static const QRegularExpression command(R"(\[%[^\]]*\])");
    return QString::fromStdString(notes.comment).remove(command).simplified();
}

} // namespace

void ReviewActivity::open(const GameSource& source) {
    worker_.start([this, source](const Worker::Job& job) {
        job.reply([this, source, game = readGame(source.path, source.index)] {
            if (!game) {
                emit failed(game.error());
                return;
            }
            source_ = source;
            game_ = *game;
            goTo(NodeId::start);
            emit opened();
        });
    });
}

void ReviewActivity::goTo(NodeId node) {
    node_ = node;
    interjection_.reset();
    emit changed();
}

void ReviewActivity::back() {
    goTo(game_.parent(node_).value_or(node_));
}

void ReviewActivity::forward() {
    if (const auto next = game_.next(node_)) {
        emit cued(cueFor(game_.position(node_), game_.move(*next)));
        goTo(*next);
    }
}

void ReviewActivity::exportFacts(const QString& path) {
    worker_.start([this, path, game = game_](const Worker::Job& job) {
        const auto written =
            writeAtomically(path, QByteArray::fromStdString(toFacts(game, findingsIn(game))));
        job.reply([this, written, name = QFileInfo(path).fileName()] {
            interjection_ = written ? Notice{Notice::Kind::coach,
                                             {tr("The game has been exported"),
                                              tr("%1 holds every position as Prolog facts.").arg(name)}}
                                    : Notice{Notice::Kind::problem,
                                             {tr("%1 could not be written").arg(name), written.error()}};
            emit changed();
        });
    });
}

bool ReviewActivity::canContinue() const {
    return !automaticOutcome(game_.historyAt(node_));
}

Notice ReviewActivity::notice() const {
    if (interjection_) {
        return *interjection_;
    }
    const QString comment = readableComment(game_.notes(node_));
    if (const auto outcome = node_ == game_.last() ? outcomeOf(game_) : std::nullopt) {
        return {Notice::Kind::gameOver, explainOutcome(game_.position(node_), *outcome), comment};
    }
    const auto parent = game_.parent(node_);
    if (!parent) {
        return {Notice::Kind::coach,
                {tr("The start of the game"),
                 tr("Step through it with the buttons under the board, or the arrow keys.")},
                comment};
    }
    const Position& before = game_.position(*parent);
    const Move move = game_.move(node_);
    if (const auto event = explainEvent(before, move)) {
        return {Notice::Kind::rule, *event, comment};
    }
    return {Notice::Kind::coach,
            {QString::fromStdString(toNumberedSan(before, move)), describeMove(before, move)},
            comment};
}

} // namespace classmate
