#pragma once

#include "core/explorer/game_id.h"
#include "core/storage/data_folder.h"
#include "core/storage/database.h"

#include <optional>

namespace classmate {

inline QVariant valueOf(GameId id) {
    return static_cast<qint64>(id);
}

inline GameId gameIdOf(const QVariant& value) {
    return static_cast<GameId>(value.toLongLong());
}

/// In SQL, whether the learner whose id is bound may see a game. Played games and analyses are not shared.
QString seenByLearnerSql();

/// The game files of a data folder, with a connection to their index. Each job makes its own.
/// The index holds nothing that cannot be made again, so a damaged one is set aside and never repaired.
class Library {
public:
    explicit Library(DataFolder folder, std::chrono::milliseconds patience = Database::longWait);

    [[nodiscard]] const DataFolder& folder() const { return folder_; }
    [[nodiscard]] Database& index() { return *index_; }

    /// If the index has been found damaged, puts an empty one in its place and gives true.
    bool replaceDamagedIndex();

private:
    void open();

    DataFolder folder_;
    std::chrono::milliseconds patience_;
    QString path_;
    std::optional<Database> index_;
};

} // namespace classmate
