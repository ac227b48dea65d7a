#pragma once

#include "core/backup/identity.h"
#include "core/library/library.h"

namespace classmate {

/// Lays the files of one backup out in a draft folder, as they will lie in the data folder. It leaves out
/// what is there already, and lets a game take the place only of an earlier state of itself.
class FileLayer {
public:
    FileLayer(const DataFolder& folder, QString draft, Relocation learner)
        : library_(folder), draft_(std::move(draft)), learner_(std::move(learner)) {}

    Stored take(const QString& name, const QByteArray& content);

    /// Reviews and the log know their games by the files' names, which may have had to change.
    void followNames(ProgressRows& rows) const;
    /// For a backup that has no log of its own.
    [[nodiscard]] const ProgressRows& logOfGames() const { return log_; }
    /// The names of the files to replace, each with the `fingerprintOf` what it must still hold then.
    [[nodiscard]] const QJsonObject& outdated() const { return outdated_; }

private:
    [[nodiscard]] QString pathOf(const QString& name) const { return library_.folder().path(name); }
    [[nodiscard]] QString draftOf(const QString& name) const { return draft_ + '/' + name; }
    [[nodiscard]] QString nameFor(const QString& home, const QString& file, const QByteArray& content) const;

    Stored takeRepertoire(Color side, const QByteArray& content);
    Stored takePlayed(const QString& home, const QString& file, const QByteArray& original);
    std::optional<Stored> joinPlayed(const QString& file, const Game& game);
    Stored replacePlayed(const QString& name, const Game& game);
    Stored replace(const QString& name, const QByteArray& content);
    Stored takeCollected(const QString& collection, const QString& file, const QByteArray& content);
    bool isCollected(const QString& collection, const QByteArray& text);

    Library library_;
    QString draft_;
    Relocation learner_;
    QHash<QString, QString> names_;
    QJsonObject outdated_;
    ProgressRows log_;
};

QString fingerprintOf(const QString& path);

} // namespace classmate
