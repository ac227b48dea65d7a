#pragma once

#include "core/activities/worker.h"
#include "core/library/position_index.h"
#include "core/progress/profiles.h"

#include <QSet>

namespace classmate {

/// Keeps the index in line with the game files, in the background, for a view that counts games.
class LibraryWatch : public QObject {
    Q_OBJECT

public:
    LibraryWatch(DataFolder folder, const Profiles& profiles);

    /// Whether that view is on show. Nothing is read or counted while none is.
    void setActive(bool active, const QObject* view = nullptr);
    /// Games may have come, gone or changed.
    void lookAgain();

    [[nodiscard]] bool isActive() const { return !views_.isEmpty(); }
    /// Whether the index has every game, as far as is known.
    [[nodiscard]] bool isComplete() const { return hasLooked_ && !isBehind_; }
    [[nodiscard]] bool isLooking() const { return isLooking_; }
    /// A sentence on why counts may be too low. Empty if they are not.
    [[nodiscard]] QString caveat() const;
    [[nodiscard]] const DataFolder& folder() const { return folder_; }
    [[nodiscard]] const LibraryOwner& owner() const { return owner_; }

signals:
    /// What has been counted must be counted again.
    void changed();

private:
    void followOwner();

    DataFolder folder_;
    const Profiles& profiles_;
    LibraryOwner owner_;
    QSet<const QObject*> views_;
    bool isLooking_ = false;
    bool hasLooked_ = false;
    /// While there are more changed files than one batch takes.
    bool isBehind_ = false;
    QString failure_;
    Worker indexer_;
};

} // namespace classmate
