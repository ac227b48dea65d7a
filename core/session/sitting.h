#pragma once

#include <QObject>

namespace classmate {

class Session;

/// The person at the computer: which learner they are, what language they read, and their coming and going.
class Sitting : public QObject {
    Q_OBJECT

public:
    explicit Sitting(Session& session);

    /// For a person who sits down, which a command does not: takes up their language and their game.
    /// A `language` outranks the one in the settings, until that is changed.
    void begin(const QString& language = {});
    /// Saves all. If something would be lost, it says so and gives false, but only the first time.
    bool askToLeave();

signals:
    /// The settings and the game on the board are the new learner's.
    void learnerChanged();
    /// For controllers, whose sentences are still in the old language.
    void rewordingWanted();
    /// The controllers speak it already, and the views have to be made again.
    void languageChanged();

private:
    void startBackgroundWork();
    void rememberPage();
    void followLearner();
    void followLanguage();

    Session& session_;
    bool hasWarnedOfLoss_ = false;
    /// The setting as it was last seen.
    QString language_;
};

} // namespace classmate
