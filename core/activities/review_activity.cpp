#include "core/activities/review_activity.h"

#include "core/notation/move_writing.h"
#include "core/storage/game_file.h"
#include "core/storage/game_setup.h"
#include "core/wording/endings.h"
#include "core/wording/events.h"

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
            node_ = NodeId::start;
            emit opened();
            emit changed();
        });
    });
}

void ReviewActivity::goTo(NodeId node) {
    node_ = node;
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

bool ReviewActivity::canContinue() const {
    return !automaticOutcome(game_.historyAt(node_));
}

Notice ReviewActivity::notice() const {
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
