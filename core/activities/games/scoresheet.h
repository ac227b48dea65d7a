#pragma once

#include "core/activities/games/review_activity.h"

namespace classmate {

/// Reads what is typed from a scoresheet into the open game: moves, with or without their numbers, and the
/// result. A number says where a move belongs, so "12. Rfd1" corrects that move from anywhere.
class Scoresheet : public QObject {
    Q_OBJECT

public:
    /// What is left of a line, to be corrected.
    struct Leftover {
        QString refused;
        QString unread;
    };

    explicit Scoresheet(ReviewActivity& review);

    /// Plays as much of the line as it can, and has the card explain the rest. Nothing if the line is a lone
    /// move outside a scoresheet, or the game takes no changes now: `MoveInput` deals with those.
    std::optional<Leftover> read(const QString& line);

    /// What is to be typed next, in whole sentences.
    [[nodiscard]] QString prompt() const;

private:
    struct Entry;
    /// Where the last line broke off. What is typed next takes the refused move's place in the field.
    struct Stop {
        /// With its number.
        QString move;
        QString unread;
        std::size_t ply;
        std::size_t revision;
    };

    void stopAt(const Entry& entry, NodeId from, const QString& unread);
    /// What is to be read after the entry. If that corrects an earlier move, the refused one comes back.
    QString resumeAfter(const Entry& entry, NodeId from, const QString& unread);
    [[nodiscard]] std::optional<NodeId> placeOf(const Entry& entry, NodeId from) const;
    /// Gives the place after the move.
    std::optional<NodeId> play(const Entry& entry, NodeId from);
    bool finish(Result result);
    void refuse(Notice notice);
    void tellOfReplacement(const QString& before, const QString& after);
    /// Why the first of the waiting moves cannot be played.
    [[nodiscard]] Notice waitingNotice() const;

    ReviewActivity& review_;
    GameEditor& editor_;
    bool hasReplaced_ = false;
    std::optional<Stop> stop_;
};

} // namespace classmate
